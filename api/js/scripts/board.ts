// Builds the board elements. Run by itself, it writes the server's copy, internal/web/embed.js.
// With --check, it fails instead if that copy is stale.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';

const root = join(import.meta.dirname, '..');
const repository = join(root, '../..');

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const common = { absWorkingDir: root, bundle: true, minify: true, format: 'esm', target: 'es2022' } as const;
  return (await build({ ...common, ...options, entryPoints: [`src/board/${entry}`], write: false })).outputFiles[0]?.text ?? '';
}

async function script(entry: string, options: BuildOptions): Promise<string> {
  const files = {
    'board.css': await bundle('board.css', { loader: { '.svg': 'dataurl' } }),
    'game.css': await bundle('game.css'),
    'ostrich.svg': readFileSync(join(repository, 'internal/picture/art/ostrich.svg'), 'utf8'),
  };
  return bundle(entry, { ...options, define: { FILES: JSON.stringify(files) }, lineLimit: 500 });
}

/** Writes `puzzled/board` and its languages. It takes the core from `puzzled/lite` beside it. */
export async function buildBoard(dist: string): Promise<void> {
  const folder = join(dist, 'board');
  mkdirSync(folder);
  const builtIn = execFileSync('go', ['run', './internal/tools/builtin', folder], { cwd: repository, encoding: 'utf8' });
  writeFileSync(join(folder, 'index.js'), builtIn + (await script('index.ts', { external: ['../lite.js'] })));
}

if (process.argv[1] === import.meta.filename) {
  const path = join(repository, 'internal/web/embed.js');
  const banner = { js: '// Built from api/js/src by `npm run embed`. DO NOT EDIT.' };
  const fresh = await script('embed.ts', { banner });
  if (!process.argv.includes('--check')) writeFileSync(path, fresh);
  else if (readFileSync(path, 'utf8') !== fresh) throw new Error('internal/web/embed.js is stale. Run `npm run embed` in api/js.');
}

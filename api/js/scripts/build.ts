// Builds dist: the engine, a script for browsers, one for Node and one with no engine, their types, and the languages.

import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { buildBoard } from './board.js';
import { catalogs } from './catalogs.js';
import { thirdPartyNotices } from './notices.js';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });

const forWasm = { cwd: join(root, '../..'), env: { ...process.env, GOOS: 'wasip1', GOARCH: 'wasm', CGO_ENABLED: '0' } };
// Inlining makes the download 80 KB larger, so it is kept only for the runtime and the solvers.
const solvers = ['freecell/solver', 'lightsout', 'hopover'].map((name) => `./internal/puzzle/${name}`);
const inlined = ['runtime', 'internal/...', 'math/...', 'sync/...', ...solvers].map((pattern) => `-gcflags=${pattern}=`);
const flags = ['-buildmode=c-shared', '-buildvcs=false', '-trimpath', '-ldflags=-s -w', '-gcflags=all=-l', ...inlined];
execFileSync('go', ['build', ...flags, '-o', join(dist, 'engine.wasm'), './cmd/engine'], { ...forWasm, stdio: 'inherit' });
writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), thirdPartyNotices(forWasm));

// Each language but English is a module, so that a bundler makes it a file that is loaded only on demand.
const languages = catalogs.filter(({ language }) => language !== 'en');
mkdirSync(join(dist, 'languages'));
for (const catalog of languages) {
  writeFileSync(join(dist, `languages/${catalog.language}.js`), `export default ${JSON.stringify(catalog)};\n`);
}
const loaders = languages.map(({ language }) => `'${language}': () => import('./languages/${language}.js')`);

const common = { absWorkingDir: root, bundle: true, target: 'es2022' };
const [worker] = buildSync({ ...common, entryPoints: ['src/worker.ts'], minify: true, write: false }).outputFiles;
for (const platform of ['browser', 'node'] as const) {
  const define = { WORKER_SOURCE: JSON.stringify(worker?.text) };
  const banner = { js: `const CATALOGS = { ${loaders.join(', ')} };` };
  buildSync({ ...common, entryPoints: [`src/${platform}.ts`], outdir: dist, format: 'esm', platform, define, banner });
}
buildSync({ ...common, entryPoints: ['src/lite.ts'], outdir: dist, format: 'esm', minify: true, sourcemap: true });
await buildBoard(dist);

execFileSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), '--project', join(root, 'src')], { stdio: 'inherit' });

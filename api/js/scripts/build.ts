// Builds dist: the engine, one script for browsers and one for Node, and their types.

import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });

execFileSync('go', ['build', '-buildmode=c-shared', '-buildvcs=false', '-trimpath', '-ldflags=-s -w', '-o', join(dist, 'engine.wasm'), './cmd/engine'], {
  cwd: join(root, '../..'),
  env: { ...process.env, GOOS: 'wasip1', GOARCH: 'wasm', CGO_ENABLED: '0' },
  stdio: 'inherit',
});

const common = { absWorkingDir: root, bundle: true, target: 'es2022' };
const [worker] = buildSync({ ...common, entryPoints: ['src/worker.ts'], minify: true, write: false }).outputFiles;
for (const platform of ['browser', 'node'] as const) {
  const define = { WORKER_SOURCE: JSON.stringify(worker?.text) };
  buildSync({ ...common, entryPoints: [`src/${platform}.ts`], outdir: dist, format: 'esm', platform, define });
}

execFileSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), '--project', join(root, 'src')], { stdio: 'inherit' });

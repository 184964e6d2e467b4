import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { connectOn, type ConnectOptions, type Puzzled } from './connection.js';
import { type Platform, workerSource } from './platform.js';
import { memoryStorage } from './storage.js';

export * from './exports.js';

export function connect(options: ConnectOptions): Promise<Puzzled> {
  return connectOn(node, options);
}

let ownEngine: Promise<WebAssembly.Module> | undefined;

const compile = async (file: string | URL) => WebAssembly.compile(await readFile(file));

const node: Platform = {
  compileEngine: (url) => (url ? compile(url) : (ownEngine ??= compile(new URL('./engine.wasm', import.meta.url)))),

  startWorker(onMessage, onError) {
    // The process's own flags, such as a loader's, mean nothing to this script.
    const worker = new Worker(`const port = require('node:worker_threads').parentPort;${workerSource}`, { eval: true, execArgv: [] });
    return worker.on('message', onMessage).on('error', onError);
  },

  defaultStorage: memoryStorage,
  onResume: () => () => {},
};

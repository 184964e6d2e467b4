import type { EngineWorker, Platform } from './platform.js';
import { closedError } from './problem.js';

/** Calls an engine in a worker, which is started when it is first needed and again if it fails. */
export class Background {
  readonly #platform: Platform;
  readonly #module: WebAssembly.Module;
  readonly #waiting: { resolve(answer: string): void; reject(error: Error): void }[] = [];
  #worker: EngineWorker | undefined;
  #closed = false;

  constructor(platform: Platform, module: WebAssembly.Module) {
    this.#platform = platform;
    this.#module = module;
  }

  call(request: string): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.#closed) throw closedError();
      const worker = (this.#worker ??= this.#start());
      this.#waiting.push({ resolve, reject });
      worker.ref?.();
      worker.postMessage(request);
    });
  }

  close(): void {
    this.#closed = true;
    this.#stop(closedError());
  }

  #start(): EngineWorker {
    const fail = (error: Error) => worker === this.#worker && this.#stop(error);
    const worker = this.#platform.startWorker((answer) => {
      if (worker !== this.#worker) return;
      if (typeof answer !== 'string') return fail(new Error((answer as { failure: string }).failure));
      this.#waiting.shift()?.resolve(answer);
      if (this.#waiting.length === 0) worker.unref?.();
    }, fail);
    worker.postMessage(this.#module);
    return worker;
  }

  #stop(error: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}

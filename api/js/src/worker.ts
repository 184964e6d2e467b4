// The worker: an engine for the calls that solve. Its first message is the
// compiled module, and each later one a request, answered in order.

import { instantiate } from './wasm.js';

/** Defined by a line that each platform puts before this script. */
declare const port: Pick<MessagePort, 'onmessage' | 'postMessage'>;

let engine: ReturnType<typeof instantiate>;

port.onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data !== 'string') engine = instantiate(data);
  else engine.then((call) => port.postMessage(call(data))).catch((error) => port.postMessage({ failure: String(error) }));
};

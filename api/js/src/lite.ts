// `puzzled/lite`: the core without the engine.

import { type ConnectOptions, connectWith, type Puzzled } from './connection.js';

export * from './exports.js';

/** Takes up what waits in the storage. It does not wait for the server. */
export function connect(options: ConnectOptions): Promise<Puzzled> {
  return connectWith(options);
}

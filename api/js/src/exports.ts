// What the package exports on every platform, beside `connect`.

export type { ConnectOptions, Puzzled } from './connection.js';
export type { ChangeOptions, LiveGame, State } from './live-game.js';
export type { LossNotice, Notice, RefusalNotice, StorageNotice } from './notices.js';
export { ProblemError } from './problem.js';
export type { Action } from './queue.js';
export type * from './schema.js';
export type { Fetch } from './server.js';
export { type KeyValueStorage, memoryStorage } from './storage.js';

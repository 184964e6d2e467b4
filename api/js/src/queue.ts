// The changes that wait for the server, and how they are gathered into requests.

import type { Move, MovesRequest, StepsRequest } from './schema.js';

/** What a player did to the board. A rewind is an undo of as many steps, which spares the server a search. */
export type Action = { type: 'moves'; moves: Move[] } | { type: 'undo' | 'redo'; steps: number } | { type: 'restart' };

/** An action that waits or, without one, a report of time and hints alone. */
export interface Change {
  /** Who made it, and its number among theirs. Together they are its id. */
  writer: string;
  serial: number;
  /** The tip of the game that it was made on: see Saved.tip. */
  parent: string;
  action?: Action;
  /** These three are the game's after the change. */
  version: number;
  hintsUsed: number;
  elapsedMs?: number;
}

/** Changes from the head of the queue that go as one request. It is never empty. */
export type Batch = readonly Change[];

/** The most moves, and the most changes, in a request. A move written in full is under 128 bytes, so they fit its 256 KiB. */
const batchLimit = 2000;

export function idOf({ writer, serial }: Change): string {
  return `${writer}.${serial}`;
}

/** The JSON of queues, without its brackets. A move stores its whole queue, which offline may hold thousands. */
const written = new WeakMap<readonly Change[], string>();

export function queueJSON(queue: readonly Change[]): string {
  if (!written.has(queue)) written.set(queue, JSON.stringify(queue).slice(1, -1));
  return `[${written.get(queue)}]`;
}

export function append(queue: readonly Change[], change: Change): Change[] {
  const [longer, text] = [[...queue, change], written.get(queue)];
  if (text) written.set(longer, `${text},${JSON.stringify(change)}`);
  return longer;
}

export function actionsOf(changes: readonly Change[]): Action[] {
  return changes.flatMap(({ action }) => action ?? []);
}

export function movesOf(actions: readonly Action[]): Move[] {
  return actions.flatMap((action) => (action.type === 'moves' ? action.moves : []));
}

/**
 * The longest batch at the head of a queue: actions of one type, and the reports
 * among them. It ends with an action, for the server counts a request's time and
 * hints before its moves, and what came after a win must not count towards it.
 */
export function longestBatch(queue: readonly Change[]): Batch {
  const type = queue.find(({ action }) => action)?.action?.type;
  let [size, length] = [0, queue.length];
  for (const [index, { action }] of queue.entries()) {
    if (!action) continue;
    size += action.type === 'moves' ? action.moves.length : 1;
    if (action.type !== type || size > (type === 'restart' ? 1 : batchLimit)) break;
    length = index + 1;
  }
  return queue.slice(0, length);
}

/** Names a batch. Every tab gives the same changes the same key, and so a repeat by any of them is seen as one. */
export function keyOf(batch: Batch): string {
  return [...batch.slice(0, 1), ...batch.slice(-1)].map(idOf).join('-');
}

export interface BatchRequest {
  route: Action['type'] | 'report';
  /** A report has none: it holds only totals, so a repeat does no harm. */
  key?: string;
  body: MovesRequest & StepsRequest;
}

export function requestOf(batch: Batch): BatchRequest {
  const highest = (total: (change: Change) => number | undefined) => batch.reduce((most, change) => Math.max(most, total(change) ?? 0), 0);
  const hasClock = batch.some(({ elapsedMs }) => elapsedMs !== undefined);
  const totals = { hintsUsed: highest((change) => change.hintsUsed), elapsedMs: hasClock ? highest((change) => change.elapsedMs) : undefined };
  const first = batch.find(({ action }) => action);
  if (!first?.action) return { route: 'report', body: totals };

  const route = first.action.type;
  const actions = actionsOf(batch);
  const body: BatchRequest['body'] = { ...totals, expectedVersion: first.version - 1 };
  if (route !== 'restart') body.changes = actions.length;
  if (route === 'moves') body.moves = movesOf(actions);
  if (route === 'undo' || route === 'redo') body.steps = actions.reduce((sum, action) => sum + ('steps' in action ? action.steps : 0), 0);
  return { route, key: keyOf(batch), body };
}

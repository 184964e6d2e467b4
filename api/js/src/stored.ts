// A saved game on its way to the storage and back. Checksums show which part of it was damaged there, if any.

import { type Action, actionsOf, emptyLine, fresh, lineOf, type Queued, reportOf, type Saved, type Snapshot } from './saved.js';
import type { Line, SyncChange } from './schema.js';

interface Stored extends Saved {
  /** The checksum of each change in the queue, so that damage to one spares the others. */
  sums?: number[];
  /** The first change's `from` once more, in case that change is damaged. */
  base?: Line;
  /** The checksum of the other members. A game without one is taken on trust. */
  sum?: number;
}

/** Every write has the whole queue, so the checksum of a change is computed only once. */
const knownSums = new WeakMap<object, number>();

/** An app's storage may parse a text, and give its members back in another order. */
function sorted(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The 32-bit FNV-1a hash of a value's JSON. */
function sumOf(value: object): number {
  let sum = knownSums.get(value);
  if (sum !== undefined) return sum;
  const text = JSON.stringify(value, sorted);
  sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  knownSums.set(value, sum);
  return sum;
}

export function writeSaved({ queue, ...others }: Saved): Stored {
  const rest = { ...others, base: queue[0]?.from };
  return { ...rest, queue, sums: queue.map(sumOf), sum: sumOf(rest) };
}

/** Checks a stored game, and returns it in today's form, mended if it was damaged. It may throw. */
export function readSaved(stored: Stored | SavedByRelease1, onDamage: (dropped: Action[]) => void): Saved | undefined {
  const { queue: storedQueue, sums, sum, ...rest }: Stored = 'sealed' in stored || 'tip' in stored ? upgrade(stored) : stored;
  const { base, ...others } = rest;
  // A change that is missing counts as a damaged one.
  const queue = Array.from({ length: Math.max(storedQueue?.length ?? 0, sums?.length ?? 0) }, (_, index) => {
    const queued = storedQueue?.[index];
    const isWhole = queued?.change && (sum === undefined ? changeTypes.includes(queued.change.type) : sums?.[index] === sumOf(queued));
    return isWhole ? queued : undefined;
  });
  let saved = { ...others, queue: beforeDamage(queue) };
  if (sum !== undefined && sum !== sumOf(rest)) {
    onDamage(afterDamage(queue));
    saved = withQueueOnly(saved);
  } else if (saved.queue.length < queue.length) {
    onDamage(afterDamage(queue.slice(queue.length - saved.unplayed))); // the snapshot stands for the others
    saved = withMendedQueue(saved, queue, base);
  }
  return hasItsMembers(saved) ? saved : undefined;
}

const changeTypes: SyncChange['type'][] = ['moves', 'undo', 'redo', 'restart', 'report'];

/** The changes before the first damaged one. Those after it were made on its board. */
function beforeDamage(queue: (Queued | undefined)[]): Queued[] {
  return queue.slice(0, [...queue, undefined].indexOf(undefined)) as Queued[];
}

/** What the player did after the first damaged change, as far as that can be read. */
function afterDamage(queue: (Queued | undefined)[]): Action[] {
  return actionsOf(queue.slice(beforeDamage(queue).length).flatMap((queued) => queued?.change ?? []));
}

/** Keeps what it takes to send the queue. The answer to the last report puts the server's game in place of the damaged one. */
function withQueueOnly({ game, history, created, queue, resumed, forgotten }: Saved): Saved {
  const report: Queued = { change: { type: 'report' }, adrift: true };
  const saved = fresh({ game, history: { ...history } }, created === true);
  const snapshot = hasItsMembers(saved) ? {} : withNoBoard(game);
  return { ...saved, ...snapshot, queue: [...queue, report], resumed, forgotten: forgotten === true, damaged: true };
}

/** Stands for a snapshot that cannot be read. The engine refuses it, so nobody plays on it. */
function withNoBoard(game: Saved['game']): Snapshot {
  return { game: { ...game, position: '', updatedAt: game.createdAt, version: 0, moveCount: 0, hintsUsed: 0 }, history: { start: '', line: '' } };
}

/** Cuts the queue at a damaged change. If the snapshot shows that change, the snapshot's line is played from the start in its place. */
function withMendedQueue(saved: Saved, queue: (Queued | undefined)[], base: Line | undefined): Saved {
  const shown = queue.length - saved.unplayed;
  const [played, unplayed] = [beforeDamage(queue.slice(0, shown)), beforeDamage(queue.slice(shown))];
  const batch = saved.batch && saved.batch.size <= saved.queue.length ? saved.batch : undefined;
  if (played.length < shown) {
    const { notation, moveCount } = lineOf(saved);
    const undone = notation ? notation.split(' ').length - moveCount : 0;
    const totals = reportOf(saved.game);
    played.push({ change: { ...totals, type: 'restart' }, from: played.length === 0 ? (base ?? emptyLine) : undefined });
    if (notation) played.push({ change: { ...totals, type: 'moves', notation } });
    if (undone > 0) played.push({ change: { ...totals, type: 'undo', steps: undone } });
  }
  return { ...saved, queue: [...played, ...unplayed], unplayed: unplayed.length, batch };
}

/** Whether a game has all that is read from it before the server has been asked. */
function hasItsMembers({ game, history, wins, unplayed, seen, batch }: Saved): boolean {
  const texts = [game.id, game.position, game.setup.kind, game.updatedAt, history.start, history.line, seen?.mark ?? ''];
  const types = wins.map(({ change }) => change.type);
  const numbers = [game.version, game.moveCount, game.hintsUsed, unplayed, batch?.size ?? 0];
  return [...texts, ...types].every((text) => typeof text === 'string') && numbers.every(Number.isInteger) && /^[\w-]{22}$/.test(game.id);
}

interface SavedByRelease1 extends Snapshot {
  created: boolean;
  /** The version and the totals are the game's after the change. */
  queue: { writer: string; serial: number; action?: Action; version: number; hintsUsed: number; elapsedMs?: number }[];
  /** A tab of that release may play on in a game of today's form. It then adds its changes and `tip`, but not always `sealed`. */
  tip: string;
  sealed?: number;
}

function upgrade(old: SavedByRelease1): Saved {
  const { game, history, sealed = 0 } = old;
  const queue = old.queue.map((entry): Queued => {
    if ('change' in entry) return entry as Queued;
    const { action, version, hintsUsed, elapsedMs } = entry;
    return { change: { ...reportOf({ ...game, hintsUsed, elapsedMs }), ...action }, expectedVersion: action ? version - 1 : version };
  });
  if (queue[0]?.expectedVersion === 1) {
    queue[0].from = emptyLine;
  } else if (game.status === 'won' && old.queue.some(({ action }) => action)) {
    // With no line, the server cannot see the win in a queue that it sets aside. So the win follows on its own.
    queue.push({ change: { ...reportOf(game), type: 'moves', notation: history.line }, from: emptyLine, best: true });
  }
  // That release's Idempotency-Key, by which the server knows a batch that it has had.
  const id = [old.queue[0], old.queue[sealed - 1]].map((change) => `${change?.writer}.${change?.serial}`).join('-');
  const playedAt = queue.length > 0 ? Date.parse(game.createdAt) : undefined;
  return { ...fresh(old, old.created), queue, playedAt, batch: sealed > 0 ? { id, size: sealed } : undefined };
}

// A game as this device has it: its latest snapshot, and the changes that the
// server has yet to take. They are one item of the storage, so they are written
// together or not at all.
//
// Tabs share that item with no lock, because a move is stored at once. Each reads
// it before it writes, and when two still write at the same moment, the storage
// keeps one. The other tab then finds its changes missing: it adds them again if
// they still fit, and otherwise sets them aside.

import type { Snapshot } from './engine.js';
import type { Notices } from './notices.js';
import { problem } from './problem.js';
import { type Action, actionsOf, append, type Batch, type Change, idOf, keyOf, movesOf, queueJSON } from './queue.js';
import type { Problem } from './schema.js';
import { parseStored } from './storage.js';
import { freeze, randomID } from './values.js';

/** What is stored. Pages keep it across releases, so its members are a format. */
export interface Saved extends Snapshot {
  /** False until the server has the game. */
  created: boolean;
  queue: Change[];
  /** How many changes at the head of the queue may have been sent. They go again as the same batch. */
  sealed: number;
  /** Names the board: the id of the latest action, or the version that it came from the server with. */
  tip: string;
  /** For each writer, the serial of its latest change that was queued here, whatever became of it. */
  seen: Record<string, number>;
  /** The latest loss, so that `synced` fails in every tab. */
  loss?: { id: string; problem: Problem };
}

export function parseSaved(text: string | undefined): Saved | undefined {
  return freeze(parseStored<Saved>(text, (saved) => saved.game.id && saved.history.start && saved.seen && Array.isArray(saved.queue)));
}

export function fresh({ game, history }: Snapshot, created: boolean): Saved {
  return { game, history, created, queue: [], sealed: 0, tip: `v${game.version}`, seen: {} };
}

/** How many changes wait, where the start of a game is one. */
export function pendingOf({ created, queue }: Saved): number {
  return queue.length + (created ? 0 : 1);
}

/** What a saved game needs from the library that holds it. */
export interface Keeper {
  notices: Notices;
  read(id: string): string | undefined;
  /** Returns false if the storage refused. */
  write(id: string, text: string): boolean;
  remove(id: string): void;
  onChange(game: SavedGame): void;
}

const otherTabMoved = problem(409, 'version-conflict', 'Version conflict', 'Another tab moved at the same moment, and its game stands.');

export class SavedGame {
  readonly id: string;
  /** Why the game can no longer be played, if it cannot. */
  gone: Problem | undefined;
  readonly #keeper: Keeper;
  readonly #writer = randomID(6);
  #serial = 0;
  #saved: Saved;
  /** The item as it was last read or written. If a write has failed since, #saved is ahead of it. */
  #text: string | undefined;
  #awaitingAnswer = false;

  constructor(keeper: Keeper, saved: Saved, text?: string) {
    this.id = saved.game.id;
    this.#keeper = keeper;
    this.#saved = saved;
    this.#text = text;
  }

  get saved(): Saved {
    return this.#saved;
  }

  get pending(): number {
    return pendingOf(this.#saved);
  }

  /** Takes in what other tabs have written. */
  catchUp(): void {
    const before = this.#saved;
    this.#read();
    if (this.#saved !== before) this.#keeper.onChange(this);
  }

  /** Queues a change that was made, in this turn, to the snapshot that `saved` holds. */
  record({ game, history }: Snapshot, action?: Action): void {
    const { queue, seen, tip } = this.#saved;
    const { version, hintsUsed, elapsedMs } = game;
    const change = { writer: this.#writer, serial: ++this.#serial, parent: tip, action, version, hintsUsed, elapsedMs };
    // Reports hold totals, so one that has not been sent gives way to the next.
    const outdated = queue.length > this.#saved.sealed && !queue.at(-1)?.action && !action;
    this.#write({
      ...this.#saved,
      game,
      history,
      queue: append(outdated ? queue.slice(0, -1) : queue, change),
      tip: action ? idOf(change) : tip,
      seen: { ...seen, [change.writer]: change.serial },
    });
    this.#keeper.onChange(this);
  }

  /** Rewrites the game as it stands. An edit that returns nothing changes nothing. */
  update(edit: (saved: Saved) => Partial<Saved> | undefined): void {
    this.#read();
    const edited = this.gone ? undefined : edit(this.#saved);
    if (edited) this.#write({ ...this.#saved, ...edited });
    this.#keeper.onChange(this);
  }

  /**
   * Waits for the answer to a batch. Meanwhile another tab's write sets nothing
   * aside, for the server may be taking the very changes that the storage lost.
   */
  async whileSending<T>(batch: Batch, request: Promise<T>): Promise<T> {
    this.#awaitingAnswer = true;
    try {
      const answer = await request;
      if (this.#clashes()) this.#saved = { ...this.#saved, ...without(this.#saved, batch) };
      return answer;
    } finally {
      this.#awaitingAnswer = false;
      this.catchUp();
    }
  }

  /** Replaces the game with the server's, and sets aside the actions that wait. Reports still go: a hint was seen. */
  giveWay(snapshot: Snapshot, cause: Problem): void {
    this.update(({ queue, seen, loss }) => ({
      ...fresh(snapshot, true),
      queue: queue.filter(({ action }) => !action),
      seen,
      loss: this.#setAside(queue, cause) ?? loss,
    }));
  }

  /** Ends a game that the server has deleted, and tells of it. */
  deleted(cause: Problem): void {
    if (this.gone) return;
    const actions = actionsOf(this.#saved.queue);
    const text = 'This game has been deleted, so it cannot be played on.';
    this.#keeper.notices.add({ type: 'deleted', id: `${this.id}.${this.#saved.tip}`, gameId: this.id, text, actions, moves: movesOf(actions), problem: cause });
    this.end(cause);
  }

  /** Takes the game off this device, with whatever waits. */
  end(cause: Problem): void {
    this.gone = cause;
    this.#saved = { ...this.#saved, created: true, queue: [], sealed: 0 };
    this.#keeper.remove(this.id);
    this.#keeper.onChange(this);
  }

  #read(): void {
    const text = this.#keeper.read(this.id);
    if (this.gone || text === this.#text) return;
    const stored = parseSaved(text);
    if (stored && this.#awaitingAnswer && clash(this.#saved, stored)) return;
    this.#text = text;
    if (!stored) {
      // Another tab made room, or the storage was cleared.
      if (this.pending > 0) this.#write(this.#saved);
      return;
    }
    const mine = this.#saved;
    const missing = missingFrom(stored, mine);
    if (missing.length === 0) {
      this.#saved = stored;
      return;
    }
    const seen = { ...stored.seen, ...Object.fromEntries(missing.map(({ writer, serial }) => [writer, serial])) };
    if (missing[0]?.parent === stored.tip) {
      this.#write({ ...stored, game: mine.game, history: mine.history, tip: mine.tip, queue: [...stored.queue, ...missing], seen });
    } else {
      const reports = missing.filter(({ action }) => !action);
      this.#write({ ...stored, queue: [...stored.queue, ...reports], seen, loss: this.#setAside(missing, otherTabMoved) ?? stored.loss });
    }
  }

  #clashes(): boolean {
    const text = this.#keeper.read(this.id);
    const stored = text === this.#text ? undefined : parseSaved(text);
    return stored !== undefined && clash(this.#saved, stored);
  }

  #write(saved: Saved): void {
    this.#saved = saved;
    if (this.#awaitingAnswer && this.#clashes()) return;
    const { queue, ...rest } = saved;
    const text = `{"queue":${queueJSON(queue)},${JSON.stringify(rest).slice(1)}`;
    if (this.#keeper.write(this.id, text)) this.#text = text;
  }

  #setAside(changes: Change[], { game, ...cause }: Problem): Saved['loss'] {
    const actions = actionsOf(changes);
    if (actions.length === 0) return undefined;
    const id = `${this.id}.${keyOf(changes.filter(({ action }) => action))}`; // the same in every tab that finds this loss
    const why = cause.code === 'version-conflict' ? 'This game was played elsewhere' : 'The server refused a move';
    const text = `${why}, so ${actions.length === 1 ? 'your last change was' : `your last ${actions.length} changes were`} set aside.`;
    this.#keeper.notices.add({ type: 'set-aside', id, gameId: this.id, text, actions, moves: movesOf(actions), problem: cause });
    return { id, problem: cause };
  }
}

/** The queue once the server has taken a batch. */
export function without({ queue, sealed }: Saved, batch: Batch): Pick<Saved, 'queue' | 'sealed'> {
  const taken = new Set(batch.map(idOf));
  const waits = (change: Change) => !taken.has(idOf(change));
  const rest = queue.filter(waits);
  return { queue: rest, sealed: rest.length === queue.length ? sealed : 0 };
}

function missingFrom(stored: Saved, mine: Saved): Change[] {
  return mine.queue.filter(({ writer, serial }) => serial > (stored.seen[writer] ?? 0));
}

/** Whether the stored game lacks actions of mine, and has gone another way. */
function clash(mine: Saved, stored: Saved): boolean {
  const missing = missingFrom(stored, mine);
  return missing.some(({ action }) => action) && missing[0]?.parent !== stored.tip;
}

import type { Emitter } from './emitter.js';
import type { Action } from './queue.js';
import type { Move, Problem } from './schema.js';
import { type Folder, parseStored } from './storage.js';
import { freeze } from './values.js';

interface About {
  readonly id: string;
  readonly gameId: string;
  /** A sentence for the player. */
  readonly text: string;
}

/** Changes that will never reach the server: it has another game (`set-aside`), or none (`deleted`). */
export interface LossNotice extends About {
  readonly type: 'set-aside' | 'deleted';
  /** All that was set aside, in order, undos included. */
  readonly actions: readonly Action[];
  /** The moves among the actions. */
  readonly moves: readonly Move[];
  readonly problem: Problem;
}

/** The server refuses a game's changes, as it does with a revoked token. They are kept. */
export interface RefusalNotice extends About {
  readonly type: 'refused';
  readonly problem: Problem;
}

/** A game could not be written to the storage, or read back from it. */
export interface StorageNotice extends About {
  readonly type: 'storage';
}

export type Notice = LossNotice | RefusalNotice | StorageNotice;

export function refusalId(gameId: string): string {
  return `${gameId}.refused`;
}

/**
 * What the app has to be told. A loss is stored, so it outlives the page that
 * found it and shows in every tab. The others hold only for this connection.
 */
export class Notices {
  readonly #folder: Folder;
  readonly #changed: Emitter;
  /** The ids of those in the storage, so that another tab's removal of one is seen. */
  readonly #stored = new Set<string>();
  #all: readonly Notice[] = Object.freeze([]);

  constructor(folder: Folder, changed: Emitter) {
    this.#folder = folder;
    this.#changed = changed;
    for (const id of folder.names()) this.catchUp(id);
  }

  get all(): readonly Notice[] {
    return this.#all;
  }

  add(notice: Notice): void {
    if (this.#has(notice.id)) return;
    if ('actions' in notice) {
      try {
        this.#folder.write(notice.id, JSON.stringify(notice));
        this.#stored.add(notice.id);
      } catch {
        // The storage is full, and this connection still tells it.
      }
    }
    this.#set([...this.#all, notice]);
  }

  remove(id: string): void {
    if (this.#stored.delete(id)) this.#folder.remove(id);
    if (this.#has(id)) this.#set(this.#all.filter((notice) => notice.id !== id));
  }

  /** Takes in what another tab has done with a notice. */
  catchUp(id: string): void {
    const notice = parseStored<Notice>(this.#folder.read(id), (value) => value.id === id);
    if (notice) {
      this.#stored.add(id);
      if (!this.#has(id)) this.#set([...this.#all, notice]);
    } else if (this.#stored.delete(id)) {
      this.remove(id);
    }
  }

  #has(id: string): boolean {
    return this.#all.some((notice) => notice.id === id);
  }

  #set(all: Notice[]): void {
    this.#all = freeze(all);
    // Not at once: a notice comes up in the middle of a write, where a listener must not play.
    queueMicrotask(() => this.#changed.emit());
  }
}

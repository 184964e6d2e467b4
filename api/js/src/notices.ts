import type { Emitter } from './emitter.js';
import { Folder } from './folder.js';
import type { Action } from './saved.js';
import type { Message, Move, Problem } from './schema.js';
import { sentences } from './sentences.js';
import type { KeyValueStorage } from './storage.js';
import { freeze } from './values.js';

interface About {
  readonly id: string;
  /** When the storage fails, it is the first game that was affected, or empty if the whole storage cannot be read. */
  readonly gameId: string;
  /** A sentence for the player. */
  readonly text: string;
  /** Its key in the catalog. A notice that release 1.0 stored has none. */
  readonly message?: Message;
}

/**
 * Changes that the server will not have: it has another game (`set-aside`), or none
 * (`deleted`), or they were made elsewhere and a win from here took their place (`replaced`).
 */
export interface LossNotice extends About {
  readonly type: 'set-aside' | 'deleted' | 'replaced';
  /** All that was set aside, in order, undos included. */
  readonly actions: readonly Action[];
  /** The moves among the actions. */
  readonly moves: readonly Move[];
  readonly problem: Problem;
}

/** The server refuses a game's changes (`refused`), or a daily puzzle whose day has not come (`early`). They are kept. */
export interface RefusalNotice extends About {
  readonly type: 'refused' | 'early';
  readonly problem: Problem;
}

/** A game could not be written to the storage, or read back from it. */
export interface StorageNotice extends About {
  readonly type: 'storage';
  /** After damage, the changes that were dropped because they came after a damaged one. */
  readonly dropped?: readonly Action[];
}

export type Notice = LossNotice | RefusalNotice | StorageNotice;

type Key = keyof typeof sentences;
type Unworded<N> = N extends Notice ? Omit<N, 'text' | 'message'> : never;

/**
 * What the app has to be told. A loss is stored, so it outlives the page that
 * found it and shows in every tab. The others hold only for this connection.
 */
export class Notices {
  all: readonly Notice[] = Object.freeze([]);
  readonly folder: Folder<Notice>;
  /** The catalog of the player's language, once it is there. Until then notices are English. */
  #messages: Record<string, string> | undefined;
  readonly #changed: Emitter;

  constructor(storage: KeyValueStorage | undefined, prefix: string, changed: Emitter) {
    this.#changed = changed;
    this.folder = new Folder<Notice>(storage, prefix, {
      read: (notice) => (typeof notice.id === 'string' && typeof notice.text === 'string' ? notice : undefined),
      onNews: (id) => this.#show(id, this.folder.get(id)),
    });
  }

  add(key: Key, facts: Unworded<RefusalNotice | StorageNotice>): void {
    this.#show(facts.id, { ...facts, ...this.#word(key) });
  }

  addLoss(key: Key, loss: Omit<Unworded<LossNotice>, 'moves'>): void {
    const moves = loss.actions.flatMap((action) => (action.type === 'moves' ? action.moves : []));
    const notice = { ...loss, moves, ...this.#word(key) };
    this.folder.edit(notice.id, () => notice);
    this.#show(notice.id, notice);
  }

  remove(id: string): void {
    if (this.folder.get(id)) this.folder.edit(id, () => undefined);
    this.#show(id, undefined);
  }

  get isTranslated(): boolean {
    return this.#messages !== undefined;
  }

  /** Words every notice from a catalog, those that are shown already too. */
  translate(messages: Record<string, string>): void {
    this.#messages = messages;
    if (this.all.length > 0) this.#list(this.all);
  }

  #word(key: Key): Pick<Notice, 'text' | 'message'> {
    return { text: sentences[key], message: { key, params: {} } };
  }

  #show(id: string, notice: Notice | undefined): void {
    const others = this.all.filter((other) => other.id !== id);
    if ((others.length < this.all.length) === (notice !== undefined)) return;
    this.#list(notice ? [...others, notice] : others);
  }

  #list(notices: readonly Notice[]): void {
    const translated = (notice: Notice): Notice => {
      const text = this.#messages?.[notice.message?.key ?? ''] ?? notice.text;
      return text === notice.text ? notice : { ...notice, text };
    };
    this.all = freeze(notices.map(translated));
    // Not at once: a notice comes up in the middle of a write, where a listener must not play.
    queueMicrotask(() => this.#changed.emit());
  }
}

import { Emitter } from './emitter.js';
import { Folder } from './folder.js';
import type { Notices } from './notices.js';
import { notFound, ProblemError } from './problem.js';
import { type Action, isHelped, isOnlyHelp, pendingOf, type Saved } from './saved.js';
import type { Problem, Synced } from './schema.js';
import type { KeyValueStorage } from './storage.js';
import { readSaved, writeSaved } from './stored.js';

/** How many games with nothing pending stay on the device, to be opened offline. */
const gamesKept = 50;
/** How many of them one write may push out of a full storage. */
const mostEvicted = 8;

const takenOff = notFound('This game has been taken off this device. Open it again.');

/** This device's copy of a game. */
export class Copy {
  /** Its name in the storage: the id that it had at first. */
  readonly name: string;
  /** Why the game can no longer be played, if it cannot. */
  gone: Problem | undefined;
  /** The latest answer that the copy was taken from. Without the engine, the board is drawn from it. */
  answer: Synced | undefined;
  /** Tells of unchecked changes that turned out to be illegal. */
  readonly refusals = new Emitter<ProblemError>();
  readonly #library: Library;
  /** What is played on if the game has left the storage to make room. */
  #last: Saved;

  constructor(library: Library, name: string, saved: Saved) {
    this.name = name;
    this.#library = library;
    this.#last = saved;
  }

  get saved(): Saved {
    if (!this.gone) this.#last = this.#library.folder.get(this.name) ?? this.#last;
    return this.#last;
  }

  get id(): string {
    return this.saved.game.id;
  }

  get pending(): number {
    return this.gone ? 0 : pendingOf(this.saved);
  }

  /** The game with what other tabs have done. Throws if it has ended. */
  current(): Saved {
    if (this.gone) throw new ProblemError(this.gone);
    this.#library.folder.catchUp(this.name);
    return this.saved;
  }

  /** Changes some members. See Folder for what an edit may do. */
  async edit(edit: (saved: Saved) => Partial<Saved> | undefined): Promise<void> {
    if (this.gone) return;
    const last = this.saved;
    return this.#library.write(this, (saved = last) => ({ ...saved, ...edit(saved) }));
  }
}

/** The games on this device. */
export class Library {
  readonly folder: Folder<Saved, Action>;
  /** Tells of a game that another tab has changed. */
  readonly news = new Emitter<Copy>();
  readonly #notices: Notices;
  readonly #changed: Emitter;
  readonly #copies = new Map<string, Copy>();
  /** The games whose latest read or write failed. The name is empty for the list of games. */
  readonly #unsaved = new Set<string>();
  /** For each game that did not fit, those that have made room for it so far. */
  readonly #evicted = new Map<string, Copy[]>();
  /** Making room did not help. It is not tried again until the storage works, or there is a new game. */
  #isEvictionFutile = false;

  constructor(storage: KeyValueStorage | undefined, prefix: string, notices: Notices, changed: Emitter) {
    this.#notices = notices;
    this.#changed = changed;
    this.folder = new Folder<Saved, Action>(storage, prefix, {
      read: readSaved,
      write: writeSaved,
      onNews: (name) => this.#takeIn(name),
      onDamage: (name, dropped) => this.tellOfDamage(name, dropped),
      onAccess: (name, failure) => (failure ? this.#failed(name, failure.error) : this.#succeeded(name)),
    });
  }

  /** The latest played first. */
  all(): Copy[] {
    return [...this.#copies.values()].sort((a, b) => Date.parse(b.saved.game.updatedAt) - Date.parse(a.saved.game.updatedAt));
  }

  /** Those that the app has not forgotten. Of two that have joined the same game, the one played last stands for it. */
  listed(): Copy[] {
    const copies = this.all().filter(({ saved }) => !saved.forgotten);
    return copies.filter((copy) => copy === copies.find(({ id }) => id === copy.id));
  }

  /** Those with something to send, in the order of their first moves. */
  waiting(): Copy[] {
    const order = ({ saved }: Copy) => saved.playedAt ?? Date.parse(saved.game.createdAt);
    return [...this.#copies.values()].filter(({ pending }) => pending > 0).sort((a, b) => order(a) - order(b));
  }

  find(id: string): Copy | undefined {
    this.folder.catchUp(id);
    const copies = this.all().filter((copy) => copy.name === id || copy.id === id);
    return copies.find(({ saved }) => !isOnlyHelp(saved)) ?? copies[0];
  }

  async add(saved: Saved): Promise<Copy> {
    const copy = this.#copies.get(saved.game.id) ?? new Copy(this, saved.game.id, saved);
    this.#isEvictionFutile = false;
    await this.write(copy, (stored) => (stored && !isOnlyHelp(stored) ? stored : saved));
    for (const old of this.#spare(copy.name).slice(gamesKept)) this.#evict(old);
    return copy;
  }

  write(copy: Copy, edit: (saved: Saved | undefined) => Saved): Promise<void> {
    if (!this.#copies.has(copy.name)) this.#copies.set(copy.name, copy);
    const written = this.folder.edit(copy.name, edit);
    this.#changed.emit();
    return written;
  }

  /** Takes a game off this device, with whatever waits. */
  end(copy: Copy, cause = takenOff): void {
    this.#release(copy, cause);
    this.folder.edit(copy.name, () => undefined);
    this.#changed.emit();
  }

  /** Ends a game, but keeps the help that was taken: for the server, and for the next game of the puzzle that is resumed offline. */
  forget(copy: Copy): void {
    const { game, seen, forgotten } = copy.saved;
    if (forgotten) return;
    const unsent = copy.saved.queue.findLast(({ change }) => isHelped(change))?.change;
    if (!unsent && !(seen && isHelped(game))) return this.end(copy);
    const queue = unsent ? [{ change: { type: 'report', hintsUsed: unsent.hintsUsed, solutionShown: unsent.solutionShown } as const }] : [];
    const helped = { ...game, hintsUsed: Math.max(game.hintsUsed, unsent?.hintsUsed ?? 0) };
    const saved = { ...copy.saved, game: helped, queue, unplayed: 0, batch: undefined, seen: undefined, forgotten: true };
    this.#release(copy, takenOff);
    this.write(new Copy(this, copy.name, saved), () => saved);
  }

  tellOfDamage(name: string, dropped: Action[] = []): void {
    this.#notices.add('notice.damaged', { type: 'storage', id: `${name}.unreadable`, gameId: name, dropped });
  }

  #release(copy: Copy, cause: Problem): void {
    copy.gone = cause;
    this.#copies.delete(copy.name);
    this.#notices.remove(`${copy.name}.refused`);
  }

  #takeIn(name: string): void {
    const saved = this.folder.get(name);
    const copy = this.#copies.get(name) ?? (saved && new Copy(this, name, saved));
    if (!copy) return;
    if (saved) this.#copies.set(name, copy);
    else if (copy.pending > 0) this.folder.edit(name, (stored) => stored ?? copy.saved); // the storage was cleared
    else this.#copies.delete(name);
    // Not at once: this may be in the middle of a move.
    queueMicrotask(() => {
      this.news.emit(copy);
      this.#changed.emit();
    });
  }

  /** The games that the server has whole, the latest played first. */
  #spare(except: string): Copy[] {
    return this.all().filter(({ name, pending }) => pending === 0 && name !== except);
  }

  #evict({ name }: Copy): void {
    this.#copies.delete(name);
    this.folder.edit(name, (saved) => (saved && pendingOf(saved) > 0 ? saved : undefined)); // another tab may have just played it
  }

  #succeeded(name: string): void {
    this.#evicted.delete(name);
    if (!this.#unsaved.delete(name)) return;
    if (this.#unsaved.size === 0) {
      this.#isEvictionFutile = false;
      this.#notices.remove('unsaved');
    }
    for (const other of this.#unsaved) this.folder.save(other); // the storage may work again
  }

  /** In a full storage, removes the oldest game and tries again. If a few do not make enough room, they are put back. */
  #failed(name: string, error: unknown): void {
    const isFull = /quota/i.test(String(error));
    if (isFull && !this.folder.get(name)) return; // the game was being removed
    const evicted = this.#evicted.get(name) ?? [];
    const oldest = isFull && !this.#isEvictionFutile && evicted.length < mostEvicted ? this.#spare(name).at(-1) : undefined;
    if (oldest) {
      this.#evicted.set(name, [...evicted, oldest]);
      this.#evict(oldest);
      this.folder.save(name);
      return;
    }
    if (this.#unsaved.size === 0) this.#notices.add('notice.unsaved', { type: 'storage', id: 'unsaved', gameId: name });
    this.#unsaved.add(name);
    this.#evicted.delete(name);
    this.#isEvictionFutile ||= evicted.length > 0;
    for (const copy of evicted) {
      const { saved } = copy;
      this.#copies.set(copy.name, copy);
      this.folder.edit(copy.name, (stored) => stored ?? saved);
    }
  }
}

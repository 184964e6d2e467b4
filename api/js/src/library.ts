import type { Emitter } from './emitter.js';
import type { Snapshot } from './engine.js';
import { type Notices, refusalId } from './notices.js';
import { fresh, type Keeper, parseSaved, pendingOf, type Saved, SavedGame } from './saved-game.js';
import type { Folder } from './storage.js';

/** How many games with nothing pending stay on the device, to be opened offline. */
const gamesKept = 50;

/** The games on this device. */
export class Library {
  /** The games that have something to send. */
  readonly waiting = new Set<SavedGame>();
  readonly #folder: Folder;
  readonly #notices: Notices;
  readonly #keeper: Keeper;
  /** The others stay in memory only while the app holds them. */
  readonly #inUse = new Map<string, WeakRef<SavedGame>>();

  constructor(folder: Folder, notices: Notices, changed: Emitter) {
    this.#folder = folder;
    this.#notices = notices;
    this.#keeper = {
      notices,
      read: (id) => folder.read(id),
      write: (id, text) => this.#write(id, text),
      remove: (id) => folder.remove(id),
      onChange: (game) => {
        this.#note(game);
        changed.emit();
      },
    };
  }

  /** The game as it stands, if it is on this device. */
  find(id: string): SavedGame | undefined {
    const held = this.#inUse.get(id)?.deref();
    if (held && !held.gone) {
      held.catchUp();
      return held;
    }
    const text = this.#folder.read(id);
    const saved = parseSaved(text);
    if (saved) return this.#hold(new SavedGame(this.#keeper, saved, text));
    if (text !== undefined) {
      this.#folder.remove(id);
      this.#notices.add({ type: 'storage', id: `${id}.unreadable`, gameId: id, text: 'The copy of a game on this device was damaged, and is lost.' });
    }
    return undefined;
  }

  add(snapshot: Snapshot, created: boolean): SavedGame {
    const game = this.#hold(new SavedGame(this.#keeper, fresh(snapshot, created)));
    game.update(() => ({}));
    this.#makeRoom(gamesKept, game.id);
    return game;
  }

  /** Finds what other tabs, open or closed, have left. */
  catchUp(): void {
    for (const id of this.#folder.names()) this.find(id);
  }

  /** Every stored game, the latest played first. */
  list(): Saved[] {
    const all = this.#folder.names().flatMap((id) => parseSaved(this.#folder.read(id)) ?? []);
    return all.sort((a, b) => Date.parse(b.game.updatedAt) - Date.parse(a.game.updatedAt));
  }

  #hold(game: SavedGame): SavedGame {
    for (const [id, held] of this.#inUse) if (!held.deref()) this.#inUse.delete(id);
    this.#inUse.set(game.id, new WeakRef(game));
    this.#note(game);
    return game;
  }

  #note(game: SavedGame): void {
    if (game.pending > 0) this.waiting.add(game);
    else if (this.waiting.delete(game)) this.#notices.remove(refusalId(game.id));
  }

  #write(id: string, text: string): boolean {
    const attempt = () => {
      try {
        this.#folder.write(id, text);
        return true;
      } catch {
        return false;
      }
    };
    const written = attempt() || (this.#makeRoom(0, id) && attempt());
    const notice = { type: 'storage', id: `${id}.unsaved`, gameId: id } as const;
    if (written) this.#notices.remove(notice.id);
    else this.#notices.add({ ...notice, text: 'This device cannot store the game. Moves that have not reached the server are lost if it is closed.' });
    return written;
  }

  /** Of the games that the server has whole, keeps the given one and the latest few others. Says whether it removed any. */
  #makeRoom(others: number, except: string): boolean {
    if (this.#folder.names().length <= others) return false;
    const spare = this.list().filter((saved) => pendingOf(saved) === 0 && saved.game.id !== except);
    for (const { game } of spare.slice(others)) this.#folder.remove(game.id);
    return spare.length > others;
  }
}

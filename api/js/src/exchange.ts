// One game's dealings with the server: what to send next, and what each answer means.

import { type Engine, type Snapshot, summarize } from './engine.js';
import { type Batch, keyOf, longestBatch, requestOf } from './queue.js';
import { type Saved, type SavedGame, without } from './saved-game.js';
import type { Game, GameSummary, Problem } from './schema.js';
import { isRefusal, type Server } from './server.js';
import { sameJSON } from './values.js';

export class Exchange {
  readonly #server: Server;
  readonly #engine: Engine;

  constructor(server: Server, engine: Engine) {
    this.#server = server;
    this.#engine = engine;
  }

  /** Sends the next thing that waits. If it throws, that still waits. */
  async sendNext(game: SavedGame): Promise<void> {
    game.update(({ created, queue, sealed }) => (created && queue.length > 0 && sealed === 0 ? { sealed: longestBatch(queue).length } : undefined));
    if (game.pending === 0) return;
    if (!game.saved.created) return this.#create(game);

    const batch = sealedBatch(game.saved);
    let answer: Game;
    try {
      answer = await game.whileSending(batch, this.#server.change(game.id, requestOf(batch)));
    } catch (error) {
      if (!isRefusal(error) || ![404, 409, 422].includes(error.status)) throw error;
      if (await this.#refused(game, batch, error.problem)) return;
      throw error;
    }
    // Without the batch, another tab has had this answer too, and may have gone further.
    if (isSealed(game.saved, batch)) await this.#accepted(game, batch, answer);
    else game.update((saved) => without(saved, batch));
  }

  /** Takes in what other devices have done to a game. While changes wait, sending them finds that out. */
  async refresh(game: SavedGame): Promise<void> {
    game.catchUp();
    const before = game.saved;
    if (game.pending > 0 || game.gone) return;
    const answer = await this.#read(game);
    const news = answer && (await this.#follow(before, answer));
    game.update((saved) => (saved === before ? news : undefined));
  }

  /** Completes a game of the server's with its line. */
  async download(game: Game, start?: string): Promise<Snapshot> {
    // As of the game's own day, in case this device's clock is behind a daily puzzle.
    start ??= (await this.#engine.start(game.id, game.setup, Date.parse(game.createdAt))).history.start;
    for (;;) {
      const line = game.canUndo || game.canRedo ? await this.#server.line(game.id) : '';
      // A line comes with no version: it is the game's only if that stood before it and after.
      const after = line ? await this.#server.game(game.id) : game;
      if (after.version === game.version) return { game: summarize(after), history: { start, line } };
      game = after;
    }
  }

  async #create(game: SavedGame): Promise<void> {
    const { setup } = game.saved.game;
    const answer = await this.#server.create(game.id, setup).catch(async (error) => {
      // An earlier attempt got through, before the token changed. Nobody else can have drawn this id.
      const existing = isRefusal(error) && error.code === 'id-taken' ? await this.#server.game(game.id) : undefined;
      if (existing && sameJSON(existing.setup, setup)) return existing;
      throw error;
    });
    game.catchUp();
    if (!game.saved.created) await this.#accepted(game, [], answer);
  }

  async #accepted(game: SavedGame, batch: Batch, answer: Game): Promise<void> {
    // If more waits, its expectedVersion finds out whether another device has moved.
    const before = game.saved;
    const news = before.queue.length === batch.length ? await this.#follow(before, answer) : undefined;
    game.update((saved) => ({ ...without(saved, batch), created: true, ...(saved === before ? news : undefined) }));
  }

  /** Settles a batch that the server's game does not allow. Returns false if the refusal is not about the game. */
  async #refused(game: SavedGame, batch: Batch, refusal: Problem): Promise<boolean> {
    if (!isSealed(game.saved, batch)) return true;
    const current = refusal.game ?? (await this.#read(game));
    if (!current) return true;
    if (refusal.status === 404) return false;

    // Another tab may have sent more of the queue than this batch, or less. Then
    // the batch that ends at the server's version is answered as a repeat.
    const sealed = longestBatch(game.saved.queue).findIndex(({ action, version }) => action && version === current.version) + 1;
    if (sealed > 0 && sealed !== batch.length) {
      game.update((saved) => (isSealed(saved, batch) ? { sealed } : undefined));
      return true;
    }
    const snapshot = await this.download(current, game.saved.history.start);
    game.catchUp();
    if (isSealed(game.saved, batch)) game.giveWay(snapshot, refusal);
    return true;
  }

  /** What a game with nothing more to send takes from the server's. */
  async #follow({ game, history }: Saved, answer: Game): Promise<Partial<Saved> | undefined> {
    if (!sameBoard(game, answer)) return { ...(await this.download(answer, history.start)), tip: `v${answer.version}` };
    // The times stay this device's, since its clock goes on from them.
    const { createdAt, updatedAt, wonAt = answer.wonAt } = game;
    const summary = { ...summarize(answer), createdAt, updatedAt, ...(wonAt && { wonAt }) };
    return sameJSON(summary, game) ? undefined : { game: summary };
  }

  /** Reads the server's game, or ends this one if that has been deleted. */
  async #read(game: SavedGame): Promise<Game | undefined> {
    try {
      return await this.#server.game(game.id);
    } catch (error) {
      if (!isRefusal(error) || error.code !== 'not-found') throw error;
      game.deleted(error.problem);
      return undefined;
    }
  }
}

function sealedBatch({ queue, sealed }: Saved): Batch {
  return queue.slice(0, sealed);
}

function isSealed(saved: Saved, batch: Batch): boolean {
  return keyOf(sealedBatch(saved)) === keyOf(batch);
}

function sameBoard(a: GameSummary, b: GameSummary): boolean {
  return a.version === b.version && a.position === b.position && a.moveCount === b.moveCount && a.canRedo === b.canRedo;
}

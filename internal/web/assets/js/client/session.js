// One game, and the one queue through which it changes.
//
// When a change's turn comes it is drawn from its preview, if there is one, and
// sent with the version that the change before it left. Its answer has the
// previews for the next. So the screen is at most one move ahead of the server,
// and whatever the server answers is what stays on it.

import * as api from './api.js';
import { advance, previewOf } from './frames.js';
import { Stopwatch } from './stopwatch.js';
import { tabStorage } from './storage.js';
import { problemOf } from './transport.js';

/** @import { Game, Move } from '../../../schema.js' */
/** @import { Frame, Preview } from './frames.js' */

/**
 * @typedef {object} Change Plain data, so that it outlives a reload.
 * @property {api.Action} action
 * @property {Move[]} [moves]
 * @property {number} [steps]
 * @property {number} elapsedMs
 * @property {{ key: string, body: object }} [sent] Once it has been sent, it is only ever sent like this.
 *
 * @typedef {object} Listener
 * @property {(session: Session) => void} show There is something new to draw.
 * @property {(session: Session) => void} leave The player or another tab has left the position, so advice on it is void.
 * @property {(session: Session, error: unknown) => void} fail
 */

export class Session {
  /** The game as the server last had it. */
  game;
  /** @type {Frame} What to draw. */
  frame;
  stopwatch = new Stopwatch();

  #listener;
  /** @type {Preview[] | undefined} Those of the game's version. */
  #previews;
  /** @type {Change[]} */
  #queue = [];
  #lastInQueue = Promise.resolve();

  /**
   * @param {Game} game
   * @param {Listener} listener
   */
  constructor(game, listener) {
    this.game = this.frame = game;
    this.#listener = listener;
    this.#accept(game);
    for (const change of JSON.parse(tabStorage.get(`queue:${game.id}`) ?? '[]')) this.#enqueue(change);
  }

  /** Whether the frame shows a move that the server has yet to confirm. */
  get isAhead() {
    return this.frame.legalMoves === undefined;
  }

  get isBusy() {
    return this.#queue.length > 0;
  }

  /**
   * Resolves as soon as the moves are drawn, or with false if they are refused.
   *
   * @param {Move[]} moves
   * @param {Promise<boolean>} [meant] Holds the request back, and takes the moves back if it turns out false.
   */
  play(moves, meant) {
    return this.#enqueue({ action: 'moves', moves, elapsedMs: this.stopwatch.milliseconds }, meant);
  }

  /**
   * @param {Exclude<api.Action, 'moves'>} action
   * @param {number} [steps]
   */
  change(action, steps) {
    return this.#enqueue({ action, steps, elapsedMs: this.stopwatch.milliseconds });
  }

  /** Resolves when the queue is empty. */
  async settled() {
    while (this.isBusy) await this.#lastInQueue;
  }

  /** Takes in what other tabs and devices have done. */
  async catchUp() {
    const latest = await api.getGameIfChanged(this.game);
    if (!latest || this.isBusy || latest.version < this.game.version) return;
    if (latest.version > this.game.version) this.#listener.leave(this);
    this.#accept(latest);
  }

  /**
   * Asks the solver about the game, and holds no move up meanwhile.
   *
   * @template {{ version?: number }} Answer
   * @param {(game: Game) => Promise<Answer>} request Such as api.hint.
   * @returns {Promise<Answer | undefined>} Undefined if the game has moved on since.
   */
  async ask(request) {
    await this.settled();
    const answer = await request(this.game);
    await this.settled();
    if ((answer.version ?? 0) > this.game.version) await this.catchUp();
    return answer.version === this.game.version && !this.isBusy ? answer : undefined;
  }

  /**
   * @param {Change} change
   * @param {Promise<boolean>} [meant]
   * @returns {Promise<boolean>}
   */
  #enqueue(change, meant) {
    this.#queue.push(change);
    this.#keepQueue();
    this.#listener.leave(this);
    return new Promise((resolve) => {
      this.#lastInQueue = this.#lastInQueue.then(async () => {
        const failure = await this.#make(change, () => resolve(true), meant).catch((error) => ({ error }));
        this.#queue.shift();
        this.#keepQueue();
        resolve(!failure);
        if (failure) queueMicrotask(() => this.#listener.fail(this, failure.error)); // whatever that throws, the queue goes on
      });
    });
  }

  /**
   * @param {Change} change
   * @param {() => void} drawn
   * @param {Promise<boolean>} [meant]
   * @returns {Promise<void>}
   */
  async #make(change, drawn, meant) {
    if (!change.sent) {
      if (!isPossible(change, this.game)) return;
      const moves = this.#drawAhead(change);
      if (this.isAhead) drawn();
      if (meant && !(await meant)) return this.#accept(this.game);

      const { steps, elapsedMs } = change;
      change.sent = { key: api.randomID(), body: { moves, steps, expectedVersion: this.game.version, elapsedMs, preview: true } };
      this.#keepQueue();
    }

    try {
      const game = await api.changeGame(this.game, change.action, change.sent);
      this.#accept(game, !this.isAhead && game.version > this.game.version);
    } catch (error) {
      // A 409 carries the game as it stands. A move still counts there, if it is
      // legal, but an undo would take back one that the player has not seen.
      const problem = problemOf(error);
      const conflict = problem?.code === 'version-conflict';
      if (conflict) this.#listener.leave(this);
      this.#accept(problem?.game ?? this.game);
      if (!conflict || !change.moves) throw error;
      delete change.sent;
      return this.#make(change, drawn);
    }
  }

  /**
   * Draws a single move that has a preview, and returns the moves to send: that
   * one in full, so that what is made is what was drawn.
   *
   * @param {Change} change
   */
  #drawAhead({ moves }) {
    const preview = moves?.length === 1 && moves[0] && previewOf(moves[0], this.#previews ?? [], this.game);
    if (!preview) return moves;
    this.frame = advance(this.game, preview.effects);
    this.#listener.show(this);
    return [preview.move];
  }

  /**
   * @param {Game} game
   * @param {boolean} [animate] Whether its effects have yet to be seen.
   */
  #accept(game, animate = false) {
    if (game.previews || game.version !== this.game.version) this.#previews = game.previews;
    this.game = game;
    this.frame = animate ? game : { ...game, effects: [] };
    this.stopwatch.raiseTo(game.elapsedMs ?? 0);
    this.#listener.show(this);
    if (!this.#previews) this.#loadPreviews();
  }

  /** Without previews, a move is merely drawn later. */
  async #loadPreviews() {
    const answer = await api.getPreviews(this.game).catch(() => undefined);
    if (answer?.version === this.game.version) this.#previews = answer.previews;
  }

  #keepQueue() {
    tabStorage.set(`queue:${this.game.id}`, this.isBusy ? JSON.stringify(this.#queue) : undefined);
  }
}

/**
 * A change that has waited may find nothing left to do, such as a click after
 * the one that won. That is no fault of the player's.
 *
 * @param {Change} change
 * @param {Game} game
 */
function isPossible({ action }, { status, canUndo, canRedo }) {
  return { moves: status !== 'won', undo: canUndo, redo: canRedo, restart: canUndo, rewind: canUndo }[action];
}

import type { Emitter } from './emitter.js';
import { type ChangeRequest, type CoachAnswers, type Engine, type Outcome, sameSnapshot, type Snapshot, snapshotOf } from './engine.js';
import type { Exchange } from './exchange.js';
import { ProblemError } from './problem.js';
import type { Action } from './queue.js';
import type { SavedGame } from './saved-game.js';
import type { Game, Hint, Kind, Move, Outlook } from './schema.js';
import type { Sender } from './sender.js';
import type { Server } from './server.js';
import { sameJSON } from './values.js';

/** A game of one kind, or of any. It is frozen, and a change makes a new one. */
export type State<K extends Kind = Kind> = { [G in Game as G['kind']]: G }[K];

export interface ChangeOptions {
  /** The total on the app's own clock. Without it, the time between changes counts, up to a minute each. */
  elapsedMs?: number;
}

/** @internal What the games of one connection share. */
export interface Parts {
  engine: Engine;
  exchange: Exchange;
  sender: Sender;
  server: Server;
  changed: Emitter;
}

/** A game that is played here at once, and sent to the server afterwards. */
export class LiveGame<K extends Kind = Kind> {
  readonly id: string;
  readonly #saved: SavedGame;
  readonly #parts: Parts;
  #state: Game;
  /** What #state shows. */
  #shown: Snapshot;
  /** The id of the latest loss that `synced` has no more need to report. */
  #lossTold: string | undefined;
  /** The latest call of the coach. They take turns, so that a call which waits is spared the boards gone by. */
  #coaching: Promise<unknown> = Promise.resolve();

  /** @internal Games come from `start` and `open`. */
  constructor(saved: SavedGame, parts: Parts, state = parts.engine.load(saved.saved)) {
    this.id = saved.id;
    this.#saved = saved;
    this.#parts = parts;
    this.#state = state;
    this.#shown = saved.saved;
    this.#lossTold = saved.saved.loss?.id;
  }

  /** The game as the server would answer. Its `effects` are those of the change that led to it, if that was made here. */
  get state(): State<K> {
    const { saved } = this.#saved;
    if (!sameSnapshot(this.#shown, saved)) {
      const read = this.#parts.engine.load(saved);
      const seen = (game: Game) => ({ ...game, effects: undefined, warnings: undefined });
      if (!sameJSON(seen(read), seen(this.#state))) this.#state = read;
    }
    this.#shown = saved;
    return this.#state as State<K>;
  }

  /** How many changes wait for the server. */
  get pending(): number {
    return this.#saved.pending;
  }

  /** Calls a listener with each new state, and returns the way to stop. It needs no `this`. */
  readonly subscribe = (listener: (state: State<K>) => void): (() => void) => this.#parts.changed.watch(() => this.state, listener);

  /** Makes a move, several, or those in a text: all of them, or none. */
  play(moves: Move | readonly Move[] | string, options?: ChangeOptions): State<K> {
    const batch = typeof moves === 'string' ? { notation: moves } : { moves: Array.isArray(moves) ? moves : [moves] };
    return this.#change({ op: 'moves', ...batch, options: clock(options) });
  }

  undo(steps?: number, options?: ChangeOptions): State<K> {
    return this.#change({ op: 'undo', options: { steps, ...clock(options) } });
  }

  redo(steps?: number, options?: ChangeOptions): State<K> {
    return this.#change({ op: 'redo', options: { steps, ...clock(options) } });
  }

  /** Goes back to the start, and keeps the moves for redo. */
  restart(options?: ChangeOptions): State<K> {
    return this.#change({ op: 'restart', options: clock(options) });
  }

  /** Records the app's clock with no move, as when the player pauses. */
  report(options: ChangeOptions): State<K> {
    return this.#change({ op: 'report', options: clock(options) });
  }

  /** The next move of a win. If the player moves meanwhile, it is for the board as it then stands. */
  hint(): Promise<Hint> {
    return this.#coach('hint', {}, (answer) => {
      this.#record(answer, 'report');
      return answer.hint;
    });
  }

  /** Whether the game can still be won. It gives no move away. */
  outlook(): Promise<Outlook> {
    return this.#coach('outlook', {}, ({ outlook }) => outlook);
  }

  /** Takes a lost game back to its latest position that can be won. */
  rewind(options?: ChangeOptions): Promise<State<K>> {
    return this.#coach('rewind', clock(options), (answer) => this.#record(answer, 'undo'));
  }

  /**
   * Resolves once every change has reached the server, however long that takes.
   * It rejects if the server refuses them, or if some were set aside since it was last called.
   */
  async synced(): Promise<void> {
    this.#saved.catchUp();
    await this.#parts.sender.drained([this.#saved]);
    const { loss } = this.#current();
    if (!loss || loss.id === this.#lossTold) return;
    this.#lossTold = loss.id;
    throw new ProblemError(loss.problem);
  }

  /** Takes in what other devices have done. */
  async refresh(): Promise<State<K>> {
    await this.#parts.exchange.refresh(this.#saved);
    this.#current();
    return this.state;
  }

  /** Gives a guest's game to the player whose token is set. It needs the network. */
  async claim(): Promise<void> {
    await this.synced();
    await this.#parts.server.claim(this.id);
  }

  /** The game with what other tabs have done, unless it has ended. */
  #current(): SavedGame['saved'] {
    this.#saved.catchUp();
    if (this.#saved.gone) throw new ProblemError(this.#saved.gone);
    return this.#saved.saved;
  }

  #change(request: ChangeRequest): State<K> {
    return this.#record(this.#parts.engine.change(this.#current(), request), request.op);
  }

  #coach<Op extends keyof CoachAnswers, T>(op: Op, options: ChangeOptions, use: (answer: CoachAnswers[Op]) => T): Promise<T> {
    const answer = this.#coaching.then(() => this.#parts.engine.coach(op, options, () => this.#current(), use));
    this.#coaching = answer.catch(() => {});
    return answer;
  }

  /** Stores, queues and shows what the engine has just done, if it did anything. */
  #record(outcome: Outcome, op: ChangeRequest['op']): State<K> {
    const [before, after] = [this.#saved.saved, snapshotOf(outcome)];
    if (!sameSnapshot(before, after)) {
      this.#state = outcome.game;
      this.#shown = after;
      this.#saved.record(after, after.game.version === before.game.version ? undefined : actionOf(op, before, outcome));
      this.#parts.sender.send();
    }
    return outcome.game as State<K>;
  }
}

function actionOf(type: ChangeRequest['op'], before: Snapshot, { game, played = [] }: Outcome): Action | undefined {
  switch (type) {
    case 'moves':
      return { type, moves: played };
    case 'undo':
    case 'redo':
      return { type, steps: Math.abs(game.moveCount - before.game.moveCount) };
    case 'restart':
      return { type };
    case 'report':
      return undefined;
  }
}

/** Rounds the time, which a clock such as `performance` gives with a fraction. */
function clock(options: ChangeOptions | undefined): ChangeOptions {
  const elapsedMs = options?.elapsedMs;
  return { elapsedMs: typeof elapsedMs === 'number' ? Math.round(elapsedMs) : elapsedMs };
}

import { Clock } from './clock.js';
import type { Copy } from './library.js';
import { ProblemError } from './problem.js';
import type { Answers, Core, Rules } from './rules.js';
import { reportOf } from './saved.js';
import type { Game, Hint, Kind, Move, Outlook, Review, Solution, Standing, SyncChange, Transcript } from './schema.js';
import { ignore, sameJSON } from './values.js';

/** A game of one kind, or of any. It is frozen, and a change makes a new one. */
export type State<K extends Kind = Kind> = { [G in Game as G['kind']]: G }[K];

export interface ChangeOptions {
  /** The total on the app's own clock. Without it `clock` counts or, if that is off, the time between changes, up to a minute each. */
  elapsedMs?: number;
}

/** A game that is played here at once, and sent to the server afterwards. */
export class LiveGame<K extends Kind = Kind> {
  readonly clock: Clock;
  readonly #copy: Copy;
  readonly #core: Core;
  readonly #rules: () => Rules;
  #state: Game;
  /** What #state was worked out from. */
  #sources: unknown[] = [];
  /** The id of the latest loss that `synced` has no more need to report. */
  #lossTold: string | undefined;
  /** The latest question. They take turns, so that one which waits is spared the boards gone by. */
  #asking: Promise<unknown> = Promise.resolve();

  /** @internal Games come from `start`, `open` and `resume`. */
  constructor(copy: Copy, core: Core, rules: () => Rules) {
    this.#copy = copy;
    this.#core = core;
    this.#rules = rules;
    this.#state = rules().show(copy, undefined);
    this.#lossTold = copy.saved.loss?.id;
    this.clock = new Clock(() => this.state, () => copy.gone || this.report({}), core.changed);
  }

  /** A game that was resumed offline takes the id of the server's game when it syncs. */
  get id(): string {
    return this.#copy.id;
  }

  /** The game as the server would answer. Its `effects` lead from the state before, if the change was made here. */
  get state(): State<K> {
    const sources = [this.#copy.saved, this.#copy.answer, this.#rules()];
    if (sources.some((source, index) => source !== this.#sources[index])) {
      const next = this.#rules().show(this.#copy, this.#state);
      if (!looksSame(next, this.#state)) this.#state = next;
      this.#sources = sources;
    }
    return this.#state as State<K>;
  }

  /** How many changes wait for the server. */
  get pending(): number {
    return this.#copy.pending;
  }

  /** Whether changes wait for the server to judge them. With the engine, none does. */
  get ahead(): boolean {
    return this.#rules().isAhead(this.#copy);
  }

  /** Whether the game is another player's, which the server's last answer did not let this token change. */
  get watched(): boolean {
    const { answer } = this.#copy;
    return answer !== undefined && !answer.mark && answer.outcome !== 'replaces';
  }

  /** Calls a listener with each new state, and when `watched` changes. It returns the way to stop, and needs no `this`. */
  readonly subscribe = (listener: (state: State<K>) => void): (() => void) => {
    let [state, watched] = [this.state, this.watched];
    return this.#core.changed.subscribe(() => {
      if (state === this.state && watched === this.watched) return;
      [state, watched] = [this.state, this.watched];
      listener(this.state);
    });
  };

  /** Calls a listener when the server refuses a change that was made without the engine, and returns the way to stop. */
  readonly onRefusal = (listener: (error: ProblemError) => void): (() => void) => this.#copy.refusals.subscribe(listener);

  /** Makes a move, several, or those in a text: all of them, or none. */
  play(moves: Move | readonly Move[] | string, options?: ChangeOptions): State<K> {
    const batch = typeof moves === 'string' ? { notation: moves } : { moves: Array.isArray(moves) ? moves : [moves] };
    return this.#change({ type: 'moves', ...batch }, options);
  }

  undo(steps?: number, options?: ChangeOptions): State<K> {
    return this.#change({ type: 'undo', steps }, options);
  }

  redo(steps?: number, options?: ChangeOptions): State<K> {
    return this.#change({ type: 'redo', steps }, options);
  }

  /** Goes back to the start, and keeps the moves for redo. */
  restart(options?: ChangeOptions): State<K> {
    return this.#change({ type: 'restart' }, options);
  }

  /** Records the app's clock with no move, as when the player pauses. */
  report(options: ChangeOptions): State<K> {
    return this.#change({ type: 'report' }, options);
  }

  /** A sentence for a move that is legal now. Without the engine there is none while the game is `ahead`. */
  describe(move: Move): string | undefined {
    return this.#rules().describe(this.#copy, move);
  }

  /** The next move of a win. If the player moves meanwhile, it is for the board as it then stands. */
  hint(): Promise<Hint> {
    return this.#ask('hint');
  }

  /** Whether the game can still be won. It gives no move away. */
  outlook(): Promise<Outlook> {
    return this.#ask('outlook');
  }

  /** A whole win from here. It counts as help. */
  solution(): Promise<Solution> {
    return this.#ask('solution');
  }

  /** The mistakes among the moves that stand. It shows better moves, so before the win it counts as a hint. */
  async review(): Promise<Review> {
    const review = await this.#ask('review');
    const { game } = this.#copy.saved;
    if (!game.wonAt && !this.watched) this.#change(reportOf({ ...game, hintsUsed: game.hintsUsed + 1 }));
    return review;
  }

  /** The setup and the moves that stand. */
  transcript(): Promise<Transcript> {
    return this.#ask('transcript');
  }

  /** Takes a lost game back to its latest position that can be won. */
  async rewind(options?: ChangeOptions): Promise<State<K>> {
    await this.#ask('rewind', this.#time(options));
    return this.state;
  }

  /** How everyone did on this puzzle. It sends what waits first, and rejects if it cannot. */
  async standing(): Promise<Standing> {
    await this.#core.sender.attempt([this.#copy]);
    return this.#core.server.insist('GET', `/v1/games/${this.id}/standing`);
  }

  /**
   * Resolves once every change has reached the server, however long that takes.
   * It rejects if the server refuses them, or if some were set aside since it was last called.
   */
  async synced(): Promise<void> {
    this.#copy.current();
    await this.#core.sender.drained(() => [this.#copy]);
    const { loss } = this.#copy.current();
    if (!loss || loss.id === this.#lossTold) return;
    this.#lossTold = loss.id;
    throw new ProblemError(loss.problem);
  }

  /** Takes in what other devices have done. */
  async refresh(): Promise<State<K>> {
    await this.#core.exchange.refresh(this.#copy);
    this.#copy.current();
    return this.state;
  }

  /** Gives a guest's game to the player whose token is set. It needs the network. */
  async claim(): Promise<void> {
    await this.synced();
    await this.#core.server.insist('POST', `/v1/games/${this.id}/claim`);
    await this.refresh().catch(ignore); // it is now `owned`
  }

  #change(change: SyncChange, options?: ChangeOptions): State<K> {
    this.#copy.current();
    this.#rules().change(this.#copy, { ...change, elapsedMs: this.#time(options) });
    this.#core.sender.send(this.#copy);
    return this.state;
  }

  #ask<Q extends keyof Answers>(question: Q, elapsedMs?: number): Promise<Answers[Q]> {
    const answer = this.#asking.then(() => this.#rules().ask(this.#copy, question, elapsedMs));
    this.#asking = answer.catch(ignore);
    return answer;
  }

  /** Rounds the time, which a clock such as `performance` gives with a fraction. */
  #time(options: ChangeOptions | undefined): number | undefined {
    const elapsedMs = options?.elapsedMs ?? this.clock.reading;
    return typeof elapsedMs === 'number' ? Math.round(elapsedMs) : elapsedMs;
  }
}

/** The versions are compared first, because the JSON of a large board takes a tenth of a move's time. */
function looksSame(a: Game, b: Game): boolean {
  const seen = (game: Game) => ({ ...game, effects: undefined, warnings: undefined });
  return a === b || (a.version === b.version && sameJSON(seen(a), seen(b)));
}

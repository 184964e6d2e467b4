// The calls of internal/engine. One engine runs on this thread and holds the
// games; another, in a worker, does whatever takes a solver.

import type { Background } from './background.js';
import { ProblemError } from './problem.js';
import type { Game, GameSummary, Hint, Move, Outlook, Problem, Puzzle, Setup } from './schema.js';
import { freeze, sameJSON } from './values.js';

/** All that the engine needs to play on. */
export interface Snapshot {
  game: GameSummary;
  /** The position before any move, and the notation of the whole line. The engine adds what its hints need. */
  history: { start: string; line: string };
}

/** A game after a call. */
export interface Outcome {
  game: Game;
  history: Snapshot['history'];
  /** The moves that the call made, in full. */
  played?: Move[];
}

export interface ChangeRequest {
  op: 'moves' | 'undo' | 'redo' | 'restart' | 'report';
  moves?: readonly Move[];
  notation?: string;
  options: { steps?: number; elapsedMs?: number };
}

/** The answer of each call that may need the solver. */
export interface CoachAnswers {
  hint: Outcome & { hint: Hint };
  outlook: { outlook: Outlook };
  rewind: Outcome;
}

export function summarize(game: Game): GameSummary {
  const { board, legalMoves, effects, finish, previews, warnings, ...summary } = game as Game & Record<string, unknown>;
  return summary;
}

export function snapshotOf({ game, history }: Outcome): Snapshot {
  return { game: summarize(game), history };
}

/** How many games stay loaded. Loading another costs a replay of its line. */
const gamesLoaded = 16;

export class Engine {
  readonly #call: (request: string) => string;
  readonly #background: Background;
  /** What the engine holds, by id, the least lately used first. */
  readonly #loaded = new Map<string, Snapshot>();

  constructor(call: (request: string) => string, background: Background) {
    this.#call = call;
    this.#background = background;
  }

  puzzles(): Puzzle[] {
    return this.#here<{ puzzles: Puzzle[] }>({ op: 'puzzles' }).puzzles;
  }

  /** Lays a game out. Picking a deal and finding par both take the solver. */
  start(id: string, setup: Setup, now = Date.now()): Promise<Outcome> {
    return this.#inWorker({ op: 'start', id, setup, now });
  }

  /** Loads a game, and shows it as a read does. */
  load({ game, history }: Snapshot): Game {
    const shown = this.#here<Outcome>({ op: 'load', id: game.id, game, history }).game;
    this.#noteLoaded({ game, history });
    return shown;
  }

  change(snapshot: Snapshot, request: ChangeRequest): Outcome {
    return this.#on<Outcome>(snapshot, request);
  }

  /**
   * Makes a call that may need the solver, as often as it asks for a search. Each
   * attempt is on the game as it then stands, and `use` runs in the same turn as
   * the last, so no move can come between them.
   */
  async coach<Op extends keyof CoachAnswers, T>(
    op: Op,
    options: ChangeRequest['options'],
    current: () => Snapshot,
    use: (answer: CoachAnswers[Op]) => T,
  ): Promise<T> {
    for (let found = {}; ; ) {
      const snapshot = current();
      const answer = this.#on<CoachAnswers[Op] & { search?: object }>(snapshot, { op, options, ...found });
      const { search } = answer;
      if (!search) return use(answer);
      found = { search, ...(await this.#inWorker<{ solution: object }>({ op: 'search', search, setup: snapshot.game.setup })) };
    }
  }

  #on<T extends object>(snapshot: Snapshot, request: object): T {
    const { id } = snapshot.game;
    if (!sameSnapshot(this.#loaded.get(id), snapshot)) this.load(snapshot);
    const answer = this.#here<T | Outcome>({ ...request, id });
    if ('history' in answer) this.#noteLoaded(snapshotOf(answer));
    return answer as T;
  }

  #noteLoaded(snapshot: Snapshot): void {
    this.#loaded.delete(snapshot.game.id);
    this.#loaded.set(snapshot.game.id, snapshot);
    for (const id of [...this.#loaded.keys()].slice(0, -gamesLoaded)) {
      this.#loaded.delete(id);
      this.#here({ op: 'unload', id });
    }
  }

  #here<T>(request: object): T {
    return read(this.#call(JSON.stringify({ now: Date.now(), ...request })));
  }

  async #inWorker<T>(request: object): Promise<T> {
    return read(await this.#background.call(JSON.stringify(request)));
  }
}

export function sameSnapshot(a: Snapshot | undefined, b: Snapshot): boolean {
  return sameJSON(a?.game, b.game) && sameJSON(a?.history, b.history);
}

function read<T>(text: string): T {
  const answer: T & { problem?: Problem } = freeze(JSON.parse(text));
  if (answer.problem) throw new ProblemError(answer.problem);
  return answer;
}

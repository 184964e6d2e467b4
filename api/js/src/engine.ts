// The calls of internal/engine. One engine runs on this thread, for moves;
// another, in a worker, does whatever takes a solver.

import { Background } from './background.js';
import type { EngineOptions } from './connection.js';
import { LocalRules } from './local-rules.js';
import type { Platform } from './platform.js';
import { ProblemError } from './problem.js';
import type { Engine } from './rules.js';
import { type Snapshot, summarize } from './saved.js';
import type { Game, MessageCatalog, Problem, Puzzle } from './schema.js';
import { forLanguage, freeze, sameJSON } from './values.js';
import { instantiate } from './wasm.js';

/** A game after a call, with what the call asked for. For a change, that is the moves it made, in full. */
export interface Outcome<T = unknown> {
  game: Game;
  history: Snapshot['history'];
  value: T;
}

export function snapshotOf({ game, history }: Outcome): Snapshot {
  return { game: summarize(game), history };
}

export function sameSnapshot(a: Snapshot | undefined, b: Snapshot): boolean {
  return sameJSON(a?.game, b.game) && sameJSON(a?.history, b.history);
}

/** The build puts this in: for each language but English, which is in the engine, a call of `import()` that bundlers can follow. */
declare const CATALOGS: Record<string, () => Promise<{ default: MessageCatalog }>>;

export async function loadEngineOn(platform: Platform, { engineUrl, language }: EngineOptions = {}): Promise<Engine> {
  const [module, loaded] = await Promise.all([platform.compileEngine(engineUrl), forLanguage(CATALOGS, language)?.()]);
  const catalog = loaded?.default;
  const call = await instantiate(module);
  const { value: puzzles } = read<Puzzle[]>(call(JSON.stringify({ op: 'puzzles', catalog })));
  const here = new Calls(call);
  return {
    puzzles,
    messages: catalog?.messages,
    attach: (core) => new LocalRules(core, here, new Solver(new Background(platform, module), catalog)),
  };
}

/** The engine on this thread. */
export class Calls {
  readonly #call: (request: string) => string;
  /** The game that it holds. Giving it another costs a replay of that line. */
  #held: Snapshot | undefined;

  constructor(call: (request: string) => string) {
    this.#call = call;
  }

  on<T>({ game, history }: Snapshot, request: object): Outcome<T> {
    const snapshot = { game, history };
    const load = sameSnapshot(this.#held, snapshot) ? undefined : snapshot;
    this.#held = undefined;
    const outcome = this.call<T>({ ...load, ...request });
    this.#held = snapshotOf(outcome);
    return outcome;
  }

  /** A call that is about no one game. */
  call<T>(request: object): Outcome<T> {
    return read(this.#call(JSON.stringify({ now: Date.now(), ...request })));
  }
}

/** The engine in a worker. It may be started again at any time, so each call brings all that it needs. */
export class Solver {
  readonly #background: Background;
  readonly #catalog: object | undefined;

  constructor(background: Background, catalog: object | undefined) {
    this.#background = background;
    this.#catalog = catalog;
  }

  async call<T>(request: object): Promise<Outcome<T>> {
    return read(await this.#background.call(JSON.stringify({ now: Date.now(), catalog: this.#catalog, ...request })));
  }

  close(): void {
    this.#background.close();
  }
}

function read<T>(text: string): Outcome<T> {
  const answer: Outcome<T> & { problem?: Problem } = freeze(JSON.parse(text));
  if (answer.problem) throw new ProblemError(answer.problem);
  return answer;
}

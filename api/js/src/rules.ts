// The two ways to know a move's result, previews.ts and engine.ts, share this interface and the core.

import type { Emitter } from './emitter.js';
import type { Exchange } from './exchange.js';
import type { Ledger } from './ledger.js';
import type { Copy, Library } from './library.js';
import type { Game, GameSummary, Hint, Move, Outlook, Puzzle, Review } from './schema.js';
import type { Setup, Solution, SyncChange, Transcript } from './schema.js';
import type { Sender } from './sender.js';
import type { Server } from './server.js';

/** The engine, loaded and ready for `use`. */
export interface Engine {
  /** @internal */
  attach(core: Core): Rules;
  /** @internal The catalog that it has loaded, unless it speaks English. */
  readonly messages: Record<string, string> | undefined;
  readonly puzzles: readonly Puzzle[];
}

/** @internal What the games of one connection share. */
export interface Core {
  server: Server;
  library: Library;
  exchange: Exchange;
  sender: Sender;
  changed: Emitter;
  ledger: Ledger;
}

/** A game as the engine counts it. */
export type Counted = GameSummary & { firstMoveAt?: string };

/** @internal A question about a player's games. `foresee` gives those that will change when the played ones are sent. */
export type Count = { games: Counted[] } & (
  | { op: 'statistics'; streakGraceMs?: number }
  | { op: 'progress'; setups: Setup[] }
  | { op: 'foresee'; played: { game: Counted; joins: boolean }[] }
);

/** @internal The answer to each question about a game. */
export interface Answers {
  hint: Hint;
  outlook: Outlook;
  solution: Solution;
  review: Review;
  transcript: Transcript;
  rewind: unknown;
}

/** @internal */
export interface Rules {
  start(setup: Setup): Promise<Copy>;
  resume(setup: Setup): Promise<Copy>;
  open(id: string): Promise<Copy>;
  /** The game as it is to be drawn after `shown`. */
  show(copy: Copy, shown: Game | undefined): Game;
  isAhead(copy: Copy): boolean;
  /** Queues a change. */
  change(copy: Copy, change: SyncChange): void;
  describe(copy: Copy, move: Move): string | undefined;
  /** Answers for the board as it stands when the promise resolves. */
  ask<Q extends keyof Answers>(copy: Copy, question: Q, elapsedMs?: number): Promise<Answers[Q]>;
  /** Works out a player's record from their games. */
  count<T>(request: Count): Promise<T>;
  close(): void;
}

// A game as this device stores it: its latest snapshot, and the changes that the
// server has yet to take. Pages keep it across releases, so its members are a format.

import type { Game, GameSummary, Line, Move, Problem, Setup, SyncChange } from './schema.js';

/** What a player did to the board. A rewind is an undo of as many steps, which spares the server a search. */
export type Action =
  /** `notation` has the moves that were given as text, if no rules have read them yet. */
  | { type: 'moves'; moves: Move[]; notation?: string }
  | { type: 'undo' | 'redo'; steps: number }
  | { type: 'restart' };

/** All that the engine needs to play on. */
export interface Snapshot {
  game: GameSummary;
  /** The position before any move, and the notation of the whole line. The engine adds what its hints need. */
  history: { start: string; line: string };
}

export interface Queued {
  change: SyncChange;
  /** The line that it was made on. Without one, it follows the change before it. */
  from?: Line;
  /** Release 1.0 stored this version in place of the line. */
  expectedVersion?: number;
  /** It was made without the engine, so it may be illegal. */
  unchecked?: boolean;
  /** It begins a request. That parts unchecked changes, to find the one that the server refused. */
  cut?: boolean;
  /** It wins in fewer moves than before. It ends its request, so that the answer shows this win before a better one hides it. */
  best?: boolean;
  /** It is not sent itself. Its request only asks whether the server still has the game. */
  probe?: boolean;
  /** A report after a refusal, whose answer puts the server's game in place of ours. No change can follow on from it. */
  adrift?: boolean;
  /** The actions before it that the server set aside. They are told unless a win brings them back. */
  setAside?: Action[];
}

export interface Saved extends Snapshot {
  /** False until the server has the game. */
  created: boolean;
  queue: Queued[];
  /** How many changes at the end of the queue the snapshot does not show. */
  unplayed: number;
  /** The changes at the head of the queue that may have been sent. They go again as the same request. */
  batch?: { id: string; size: number; replace?: number };
  /** The server's latest `mark`, and the game's `updatedAt` in that answer. */
  seen?: { mark: string; at: string };
  /** Each best win that the server has shown, in order. They are sent again if it loses them. */
  wins: { moves: number; change: SyncChange }[];
  /** When the first move was made, or the first help taken, in milliseconds since 1970. */
  playedAt?: number;
  /** The setup that `resume` was given, if that started or found the game. */
  resumed?: string;
  /** The id of the deleted game whose place it has taken. */
  deletedId?: string;
  /** The player has been told that its day has not come. */
  early?: boolean;
  /** It is kept only for the help that was taken in it. */
  forgotten?: boolean;
  /** The storage has changed it, so the snapshot may be wrong until the server's game takes its place. */
  damaged?: boolean;
  /** The latest loss, so that `synced` fails in every tab. */
  loss?: { id: string; problem: Problem };
}

export const emptyLine: Line = { notation: '', moveCount: 0 };

export function fresh({ game, history }: Snapshot, created: boolean): Saved {
  return { game, history, created, queue: [], unplayed: 0, wins: [] };
}

/** How many changes wait, where the start of a game is one. */
export function pendingOf({ created, queue }: Saved): number {
  return queue.length + (created ? 0 : 1);
}

/** Whether `resume` started a game on this device, and the server has not yet named the game that it is to be. */
export function isYetToJoin({ resumed, created, game }: Saved, name: string): boolean {
  return Boolean(resumed) && !created && game.id === name;
}

/** Whether a game has been forgotten, and has nothing more to send. */
export function isOnlyHelp(saved: Saved): boolean {
  return Boolean(saved.forgotten) && pendingOf(saved) === 0;
}

export function summarize(game: Game): GameSummary {
  const { board, legalMoves, effects, finish, previews, warnings, ...summary } = game as Game & Record<string, unknown>;
  return summary;
}

export function lineOf({ game, history }: Snapshot): Line {
  return { notation: history.line, moveCount: game.moveCount };
}

export function sameLine(a: Line | undefined, b: Line): boolean {
  return a?.notation === b.notation && a.moveCount === b.moveCount;
}

export function sameBoard(a: GameSummary, b: GameSummary): boolean {
  return a.version === b.version && a.position === b.position && a.moveCount === b.moveCount && a.canRedo === b.canRedo;
}

/** A text that is equal for setups with the same members, in any order. */
export function textOf(setup: Setup): string {
  return JSON.stringify(Object.entries(setup).filter(([, value]) => value !== undefined).sort());
}

/** The most that the contract takes. */
const maxHints = 1_000_000_000;

/** A report of a game's time and help. */
export function reportOf({ elapsedMs, hintsUsed, solutionShown }: GameSummary): SyncChange {
  return { type: 'report', elapsedMs, hintsUsed: Math.min(hintsUsed, maxHints), solutionShown };
}

export function isHelped({ hintsUsed, solutionShown }: Pick<SyncChange, 'hintsUsed' | 'solutionShown'>): boolean {
  return Boolean(hintsUsed || solutionShown);
}

export function actionsOf(changes: readonly SyncChange[]): Action[] {
  return changes.flatMap(({ type, moves = [], notation, steps = 1 }): Action[] => {
    if (type === 'report') return [];
    if (type === 'moves') return [notation ? { type, moves, notation } : { type, moves }];
    return [type === 'restart' ? { type } : { type, steps }];
  });
}

/**
 * Adds a change to the queue. `from` is the line that it was made on, if that is
 * known. If another tab has moved since, the change keeps that line, and the
 * server settles it as it does between two devices.
 */
export function enqueue(saved: Saved, queued: Queued, from: Line | undefined): Queued[] {
  const { queue } = saved;
  const last = queue.at(-1);
  const follows = last && !last.adrift && (!from || (saved.unplayed === 0 && sameLine(lineOf(saved), from)));
  return [...queue, follows ? queued : { ...queued, from: from ?? lineOf(saved) }];
}

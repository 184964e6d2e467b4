// The rules of `puzzled/lite`: it has none, and draws a move from the server's preview of it.

import { advance } from './effects.js';
import type { Copy } from './library.js';
import { ProblemError, transient, unreachable } from './problem.js';
import type { Answers, Core, Rules } from './rules.js';
import { enqueue, sameBoard, textOf } from './saved.js';
import type { Game, Move, Setup, SyncChange, Synced } from './schema.js';
import { freeze, ignore, randomID } from './values.js';

type Preview = NonNullable<Game['previews']>[number];

const methods = { hint: 'POST', solution: 'POST', rewind: 'POST', outlook: 'GET', review: 'GET', transcript: 'GET' };

export class Previews implements Rules {
  readonly #core: Core;
  readonly #stop: () => void;
  /** The answers that are being shown with a preview on top. */
  readonly #previewed = new WeakSet<Synced>();

  constructor(core: Core) {
    this.#core = core;
    this.#stop = core.library.news.subscribe((copy) => {
      if (copy.answer && !sameBoard(copy.answer.game, copy.saved.game)) core.exchange.refresh(copy).catch(ignore);
    });
  }

  start(setup: Setup): Promise<Copy> {
    return this.#core.exchange.download(randomID(16), setup).catch(pointIntoSetup);
  }

  async resume(setup: Setup): Promise<Copy> {
    const { server, library, ledger, exchange } = this.#core;
    if (await server.hasPlayer()) {
      const { name } = await ledger.resume(() => exchange.resume(setup)).catch(pointIntoSetup);
      return this.open(name);
    }
    const resumed = textOf(setup);
    const known = library.listed().find(({ saved }) => saved.resumed === resumed);
    const found = known && (await this.open(known.name));
    const copy = found && !found.gone ? found : await this.start(setup);
    copy.edit(() => ({ resumed }));
    return copy;
  }

  async open(id: string): Promise<Copy> {
    const { library, sender, exchange } = this.#core;
    const copy = library.find(id);
    // Only the server can draw the board after the changes that the engine made.
    if (copy && copy.pending > copy.saved.unplayed) await sender.attempt([copy]);
    if (!copy || copy.saved.forgotten) return exchange.download(copy?.id ?? id);
    const refreshed = exchange.refresh(copy);
    if (copy.answer) refreshed.catch(ignore);
    else await refreshed;
    // The game has been deleted, and its changes may become a new one.
    if (!copy.answer) await sender.attempt([copy]).then(() => exchange.refresh(copy));
    return copy;
  }

  show(copy: Copy, shown: Game | undefined): Game {
    const answer = answerOf(copy);
    const { game } = answer;
    if (shown && this.#isOvertaken(copy)) return shown;
    const steps = shown ? game.version - shown.version : 0;
    // An answer has the effects of its last change only, and those of a preview would not follow on from them either.
    const effectsWith = (more: Game['effects']) => (steps > 1 ? [] : [...(steps === 1 ? game.effects : []), ...more]);
    const { queue, unplayed } = copy.saved;
    const next = unplayed === queue.length ? queue.find(({ change }) => change.type !== 'report') : undefined;
    const preview = next && sameBoard(game, copy.saved.game) ? previewOf(next.change, game) : undefined;
    this.#previewed[preview ? 'add' : 'delete'](answer);
    if (!preview) return freeze({ ...game, effects: effectsWith([]) } as Game);
    const { finish, previews, ...rest } = game as Game & { finish?: unknown };
    const counts = { version: game.version + 1, moveCount: game.moveCount + 1, canUndo: true, canRedo: false };
    const board = advance(game, preview.effects);
    return freeze({ ...rest, ...counts, board, legalMoves: [], effects: effectsWith(preview.effects) } as Game);
  }

  isAhead(copy: Copy): boolean {
    return hasUnchecked(copy) || this.#isOvertaken(copy);
  }

  change(copy: Copy, change: SyncChange): void {
    const { game, line } = answerOf(copy);
    const ahead = this.isAhead(copy);
    // A move that is drawn now is sent in full, so that what is made is what was drawn.
    const preview = ahead ? undefined : previewOf(change, game);
    const queued = { change: JSON.parse(JSON.stringify(preview ? { ...change, moves: [preview.move] } : change)), unchecked: true };
    const now = Date.now();
    const from = ahead ? undefined : line;
    copy.edit((saved) => ({
      queue: enqueue(saved, queued, from),
      unplayed: saved.unplayed + 1,
      playedAt: saved.playedAt ?? now,
      forgotten: undefined, // by another tab
    }));
  }

  describe(copy: Copy, move: Move): string | undefined {
    return this.isAhead(copy) ? undefined : previewOf({ moves: [move] }, answerOf(copy).game)?.text;
  }

  async ask<Q extends keyof Answers>(copy: Copy, question: Q, elapsedMs?: number): Promise<Answers[Q]> {
    const { server, sender, exchange } = this.#core;
    for (;;) {
      await sender.attempt([copy]);
      const { version } = copy.current().game;
      const body = question === 'rewind' ? { expectedVersion: version, elapsedMs } : undefined;
      const answer = await server[body ? 'request' : 'insist']<Answers[Q]>(methods[question], `/v1/games/${copy.id}/${question}`, body);
      if (methods[question] === 'POST') await exchange.refresh(copy).catch(ignore); // for the count of hints, or the new board
      if (body || (!hasUnchecked(copy) && copy.saved.game.version === version)) return answer;
    }
  }

  count<T>(): Promise<T> {
    return Promise.reject(transient(unreachable('Without the engine, this needs a token and the server.')));
  }

  close(): void {
    this.#stop();
  }

  /** Whether another tab has had the answer to the move that is drawn here. The move stays until this tab has an answer too. */
  #isOvertaken({ answer, saved }: Copy): boolean {
    return answer !== undefined && this.#previewed.has(answer) && saved.game.version > answer.game.version;
  }
}

function hasUnchecked({ saved }: Copy): boolean {
  return saved.queue.some(({ change, unchecked }) => unchecked && change.type !== 'report');
}

/** The app gave a setup, so faults point into that and not into the request around it. */
function pointIntoSetup(error: unknown): never {
  if (!(error instanceof ProblemError) || !error.errors) throw error;
  const errors = error.errors.map((fault) => ({ ...fault, pointer: fault.pointer?.replace(/^\/setup/, '') }));
  throw new ProblemError({ ...error.problem, errors });
}

function answerOf({ answer }: Copy): Synced {
  if (!answer) throw new Error('The game has not been opened.');
  return answer;
}

/** The first preview that a single move fits. A move may leave members out, as a tap does. */
function previewOf({ moves }: Pick<SyncChange, 'moves'>, game: Game): Preview | undefined {
  const move = moves?.length === 1 ? moves[0] : undefined;
  const given = Object.entries(move ?? {}).filter(([, value]) => value !== undefined);
  const fits = (preview: Preview) => given.every(([name, value]) => (preview.move as Record<string, unknown>)[name] === value);
  // The first member of a move in full says what moves, and the server wants at least that.
  const names = (preview: Preview) => given.some(([name]) => name === Object.keys(preview.move)[0]);
  const previews: Preview[] = game.previews ?? [];
  return previews.find((preview) => names(preview) && fits(preview) && (move?.to || !onlySwapsPiles(game, preview)));
}

/** A tap never means a move from cell to cell, or of a whole column to an empty one. */
function onlySwapsPiles(game: Game, { effects: [first] }: Preview): boolean {
  if (game.kind !== 'freecell' || !first || !('cards' in first)) return false;
  const { cards, from, to } = first;
  const piles = from.pile === 'cell' ? game.board.cells : game.board.columns;
  return from.pile === to.pile && piles[from.index]?.length === cards.length && piles[to.index]?.length === 0;
}

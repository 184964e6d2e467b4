// When to send: one request at a time, the oldest game first, and again after a failure.

import type { Emitter } from './emitter.js';
import type { Exchange } from './exchange.js';
import type { Library } from './library.js';
import { type Notices, refusalId } from './notices.js';
import { closedError, problem } from './problem.js';
import type { SavedGame } from './saved-game.js';
import { isRefusal, TransientError } from './server.js';

const firstPauseMs = 200;
const longestPauseMs = 15_000;
/** How long another tab's changes are left to that tab. If both send them, the second is answered as a repeat. */
export const otherTabMs = 2000;

export class Sender {
  readonly #library: Library;
  readonly #exchange: Exchange;
  readonly #notices: Notices;
  readonly #changed: Emitter;
  /** The games that wait until something is done about a failure, such as a new token. */
  readonly #refused = new Map<SavedGame, unknown>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending = false;
  #failures = 0;
  /** When the server's Retry-After ends, on the clock of `performance`. */
  #notBefore = 0;
  /** Counts the calls of retry, so that a request that began before one does not undo it. */
  #retries = 0;
  #awaited = 0;
  #closed = false;

  constructor(library: Library, exchange: Exchange, notices: Notices, changed: Emitter) {
    this.#library = library;
    this.#exchange = exchange;
    this.#notices = notices;
    this.#changed = changed;
  }

  /** Sends what waits, unless this is the pause after a failure. */
  send(): void {
    if (this.#failures === 0) this.#schedule(0);
  }

  sendWithin(delayMs: number): void {
    if (!this.#timer) this.#schedule(delayMs);
  }

  /** Sends what waits, what was refused included, as soon as the server allows. */
  retry(): void {
    this.#retries++;
    this.#failures = 0;
    this.#refused.clear();
    this.#schedule(0);
  }

  /** Resolves when nothing of these games waits, and rejects if one of them is refused. */
  async drained(games: SavedGame[]): Promise<void> {
    let stop = () => {};
    this.#awaited++;
    this.retry();
    try {
      await new Promise<void>((resolve, reject) => {
        const check = () => {
          const waiting = games.filter(({ pending }) => pending > 0);
          const [first] = waiting;
          if (!first) resolve();
          else if (this.#closed) reject(closedError());
          else if (waiting.every((game) => this.#refused.has(game))) reject(this.#refused.get(first));
        };
        stop = this.#changed.subscribe(check);
        check();
      });
    } finally {
      stop();
      this.#awaited--;
    }
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#changed.emit();
  }

  #due(): SavedGame[] {
    const due = [...this.#library.waiting].filter((game) => !this.#refused.has(game));
    return due.sort((a, b) => Date.parse(a.saved.game.createdAt) - Date.parse(b.saved.game.createdAt));
  }

  #schedule(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#sending || this.#closed || this.#due().length === 0) return;
    const pause = Math.max(delayMs, this.#notBefore - performance.now());
    this.#timer = setTimeout(() => this.#round(), Math.ceil(pause));
    // Node does not stay alive through a pause that nobody awaits.
    if (pause > 0 && this.#awaited === 0) this.#timer.unref?.();
  }

  async #round(): Promise<void> {
    const retries = this.#retries;
    let failed = false;
    this.#sending = true;
    for (const game of this.#due()) {
      const failure = await this.#drain(game);
      if (!failure) continue;
      failed = true;
      this.#notBefore = performance.now() + failure.retryAfterMs;
      // A fault with one game must not hold up the others. Anything else would meet them too.
      if (failure.status !== 500) break;
    }
    this.#sending = false;
    if (!failed || retries !== this.#retries) return this.#schedule(0);
    const pause = Math.min(firstPauseMs * 2 ** this.#failures++, longestPauseMs);
    this.#schedule(pause * (0.5 + Math.random() / 2)); // so that pages do not all come back at once
  }

  /** Sends all that waits of a game. Returns the failure that is worth another try, if there was one. */
  async #drain(game: SavedGame): Promise<TransientError | undefined> {
    const noticeId = refusalId(game.id);
    while (game.pending > 0 && !this.#closed) {
      const retries = this.#retries;
      try {
        await this.#exchange.sendNext(game);
        this.#failures = 0;
        this.#notices.remove(noticeId);
      } catch (error) {
        if (error instanceof TransientError) return error;
        if (retries !== this.#retries || this.#closed) continue;
        const cause = isRefusal(error) ? error.problem : problem(500, 'internal-error', 'Internal error', String(error));
        const text = 'The server does not take the moves of this game. They are kept on this device.';
        this.#refused.set(game, error);
        this.#notices.add({ type: 'refused', id: noticeId, gameId: game.id, text, problem: cause });
        this.#changed.emit();
        break;
      }
    }
    return undefined;
  }
}

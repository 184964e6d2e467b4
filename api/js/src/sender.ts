// When to send: one request at a time, the game that was played first going first, and again after a failure.
//
// A request that fails or hangs does not show whether the fault is with its game or with the whole server: an error page of
// a proxy can even look like no network. So a probe asks. If the server answers that, the other games go on. If not, they
// all wait, and keep their order.

import type { Emitter } from './emitter.js';
import type { Exchange } from './exchange.js';
import type { Copy, Library } from './library.js';
import type { Notices } from './notices.js';
import { closedError, isEarly, isTransient, problem, ProblemError } from './problem.js';
import type { Server } from './server.js';
import { ignore, within } from './values.js';

const firstPauseMs = 200;
const longestPauseMs = 15_000;
/** How often a daily puzzle whose day has not come is offered again. */
const earlyPauseMs = 600_000;
/** How long another tab's changes are left to that tab. If both send them, the second is answered as a repeat. */
const otherTabMs = 2000;
/** How long the other games wait for a request, before a probe. */
const slowMs = 2000;

/** Why a game is not being sent. Times are on the clock of `performance`. */
interface Hold {
  /** Infinity for a refusal, which lasts until something is done about it, such as a new token. */
  until: number;
  /** When the server's Retry-After ends, which `retry` respects. */
  notBefore: number;
  failures: number;
  error?: unknown;
}

export class Sender {
  readonly #server: Server;
  readonly #library: Library;
  readonly #exchange: Exchange;
  readonly #notices: Notices;
  readonly #changed: Emitter;
  readonly #holds = new WeakMap<Copy, Hold>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The games whose requests are under way. All but the latest have been slow. */
  readonly #sending = new Set<Copy>();
  /** The games that have failed while the server answered a probe. */
  readonly #suspects = new WeakSet<Copy>();
  /** The game that the others wait for. */
  #turn: Copy | undefined;
  /** Counts the calls of retry, so that a request that began before one does not undo it. */
  #retries = 0;
  #awaited = 0;
  #closed = false;

  constructor(server: Server, library: Library, exchange: Exchange, notices: Notices, changed: Emitter) {
    this.#server = server;
    this.#library = library;
    this.#exchange = exchange;
    this.#notices = notices;
    this.#changed = changed;
    changed.subscribe(() => this.#schedule());
    library.news.subscribe((copy) => {
      if (this.#holds.has(copy) || copy.pending === 0) return;
      this.#holds.set(copy, { until: performance.now() + otherTabMs, notBefore: 0, failures: 0 });
    });
  }

  /** Sends a change of this tab's own, unless this is the pause after a failure. */
  send(copy: Copy): void {
    if (this.#holds.get(copy)?.failures === 0) this.#holds.delete(copy);
    this.#schedule();
  }

  /** Sends what waits, what was refused included, as soon as the server allows. */
  retry(): void {
    this.#retries++;
    for (const copy of this.#library.all()) {
      const hold = this.#holds.get(copy);
      if (hold && hold.notBefore > performance.now()) hold.until = hold.notBefore;
      else this.#holds.delete(copy);
    }
    this.#schedule();
  }

  /** Resolves when nothing of these games waits, however long that takes. Rejects if the server refuses what is left. */
  drained(copies: () => Copy[]): Promise<void> {
    return this.#until(copies, ({ until }) => until === Infinity);
  }

  /** Tries once to send all that waits of these games, and rejects if that fails. */
  attempt(copies: Copy[]): Promise<void> {
    return this.#until(() => copies, ({ error }) => error !== undefined);
  }

  /** Tries once to send every game, but does not wait for one that is slow. A game that cannot be sent has a notice of its own. */
  attemptAll(): Promise<void> {
    const copies = this.#library.waiting();
    const awaited = () => copies.filter((copy) => copy === this.#turn || !this.#sending.has(copy));
    return this.#until(awaited, ({ error }) => error !== undefined).catch(ignore);
  }

  close(): void {
    this.#closed = true;
    this.#changed.emit();
  }

  async #until(copies: () => Copy[], givesUp: (hold: Hold) => boolean): Promise<void> {
    if (copies().every(({ pending }) => pending === 0)) return;
    let stop = () => {};
    this.#awaited++;
    this.retry();
    try {
      await new Promise<void>((resolve, reject) => {
        const check = () => {
          const holds = copies().filter(({ pending }) => pending > 0).map((copy) => this.#holds.get(copy));
          const isSettling = [...this.#sending].some(({ pending }) => pending === 0);
          if (holds.length === 0 && !isSettling) resolve();
          else if (this.#closed) reject(closedError());
          else if (!isSettling && holds.every((hold) => hold && givesUp(hold))) reject(holds[0]?.error);
        };
        stop = this.#changed.subscribe(check);
        check();
      });
    } finally {
      stop();
      this.#awaited--;
      this.#schedule();
    }
  }

  /** The first game that may be sent now or, if there is none, the time until one may. */
  #next(): Copy | number {
    const [waiting, now] = [this.#library.waiting().filter((copy) => !this.#sending.has(copy)), performance.now()];
    const pauses = waiting.map((copy) => (this.#holds.get(copy)?.until ?? 0) - now);
    return waiting[pauses.findIndex((pause) => pause <= 0)] ?? Math.min(...pauses);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (this.#turn || this.#closed) return;
    const next = this.#next();
    if (next === Infinity) return;
    const pause = typeof next === 'number' ? Math.ceil(next) : 0;
    this.#timer = setTimeout(() => (typeof next === 'number' ? this.#schedule() : this.#takeTurn(next)), pause);
    // Node does not stay alive through a pause that nobody awaits.
    if (pause > 0 && this.#awaited === 0) this.#timer.unref?.();
  }

  /** The turn lasts until the request has ended, or is slow though the server answers. */
  async #takeTurn(copy: Copy): Promise<void> {
    this.#turn = copy;
    const ended = this.#send(copy).then(() => true);
    while (!(await within(slowMs, ended))) {
      const holdsUp = this.#sending.has(copy) && (this.#awaited > 0 || this.#others(copy).length > 0);
      if (holdsUp && (await Promise.race([ended, this.#server.probe().then((failure) => !failure)]))) break;
    }
    this.#turn = undefined;
    this.#changed.emit();
  }

  async #send(copy: Copy): Promise<void> {
    const retries = this.#retries;
    let hold: Hold | undefined;
    this.#sending.add(copy);
    try {
      if (copy.pending > 0) await this.#exchange.sendNext(copy);
      this.#holds.delete(copy);
      this.#suspects.delete(copy);
      for (const type of ['refused', 'early']) this.#notices.remove(`${copy.name}.${type}`);
    } catch (error) {
      const overtaken = retries !== this.#retries && !(isTransient(error) && error.retryAfterMs > 0);
      if (!overtaken && !this.#closed) hold = isTransient(error) ? pauseAfter(error, this.#failures(copy)) : this.#refusal(copy, error);
      if (hold) this.#holds.set(copy, hold);
    }
    this.#sending.delete(copy);
    this.#changed.emit();
    if (isTransient(hold?.error) && this.#others(copy).length > 0) await this.#holdOthers(copy, hold, hold.error);
  }

  #others(copy: Copy): Copy[] {
    return this.#library.waiting().filter((other) => other !== copy && this.#holds.get(other)?.until !== Infinity);
  }

  #failures(copy: Copy): number {
    return (this.#holds.get(copy)?.failures ?? 0) + 1;
  }

  /** After a game's failure, pauses the others too, unless the server answers a probe. */
  async #holdOthers(copy: Copy, own: Hold, error: ProblemError): Promise<void> {
    const retries = this.#retries;
    const probed = error.status === 429 ? undefined : await within(2 * slowMs, this.#server.probe().then((failure) => ({ failure })));
    if (retries !== this.#retries && !error.retryAfterMs) return;
    if (probed && !probed.failure) {
      // The network may only just have come back. So the game has one more try before it loses its place.
      if (!this.#suspects.has(copy)) own.until = own.notBefore;
      this.#suspects.add(copy);
      return;
    }
    const hold = isTransient(probed?.failure) ? pauseAfter(probed.failure, own.failures) : own;
    for (const held of [copy, ...this.#others(copy)]) {
      const { notBefore = 0, error: cause } = this.#holds.get(held) ?? {};
      const waitsForItsDay = cause !== undefined && !isTransient(cause);
      if (notBefore <= hold.until && !waitsForItsDay) this.#holds.set(held, { ...hold, notBefore: Math.max(notBefore, hold.notBefore) });
    }
    this.#changed.emit();
  }

  #refusal(copy: Copy, error: unknown): Hold {
    const cause = error instanceof ProblemError ? error.problem : problem(500, 'internal-error', 'Internal error', String(error));
    const early = isEarly(cause);
    const about = { gameId: copy.id, problem: cause };
    if (!early) {
      this.#notices.add('notice.refused', { ...about, type: 'refused', id: `${copy.name}.refused` });
    } else if (!copy.saved.early) {
      this.#notices.add('notice.early', { ...about, type: 'early', id: `${copy.name}.early` });
      copy.edit(() => ({ early: true }));
    }
    return { until: early ? performance.now() + earlyPauseMs : Infinity, notBefore: 0, failures: this.#failures(copy), error };
  }
}

/** The pause varies, so that pages do not all come back at once. */
function pauseAfter(error: ProblemError & { retryAfterMs: number }, failures: number): Hold {
  const now = performance.now();
  const pause = Math.min(firstPauseMs * 2 ** (failures - 1), longestPauseMs) * (0.5 + Math.random() / 2);
  return { until: now + Math.max(pause, error.retryAfterMs), notBefore: now + error.retryAfterMs, failures, error };
}

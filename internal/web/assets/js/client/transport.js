// Sending a request, and sending it again when no answer comes.

/** @import { Problem } from '../../../schema.js' */

/**
 * @typedef {object} Call A request that is safe to repeat.
 * @property {'GET' | 'POST' | 'PUT'} method
 * @property {string} path
 * @property {Record<string, string>} [headers]
 * @property {object} [body]
 * @property {number} [attempts] How often to try; three times if left out.
 * @property {boolean} [background] Whether nobody waits for it.
 * @property {boolean} [keepalive] Whether it should outlive the page.
 *
 * @typedef {object} Exchange
 * @property {Call} call
 * @property {number} status 0 if no answer came.
 * @property {unknown} answer
 * @property {number} milliseconds
 *
 * @typedef {object} Watcher
 * @property {(exchange: Exchange) => void} exchanged Hears of every attempt.
 * @property {(waiting: boolean, retrying: boolean) => void} waiting Whether any call is under way, and whether one has failed so far.
 */

/** A request came to nothing. */
export class Failure extends Error {
  /** @param {Problem} [problem] Left out if no answer came. */
  constructor(problem) {
    super(problem?.detail ?? 'The server did not answer.');
    this.problem = problem;
  }
}

/** @param {unknown} error */
export const problemOf = (error) => (error instanceof Failure ? error.problem : undefined);

/** @type {Watcher | undefined} */
let watcher;
/** @type {Map<Call, number>} The calls that somebody waits for, and which attempt each is at. */
const underWay = new Map();

/** @param {Watcher} newWatcher */
export function watch(newWatcher) {
  watcher = newWatcher;
}

/** @type {WeakMap<object, string>} The ETag that each answer came with. */
export const etags = new WeakMap();

/**
 * @param {Call} call
 * @returns {Promise<any>} The answer, or undefined for a 304.
 */
export async function send(call) {
  try {
    for (let attempt = 1; ; attempt++) {
      if (!call.background) underWay.set(call, attempt);
      report();
      // A lost answer is soon given up, and a slow one gets its time in the end.
      const { status, answer, retryAfter } = await exchange(call, Math.min(attempt * 15_000, 60_000));
      if (status === 304 || (answer && status < 400)) return answer;

      const problem = answer?.code ? answer : undefined; // a proxy's error is no answer
      const mayPass = !problem || status === 429 || status === 503;
      if (!mayPass || attempt >= (call.attempts ?? 3)) throw new Failure(problem);
      await new Promise((resolve) => setTimeout(resolve, retryAfter * 1000 || Math.min(attempt * 300, 3000)));
    }
  } finally {
    underWay.delete(call);
    report();
  }
}

function report() {
  watcher?.waiting(underWay.size > 0, [...underWay.values()].some((attempt) => attempt > 1));
}

/**
 * @param {Call} call
 * @param {number} timeout In milliseconds.
 */
async function exchange(call, timeout) {
  const started = performance.now();
  const response = await fetch(call.path, {
    method: call.method,
    headers: { ...call.headers, ...(call.body && { 'Content-Type': 'application/json' }) },
    body: JSON.stringify(call.body),
    cache: 'no-store',
    keepalive: call.keepalive,
    signal: AbortSignal.timeout(timeout),
  }).catch(() => undefined);
  const status = response?.status ?? 0;
  const answer = await response?.json().catch(() => undefined);
  const etag = response?.headers.get('ETag');
  if (answer && etag) etags.set(answer, etag);

  watcher?.exchanged({ call, status, answer, milliseconds: performance.now() - started });
  return { status, answer, retryAfter: Number(response?.headers.get('Retry-After') ?? 0) };
}

// The transport: every request of the package goes through here.

import type { Emitter } from './emitter.js';
import { closedError, isTransient, ProblemError, transient, unreachable } from './problem.js';
import type { Game, Problem } from './schema.js';
import { ignore, randomID } from './values.js';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** A player's token, or a function that gets one. It is asked when a token is first needed, and again with one that got a 401. */
export type Token = string | ((refused?: string) => string | undefined | Promise<string | undefined>) | undefined;

const timeoutMs = 15_000;
const attempts = 3;
/** The longest Retry-After that `insist` waits for. */
const patienceMs = 5000;

export class Server {
  /** False from a request that could not reach the server until one does. */
  online = true;
  /** Whether the player has changed during this connection, so that the games on the device may not be the ones that count. */
  hasNewPlayer = false;
  readonly #baseUrl: string;
  readonly #fetch: Fetch;
  readonly #language: string;
  readonly #changed: Emitter;
  readonly #inFlight = new Set<AbortController>();
  #source: Token;
  #token: Promise<string | undefined> | undefined;
  #closed = false;

  constructor(options: { baseUrl: string; fetch?: Fetch; token?: Token; language?: string }, changed: Emitter) {
    this.#baseUrl = options.baseUrl;
    this.#fetch = options.fetch ?? ((url, init) => fetch(url, init));
    this.#language = options.language ?? 'en'; // or the browser's own would count
    this.#source = options.token;
    this.#changed = changed;
  }

  setToken(token: Token): void {
    this.hasNewPlayer = true;
    this.#source = token;
    this.#token = undefined;
  }

  /** Uses a new player's token. A function stays, to be asked when that is refused. */
  adoptToken(token: string): void {
    this.hasNewPlayer = true;
    if (typeof this.#source !== 'function') this.#source = token;
    this.#token = Promise.resolve(token);
  }

  /** A function that fails to give a token, as it may offline, still stands for a player. */
  hasPlayer(): Promise<boolean> {
    return this.#getToken().then(Boolean, () => true);
  }

  /** Makes a request that is safe to repeat, and tries a few times: on a poor link, several in a row would seldom all succeed. */
  async insist<T>(method: string, path: string, body?: object): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.request(method, path, body);
      } catch (error) {
        if (!isTransient(error) || attempt === attempts || error.retryAfterMs > patienceMs) throw error;
        await new Promise((resolve) => setTimeout(resolve, error.retryAfterMs));
      }
    }
  }

  async request<T>(method: string, path: string, body?: object): Promise<T> {
    const init = { method, body: body && JSON.stringify(body) };
    let token = this.#getToken();
    let [response, answer] = await this.#send(path, init, token);
    if (response.status === 401 && typeof this.#source === 'function') {
      const refused = await token;
      if (this.#token === token) this.#token = undefined;
      token = this.#getToken(refused);
      [response, answer] = await this.#send(path, init, token);
    }
    const isMissing = method === 'POST' && response.status === 404 && !(answer as Problem | undefined)?.params?.['deleted'];
    return this.#read(response, answer, isMissing && (await this.#lacksRoute(path, body)));
  }

  /** Gets the game at a path, if the server has it. */
  find(path: string): Promise<Game | undefined> {
    return this.insist<Game>('GET', path).catch((error) => (error.code === 'not-found' ? undefined : Promise.reject(error)));
  }

  /** Makes a request that does not wait for the token. */
  async anonymous<T>(method: string, path: string): Promise<T> {
    return this.#read(...(await this.#send(path, { method })));
  }

  /** Finds out whether the server and its database answer, by asking for a game that does not exist. Gives the failure, if any. */
  probe(): Promise<unknown> {
    return this.request('GET', `/v1/games/${randomID(16)}`).then(ignore, (error) => (isTransient(error) ? error : undefined));
  }

  /**
   * Whether a 404 comes from an older server that lacks the route. It does if nothing else can be missing: the request is
   * about the caller, or it has the setup to start its game with, or its game exists. Every release can be asked for a game.
   */
  async #lacksRoute(path: string, body: { setup?: unknown } | undefined): Promise<boolean> {
    if (path.startsWith('/v1/players/me/') || body?.setup !== undefined) return true;
    return path.endsWith('/sync') && (await this.find(path.replace(/\/sync$/, ''))) !== undefined;
  }

  #read<T>(response: Response, answer: object | undefined, lacksRoute = false): T {
    // Only JSON is taken as the server's answer, for a proxy or a hotel's sign-in page may answer too.
    const { ok, status } = response;
    const refusal = !ok && answer && 'code' in answer && 'detail' in answer ? (answer as Problem) : undefined;
    const succeeded = ok && (answer !== undefined || status === 204);
    this.#setOnline(succeeded || refusal !== undefined);
    if (succeeded) return answer as T;
    // During a rolling upgrade, the next request may reach a server that has the route.
    if (refusal && status < 500 && status !== 408 && status !== 429 && !lacksRoute) throw new ProblemError(refusal);
    const retryAfterMs = Number(response.headers.get('Retry-After')) * 1000 || 0;
    throw transient(refusal ?? unreachable(`Something other than the server answered, with status ${status}.`), retryAfterMs);
  }

  close(): void {
    this.#closed = true;
    for (const request of this.#inFlight) request.abort();
  }

  #getToken(refused?: string): Promise<string | undefined> {
    if (this.#token) return this.#token;
    const source = this.#source;
    const token = Promise.resolve().then(() => (typeof source === 'function' ? source(refused) : source));
    this.#token = token;
    // Only a token is kept. A function that had none, or failed, is asked again.
    token.catch(ignore).then((value) => {
      if (!value && this.#token === token) this.#token = undefined;
    });
    return token;
  }

  async #send(path: string, init: RequestInit, token?: Promise<string | undefined>): Promise<[Response, object | undefined]> {
    if (this.#closed) throw closedError();
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), timeoutMs);
    this.#inFlight.add(request);
    const { signal } = request;
    const answered = async (): Promise<[Response, object | undefined]> => {
      const headers: Record<string, string> = { 'Accept-Language': this.#language };
      const bearer = await token;
      if (bearer) headers['Authorization'] = `Bearer ${bearer}`;
      if (init.body) headers['Content-Type'] = 'application/json';
      // With no-cache a browser asks again with the game's ETag. But it also repeats the CORS preflight, so only a GET has it.
      const cache = init.method === 'GET' ? 'no-cache' : undefined;
      const response = await this.#fetch.call(undefined, this.#baseUrl + path, { ...init, headers, cache, signal });
      return [response, await response.json().then(Object, ignore)];
    };
    try {
      // An app's own fetch may take no notice of the signal.
      const aborted = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
      return await Promise.race([answered(), aborted]);
    } catch (cause) {
      if (this.#closed) throw closedError();
      this.#setOnline(false);
      throw transient(unreachable('The server cannot be reached.'), 0, { cause });
    } finally {
      clearTimeout(timer);
      this.#inFlight.delete(request);
    }
  }

  #setOnline(online: boolean): void {
    if (online === this.online) return;
    this.online = online;
    this.#changed.emit();
  }
}

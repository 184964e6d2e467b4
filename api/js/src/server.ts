import { closedError, problem, ProblemError } from './problem.js';
import type { BatchRequest } from './queue.js';
import type { Game, NewPlayer, Problem, Setup, Transcript } from './schema.js';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** A failure that says nothing of the request, which may or may not have been carried out. */
export class TransientError extends ProblemError {
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number;

  constructor(problem: Problem, retryAfterMs = 0, options?: ErrorOptions) {
    super(problem, options);
    this.retryAfterMs = retryAfterMs;
  }
}

/** Whether the server has read a request, and refused it. */
export function isRefusal(error: unknown): error is ProblemError {
  return error instanceof ProblemError && !(error instanceof TransientError);
}

const timeoutMs = 15_000;
const readAttempts = 3;
/** The longest Retry-After that a read waits for by itself. */
const readPatienceMs = 5000;

/** The routes that the package uses. */
export class Server {
  token: string | undefined;
  readonly #baseUrl: string;
  readonly #fetch: Fetch;
  readonly #inFlight = new Set<AbortController>();
  #closed = false;

  constructor(baseUrl: string, fetch: Fetch, token: string | undefined) {
    this.#baseUrl = baseUrl;
    this.#fetch = fetch;
    this.token = token;
  }

  create(id: string, setup: Setup): Promise<Game> {
    return this.#request('PUT', `/v1/games/${id}`, 'version', setup);
  }

  change(id: string, { route, key, body }: BatchRequest): Promise<Game> {
    return this.#request('POST', `/v1/games/${id}/${route}`, 'version', body, key);
  }

  claim(id: string): Promise<Game> {
    return this.#request('POST', `/v1/games/${id}/claim`, 'version');
  }

  createPlayer(): Promise<NewPlayer> {
    return this.#request('POST', '/v1/players', 'token');
  }

  game(id: string): Promise<Game> {
    return this.#read(`/v1/games/${id}`, 'version');
  }

  /** The moves that stand, and those that wait for redo. */
  async line(id: string): Promise<string> {
    return (await this.#read<Transcript>(`/v1/games/${id}/transcript?line=full`, 'notation')).notation;
  }

  close(): void {
    this.#closed = true;
    for (const request of this.#inFlight) request.abort();
  }

  /** Repeats a read by itself, or on a poor link the several that open a game would seldom all succeed. */
  async #read<T extends object>(path: string, member: keyof T): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#request('GET', path, member);
      } catch (error) {
        if (!(error instanceof TransientError) || attempt === readAttempts || error.retryAfterMs > readPatienceMs) throw error;
        await new Promise((resolve) => setTimeout(resolve, error.retryAfterMs));
      }
    }
  }

  /** Only an answer with the given member, or a problem, is believed: a proxy or a hotel's sign-in page may answer too. */
  async #request<T extends object>(method: string, path: string, member: keyof T, body?: object, key?: string): Promise<T> {
    const headers: Record<string, string> = {};
    if (this.token) headers['Authorization'] = `Bearer ${this.token}`;
    if (body) headers['Content-Type'] = 'application/json';
    if (key) headers['Idempotency-Key'] = key;
    // With no-cache a browser asks again with the game's ETag.
    const [response, answer] = await this.#send(path, { method, headers, body: body && JSON.stringify(body), cache: 'no-cache' });

    const { ok, status } = response;
    if (ok && member in answer) return answer as T;
    const refusal = !ok && 'code' in answer && 'detail' in answer ? (answer as Problem) : undefined;
    if (refusal && status < 500 && status !== 408 && status !== 429) throw new ProblemError(refusal);
    const retryAfterMs = Number(response.headers.get('Retry-After')) * 1000 || 0;
    throw new TransientError(refusal ?? unreachable(`Something other than the server answered, with status ${status}.`), retryAfterMs);
  }

  async #send(path: string, init: RequestInit): Promise<[Response, object]> {
    if (this.#closed) throw closedError();
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), timeoutMs);
    this.#inFlight.add(request);
    const { signal } = request;
    const answered = async (): Promise<[Response, object]> => {
      const response = await this.#fetch.call(undefined, this.#baseUrl + path, { ...init, signal });
      return [response, Object(await response.json().catch(() => undefined))];
    };
    try {
      // An app's own fetch may take no notice of the signal.
      return await Promise.race([answered(), new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))]);
    } catch (cause) {
      throw this.#closed ? closedError() : new TransientError(unreachable('The server cannot be reached.'), 0, { cause });
    } finally {
      clearTimeout(timer);
      this.#inFlight.delete(request);
    }
  }
}

function unreachable(detail: string): Problem {
  return problem(0, 'unreachable', 'Unreachable', detail);
}

// A device in Node: a storage, and a link to the real server that a test can spoil.

import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type ConnectOptions, type Fetch, type KeyValueStorage, memoryStorage, type Move, type Puzzled } from 'puzzled';
import { origin } from './server.js';

export interface Sent {
  method: string;
  /** The last part of the path, such as "undo". */
  route: string;
  key: string | null;
  body: string;
  at: number;
}

/** What a link does with a request. `pass` takes it to the server. */
export type Behaviour = (pass: () => Promise<Response>, sent: Sent) => Promise<Response>;

export const online: Behaviour = (pass) => pass();
export const offline: Behaviour = () => Promise.reject(new TypeError('fetch failed'));
export const losesAnswers: Behaviour = (pass, sent) => pass().then(() => offline(pass, sent));

export class Device {
  readonly sent: Sent[] = [];
  readonly #t: TestContext;

  constructor(
    t: TestContext,
    public link = online,
    readonly storage: KeyValueStorage = memoryStorage(),
  ) {
    this.#t = t;
    t.after(() => {
      for (const { key, body } of this.sent.filter(({ key }) => key)) {
        assert.equal(body, this.sent.find((first) => first.key === key)?.body, 'a batch changed after it was sent');
      }
    });
  }

  /** Loads the page, or opens another tab. */
  async connect(options?: Partial<ConnectOptions>): Promise<Puzzled> {
    const puzzled = await connect({ baseUrl: origin, storage: this.storage, fetch: this.#fetch, ...options });
    puzzled.subscribe(() => {}); // or notices would go to the console
    this.#t.after(() => puzzled.close());
    return puzzled;
  }

  /** The routes of the changes that were sent. */
  get changes(): string[] {
    return this.sent.filter(({ method }) => method === 'POST').map(({ route }) => route);
  }

  readonly #fetch: Fetch = (url, init) => {
    const route = new URL(url).pathname.split('/').at(-1) ?? '';
    const key = new Headers(init.headers).get('Idempotency-Key');
    const sent = { method: String(init.method), route, key, body: String(init.body), at: performance.now() };
    this.sent.push(sent);
    return this.link(() => fetch(url, init), sent);
  };
}

export async function until(condition: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 60_000; !condition(); await sleep(5)) assert.ok(Date.now() < deadline, `never: ${condition}`);
}

/** A board on which any press is legal, and no short game wins by chance. */
export const lights = { kind: 'lights-out', size: 6 } as const;

/** A press on that board, by the number of its light. */
export const press = (light: number): Move => ({ row: Math.floor(light / 6) % 6, col: light % 6 });

/** Draws whole numbers below a limit, the same ones for the same seed. */
export function dice(seed: number): (limit: number) => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** Set SEED to try other games. */
export const seed = Number(process.env.SEED ?? 1);

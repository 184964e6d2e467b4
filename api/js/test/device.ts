// A device in Node: a storage, and a link to the real server that a test can spoil.

import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type ConnectOptions, type Fetch, type KeyValueStorage, memoryStorage } from 'puzzled';
import type { LightsOutSetup, Move, Puzzled, SyncChange } from 'puzzled';
import { connect as connectLite } from 'puzzled/lite';
import { origin } from './server.js';

export interface Sent {
  method: string;
  url: string;
  /** The last part of the path, such as "sync". */
  route: string;
  body: string;
  /** The id and the changes of a sync. */
  id?: string;
  changes?: SyncChange[];
  at: number;
}

/** What a link does with a request. `pass` takes it to the server. */
export type Behaviour = (pass: () => Promise<Response>, sent: Sent) => Promise<Response>;

export const online: Behaviour = (pass) => pass();
export const offline: Behaviour = () => Promise.reject(new TypeError('fetch failed'));
export const silent: Behaviour = () => new Promise(() => {});
export const proxyFails: Behaviour = async () => new Response('<h1>Bad gateway</h1>', { status: 502 });
export const losesAnswers: Behaviour = (pass, sent) => pass().then(() => offline(pass, sent));

/** Answers as the server does when it cannot take a request now. */
export function fails(status: number, code: string, retryAfter = '0'): Behaviour {
  const problem = { type: `/problems/${code}`, title: code, status, code, detail: 'Try again.' };
  return async () => Response.json(problem, { status, headers: { 'Retry-After': retryAfter } });
}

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
      for (const { id, changes } of this.batches) {
        assert.deepEqual(changes, this.batches.find((first) => first.id === id)?.changes, 'a batch changed after it was sent');
      }
    });
  }

  /** Loads the page, or opens another tab. */
  async connect(options?: Partial<ConnectOptions>, entry = connect): Promise<Puzzled> {
    const puzzled = await entry({ baseUrl: origin, storage: this.storage, fetch: this.#fetch, ...options });
    puzzled.subscribe(() => {}); // or notices would go to the console
    this.#t.after(() => puzzled.close());
    return puzzled;
  }

  connectLite(options?: Partial<ConnectOptions>): Promise<Puzzled> {
    return this.connect(options, connectLite);
  }

  /** The requests that had changes. */
  get batches(): Sent[] {
    return this.sent.filter(({ changes }) => changes?.length);
  }

  readonly #fetch: Fetch = (url, init) => {
    const route = new URL(url).pathname.split('/').at(-1) ?? '';
    const { id, changes } = JSON.parse(String(init.body ?? '{}'));
    const sent = { method: String(init.method), url, route, body: String(init.body), id, changes, at: performance.now() };
    this.sent.push(sent);
    return this.link(() => fetch(url, init), sent);
  };
}

/** The type of each notice, with the moves that it lists. */
export const told = ({ notices }: Puzzled) => notices.map((notice) => [notice.type, ...('moves' in notice ? notice.moves : [])]);

/** A game that the server has, on a device that has since gone offline. */
export async function inATunnel(t: TestContext, setup: LightsOutSetup = lights, options?: Partial<ConnectOptions>) {
  const device = new Device(t);
  const puzzled = await device.connect(options);
  const game = await puzzled.start(setup);
  await game.synced();
  device.link = offline;
  return { device, puzzled, game };
}

export async function until(condition: () => unknown): Promise<void> {
  for (const deadline = performance.now() + 60_000; !(await condition()); await sleep(5)) {
    assert.ok(performance.now() < deadline, `never: ${condition}`);
  }
}

/** A board on which any press is legal, and no short game wins by chance. */
export const lights = { kind: 'lights-out', size: 6 } as const;

/** A board that is won by pressing each light once. */
export const tiny = { kind: 'lights-out', size: 2 } as const;
export const tinyWin = 'r1c1 r1c2 r2c1 r2c2';

/** A press on the larger board, by the number of its light. */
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

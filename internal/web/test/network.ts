// The network between one test's browser and the server, which the test can slow, cut and hold up.
// It is a proxy, so it is the same in every browser, and its own port gives each test empty storage.

import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SyncChange, Synced, SyncRequest } from '../schema.js';
import { origin } from './server.js';

export interface Passage {
  method: string;
  path: string;
  request: string;
  status: number;
  body: string;
}

export class Network {
  /** How much later each of the API's answers comes, in milliseconds. */
  latency = 0;
  /** While true, no request reaches the server. */
  down = false;
  /** Such requests do not reach it either. */
  failing?: RegExp;
  /** The server carries such requests out, and their answers break off. */
  losing?: RegExp;
  /** How many more of those answers break off. */
  losses = Infinity;
  /** While true, requests lose their token, as behind a proxy that has a password of its own. */
  dropsTokens = false;
  /** Every request that the server has answered. */
  readonly log: Passage[] = [];

  #held?: { paths: RegExp; released: Promise<void> };
  readonly #listener = createServer((incoming, outgoing) => this.#pass(incoming, outgoing).catch(() => outgoing.destroy()));

  static async start(latency = 0): Promise<Network> {
    const network = Object.assign(new Network(), { latency });
    await once(network.#listener.listen(0, '127.0.0.1'), 'listening');
    return network;
  }

  get origin(): string {
    const address = this.#listener.address();
    return `http://127.0.0.1:${typeof address === 'object' && address?.port}`;
  }

  /** Keeps such requests from the server, until the function that it returns is called. */
  hold(paths: RegExp): () => void {
    let release = () => {};
    this.#held = { paths, released: new Promise((resolve) => (release = resolve)) };
    return release;
  }

  sent(method: string, paths: RegExp): Passage[] {
    return this.log.filter((passage) => passage.method === method && paths.test(passage.path));
  }

  /** The syncs that carried a change of some type, with their answers. */
  changes(type: SyncChange['type']): { request: SyncRequest; answer: Synced }[] {
    return this.sent('POST', /sync$/)
      .map(({ request, body }): { request: SyncRequest; answer: Synced } => ({ request: JSON.parse(request), answer: JSON.parse(body) }))
      .filter(({ request }) => request.changes?.some((change) => change.type === type));
  }

  stop(): void {
    this.#listener.close();
    this.#listener.closeAllConnections();
  }

  async #pass(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const { method = 'GET', url: path = '/', headers } = incoming;
    const isAPI = path.startsWith('/v1/') && !path.endsWith('.svg');
    const sent = await buffer(incoming);
    if (isAPI && (this.down || this.failing?.test(path))) throw new Error('The network is down.');
    if (this.#held?.paths.test(path)) await this.#held.released;
    if (this.dropsTokens) delete headers.authorization;

    const upstream = request(origin + path, { method, headers: { ...headers, 'accept-encoding': 'identity' } }).end(sent);
    const [answer]: IncomingMessage[] = await once(upstream, 'response');
    if (!answer?.statusCode) throw new Error('The server did not answer.');
    const body = await buffer(answer);
    const lost = this.losing?.test(path) && this.losses-- > 0;
    this.log.push({ method, path, request: sent.toString(), status: answer.statusCode, body: body.toString() });

    if (isAPI) await sleep(this.latency);
    outgoing.writeHead(answer.statusCode, answer.headers);
    // With no answer at all, a browser would try again by itself.
    if (lost) outgoing.write(body.subarray(0, 10), () => outgoing.destroy());
    else outgoing.end(body);
  }
}

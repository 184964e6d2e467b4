// What lies between a browser and the server: a site with the page's files, and a link to the API.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, request, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { TestContext } from 'node:test';
import { origin } from './server.js';

const contentTypes: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
/** What the manual asks for, and the example's own import map and service worker. */
const policy = "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; worker-src 'self' blob:";

export class Network {
  state: 'on' | 'off' | 'loses every third answer' = 'on';
  /** The answers that the server gave to repeated changes. */
  replays = 0;
  /** The CORS preflights that have been passed on. */
  preflights = 0;
  #answers = 0;
  readonly #t: TestContext;

  constructor(t: TestContext) {
    this.#t = t;
  }

  /** Serves a folder, with no caching. Returns its address. */
  site(folder: string): Promise<string> {
    return this.#listen(async ({ url = '' }, response) => {
      const file = new URL(url, origin).pathname.replace(/\/$/, '/index.html');
      const body = await readFile(join(folder, file)).catch(() => undefined);
      const headers = { 'Content-Type': contentTypes[extname(file)] ?? 'text/plain', 'Cache-Control': 'no-store', 'Content-Security-Policy': policy };
      response.writeHead(body ? 200 : 404, headers).end(body);
    });
  }

  /** Passes requests to the server. Returns its address. */
  link(): Promise<string> {
    return this.#listen((incoming, response) => {
      const { method, headers, url } = incoming;
      if (method === 'OPTIONS') this.preflights++;
      const outgoing = request(origin + url, { method, headers }, (answer) => {
        if (answer.headers['idempotent-replayed']) this.replays++;
        if (this.state === 'loses every third answer' && method !== 'OPTIONS' && ++this.#answers % 3 === 0) {
          answer.resume();
          response.destroy();
        } else {
          // On a connection that it has used before, Chromium would repeat a request by itself.
          answer.pipe(response.writeHead(answer.statusCode ?? 502, { ...answer.headers, connection: 'close' }));
        }
      });
      incoming.pipe(outgoing.on('error', () => response.destroy()));
    });
  }

  async #listen(handle: RequestListener): Promise<string> {
    const server = createServer((incoming, response) => (this.state === 'off' ? response.destroy() : handle(incoming, response)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    this.#t.after(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }
}

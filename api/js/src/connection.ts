import { Background } from './background.js';
import { Emitter } from './emitter.js';
import { Engine, snapshotOf } from './engine.js';
import { Exchange } from './exchange.js';
import { Library } from './library.js';
import { LiveGame, type Parts } from './live-game.js';
import { type Notice, Notices } from './notices.js';
import type { Platform } from './platform.js';
import { notFound, ProblemError } from './problem.js';
import type { SavedGame } from './saved-game.js';
import type { Game, GameSummary, NewPlayer, Puzzle, Setup } from './schema.js';
import { otherTabMs, Sender } from './sender.js';
import { type Fetch, Server } from './server.js';
import { Folder, type KeyValueStorage } from './storage.js';
import { randomID } from './values.js';
import { instantiate } from './wasm.js';

export interface ConnectOptions {
  /** Where the server is, such as `https://puzzles.example.com`. In a page it may be relative. */
  baseUrl: string | URL;
  /** A player's token. Without one, games are a guest's. */
  token?: string;
  /** `localStorage` in a browser, and memory in Node, if left out. */
  storage?: KeyValueStorage;
  /** Makes every request to the server. */
  fetch?: Fetch;
  /** Where `engine.wasm` is, if it is not beside the package's script. */
  engineUrl?: string | URL;
}

/** How long `open` waits for the server when this device has a copy of the game. */
const openPatienceMs = 2000;

/** @internal */
export async function connectOn(platform: Platform, options: ConnectOptions): Promise<Puzzled> {
  const baseUrl = absolute(options?.baseUrl);
  const module = await platform.compileEngine(options.engineUrl);
  return new Puzzled(platform, { ...options, baseUrl }, await instantiate(module), new Background(platform, module));
}

function absolute(baseUrl: string | URL | undefined): string {
  try {
    const { protocol, origin, pathname } = new URL(baseUrl ?? 'none:', globalThis.location?.href);
    if (protocol === 'http:' || protocol === 'https:') return origin + pathname.replace(/\/+$/, '');
  } catch {
    // The same words suit what is no address at all.
  }
  throw new TypeError(`baseUrl must be the server's address, such as http://127.0.0.1:8080, not ${baseUrl}.`);
}

/** A connection to one server, which need not be within reach. */
export class Puzzled {
  /** The puzzles, with their presets and parameters, as `GET /v1/puzzles` lists them. */
  readonly puzzles: readonly Puzzle[];
  readonly #parts: Parts;
  readonly #library: Library;
  readonly #notices: Notices;
  readonly #live = new WeakMap<SavedGame, LiveGame>();
  /** The game that was started or opened last. It is refreshed when the page is shown again. */
  #latest: SavedGame | undefined;
  #listeners = 0;
  readonly #stops: (() => void)[];

  /** @internal Connections come from `connect`. */
  constructor(platform: Platform, options: ConnectOptions & { baseUrl: string }, call: (request: string) => string, background: Background) {
    const storage = options.storage ?? platform.defaultStorage();
    const games = new Folder(storage, `puzzled ${options.baseUrl} games`);
    const losses = new Folder(storage, `puzzled ${options.baseUrl} notices`);
    const changed = new Emitter();
    const engine = new Engine(call, background);
    const server = new Server(options.baseUrl, options.fetch ?? ((url, init) => fetch(url, init)), options.token);
    const exchange = new Exchange(server, engine);
    this.#notices = new Notices(losses, changed);
    this.#library = new Library(games, this.#notices, changed);
    const sender = new Sender(this.#library, exchange, this.#notices, changed);
    this.#parts = { engine, exchange, sender, server, changed };
    this.puzzles = engine.puzzles();

    this.#stops = [
      games.watch((id) => {
        if (this.#library.find(id)?.pending) sender.sendWithin(otherTabMs);
      }),
      losses.watch((id) => this.#notices.catchUp(id)),
      platform.onResume(() => this.#resume()),
      this.#warnOfUnheardNotices(),
      () => sender.close(),
      () => server.close(),
      () => background.close(),
    ];
    this.#resume();
  }

  /** Starts a game at once, under an id of its own. The server hears of it when it can. */
  async start<S extends Setup>(setup: S & Record<Exclude<keyof S, keyof Extract<Setup, Pick<S, 'kind'>>>, never>): Promise<LiveGame<S['kind']>> {
    const outcome = await this.#parts.engine.start(randomID(16), setup);
    const game = this.#hand(this.#library.add(snapshotOf(outcome), false), outcome.game);
    this.#parts.sender.send();
    return game as LiveGame<S['kind']>;
  }

  /** Opens a game as the server has it or, if that is out of reach or behind, as this device does. */
  async open(id: string): Promise<LiveGame> {
    if (!/^[\w-]{22}$/.test(id)) throw new ProblemError(notFound('There is no game with this id. An id has 22 characters.'));
    const { exchange, server } = this.#parts;
    let saved = this.#library.find(id);
    if (saved) {
      await within(openPatienceMs, exchange.refresh(saved));
    } else {
      const snapshot = await exchange.download(await server.game(id));
      saved = this.#library.find(id) ?? this.#library.add(snapshot, true);
    }
    if (saved.gone) throw new ProblemError(saved.gone);
    return this.#hand(saved);
  }

  /** The games that can be opened with no network, the latest played first. */
  games(): GameSummary[] {
    return this.#library.list().map(({ game }) => game);
  }

  /** Takes a game off this device, with the changes that wait, unless another open tab holds them. The server keeps what it has. */
  forget(id: string): void {
    this.#library.find(id)?.end(notFound('This game has been taken off this device. Open it again.'));
  }

  /** How many changes wait for the server, over all games. */
  get pending(): number {
    return [...this.#library.waiting].reduce((sum, game) => sum + game.pending, 0);
  }

  /** What the player should be told, the oldest first. The list is frozen, and a change makes a new one. */
  get notices(): readonly Notice[] {
    return this.#notices.all;
  }

  dismiss({ id }: Notice): void {
    this.#notices.remove(id);
  }

  /** Calls a listener when `notices` or `pending` changes, and returns the way to stop. It needs no `this`. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const { changed } = this.#parts;
    const stops = [changed.watch(() => this.notices, () => listener()), changed.watch(() => this.pending, () => listener())];
    this.#listeners++;
    return () => {
      if (stops.length > 0) this.#listeners--;
      for (const stop of stops.splice(0)) stop();
    };
  };

  /** Resolves once nothing waits, in any game. It rejects if the server refuses what is left. */
  synced(): Promise<void> {
    this.#library.catchUp();
    return this.#parts.sender.drained([...this.#library.waiting]);
  }

  /** Sets the token for all that is sent from here on, and tries again what was refused. */
  setToken(token: string | undefined): void {
    this.#parts.server.token = token;
    this.#parts.sender.retry();
  }

  /** Makes a player on the server, and sets their token. Keeping it for the next visit is up to the app. */
  async createPlayer(): Promise<NewPlayer> {
    const player = await this.#parts.server.createPlayer();
    this.setToken(player.token);
    return player;
  }

  /** Stops the sending and the worker. What waits stays in the storage, for the next connection. */
  close(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  #hand(saved: SavedGame, state?: Game): LiveGame {
    const game = this.#live.get(saved) ?? new LiveGame(saved, this.#parts, state);
    this.#live.set(saved, game);
    this.#latest = saved;
    return game;
  }

  #resume(): void {
    this.#library.catchUp();
    this.#parts.sender.retry();
    if (this.#latest) this.#parts.exchange.refresh(this.#latest).catch(() => {}); // the next change finds out instead
  }

  /** Keeps an app that does not listen for notices from losing moves in silence. */
  #warnOfUnheardNotices(): () => void {
    const known = new WeakSet(this.notices);
    return this.#parts.changed.watch(
      () => this.notices,
      (notices) => {
        for (const notice of notices.filter((notice) => !known.has(notice))) {
          known.add(notice);
          if (this.#listeners === 0) console.warn(`puzzled: ${notice.text} See puzzled.notices.`);
        }
      },
    );
  }
}

/** Waits for work to end, well or badly, but no longer than a time. */
function within(milliseconds: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    work.catch(() => {}).then(() => resolve(clearTimeout(timer)));
  });
}

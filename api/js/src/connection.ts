import { Emitter } from './emitter.js';
import { Exchange } from './exchange.js';
import { type HistoryFilter, Ledger } from './ledger.js';
import { type Copy, Library } from './library.js';
import { LiveGame } from './live-game.js';
import { type Notice, Notices } from './notices.js';
import { Previews } from './previews.js';
import { isTransient, notFound, ProblemError } from './problem.js';
import type { Core, Engine, Rules } from './rules.js';
import { textOf } from './saved.js';
import type { GameSummary, MessageCatalog, NewPlayer, Player, Puzzle, PuzzleList, PuzzleProgress, Setup, Statistics } from './schema.js';
import { Sender } from './sender.js';
import { type Fetch, Server, type Token } from './server.js';
import { type KeyValueStorage, memoryStorage } from './storage.js';
import { ignore, within } from './values.js';

export interface EngineOptions {
  /** Where `engine.wasm` is, if it is not beside the package's script. */
  engineUrl?: string | URL;
  /** The language of the sentences for a player, such as `es` or `de-AT`. English if left out. */
  language?: string;
}

export interface ConnectOptions extends EngineOptions {
  /** Where the server is, such as `https://puzzles.example.com`. In a page it may be relative. */
  baseUrl: string | URL;
  /** A player's token, or a function that gets one. Without one, games are a guest's. */
  token?: Token;
  /** IndexedDB where there is one, and otherwise memory, if left out. */
  storage?: KeyValueStorage;
  /** Makes every request to the server. */
  fetch?: Fetch;
}

/** How long a call without the engine is left to the server, before an engine that has loaded takes it over. */
const handoverMs = 1000;

/** A setup with no member of another kind's. */
type Exact<S extends Setup> = S & Record<Exclude<keyof S, keyof Extract<Setup, Pick<S, 'kind'>>>, never>;

/** @internal */
export async function connectWith(options: ConnectOptions, loadEngine?: (options: EngineOptions) => Promise<Engine>): Promise<Puzzled> {
  const baseUrl = absolute(options?.baseUrl);
  const engine = await loadEngine?.(options);
  const puzzled = new Puzzled({ ...options, baseUrl });
  if (engine) await puzzled.use(engine);
  await puzzled.wake();
  return puzzled;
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
  readonly #core: Core;
  readonly #notices: Notices;
  readonly #language: string;
  readonly #live = new WeakMap<Copy, LiveGame>();
  /** By setup, the end of its latest `resume`. Calls take turns, or each would start a game of its own. */
  readonly #resumes = new Map<string, Promise<void>>();
  readonly #stops: (() => void)[];
  #rules: Rules;
  #puzzles: readonly Puzzle[] = [];
  /** Settles when the engine that `use` was given is in use, or has failed to load. */
  #engineLoaded: Promise<unknown> | undefined;
  /** The game that was started or opened last. It is refreshed when the page is shown again. */
  #latest: Copy | undefined;
  #listeners = 0;

  /** @internal Connections come from `connect`. */
  constructor(options: ConnectOptions & { baseUrl: string }) {
    const storage = options.storage ?? ('indexedDB' in globalThis ? undefined : memoryStorage());
    const prefix = `puzzled ${options.baseUrl}`;
    const changed = new Emitter();
    const server = new Server(options, changed);
    const notices = new Notices(storage, `${prefix} notices`, changed);
    const library = new Library(storage, `${prefix} games`, notices, changed);
    const exchange = new Exchange(server, library, notices);
    const sender = new Sender(server, library, exchange, notices, changed);
    const ledger = new Ledger(storage, `${prefix} player`, server, library, exchange, sender);
    this.#notices = notices;
    this.#language = options.language ?? 'en';
    this.#core = { server, library, exchange, sender, changed, ledger };
    this.#rules = new Previews(this.#core);

    const wake = () => globalThis.document?.hidden || this.wake();
    globalThis.addEventListener?.('online', wake);
    globalThis.document?.addEventListener('visibilitychange', wake);
    this.#stops = [
      () => globalThis.removeEventListener?.('online', wake),
      () => globalThis.document?.removeEventListener('visibilitychange', wake),
      this.#warnOfUnheardNotices(),
      ...[sender, server, notices.folder, library.folder, ledger.folder].map((part) => () => part.close()),
      () => this.#rules.close(),
    ];
  }

  /** The puzzles, with their presets and parameters, as `GET /v1/puzzles` lists them. It is empty without the engine. */
  get puzzles(): readonly Puzzle[] {
    return this.#puzzles;
  }

  /** The same list, from the server if there is no engine. */
  listPuzzles(): Promise<readonly Puzzle[]> {
    return this.#run(async () => (this.#puzzles.length > 0 ? this.#puzzles : (await this.request<PuzzleList>('GET', '/v1/puzzles')).items));
  }

  /** Goes on with the engine, in the same games. It also takes over a call that the server leaves unanswered. */
  use(engine: Engine | Promise<Engine>): Promise<void> {
    const inUse = Promise.resolve(engine).then((loaded) => {
      if (this.#stops.length === 0) return;
      this.#rules.close();
      this.#rules = loaded.attach(this.#core);
      this.#puzzles = loaded.puzzles;
      if (loaded.messages) this.#notices.translate(loaded.messages);
      this.#core.exchange.preview = false;
      this.#core.changed.emit();
    });
    this.#engineLoaded = inUse.catch(ignore);
    return inUse;
  }

  /** Starts a game under an id of its own. With the engine that takes no network. */
  async start<S extends Setup>(setup: Exact<S>): Promise<LiveGame<S['kind']>> {
    return this.#hand(await this.#run((rules) => rules.start(setup))) as LiveGame<S['kind']>;
  }

  /** The player's one game of a puzzle, which is started if there is none. */
  async resume<S extends Setup>(setup: Exact<S>): Promise<LiveGame<S['kind']>> {
    const text = textOf(setup);
    const find = () => this.#run((rules) => rules.resume(setup));
    const finding = this.#resumes.get(text)?.then(find) ?? find();
    this.#resumes.set(text, finding.then(ignore, ignore));
    return this.#hand(await finding) as LiveGame<S['kind']>;
  }

  /** Opens a game. With the engine, one that is on this device opens at once, and then follows the server. */
  async open(id: string): Promise<LiveGame> {
    if (!/^[\w-]{22}$/.test(id)) throw new ProblemError(notFound('There is no game with this id. An id has 22 characters.'));
    return this.#hand(await this.#run((rules) => rules.open(id)));
  }

  /** For each setup, how the player's game of that puzzle stands. */
  progress(setups: readonly Setup[]): Promise<PuzzleProgress[]> {
    return this.#run((rules) => this.#core.ledger.progress(rules, [...setups]));
  }

  /** The player's record at each kind of puzzle, with the wins that are still waiting. */
  statistics(): Promise<Statistics[]> {
    return this.#run((rules) => this.#core.ledger.statistics(rules));
  }

  /** The player's games, the newest first, with the changes that are still waiting. */
  history(filter: HistoryFilter = {}): Promise<GameSummary[]> {
    return this.#core.ledger.history(this.#rules, filter);
  }

  /** The games on this device, the latest played first. */
  games(): GameSummary[] {
    return this.#core.library.listed().map(({ saved }) => saved.game);
  }

  /** Takes a game off this device, with the moves that wait. The server keeps what it has, and still hears of hints. */
  forget(id: string): void {
    const copy = this.#core.library.find(id);
    if (copy) this.#core.library.forget(copy);
  }

  /** Takes every game, notice and statistic off this device, with all that waits, as for signing out. */
  async clear(): Promise<void> {
    const { library, ledger } = this.#core;
    for (const copy of library.all()) library.end(copy);
    for (const notice of this.notices) this.dismiss(notice);
    await Promise.all([ledger.clear(), library.folder.load(), this.#notices.folder.load()]); // a read waits for the writes before it
  }

  /** How many changes wait for the server, over all games. */
  get pending(): number {
    return this.#core.library.waiting().reduce((sum, copy) => sum + copy.pending, 0);
  }

  /** False from a request that could not reach the server until one does. */
  get online(): boolean {
    return this.#core.server.online;
  }

  /** What the player should be told, the oldest first. The list is frozen, and a change makes a new one. */
  get notices(): readonly Notice[] {
    return this.#notices.all;
  }

  dismiss({ id }: Notice): void {
    this.#notices.remove(id);
  }

  /** Calls a listener when `notices`, `pending` or `online` changes, and returns the way to stop. It needs no `this`. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const reads: (() => unknown)[] = [() => this.notices, () => this.pending, () => this.online];
    const stops = reads.map((read) => this.#core.changed.watch(read, () => listener()));
    this.#listeners++;
    return () => {
      if (stops.length > 0) this.#listeners--;
      for (const stop of stops.splice(0)) stop();
    };
  };

  /** Resolves once nothing waits, but for daily puzzles whose day has not come. It rejects if the server refuses what is left. */
  async synced(): Promise<void> {
    const { library, sender } = this.#core;
    await library.folder.load();
    await sender.attempt(library.waiting().filter(({ saved }) => saved.early)).catch(ignore);
    await sender.drained(() => library.waiting().filter(({ saved }) => saved.created || !saved.early));
  }

  /** Sets the token for all that is sent from here on, and tries again what was refused. */
  setToken(token: Token): void {
    this.#core.server.setToken(token);
    this.#core.sender.retry();
  }

  /** Makes a player on the server, and sets their token. The app keeps it for the next visit. A `token` function may call this. */
  async createPlayer(): Promise<NewPlayer> {
    const player = await this.#core.server.anonymous<NewPlayer>('POST', '/v1/players');
    this.#core.server.adoptToken(player.token);
    this.#core.sender.retry();
    return player;
  }

  /** Moves the player of another token into this one, as after a sign-in. Changes that wait still arrive. */
  async merge(token: string): Promise<Player> {
    const player = await this.#core.server.insist<Player>('POST', '/v1/players/me/merge', { token });
    this.#core.server.hasNewPlayer = true;
    this.#core.sender.retry();
    return player;
  }

  /** Calls any other route, such as `/v1/cards`, with the token and the language. */
  request<T>(method: string, path: string, body?: object): Promise<T> {
    return this.#core.server[method === 'GET' ? 'insist' : 'request'](method, path, body);
  }

  /** Stops the sending and the worker. What waits stays in the storage, for the next connection. */
  close(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  /** @internal Takes in what is stored, and tries the server again. */
  async wake(): Promise<void> {
    const { library, sender, exchange } = this.#core;
    this.#fetchCatalog().catch(ignore); // notices stay English, until the next try
    await Promise.all([library.folder.load(), this.#notices.folder.load()]);
    sender.retry();
    if (this.#latest) exchange.refresh(this.#latest).catch(ignore); // the next change finds out instead
  }

  /** Without the engine, the sentences of notices come from the server. */
  async #fetchCatalog(): Promise<void> {
    if (!(this.#rules instanceof Previews) || this.#notices.isTranslated || /^en(-|$)/i.test(this.#language)) return;
    const { messages } = await this.#core.server.anonymous<MessageCatalog>('GET', `/v1/messages/${encodeURIComponent(this.#language)}`);
    this.#notices.translate(messages);
  }

  async #run<T>(call: (rules: Rules) => Promise<T>): Promise<T> {
    const rules = this.#rules;
    const answer = call(rules);
    if (!(rules instanceof Previews)) return answer;
    // A failure to reach the server is no answer while an engine is on its way.
    const settled = answer.then(
      () => true,
      (error) => !isTransient(error) || this.#engineLoaded?.then(() => rules === this.#rules),
    );
    const overtaken = within(handoverMs, answer.catch(ignore)).then(async () => {
      await this.#engineLoaded;
      return rules === this.#rules ? settled : false;
    });
    return (await Promise.race([settled, overtaken])) === false ? call(this.#rules) : answer;
  }

  #hand(copy: Copy): LiveGame {
    copy.current();
    const game = this.#live.get(copy) ?? new LiveGame(copy, this.#core, () => this.#rules);
    this.#live.set(copy, game);
    this.#latest = copy;
    return game;
  }

  /** Keeps an app that does not listen for notices from losing moves in silence. */
  #warnOfUnheardNotices(): () => void {
    const known = new WeakSet<Notice>();
    const warn = (notices: readonly Notice[]) => {
      for (const notice of notices.filter((notice) => !known.has(notice))) {
        known.add(notice);
        if (this.#listeners === 0) console.warn(`puzzled: ${notice.text} See puzzled.notices.`);
      }
    };
    return this.#core.changed.watch(() => this.notices, warn);
  }
}

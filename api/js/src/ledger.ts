// The player's record: the server's last answers about it, with what this device has played since.

import type { Exchange } from './exchange.js';
import { Folder } from './folder.js';
import type { Library } from './library.js';
import { isTransient } from './problem.js';
import type { Counted, Rules } from './rules.js';
import { isYetToJoin } from './saved.js';
import type { GamePage, GameSummary, operations, Player, PuzzleProgress, Setup, Statistics } from './schema.js';
import type { Sender } from './sender.js';
import type { Server } from './server.js';
import type { KeyValueStorage } from './storage.js';
import { ignore, within } from './values.js';

/** The query of `GET /v1/games`. Without a `limit`, it gives every game that fits. */
export type HistoryFilter = Omit<NonNullable<operations['listGames']['parameters']['query']>, 'cursor'>;

/** What is stored. A streak cannot be carried on from its length alone, so this has every game. */
interface Listing {
  player: string;
  streakGraceMs?: number;
  games: GameSummary[];
  /** The `mark` that each game on this device had. Until that changes, the list knows all that the copy does. */
  marks: Record<string, string | undefined>;
}

const name = 'listing';
/** The most games in a page, and the most setups in a request for progress. */
const pageSize = 200;
/** The first page of a list that is only being brought up to date. */
const shortPageSize = 10;
/** How long the server is waited for when this device could answer too. */
export const patienceMs = 3000;

/** @internal */
export class Ledger {
  readonly folder: Folder<Listing>;
  readonly #server: Server;
  readonly #library: Library;
  readonly #exchange: Exchange;
  readonly #sender: Sender;
  /** The latest update. They take turns. */
  #updating: Promise<unknown> = Promise.resolve();

  constructor(storage: KeyValueStorage | undefined, prefix: string, server: Server, library: Library, exchange: Exchange, sender: Sender) {
    const read = (listing: Listing) => (listing.marks && listing.games.every(({ setup }) => setup.kind) ? listing : undefined);
    this.folder = new Folder(storage, prefix, { read, onNews: ignore });
    this.#server = server;
    this.#library = library;
    this.#exchange = exchange;
    this.#sender = sender;
  }

  statistics(rules: Rules): Promise<Statistics[]> {
    return this.#answer(
      rules,
      async (player) => (await player).kinds,
      (games) => rules.count({ op: 'statistics', games, streakGraceMs: this.folder.get(name)?.streakGraceMs }),
    );
  }

  progress(rules: Rules, setups: Setup[]): Promise<PuzzleProgress[]> {
    return this.#answer(
      rules,
      () => getProgress(this.#server, setups),
      (games) => rules.count({ op: 'progress', games, setups }),
    );
  }

  history(rules: Rules, filter: HistoryFilter): Promise<GameSummary[]> {
    return this.#answer(
      rules,
      () => listGames(this.#server, filter),
      async (games) => select(games.map(({ firstMoveAt, ...game }) => game), filter),
    );
  }

  /** The player's games, as the server last listed them. */
  async listed(): Promise<GameSummary[]> {
    await this.folder.save(name);
    return this.folder.get(name)?.games ?? [];
  }

  clear(): Promise<void> {
    this.#updating = this.#updating.then(() => this.folder.edit(name, ignore)); // one under way would write it again
    return this.folder.edit(name, ignore);
  }

  /** Asks for the player's game of a puzzle, once the server has all that this device has played. */
  async resume<G extends { id: string }>(ask: () => Promise<G>): Promise<G> {
    await this.#sender.attemptAll();
    const known = this.#library.listed().map(({ id }) => id);
    const game = await ask();
    if (known.includes(game.id)) return game;
    // A game that is new to this device may stand in the place of one that a restore has lost.
    await this.#exchange.checkForRestore(this.#library.find(game.id)).catch(ignore);
    return this.#library.waiting().length > 0 ? this.#sender.attemptAll().then(ask) : game;
  }

  /** Gives the server's answer if that is within reach and has every change, and otherwise works one out. */
  async #answer<T>(rules: Rules, ask: (player: Promise<Player>) => Promise<T>, count: (games: Counted[]) => Promise<T>): Promise<T> {
    if (!(await this.#server.hasPlayer())) return count(await this.#games(rules, undefined));
    await this.folder.save(name);
    const asking = this.#exchange.checkForRestore().catch(ignore).then(async () => {
      await this.#sender.attemptAll();
      const waited = this.#library.waiting().length > 0;
      const { player, listed } = this.#update();
      return { answer: await ask(player), waited, listed };
    });
    const asked = await (this.folder.get(name) ? within(patienceMs, asking) : asking).catch((error) => {
      if (!isTransient(error)) throw error;
    });
    if (asked) await within(patienceMs, asked.listed);
    if (asked && (!asked.waited || !this.folder.get(name))) return asked.answer;
    return count(await this.#games(rules, this.folder.get(name))).catch((error) => asked?.answer ?? Promise.reject(error));
  }

  /** The listed games as they will be, once the server has what this device has played. */
  async #games(rules: Rules, listing: Listing | undefined): Promise<Counted[]> {
    const copies = this.#library.listed();
    const deleted = new Set(copies.map(({ saved }) => saved.deletedId));
    const listed = listing?.games.filter(({ id }) => !deleted.has(id));
    const games = new Map<string, Counted>(listed?.map((game) => [game.id, game]));
    const sentSince = copies.filter(({ name, pending, saved }) => pending === 0 && saved.seen?.mark !== listing?.marks[name]);
    const played = [...sentSince, ...this.#library.waiting().filter((copy) => copies.includes(copy))].map(({ name, saved }) => ({
      game: counted(saved.game, saved.playedAt),
      joins: isYetToJoin(saved, name),
    }));
    const foreseen = listed && played.length > 0 && (await rules.count<Counted[]>({ op: 'foresee', games: listed, played }).catch(ignore));
    // Without the engine, a game on the device is itself an answer of the server's.
    const later = ({ game }: { game: Counted }) => (Date.parse(games.get(game.id)?.updatedAt ?? '') > Date.parse(game.updatedAt) ? [] : game);
    for (const game of foreseen || played.flatMap(later)) games.set(game.id, game);
    return [...games.values()];
  }

  /** Asks for the player, and then brings the stored list up to date. If that fails, the old list stays. */
  #update(): { player: Promise<Player>; listed: Promise<unknown> } {
    const marks = Object.fromEntries(this.#library.all().map(({ name, saved }) => [name, saved.seen?.mark]));
    const player = this.#server.insist<Player>('GET', '/v1/players/me');
    this.#updating = Promise.all([player.catch(ignore), this.#updating])
      .then(async ([answer]) => {
        if (!answer) return;
        const games = await this.#list(answer);
        await this.folder.edit(name, () => ({ player: answer.id, streakGraceMs: answer.streakGraceMs, games, marks }));
      })
      .catch(ignore);
    return { player, listed: this.#updating };
  }

  /** Reads only the games that have changed, unless the totals show that some were deleted or merged in. */
  async #list({ id, kinds }: Player): Promise<GameSummary[]> {
    const old = this.folder.get(name);
    if (old?.player === id) {
      // The server orders by the minute.
      const since = old.games.reduce((latest, { updatedAt }) => Math.max(latest, Date.parse(updatedAt)), 0) - 60_000;
      const changed = await listGames(this.#server, { sort: 'updated' }, ({ updatedAt }) => Date.parse(updatedAt) < since);
      const games = [...new Map([...old.games, ...changed].map((game) => [game.id, game])).values()];
      const played = games.filter(({ canUndo, canRedo }) => canUndo || canRedo);
      if (played.length === kinds.reduce((sum, kind) => sum + kind.played, 0)) return games;
    }
    return listGames(this.#server, {});
  }
}

export function counted(game: GameSummary, playedAt: number | undefined): Counted {
  return { ...game, firstMoveAt: playedAt === undefined ? undefined : new Date(playedAt).toISOString() };
}

/** Lists games a page at a time, until there are no more or a page ends with an old one. */
async function listGames(server: Server, filter: HistoryFilter, isOld?: (game: GameSummary) => boolean): Promise<GameSummary[]> {
  const { limit = Infinity } = filter;
  const games: GameSummary[] = [];
  let cursor: string | undefined;
  do {
    const size = isOld && !cursor ? shortPageSize : Math.min(limit, pageSize);
    const given = Object.entries({ ...filter, limit: size, cursor }).filter(([, value]) => value !== undefined);
    const query = given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join('&');
    const page: GamePage = await server.insist('GET', `/v1/games?${query}`);
    games.push(...page.items);
    cursor = isOld && page.items.some(isOld) ? undefined : page.nextCursor;
  } while (cursor && games.length < limit);
  return games.slice(0, limit);
}

async function getProgress(server: Server, setups: Setup[]): Promise<PuzzleProgress[]> {
  const items: PuzzleProgress[] = [];
  for (let first = 0; first < setups.length; first += pageSize) {
    const body = { setups: setups.slice(first, first + pageSize) };
    items.push(...(await server.insist<{ items: PuzzleProgress[] }>('POST', '/v1/players/me/progress', body)).items);
  }
  return items;
}

/** Filters and orders games as `GET /v1/games` does. */
function select(games: GameSummary[], filter: HistoryFilter): GameSummary[] {
  const { kind, status, series, daily, dailyFrom = daily, dailyTo = daily, sort, limit } = filter;
  const fitsDays = ({ daily = '', ...setup }: Setup) =>
    daily !== '' && setup.series === series && daily >= (dailyFrom ?? daily) && daily <= (dailyTo ?? daily);
  const byDays = Boolean(series ?? dailyFrom ?? dailyTo);
  const time = (game: GameSummary) => Date.parse(sort === 'updated' ? game.updatedAt : game.createdAt);
  return games
    .filter((game) => game.kind === (kind ?? game.kind) && game.status === (status ?? game.status) && (!byDays || fitsDays(game.setup)))
    .sort((a, b) => time(b) - time(a))
    .slice(0, limit);
}

// Which game is being played: starting one, and finding one again.

import { codeOf, listGames, puzzled } from './connection.js';
import { isOthersDaily, isWatched, markAsOwn } from './guest-dailies.js';

/** @import { GameSummary, HistoryFilter, Kind, LiveGame, Setup } from '../../embed.js' */

/** When games are asked for faster than they come, only the last is shown. */
export class Games {
  /** @type {LiveGame | undefined} */
  current;
  /** @type {Kind} The puzzle that was chosen last, though its game may still be on its way. */
  kind = 'freecell';

  #show;
  /** @type {Map<Kind, string>} The id of the game that each tab was left on. */
  #left = new Map();
  #choices = 0;

  /** @param {(game: LiveGame) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** @param {string} id */
  open(id) {
    return this.#choose(this.kind, () => puzzled.open(id));
  }

  /** @param {LiveGame} game A daily with no owner, which the player says is theirs. */
  adopt(game) {
    return this.open(markAsOwn(game).id);
  }

  /** @param {Setup} setup */
  start(setup) {
    return this.#choose(setup.kind, () => puzzled.start(setup).then(markAsOwn));
  }

  /**
   * Goes to the player's game of a puzzle, or starts it.
   *
   * @param {Setup} setup
   */
  resume(setup) {
    return this.#choose(setup.kind, () => resumeOwn(setup));
  }

  /**
   * The same for a daily puzzle. One that was begun with autoplay the other way is still that day's game.
   *
   * @param {Setup} setup
   */
  resumeDaily(setup) {
    return this.#choose(setup.kind, async () => {
      const [begun] = await ownGames({ kind: setup.kind, daily: setup.daily });
      return resumeOwn(begun?.setup ?? setup);
    });
  }

  /**
   * Goes back to the game that was played last.
   *
   * @param {Setup} setup What to start if there is none.
   * @param {Kind} [kind] That of a tab, which first tries the game that it was left on.
   */
  resumeLast(setup, kind) {
    return this.#choose(setup.kind, async () => {
      const left = kind && this.#left.get(kind);
      const played = await ownGames({ kind });
      for (const id of [...(left ? [left] : []), ...played.map(({ id }) => id)]) {
        const game = await puzzled.open(id).catch((error) => (codeOf(error) === 'not-found' ? undefined : Promise.reject(error)));
        if (game) return game;
      }
      return puzzled.start(setup);
    });
  }

  /**
   * Leaves the current game for none.
   *
   * @param {Kind} kind
   */
  close(kind = this.kind) {
    this.#choices++;
    this.current = undefined;
    this.kind = kind;
  }

  /**
   * @param {Kind} kind
   * @param {() => Promise<LiveGame>} find
   */
  async #choose(kind, find) {
    const choice = ++this.#choices;
    const before = this.kind;
    this.kind = kind;
    const game = await find().catch((error) => {
      if (choice !== this.#choices) return undefined;
      this.kind = this.current?.state.kind ?? before;
      throw error;
    });
    if (!game || choice !== this.#choices) return;
    this.current = game;
    this.kind = game.state.kind;
    if (!isWatched(game)) this.#left.set(this.kind, game.id);
    this.#show(game);
  }
}

/**
 * For a guest, `puzzled.resume` knows a game only by its setup as that was first written. This finds a daily by its full setup too.
 *
 * @param {Setup} setup
 */
async function resumeOwn(setup) {
  const begun = setup.daily && unownedGames().find((game) => JSON.stringify(game.setup) === JSON.stringify(setup));
  return begun ? puzzled.open(begun.id) : markAsOwn(await puzzled.resume(setup));
}

/** The games on this device that belong to nobody, without the dailies of other guests. */
const unownedGames = () => puzzled.games().filter((game) => !game.owned && !isOthersDaily(game));

/**
 * The player's games, with those on this device that belong to nobody. The one
 * that was played last is first, and those that were only looked at are last.
 *
 * @param {Pick<HistoryFilter, 'kind' | 'daily'>} filter
 */
async function ownGames(filter) {
  const own = await listGames({ ...filter, sort: 'updated' })
    .catch((error) => (codeOf(error) === 'unauthorized' ? [] : Promise.reject(error)));
  const unowned = unownedGames().filter(({ kind, setup: { daily, series } }) =>
    kind === (filter.kind ?? kind) && (!filter.daily || (daily === filter.daily && !series)));
  /** @param {GameSummary} game */
  const isPlayed = ({ version }) => Number(version > 1);
  return [...own, ...unowned].sort((a, b) => isPlayed(b) - isPlayed(a) || Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
}

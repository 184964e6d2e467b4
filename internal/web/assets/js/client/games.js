// Which game is being played: starting one, and finding one again.

import * as api from './api.js';
import { forget, recentGames, remember } from './recent.js';
import { Session } from './session.js';
import { problemOf } from './transport.js';

/** @import { Game, Setup } from '../../../schema.js' */
/** @import { Listener } from './session.js' */

/** When games are asked for faster than they come, only the last is shown. */
export class Games {
  /** @type {Session | undefined} */
  current;

  #listener;
  /** @type {Map<string, Session>} By id. One that is left goes on sending its queue. */
  #sessions = new Map();
  #choices = 0;
  #lastChoice = Promise.resolve();

  /** @param {Listener} listener Hears of the current session only. */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {string} id */
  open(id) {
    return this.#choose(() => this.#load(id));
  }

  /** @param {Setup} setup */
  start(setup) {
    return this.#choose(() => this.#create(setup));
  }

  /**
   * Goes back to the latest game of the setup's kind, and day if it has one, or else starts it.
   *
   * @param {Setup} setup
   * @param {(setup: Setup) => boolean} [fits] Which games will do.
   */
  resume(setup, fits = () => true) {
    const { kind, daily } = setup;
    /** @param {{ setup: Setup }} game */
    const willDo = ({ setup }) => setup.kind === kind && (!daily || setup.daily === daily) && fits(setup);
    return this.#choose(async () =>
      (await this.#loadFirst(recentGames().filter(willDo))) ??
      (await this.#loadFirst((await storedGames({ kind, daily })).filter(willDo))) ??
      this.#create(setup));
  }

  /**
   * Goes back to the game of the last visit.
   *
   * @param {Setup} setup What to start if there is none.
   */
  resumeLast(setup) {
    return this.#choose(async () => (await this.#loadFirst(recentGames())) ?? (await this.#loadFirst(await storedGames({}))) ?? this.#create(setup));
  }

  /** Leaves the current game for none. */
  close() {
    this.#choices++;
    this.current = undefined;
  }

  /** Brings the current game up to date, if the server can be reached. */
  async catchUp() {
    const session = this.current;
    if (!session || session.isBusy) return;
    await session.catchUp().catch((error) => problemOf(error)?.code === 'not-found' && this.#fail(session, error));
  }

  /** @param {() => Promise<Session>} find */
  #choose(find) {
    const choice = ++this.#choices;
    const isLast = () => choice === this.#choices;
    // They take turns, so that a second press of Daily finds the game of the first.
    const chosen = this.#lastChoice.then(async () => {
      try {
        const session = isLast() && (await find());
        if (session && isLast()) this.#switchTo(session);
      } catch (error) {
        if (isLast()) throw error;
      }
    });
    this.#lastChoice = chosen.catch(() => {});
    return chosen;
  }

  /** @param {Session} session */
  #switchTo(session) {
    remember(session.game);
    this.current = session;
    this.#listener.show(session);
  }

  /** @param {string} id */
  async #load(id) {
    return this.#sessions.get(id) ?? this.#add(await api.getGame(id));
  }

  /** @param {{ id: string }[]} games Some may have been deleted. */
  async #loadFirst(games) {
    for (const { id } of games) {
      try {
        return await this.#load(id);
      } catch (error) {
        if (problemOf(error)?.code !== 'not-found') throw error;
        forget(id);
      }
    }
    return undefined;
  }

  /** @param {Setup} setup */
  async #create(setup) {
    return this.#add(await api.startGame(setup));
  }

  /** @param {Game} game */
  #add(game) {
    const session = new Session(game, {
      show: (session) => session === this.current && this.#listener.show(session),
      leave: (session) => session === this.current && this.#listener.leave(session),
      fail: (session, error) => this.#fail(session, error),
    });
    this.#sessions.set(game.id, session);
    return session;
  }

  /** @type {Listener['fail']} */
  #fail(session, error) {
    const code = problemOf(error)?.code;
    if (code === 'not-found') this.#sessions.delete(session.game.id);
    if (code === 'forbidden') forget(session.game.id);
    if (session === this.current) this.#listener.fail(session, error);
  }
}

/**
 * The player's games on the server, the one that was changed last first.
 *
 * @param {Partial<Pick<Setup, 'kind' | 'daily'>>} which
 */
async function storedGames(which) {
  // A proxy that has a password of its own may leave no room for the token.
  const { items } = await api.listGames({ ...which, sort: 'updated' })
    .catch((error) => (problemOf(error)?.code === 'unauthorized' ? { items: [] } : Promise.reject(error)));
  return items.sort((a, b) => Date.parse(b.updatedAt) - Date.parse(a.updatedAt)); // the server's order is to the minute
}

// The clock. It runs from the first move to the win, while the game can be seen.

import * as api from '../client/api.js';
import { find } from '../dom.js';
import { duration } from './wording.js';

/** @import { Session } from '../client/session.js' */

export class Clock {
  /** @type {Session | undefined} */
  #session;

  constructor() {
    setInterval(() => this.#tick(), 250);
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#stop() : this.#tick()));
  }

  /** @param {Session | undefined} session */
  follow(session) {
    if (session !== this.#session) this.#stop();
    this.#session = session;
    this.#tick();
  }

  #tick() {
    if (!this.#session) return;
    const { game, stopwatch, isAhead } = this.#session;
    const won = game.status === 'won';
    stopwatch.run(!document.hidden && !won && (game.version > 1 || isAhead));
    const text = game.elapsedMs === undefined ? '' : duration(won ? game.elapsedMs : stopwatch.milliseconds);
    if (find('#time').textContent !== text) find('#time').textContent = text;
  }

  /** Each change tells the server the time. This tells it of the time since the last. */
  #stop() {
    if (!this.#session) return;
    const { game, stopwatch, isBusy } = this.#session;
    stopwatch.run(false);
    if (game.status !== 'won' && !isBusy && stopwatch.milliseconds > (game.elapsedMs ?? Infinity)) {
      api.reportTime(game, stopwatch.milliseconds).catch(() => {}); // the next change tells it again
    }
  }
}

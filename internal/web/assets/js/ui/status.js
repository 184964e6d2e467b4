// Where the game stands: the score, the outlook, and what to offer.

import * as api from '../client/api.js';
import { find } from '../dom.js';
import { setLine } from './message.js';
import { specialRules } from './rules.js';
import { count } from './wording.js';

/** @import { Game, Outlook } from '../../../schema.js' */
/** @import { Session } from '../client/session.js' */
/** @import { Line } from './message.js' */

export class Status {
  #newGame;
  /** @type {{ id: string, version: number, outlook?: Outlook } | undefined} The position whose outlook was last asked for. */
  #asked;
  /** @type {{ session: Session, tip: string } | undefined} */
  #shown;

  /** @param {() => void} newGame Opens the menu. */
  constructor(newGame) {
    this.#newGame = newGame;
  }

  /**
   * @param {Session} session
   * @param {string} tip What to say when there is no news.
   */
  show(session, tip) {
    const { game, isAhead } = session;
    this.#shown = { session, tip };
    showScore('#moves', game.moveCount + Number(isAhead));
    showScore('#par', game.par);
    showScore('#best', game.bestUnassisted); // `best` may be the solver's

    if (game.id !== this.#asked?.id || game.version !== this.#asked.version) this.#askOutlook(game);
    const outlook = isAhead ? undefined : this.#asked?.outlook;
    const verdict = game.status === 'won' ? 'won' : outlook?.verdict;
    const badge = find('#outlook');
    badge.dataset.verdict = verdict ?? 'pending';
    if (verdict || badge.textContent === 'won') badge.textContent = verdict ?? '–';

    const day = game.setup.daily ? `The daily puzzle of ${game.setup.daily}. ` : '';
    setLine('standing', (!isAhead && this.#news(session, outlook)) || { tone: 'tip', text: day + (specialRules(game.setup) || tip) });
  }

  hide() {
    this.#shown = undefined;
    find('#outlook').textContent = '–';
  }

  /**
   * @param {Session} session
   * @param {Outlook | undefined} outlook
   * @returns {Line | undefined}
   */
  #news(session, outlook) {
    const { game } = session;
    const restart = () => session.change('restart');
    const last = outlook?.lastWinnableMove;
    const rewind = last === undefined ? undefined : { Rewind: () => session.change('rewind') };

    if (game.status === 'won') {
      const again = game.moveCount === game.par ? 'Play again' : 'Try in fewer moves';
      const actions = { ...(game.canUndo && { [again]: restart }), 'New game': this.#newGame };
      return { tone: 'note', text: `Won in ${count(game.moveCount, 'move')}.`, actions };
    }
    if (game.status === 'stuck') {
      const cause = game.stuckReason === 'only-loops' ? 'Every move that is left leads back here.' : 'No move is left.';
      return { tone: 'warning', text: `Stuck! ${cause}`, actions: game.canUndo ? { ...rewind, 'Start again': restart } : { 'New game': this.#newGame } };
    }
    if (game.kind === 'freecell' && game.finish) {
      const { finish } = game;
      return { tone: 'note', text: 'Every card can go home.', actions: { Finish: () => session.play(finish) } };
    }
    if (outlook?.verdict !== 'unwinnable') return undefined;
    return last === undefined
      ? { tone: 'warning', text: 'This game cannot be won.', actions: { 'New game': this.#newGame } }
      : { tone: 'warning', text: `Move ${last + 1} lost the game.`, actions: rewind };
  }

  /**
   * The outlook may need the solver, so no move ever waits for it.
   *
   * @param {Game} game
   */
  async #askOutlook(game) {
    const { id, version } = game;
    const asked = (this.#asked = { id, version });
    if (game.status === 'won') return;
    const outlook = await api.getOutlook(game).catch(() => ({ verdict: /** @type {const} */ ('unknown'), version }));
    if (asked !== this.#asked || outlook.version !== version) return;
    this.#asked = { id, version, outlook };
    if (this.#shown) this.show(this.#shown.session, this.#shown.tip);
  }
}

/**
 * @param {string} selector
 * @param {number | undefined} value
 */
function showScore(selector, value) {
  find(selector).textContent = String(value ?? '');
}

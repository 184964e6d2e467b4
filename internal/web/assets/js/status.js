// Where the game stands: the score, the outlook, and what to offer.

import { offerRewind } from './coach.js';
import { board, find } from './dom.js';
import { isWatched } from './guest-dailies.js';
import { setLine } from './message.js';
import { openMenu } from './new-game.js';
import { specialRules } from './rules.js';
import { openShare } from './share.js';
import { count, duration } from './wording.js';

/** @import { LiveGame, Outlook } from '../../embed.js' */
/** @import { Games } from './games.js' */
/** @import { Line } from './message.js' */

export class Status {
  #games;
  /** @type {{ game: LiveGame, version: number, outlook?: Outlook } | undefined} The position whose outlook was last asked for. */
  #asked;

  /** @param {Games} games */
  constructor(games) {
    this.#games = games;
    setInterval(() => games.current && showTime(games.current), 250);
  }

  /** @param {LiveGame} game */
  show(game) {
    const { state } = game;
    showScore('#moves', state.moveCount);
    showScore('#par', state.par);
    showScore('#best', state.bestUnassisted); // `best` may be the solver's
    showTime(game);

    const isNew = game !== this.#asked?.game;
    if (!game.ahead && (isNew || state.version !== this.#asked?.version)) this.#askOutlook(game);
    const outlook = game === this.#asked?.game && state.version === this.#asked.version ? this.#asked.outlook : undefined;
    const verdict = state.status === 'won' ? 'won' : outlook?.verdict;
    const badge = find('#outlook');
    badge.dataset.verdict = verdict ?? 'pending';
    if (verdict || isNew || badge.textContent === 'won') badge.textContent = verdict ?? '–';

    const day = state.setup.daily ? `The daily puzzle of ${state.setup.daily}. ` : '';
    setLine('standing', this.#news(game, outlook) ?? { tone: 'tip', text: day + (specialRules(state.setup) || board.instructions) });
  }

  /**
   * @param {LiveGame} game
   * @param {Outlook | undefined} outlook
   * @returns {Line | undefined}
   */
  #news(game, outlook) {
    const { state } = game;
    const newGame = { 'New game': () => openMenu(this.#games) };
    const restart = () => game.restart();
    const rewind = offerRewind(game, outlook);

    if (isWatched(game)) {
      const play = { 'Play this puzzle': () => this.#games.resume(state.setup) };
      if (state.owned) return { tone: 'note', text: 'This game is another player’s. You may watch it, but not change it.', actions: play };
      const text = 'This daily may be another player’s.';
      return { tone: 'note', text, actions: { ...play, 'It is mine': () => this.#games.adopt(game) } };
    }
    if (state.status === 'won') {
      const again = { [state.moveCount === state.par ? 'Play again' : 'Try in fewer moves']: restart };
      const next = state.setup.daily ? { 'Share result': () => openShare(game) } : newGame;
      return { tone: 'note', text: `Won in ${count(state.moveCount, 'move')}.`, actions: { ...(state.canUndo && again), ...next } };
    }
    if (state.status === 'stuck') {
      const cause = state.stuckReason === 'only-loops' ? 'Every move that is left leads back here.' : 'No move is left.';
      return { tone: 'warning', text: `Stuck! ${cause}`, actions: state.canUndo ? { ...rewind, 'Start again': restart } : newGame };
    }
    if (state.kind === 'freecell' && state.finish) {
      const { finish } = state;
      return { tone: 'note', text: 'Every card can go home.', actions: { Finish: () => game.play(finish) } };
    }
    if (outlook?.verdict !== 'unwinnable') return undefined;
    return outlook.lastWinnableMove === undefined
      ? { tone: 'warning', text: 'This game cannot be won.', actions: newGame }
      : { tone: 'warning', text: `Move ${outlook.lastWinnableMove + 1} lost the game.`, actions: rewind };
  }

  /**
   * The outlook may need the solver, so no move ever waits for it.
   *
   * @param {LiveGame} game
   */
  async #askOutlook(game) {
    const { version, status } = game.state;
    const asked = { game, version };
    this.#asked = asked;
    if (status === 'won') return;
    const outlook = await game.outlook().catch(() => undefined);
    if (asked !== this.#asked) return;
    this.#asked = outlook && { ...asked, outlook }; // after a failure, the next `show` asks again
    if (outlook && game === this.#games.current) this.show(game);
  }
}

/** @param {LiveGame} game */
function showTime({ state, clock }) {
  showScore('#time', state.elapsedMs === undefined ? undefined : duration(clock.elapsedMs));
}

/**
 * @param {string} selector
 * @param {number | string | undefined} value
 */
function showScore(selector, value = '') {
  if (find(selector).textContent !== String(value)) find(selector).textContent = String(value);
}

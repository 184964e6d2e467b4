// Help from the solver: a hint, a rewind and a review.

import * as api from '../client/api.js';
import { button, make } from '../dom.js';
import { closeDialog, openDialog } from './dialog.js';
import { say } from './message.js';
import { count } from './wording.js';

/** @import { Game, Mistake, Move, Outlook, Review } from '../../../schema.js' */
/** @import { Boards } from '../boards.js' */
/** @import { Games } from '../client/games.js' */
/** @import { Session } from '../client/session.js' */

/** An answer that comes when the player has turned to another game is dropped. */
export class Coach {
  #games;
  #boards;

  /**
   * @param {Games} games
   * @param {Boards} boards
   */
  constructor(games, boards) {
    this.#games = games;
    this.#boards = boards;
  }

  /** @param {Session} session */
  async hint(session) {
    const hint = await session.ask(api.hint);
    if (!hint || session !== this.#games.current) return;
    if (hint.move) this.#suggest(session, hint.move, `${hint.text} (${hint.movesToWin}\u00a0to\u00a0win)`);
    else say('warning', hint.text, offerRewind(session, hint));
  }

  /** @param {Session} session */
  async rewind(session) {
    await session.settled();
    const { version } = session.game;
    const made = await session.change('rewind');
    if (made && session === this.#games.current && session.game.version === version) {
      say('note', 'The game is not known to be lost, so there is nothing to rewind.');
    }
  }

  /** @param {Session} session */
  async review(session) {
    // A review has no version, so the outlook that is asked for with it lends its own.
    const review = await session.ask(async (game) => {
      const [review, outlook] = await Promise.all([api.getReview(game), api.getOutlook(game)]);
      return { ...review, ...outlook };
    });
    if (!review || session !== this.#games.current) return;
    const board = this.#boards.of(session.game);
    const items = review.mistakes.map((mistake) =>
      make('li', {},
        make('p', {},
          make('strong', {}, `Move ${mistake.number} ${mistake.cost === 'detour' ? 'was a detour' : 'lost the game'}. `),
          `You played ${board.name(mistake.move)}. Better: ${board.name(mistake.better)}.`),
        button('Go back', () => this.#revisit(session, mistake))));
    openDialog('Review', make('p', {}, summarize(review, session.game)), make('ol', { class: 'mistakes' }, ...items));
  }

  /**
   * @param {Session} session
   * @param {Mistake} mistake
   */
  async #revisit(session, { number, better }) {
    closeDialog();
    if (session.game.moveCount >= number) await session.change('undo', session.game.moveCount - number + 1);
    if (session !== this.#games.current || session.isBusy || session.game.moveCount !== number - 1) return;
    this.#suggest(session, better, `Before move ${number}. Try ${this.#boards.of(session.game).name(better)}.`);
  }

  /**
   * @param {Session} session
   * @param {Move} move
   * @param {string} text
   */
  #suggest(session, move, text) {
    this.#boards.unpoint();
    this.#boards.of(session.game).point(move);
    say('note', text, { 'Play it': () => session.play([move]) });
  }
}

/**
 * Rewind, if there is a position to rewind to.
 *
 * @param {Session} session
 * @param {Outlook} outlook
 */
export function offerRewind(session, { lastWinnableMove }) {
  return lastWinnableMove === undefined ? undefined : { Rewind: () => session.change('rewind') };
}

/**
 * @param {Review & Outlook} review
 * @param {Game} game
 */
function summarize({ mistakes, complete, verdict }, { moveCount, par }) {
  if (verdict === 'unwinnable' && complete && mistakes.length === 0) return 'This game could not be won even from its start, so no move is to blame.';
  const sentences = [`${count(mistakes.length, 'mistake')} in ${count(moveCount, 'move')}.`];
  // To tell a detour takes the shortest win, and a game in which that is known has a par.
  if (par === undefined) sentences.push('In this puzzle the review looks only for the move that lost the game, and not for detours.');
  if (!complete) sentences.push('The solver gave up before the end, so there may be more.');
  return sentences.join(' ');
}

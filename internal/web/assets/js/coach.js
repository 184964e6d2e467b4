// Help from the solver: a hint, a rewind and a review.

import { puzzled } from './connection.js';
import { closeDialog, openDialog } from './dialog.js';
import { board, button, make } from './dom.js';
import { isWatched } from './guest-dailies.js';
import { attempt, say } from './message.js';
import { count } from './wording.js';

/** @import { LiveGame, Mistake, Move, Outlook, Review } from '../../embed.js' */
/** @import { Games } from './games.js' */

/** An answer that comes when the player has turned to another game is dropped. */
export class Coach {
  #games;

  /** @param {Games} games */
  constructor(games) {
    this.#games = games;
  }

  /** @param {LiveGame} game */
  async hint(game) {
    const hint = await game.hint();
    if (game !== this.#games.current) return;
    if (hint.move) suggest(game, hint.move, [hint.text, hint.why, `(${hint.movesToWin}\u00a0to\u00a0win)`].filter(Boolean).join(' '));
    else say('warning', hint.text, offerRewind(game, hint));
  }

  /** @param {LiveGame} game */
  async rewind(game) {
    await game.synced();
    const { version } = game.state;
    await game.rewind();
    if (game === this.#games.current && game.state.version === version) {
      say('note', 'The game is not known to be lost, so there is nothing to rewind.');
    }
  }

  /** @param {LiveGame} game */
  async review(game) {
    if (!game.ahead) await game.refresh(); // a review does not say which version it is of
    // In another guest's daily, `game.review()` would count as help for that guest.
    /** @type {Promise<Review>} */
    const asked = isWatched(game) ? puzzled.request('GET', `/v1/games/${game.id}/review`) : game.review();
    const [review, outlook] = await Promise.all([asked, game.outlook()]);
    if (game !== this.#games.current) return;
    const items = review.mistakes.map((mistake) =>
      make('li', {}, make('p', {}, mistake.text), isWatched(game) ? '' : button('Go back', () => attempt(this.#revisit(game, mistake)))));
    openDialog('Review', make('p', {}, summarize(review, outlook, game)), make('ol', { class: 'mistakes' }, ...items));
  }

  /**
   * @param {LiveGame} game
   * @param {Mistake} mistake
   */
  async #revisit(game, { number, better, text }) {
    closeDialog();
    if (game.state.moveCount >= number) game.undo(game.state.moveCount - number + 1);
    await game.synced();
    if (game === this.#games.current && game.state.moveCount === number - 1) suggest(game, better, text);
  }
}

/**
 * @param {LiveGame} game
 * @param {Move} move
 * @param {string} text
 */
function suggest(game, move, text) {
  board.hint = move;
  say('note', text, { 'Play it': () => game.play(move) });
}

/**
 * Rewind, if there is a position to rewind to.
 *
 * @param {LiveGame} game
 * @param {Outlook | undefined} outlook
 */
export function offerRewind(game, outlook) {
  return outlook?.lastWinnableMove === undefined ? undefined : { Rewind: () => game.rewind() };
}

/**
 * @param {Review} review
 * @param {Outlook} outlook
 * @param {LiveGame} game
 */
function summarize({ mistakes, complete }, { verdict }, game) {
  const { moveCount, par, wonAt } = game.state;
  const wasNeverWinnable = verdict === 'unwinnable' && complete && mistakes.length === 0;
  if (wasNeverWinnable) return 'This game could not be won even from its start, so no move is to blame.';
  const sentences = [`${count(mistakes.length, 'mistake')} in ${count(moveCount, 'move')}.`];
  // To tell a detour takes the shortest win, and a game in which that is known has a par.
  if (par === undefined) sentences.push('In this puzzle the review looks only for the move that lost the game, and not for detours.');
  if (!complete) sentences.push('The solver gave up before the end, so there may be more.');
  if (!wonAt && !isWatched(game)) sentences.push('A review before the win counts as help.');
  return sentences.join(' ');
}

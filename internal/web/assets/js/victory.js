// The panel that announces a win. It has no button, since it appears under a
// pointer that may still be clicking; the message line has them.

import { find } from './dom.js';
import { isWatched } from './guest-dailies.js';
import { drawStanding } from './standing.js';
import { count, duration } from './wording.js';

/** @import { LiveGame } from '../../embed.js' */

/** @type {string | undefined} The id and version of the win whose standing is shown, or on its way. */
let asked;

/**
 * Fills the panel in. The style sheet shows it once the board is at rest.
 *
 * @param {LiveGame} game
 * @param {boolean} bySolver
 */
export function showVictory(game, bySolver) {
  const { status, moveCount, par, bestUnassisted, firstWin, elapsedMs, assisted, hintsUsed, solutionShown } = game.state;
  if (status !== 'won') return;

  // Help after the first win leaves `assisted` as it was.
  const helped = assisted || hintsUsed > 0 || solutionShown;
  // The clock runs on through a restart, so only the first win has a time of its own.
  const time = firstWin?.elapsedMs && firstWin.elapsedMs === elapsedMs ? ` in ${duration(firstWin.elapsedMs)}` : '';
  const help = solutionShown ? ', with the solver’s help' : ', with help';
  const sentences = [`${count(moveCount, 'move')}${time}${helped && !bySolver ? help : ''}.`];
  if (par !== undefined) sentences.push(moveCount === par ? 'It cannot be done in fewer.' : `Par is ${par}.`);
  if (bestUnassisted !== undefined && bestUnassisted !== moveCount && !isWatched(game)) sentences.push(`Your best is ${bestUnassisted}.`);

  const praise = moveCount === par ? 'Perfect!' : 'You won!';
  const title = bySolver ? 'The solver won' : helped ? 'Solved' : praise;
  find('#victory-title').textContent = isWatched(game) ? 'They won' : title;
  find('#victory-text').textContent = sentences.join(' ');
  showStanding(game);
}

/** @param {LiveGame} game */
async function showStanding(game) {
  const win = `${game.id} ${game.state.version}`;
  if (win === asked) return;
  asked = win;
  find('#standing').replaceChildren();
  if (isWatched(game)) return;
  const standing = await game.standing().catch(() => undefined);
  if (win !== asked) return;
  if (standing) find('#standing').replaceChildren(...drawStanding(standing, game.state));
  else asked = undefined; // the page's next look at the game asks again
}

// The panel that announces a win. It has no button, since it appears under a
// pointer that may still be clicking; the message line has them.

import * as api from '../client/api.js';
import { find } from '../dom.js';
import { drawStanding } from './standing.js';
import { count, duration } from './wording.js';

/** @import { Game } from '../../../schema.js' */

/** @type {string | undefined} The id and version of the win that the panel holds. */
let shown;

/**
 * Fills the panel in. The style sheet shows it once the board is at rest.
 *
 * @param {Game} game
 */
export async function prepareVictory(game) {
  const win = game.status === 'won' ? `${game.id} ${game.version}` : undefined;
  if (win === shown) return;
  shown = win;
  if (!win) return;

  const { moveCount, par, bestUnassisted, firstWin } = game;
  const helped = game.assisted || moveCount < (bestUnassisted ?? 0);
  // The clock runs on through a restart, so only the first win has a time of its own.
  const time = firstWin?.elapsedMs && firstWin.elapsedMs === game.elapsedMs ? ` in ${duration(firstWin.elapsedMs)}` : '';
  const sentences = [`${count(moveCount, 'move')}${time}${helped ? ', with help' : ''}.`];
  if (par !== undefined) sentences.push(moveCount === par ? 'It cannot be done in fewer.' : `Par is ${par}.`);
  if (bestUnassisted !== undefined && bestUnassisted !== moveCount) sentences.push(`Your best is ${bestUnassisted}.`);

  find('#victory-title').textContent = helped ? 'Solved' : moveCount === par ? 'Perfect!' : 'You won!';
  find('#victory-text').textContent = sentences.join(' ');
  find('#standing').replaceChildren();
  const standing = await api.getStanding(game).catch(() => undefined);
  if (standing && win === shown) find('#standing').replaceChildren(...drawStanding(standing, game));
}

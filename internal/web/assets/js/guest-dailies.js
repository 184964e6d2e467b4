// Whose daily is it, if it has no owner? The server lets anyone change such a game, but a daily
// is one person's attempt. So the page takes it for another's, unless this browser started it.

import { keep, recall } from './storage.js';

/** @import { GameSummary, LiveGame } from '../../embed.js' */

const mostKept = 100;

/** The ids of those that were started here. That happens only if the page could not become a player. */
let started = recallStarted();

/** @param {Pick<GameSummary, 'id' | 'owned' | 'setup'>} game */
export function isOthersDaily({ id, owned, setup }) {
  return setup.daily !== undefined && !owned && ![...started, ...recallStarted()].includes(id); // another tab may have added it
}

/**
 * Notes that the player has started a game.
 *
 * @param {LiveGame} game
 */
export function markAsOwn(game) {
  if (isOthersDaily(game.state)) {
    started = [...new Set([...recallStarted(), ...started, game.id])].slice(-mostKept);
    keep('guest-dailies', started.join(' '));
  }
  return game;
}

/**
 * Makes another guest's daily `watched`, as another player's game is. The page and the board go by that property.
 *
 * @param {LiveGame} game
 */
export function markIfOthers(game) {
  if (!isOthersDaily(game.state)) return game;
  return Object.defineProperty(game, 'watched', { configurable: true, get: () => !started.includes(game.id) });
}

function recallStarted() {
  return recall('guest-dailies')?.split(' ') ?? [];
}

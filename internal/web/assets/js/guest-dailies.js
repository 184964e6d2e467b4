// Whose daily is it, if it has no owner? The server lets anyone change such a game, but a daily
// is one person's attempt. So the page takes it for another's, unless this browser started it,
// or the player says that it is theirs.

import { keep, recall } from './storage.js';

/** @import { GameSummary, LiveGame } from '../../embed.js' */

const mostKept = 100;

/** The ids of the player's own. They are held here too, because the browser may refuse to keep them. */
let own = recallOwn();

/** @param {Pick<GameSummary, 'id' | 'owned' | 'setup'>} game */
export function isOthersDaily({ id, owned, setup }) {
  return setup.daily !== undefined && !owned && ![...own, ...recallOwn()].includes(id); // another tab may have added it
}

/**
 * Notes that a game is the player's. The server is not told, so whoever else has its id can still play it.
 *
 * @param {LiveGame} game
 */
export function markAsOwn(game) {
  if (isOthersDaily(game.state)) {
    own = [...new Set([...recallOwn(), ...own, game.id])].slice(-mostKept);
    keep('guest-dailies', own.join(' '));
  }
  return game;
}

/**
 * Whether the page only lets the player watch a game: it is another player's, or another guest's daily.
 *
 * @param {LiveGame} game
 */
export function isWatched(game) {
  return game.watched || isOthersDaily(game.state);
}

function recallOwn() {
  return recall('guest-dailies')?.split(' ') ?? [];
}

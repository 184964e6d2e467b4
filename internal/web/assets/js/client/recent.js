// The games that this browser has shown. The server knows only which was last changed.

import { browserStorage } from './storage.js';

/** @import { Game } from '../../../schema.js' */

const mostGames = 50;

/** @returns {Pick<Game, 'id' | 'setup'>[]} The latest first. */
export function recentGames() {
  return JSON.parse(browserStorage.get('recent') ?? '[]');
}

/** @param {Game} game */
export function remember({ id, setup }) {
  browserStorage.set('recent', JSON.stringify([{ id, setup }, ...others(id)].slice(0, mostGames)));
}

/** @param {string} id */
export function forget(id) {
  browserStorage.set('recent', JSON.stringify(others(id)));
}

/** @param {string} id */
const others = (id) => recentGames().filter((game) => game.id !== id);

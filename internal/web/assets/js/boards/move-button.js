// A part of a board that makes one move: a light, or a square.

import { make } from '../dom.js';

/** @import { Move } from '../../../schema.js' */
/** @import { Play } from '../boards.js' */

/**
 * It is marked for as long as its move waits to be drawn.
 *
 * @param {string} className
 * @param {Move} move
 * @param {Play} play
 */
export function moveButton(className, move, play) {
  const element = make('button', { class: className, tabindex: '-1' });
  element.addEventListener('click', async () => {
    element.classList.add('queued');
    await play(move);
    element.classList.remove('queued');
  });
  return element;
}

/** @param {HTMLElement | undefined} element */
export function pointAt(element) {
  element?.classList.add('hinted');
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

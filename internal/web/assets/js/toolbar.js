// The buttons that act on the current game, and their keys.

import { find, onClick } from './dom.js';
import { isWatched } from './guest-dailies.js';
import { attempt } from './message.js';
import { openPaste } from './new-game.js';
import { openShare } from './share.js';

/** @import { LiveGame } from '../../embed.js' */
/** @import { Coach } from './coach.js' */
/** @import { Games } from './games.js' */
/** @import { Playback } from './playback.js' */

/**
 * @param {Games} games
 * @param {Coach} coach
 * @param {Playback} playback
 */
export function connectToolbar(games, coach, playback) {
  /** @type {Record<string, (game: LiveGame) => unknown>} */
  const actions = {
    '#undo': (game) => game.undo(),
    '#redo': (game) => game.redo(),
    '#restart': (game) => game.restart(),
    '#rewind': (game) => coach.rewind(game),
    '#hint': (game) => coach.hint(game),
    '#review': (game) => coach.review(game),
    '#solve': (game) => playback.start(game),
    '#paste': (game) => openPaste(games, game.state),
    '#share': openShare,
  };
  for (const [selector, action] of Object.entries(actions)) {
    onClick(selector, () => {
      const game = games.current;
      // A change that is still on its way may make possible what looks impossible now.
      if (!game || (find(selector).ariaDisabled === 'true' && !game.ahead)) return;
      if (find(selector).closest('.toolbar')) playback.stop();
      attempt(action(game));
    });
  }

  document.addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event);
    if (!shortcut) return;
    event.preventDefault(); // or Ctrl+Z would go on to undo what was last typed, and take the focus there
    // A held key goes at the server's pace, so that it stops when it is let go.
    if (!event.repeat || find('#message').dataset.waiting !== 'true') find(`[aria-keyshortcuts=${shortcut}]`).click();
  });
}

/** @param {KeyboardEvent} event */
function shortcutOf({ key, target, altKey, ctrlKey, metaKey, shiftKey }) {
  const letter = key?.toUpperCase(); // a browser's autofill sends no key
  const command = ctrlKey || metaKey;
  // The fields outside the dialog take no letters, but have an undo of their own.
  const elsewhere = target instanceof Element && target.closest(command ? 'dialog, input[type=number]' : 'dialog');
  if (elsewhere || altKey || !(command ? ['Z', 'Y'] : ['Z', 'Y', 'H']).includes(letter)) return undefined;
  return letter === 'Z' && shiftKey ? 'Y' : letter;
}

/** @param {LiveGame} game */
export function showToolbar(game) {
  const { canUndo, canRedo, status } = game.state;
  const watched = isWatched(game);
  const playing = status !== 'won' && !watched;
  const enabled = {
    '#undo': canUndo && !watched,
    '#redo': canRedo && !watched,
    '#restart': canUndo && !watched,
    '#rewind': canUndo && playing,
    '#hint': playing,
    '#solve': playing,
    '#review': canUndo,
  };
  // Unlike `disabled`, this lets a button keep the keyboard's focus.
  for (const [selector, on] of Object.entries(enabled)) find(selector).ariaDisabled = String(!on);
}

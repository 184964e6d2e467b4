// The buttons that act on the current game, and their keys.

import { find } from '../dom.js';
import { openPaste } from './new-game.js';
import { openShare } from './share.js';

/** @import { Games } from '../client/games.js' */
/** @import { Session } from '../client/session.js' */
/** @import { Coach } from './coach.js' */
/** @import { Playback } from './playback.js' */

/**
 * @param {Games} games
 * @param {Coach} coach
 * @param {Playback} playback
 */
export function connectToolbar(games, coach, playback) {
  /** @type {Record<string, (session: Session) => unknown>} */
  const actions = {
    '#undo': (session) => session.change('undo'),
    '#redo': (session) => session.change('redo'),
    '#restart': (session) => session.change('restart'),
    '#rewind': (session) => coach.rewind(session),
    '#hint': (session) => coach.hint(session),
    '#review': (session) => coach.review(session),
    '#solve': (session) => playback.start(session),
    '#paste': (session) => openPaste(games, session.game),
    '#share': openShare,
  };
  for (const [selector, action] of Object.entries(actions)) {
    const control = find(selector);
    // A change that is still on its way may make possible what looks impossible now.
    control.addEventListener('click', () => games.current && (control.ariaDisabled !== 'true' || games.current.isBusy) && action(games.current));
  }

  document.addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event);
    if (!shortcut) return;
    event.preventDefault(); // or Ctrl+Z would go on to undo what was last typed, and take the focus there
    // A held key goes at the server's pace, so that it stops when it is let go.
    if (!event.repeat || find('#stage').ariaBusy !== 'true') find(`[aria-keyshortcuts=${shortcut}]`).click();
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

/** @param {Session} session */
export function showToolbar({ game, isAhead }) {
  const canUndo = game.canUndo || isAhead;
  const playing = game.status !== 'won';
  const enabled = {
    '#undo': canUndo,
    '#redo': game.canRedo && !isAhead,
    '#restart': canUndo,
    '#rewind': canUndo && playing,
    '#hint': playing,
    '#solve': playing,
    '#review': canUndo,
  };
  // Unlike `disabled`, this lets a button keep the keyboard's focus.
  for (const [selector, on] of Object.entries(enabled)) find(selector).ariaDisabled = String(!on);
}

// The line under the board.

import { puzzled } from './connection.js';
import { button, find, keepingFocus } from './dom.js';
import { explain } from './wording.js';

/**
 * @typedef {'tip' | 'note' | 'warning' | 'error'} Tone
 * @typedef {Record<string, () => unknown>} Actions By the labels of their buttons.
 * @typedef {{ tone: Tone, text: string, actions?: Actions }} Line
 */

/**
 * The first line that is there is shown, with the first actions that are there.
 * So a passing remark never takes away a standing offer.
 *
 * @type {Record<'connection' | 'remark' | 'playback' | 'standing', Line | undefined>}
 */
const lines = { connection: undefined, remark: undefined, playback: undefined, standing: undefined };

/** @type {Actions} */
let offered = {};
let lastPressed = '';
let attempts = 0;

/**
 * @param {keyof typeof lines} name
 * @param {Line | undefined} line
 */
export function setLine(name, line) {
  lines[name] = line;
  const present = Object.values(lines).filter((line) => line !== undefined);
  const { tone = 'tip', text = '' } = present[0] ?? {};
  find('#message').dataset.tone = tone;
  if (find('#message-text').textContent !== text) find('#message-text').textContent = text;
  offered = present.find(({ actions }) => actions)?.actions ?? {};
  keepingFocus(showActions);
}

/**
 * Makes a remark, which stays until the next move.
 *
 * @param {Tone} tone
 * @param {string} text
 * @param {Actions} [actions]
 */
export function say(tone, text, actions) {
  setLine('remark', { tone, text, actions });
}

export const hasRemark = () => lines.remark !== undefined;

/**
 * Shows that the player waits for some work, and tells them if it fails.
 *
 * @param {unknown} work A promise, or a result that is there already.
 */
export async function attempt(work) {
  attempts++;
  showWaiting();
  try {
    await work;
  } catch (error) {
    sayError(error);
  } finally {
    attempts--;
    showWaiting();
  }
}

export function showWaiting() {
  const isSending = puzzled.pending > 0;
  find('#message').dataset.waiting = String(attempts > 0 || isSending);
  const text = 'The server has not confirmed that yet. The page keeps trying, and nothing will be done twice.';
  setLine('connection', isSending && !puzzled.online ? { tone: 'warning', text } : undefined);
}

/**
 * @param {unknown} error
 * @param {Actions} [actions]
 */
export function sayError(error, actions) {
  say('error', explain(error), actions);
}

/** Buttons are relabelled and not replaced, so that none vanishes under a click or a key. */
function showActions() {
  const place = find('#message-actions');
  const labels = Object.keys(offered);
  while (place.children.length > labels.length) place.lastElementChild?.remove();
  for (const [index, label] of labels.entries()) {
    const control = place.children[index] ?? place.appendChild(button(label, press));
    if (control.textContent !== label) control.textContent = label;
  }
}

/** @param {MouseEvent} event */
function press({ currentTarget, detail }) {
  const label = currentTarget instanceof Node ? (currentTarget.textContent ?? '') : '';
  if (detail > 1 && label !== lastPressed) return; // the rest of a double-click on what was here before
  lastPressed = label;
  attempt(Promise.resolve().then(offered[label]));
}

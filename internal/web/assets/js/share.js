// Sharing a game by its transcript. Its id, which is a secret, stays out of the links.

import { replayLink } from './address.js';
import { puzzleOf } from './catalog.js';
import { chosenColors } from './colors.js';
import { openDialog } from './dialog.js';
import { button, copy, make } from './dom.js';
import { isWatched } from './guest-dailies.js';
import { count, duration } from './wording.js';

/** @import { FirstWin, Game, LiveGame } from '../../embed.js' */

/** @param {LiveGame} game */
export async function openShare(game) {
  const { setup, notation } = await game.transcript();
  const { firstWin } = game.state;
  const result = setup.daily && firstWin && !isWatched(game) && [
    make('p', {}, 'Your result gives nothing away. Its link leads to the puzzle, with none of your moves.'),
    copyable('result', make('textarea', { rows: '4' }, `${resultOf(game.state, firstWin)}\n${replayLink({ setup, notation: '' })}`)),
  ];
  const picture = new URLSearchParams({ setup: JSON.stringify(setup), notation, ...(setup.kind === 'lights-out' && chosenColors()) });
  openDialog('Share',
    ...(result || []),
    make('p', {}, 'This link opens a replay of your moves. Whoever has it can try the puzzle too, but cannot touch your game.'),
    copyable('link', make('input', { value: replayLink({ setup, notation }) })),
    make('a', { href: `/v1/board.svg?${picture}`, target: '_blank' }, 'The board as an SVG picture'));
}

/**
 * @param {Game} game
 * @param {FirstWin} win
 */
function resultOf({ kind, setup, par, assisted }, { moves, elapsedMs }) {
  const help = assisted ? 'with help' : 'no help';
  const facts = [count(moves, 'move'), par !== undefined && `par ${par}`, elapsedMs && duration(elapsedMs), help];
  return `Daily ${puzzleOf(kind).name}, ${setup.daily}\n${facts.filter(Boolean).join(' · ')}`;
}

/**
 * @param {'result' | 'link'} name
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
function copyable(name, field) {
  Object.assign(field, { readOnly: true, ariaLabel: { result: 'Result', link: 'Link' }[name] });
  const control = button(`Copy ${name}`, async () => {
    field.select();
    if (await copy(field.value)) control.textContent = 'Copied';
  });
  Object.assign(control, { className: 'primary', autofocus: true });
  return make('div', { class: 'link' }, field, control);
}

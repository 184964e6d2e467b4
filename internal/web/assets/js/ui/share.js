// Sharing a game by its transcript. Its id, which is a secret, stays out of the links.

import * as api from '../client/api.js';
import { button, copy, make } from '../dom.js';
import { replayLink } from './address.js';
import { chosenColors } from './colors.js';
import { openDialog } from './dialog.js';

/** @import { Session } from '../client/session.js' */

/** @param {Session} session */
export async function openShare(session) {
  await session.settled();
  const transcript = await api.getTranscript(session.game);
  const link = make('input', { readonly: '', value: replayLink(transcript), 'aria-label': 'Link' });
  const control = button('Copy link', async () => {
    link.select();
    if (await copy(link.value)) control.textContent = 'Copied';
  });
  control.classList.add('primary');

  const { setup, notation } = transcript;
  const picture = new URLSearchParams({ setup: JSON.stringify(setup), notation, ...(setup.kind === 'lights-out' && chosenColors()) });
  openDialog('Share',
    make('p', {}, 'This link opens a replay of your moves. Whoever has it can try the puzzle too, but cannot touch your game.'),
    make('div', { class: 'link' }, link, control),
    make('a', { href: `/v1/board.svg?${picture}`, target: '_blank' }, 'The board as an SVG picture'));
  control.focus();
}

// Lights Out with no rule and no bundler. docs/package.md says how to run it.

import { connect } from 'puzzled';

navigator.serviceWorker?.register('offline.js');

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const say = (/** @type {string} */ text) => (element('message').textContent = text);
addEventListener('error', ({ error }) => say(error.message));
addEventListener('unhandledrejection', ({ reason }) => say(reason.message));

const puzzled = await connect({ baseUrl: new URLSearchParams(location.search).get('server') ?? 'http://127.0.0.1:8080' });
const game = location.hash ? await puzzled.open(location.hash.slice(1)) : await puzzled.start({ kind: 'lights-out', par: 8 });
history.replaceState(null, '', `#${game.id}`);

const lights = Array.from({ length: 25 }, (_, index) => {
  const move = { row: Math.floor(index / 5), col: index % 5 };
  const button = element('board').appendChild(document.createElement('button'));
  button.ariaLabel = `row ${move.row + 1}, column ${move.col + 1}`;
  button.onclick = () => game.play(move);
  return button;
});
element('undo').onclick = () => game.undo();
element('hint').onclick = async () => say((await game.hint()).text);

/** @param {import('puzzled').State} state */
function draw(state) {
  if (state.kind !== 'lights-out') return;
  const lit = state.board.lights.flat();
  lights.forEach((button, index) => (button.ariaPressed = String(lit[index])));
  element('status').textContent = `${state.status === 'won' ? 'Won in' : 'Moves:'} ${state.moveCount}`;
}

function drawSync() {
  element('pending').textContent = puzzled.pending > 0 ? `Waiting for the server: ${puzzled.pending}` : 'Saved';
  for (const notice of puzzled.notices) {
    say(notice.text);
    puzzled.dismiss(notice);
  }
}

game.subscribe(draw);
puzzled.subscribe(drawSync);
draw(game.state);
drawSync();

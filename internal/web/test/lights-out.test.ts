import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Move } from '../schema.js';
import { assertBoard, light, lights, pressTwice } from './boards.js';
import { animated, boxOf, eventually, Playground } from './playground.js';
import { createGame, origin, solve } from './server.js';

const lit = ({ page }: Playground) => page.locator('.light[aria-pressed=true]').count();

test('a win over par is tried again in fewer moves', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', size: 3 });
  const solution = await solve(await ui.game());
  await ui.shows('#par', '5');

  await pressTwice(ui, { row: 0, col: 1 });
  for (const move of solution) await light(ui, move).click();
  await ui.won('You won!');
  await ui.shows('#victory-text', /^7 moves( in [\d:]+)?\. Par is 5\.$/);
  assert.equal(await lit(ui), 0);

  // The rest of a double-click, whose first half was meant for what stood here before.
  await ui.button('Try in fewer moves').dispatchEvent('click', { detail: 2 });
  await ui.settle();
  await ui.won('You won!');

  await ui.press('Try in fewer moves');
  await ui.shows('#best', '7');
  assert.equal(await lit(ui), 9);
  for (const move of solution) await light(ui, move).click();
  await ui.won('Perfect!');
  await ui.shows('#best', '5');
});

test('the solver’s win is not shown as the player’s best', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', size: 1 });
  await ui.press('Solve');
  await ui.won('The solver won');
  assert.ok(await ui.page.locator('#best').isHidden());

  await ui.visit(`/#game=${(await createGame({ kind: 'lights-out', position: '010/111/010' })).id}`);
  await pressTwice(ui, { row: 0, col: 0 });
  await light(ui, { row: 1, col: 1 }).click();
  await ui.won('You won!');
  await ui.press('Try in fewer moves');
  await ui.press('Solve');
  await ui.won('The solver won');
  await ui.shows('#victory-text', /^1 move\..* Your best is 3\.$/);
  await ui.shows('#best', '3');
});

test('after a perfect win, the solver’s win is not called perfect, even after a reload', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', position: '010/111/010' });
  await light(ui, { row: 1, col: 1 }).click();
  await ui.won('Perfect!');
  await ui.press('Play again');
  await ui.press('Solve');
  await ui.won('The solver won');
  await ui.reload();
  await ui.won('Solved');
  await ui.shows('#victory-text', /with the solver’s help/);
});

test('clicks that go on after the winning one leave the win on show', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', position: '010/111/010' }, animated);
  const { x, y, width, height } = await boxOf(light(ui, { row: 1, col: 1 }));
  await ui.page.mouse.dblclick(x + width / 2, y + height / 2);
  await ui.page.locator('#victory').waitFor();
  for (const share of [0.2, 0.5, 0.8]) await ui.page.mouse.click(x + width / 2, y + height * share);
  assert.equal(await ui.page.locator('#victory button').count(), 0);
  await ui.settle();
  await ui.won('Perfect!');
  await ui.shows('#message-text', 'Won in 1 move.');
});

test('with three states, a press and its undo are drawn as the server has them', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', states: 3, position: '012/120/201' });
  const release = ui.network.hold(/sync$/);
  await light(ui, { row: 0, col: 1 }).click();
  await eventually(async () => assert.equal(await lights(ui), '120\n100\n201\n'));
  release();
  await ui.reachesMove(1);
  await assertBoard(ui);
  await ui.press('Undo');
  assert.equal(await lights(ui), '012\n120\n201\n');
});

test('a game is won by keyboard', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', size: 2 });
  await ui.reach(ui.page.locator('.grid'), 'Tab');
  for (const key of ['Enter', 'ArrowDown', 'Space', 'ArrowRight', 'Enter', 'ArrowUp', 'Enter']) await ui.page.keyboard.press(key);
  await ui.won('Perfect!');
});

test('the colours outlive a reload, and go into the picture', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out' });
  await light(ui, { row: 0, col: 0 }).click();
  await ui.reachesMove(1);
  await ui.field('On').fill('#00ff00');
  await ui.field('Off').fill('#000080');
  await ui.reload();
  const color = (move: Move) => light(ui, move).evaluate((node) => getComputedStyle(node).backgroundColor);
  assert.deepEqual([await color({ row: 3, col: 3 }), await color({ row: 0, col: 0 })], ['rgb(0, 255, 0)', 'rgb(0, 0, 128)']);

  await ui.press('Share');
  const picture = await fetch(new URL((await ui.page.getByRole('link', { name: 'SVG' }).getAttribute('href')) ?? '', origin));
  assert.match(await picture.text(), /#000080[^]*#00ff00/);
});

test('a review finds a detour, and goes back to it', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', size: 3 });
  for (const move of [{ row: 0, col: 0 }, { row: 0, col: 1 }, { row: 1, col: 1 }]) await light(ui, move).click();
  await ui.press('Review');
  await ui.shows('.mistakes li', /Move 2 cost 2 extra moves. It was better to press/);
  await ui.press('Go back');
  await ui.reachesMove(1);
  assert.equal(await ui.page.locator('.light.hinted').count(), 1);
});

// The clock, the standing, statistics and the calendar.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Setup } from '../schema.js';
import { light, make, pressTwice } from './boards.js';
import { isChromium } from './browser.js';
import { eventually, Playground } from './playground.js';
import { createGame, createPlayer, getGame, getStanding, playMoves, solve } from './server.js';

const corner = { row: 0, col: 0 };

test('the clock runs from the first move, stops while the game is left, and reaches the server', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', position: '010/111/010' });
  await ui.stopClock();
  await ui.reload();
  await ui.page.clock.fastForward('05:00');
  await light(ui, corner).click();
  await ui.reachesMove(1);
  await ui.shows('#time', '0:00');
  await ui.page.clock.fastForward('01:30');
  await ui.shows('#time', '1:30');

  const { id } = await ui.game();
  await ui.press('Hop-over');
  await eventually(async () => assert.equal((await getGame(id)).elapsedMs, 90_000));
  await ui.page.clock.fastForward('05:00');
  await ui.press('Lights Out');
  await ui.page.clock.fastForward('00:05');
  for (const move of [corner, { row: 1, col: 1 }]) await light(ui, move).click();
  await ui.shows('#victory-text', '3 moves in 1:35. Par is 1.');
  await ui.page.clock.fastForward('05:00');
  await ui.shows('#time', '1:35');
});

test('a game that is only looked at is given no time, however slow the page', async (t) => {
  const ui = await Playground.open(t, { kind: 'hop-over' });
  await ui.page.addInitScript('{ const now = performance.now.bind(performance); let lag = 0; performance.now = () => now() + ++lag; }');
  await ui.reload();
  assert.deepEqual([ui.network.changes('report'), (await ui.game()).elapsedMs], [[], 0]);
});

test('a win shows the standing as a histogram', async (t) => {
  const setup: Setup = { kind: 'lights-out', par: 2, seed: isChromium ? 1 : 2 }; // the browsers share a server
  const start = await createGame(setup);
  const solution = await solve(start);
  for (const detour of [[], [], [corner, corner, corner, corner], [corner, corner, corner, corner]]) {
    const token = await createPlayer();
    await playMoves(await createGame(setup, token), [...detour, ...solution], token);
  }
  await eventually(async () => assert.equal((await getStanding(start)).winners, 4)); // other players' games are counted late

  const ui = await Playground.open(t, `/#replay=${JSON.stringify(setup)}`);
  await ui.press('Play this puzzle');
  await pressTwice(ui, corner);
  for (const move of solution) await make(ui, move);
  await ui.won('You won!');
  await ui.shows('#standing p', '5 of 5 players won without help. Your first win beat 50% of the others.');
  const bars = await ui.page.locator('.histogram li').evaluateAll((bars) =>
    bars.map((bar) => [bar.ariaLabel, bar.ariaCurrent, Math.round((bar.querySelector('i')?.offsetHeight ?? 0) / 26)]));
  assert.deepEqual(bars, [
    ['2 moves: 2 players', 'false', 2],
    ['3 moves: 0 players', 'false', 0],
    ['4 moves: 1 player', 'true', 1],
    ['5 moves: 0 players', 'false', 0],
    ['6 moves: 2 players', 'false', 2],
  ]);
});

test('statistics count a win, and the calendar leads to a day’s puzzle and marks it', async (t) => {
  const ui = await Playground.open(t, '/');
  await ui.page.clock.setFixedTime('2026-03-10T12:00:00');
  await ui.press('Lights Out');
  await ui.press('Statistics');
  assert.ok(await ui.button('2026-03-11: not played').isDisabled());
  await ui.press('Earlier month');
  await ui.press('2026-02-28: not played');
  const game = await ui.game();
  await ui.shows('#message-text', /^The daily puzzle of 2026-02-28\./);
  for (const move of await solve(game)) await make(ui, move);
  await ui.won('Perfect!');
  await ui.press('Daily');
  await make(ui, corner);

  await ui.press('Statistics');
  const row = (title: string) => ui.page.locator('.record tr', { has: ui.page.getByText(title, { exact: true }) }).locator('td').allTextContents();
  assert.deepEqual([await row('Played'), await row('Won')], [['0', '2', '0'], ['0', '1', '0']]);
  assert.ok(await ui.button('2026-03-10: begun').isVisible());
  await ui.press('Earlier month');
  await ui.press('2026-02-28: won');
  assert.equal((await ui.game()).id, game.id);
});

test('a standing that failed to come is asked for again', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', size: 1 });
  ui.network.failing = /standing$/;
  await light(ui, corner).click();
  await eventually(async () => assert.ok((await ui.page.locator('#requests .failed').count()) >= 3));
  ui.network.failing = undefined;
  await ui.shows('#standing p', /player|Nobody/);
});

test('a turn of the calendar that fails says so, and skips no month', async (t) => {
  const ui = await Playground.open(t, '/');
  await ui.page.clock.setFixedTime('2026-03-10T12:00:00');
  await ui.press('Statistics');
  ui.network.down = true;
  await ui.press('Earlier month');
  await ui.shows('.calendar .fault', /did not answer/);
  ui.network.down = false;
  await ui.press('Earlier month');
  await ui.shows('.calendar h3', /February 2026/);
});

test('a token that the server does not know is replaced', async (t) => {
  const ui = await Playground.open(t, { kind: 'hop-over' });
  await ui.page.evaluate(() => localStorage.setItem('puzzled:token', `pz_${'A'.repeat(26)}`));
  await ui.visit('/');
  await make(ui, { square: 2 });
  await ui.reachesMove(1);
});

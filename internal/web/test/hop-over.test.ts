import assert from 'node:assert/strict';
import { test } from 'node:test';
import { birds, square } from './boards.js';
import { animated, boxOf, eventually, Playground, slow } from './playground.js';

test('twelve birds a side fit a desktop', async (t) => {
  const ui = await Playground.open(t, { kind: 'hop-over', pink: 12, blue: 12, gaps: 3 });
  const [first, last, stage] = await Promise.all([boxOf(square(ui, 0)), boxOf(square(ui, 26)), boxOf(ui.page.locator('#stage'))]);
  assert.ok(first.x >= stage.x && last.x + last.width <= stage.x + stage.width);
});

test('a game is won by keyboard, with undo and redo', async (t) => {
  const ui = await Playground.open(t, { kind: 'hop-over', pink: 1, blue: 1 });
  await ui.reach(ui.page.locator('.row'), 'Tab');
  for (const [keys, position] of [['Enter', '_PB'], ['z', 'P_B'], ['y', '_PB'], ['ArrowLeft Enter', 'BP_'], ['ArrowLeft Enter', 'B_P']] as const) {
    for (const key of keys.split(' ')) await ui.page.keyboard.press(key);
    await ui.settle();
    assert.equal(await birds(ui), position);
  }
  await ui.won('Perfect!');
});

test('a dead end is announced, reviewed, rewound and reset', async (t) => {
  const ui = await Playground.open(t, { kind: 'hop-over' });
  await ui.shows('#outlook', 'winnable');
  await ui.refused(() => square(ui, 0).click());
  for (const index of [2, 1]) await square(ui, index).click();
  await ui.shows('#outlook', 'unwinnable');
  await ui.shows('#message-text', 'Move 2 lost the game.');
  await square(ui, 0).click();
  await ui.shows('#message-text', 'Stuck! No move is left.');

  await ui.press('Review');
  await ui.shows('.mistakes li', /Move 2 lost the game. It was better to hop the blue bird on square 5/);
  await ui.press('Close');
  await ui.press('Rewind', '.toolbar');
  assert.equal(await birds(ui), 'PP_PBBB');
  await ui.shows('#outlook', 'winnable');

  await ui.press('Redo');
  await ui.press('Redo');
  await ui.refused(() => square(ui, 1).click());
  await ui.press('Start again'); // the offer has outlasted the refusal
  await ui.reachesMove(0);
  assert.equal(await birds(ui), 'PPP_BBB');
});

test('the solution is paused, stepped as often as Step is clicked, and played to its end', async (t) => {
  const ui = await Playground.open(t, { kind: 'hop-over', pink: 2, blue: 2 }, { ...animated, ...slow });
  await ui.stopClock();
  await ui.press('Solve');
  await ui.press('Pause');
  await ui.reachesMove(1);
  const [bar, stage] = await Promise.all([boxOf(ui.button('Step')), boxOf(ui.page.locator('#stage'))]);
  assert.ok(bar.y >= stage.y + stage.height, 'the controls cover the board');

  await ui.page.mouse.click(bar.x + 9, bar.y + 9, { clickCount: 3 });
  await ui.shows('#message-text', 'Solution 4 / 8');
  await ui.reachesMove(4);
  await ui.page.clock.resume();
  await ui.button('Play').click();
  await ui.won('The solver won');
  await eventually(async () => assert.equal(await birds(ui), 'BB_PP'));
});

test("the player's own change ends the playback", async (t) => {
  const ui = await Playground.open(t, { kind: 'hop-over', pink: 8, blue: 8 });
  await ui.button('Solve').click();
  await ui.shows('#message-text', /^Solution [1-9]/);
  await ui.press('Restart');
  await ui.shows('#message-text', /^Tap an ostrich/);
  await ui.reachesMove(0);
});

test('the playback pauses behind a menu, and gives way to a hint', async (t) => {
  const ui = await Playground.open(t, { kind: 'hop-over', pink: 8, blue: 8 });
  await ui.stopClock();
  await ui.press('Solve');
  await ui.press('New game');
  await ui.page.clock.runFor(3000);
  await ui.press('Close');
  await ui.reachesMove(1);
  await ui.press('Play');
  await ui.press('Hint');
  await ui.shows('#message-text', /^Hop the \w+ bird .*\. Every other move gets the birds stuck\./);
});

for (const isPaused of [true, false]) {
  test(`a failure is told while the playback ${isPaused ? 'is paused' : 'runs, and pauses it'}`, async (t) => {
    const ui = await Playground.open(t, { kind: 'hop-over', pink: 8, blue: 8 });
    await ui.stopClock();
    await ui.press('Solve');
    if (isPaused) await ui.press('Pause');
    await ui.reachesMove(1);
    ui.network.down = true;
    await ui.press('Daily');
    await ui.page.clock.runFor(3000);
    await ui.shows('#message-text', /did not answer/);
    await ui.shows('#moves', '1');

    ui.network.down = false;
    await ui.button('Play').click();
    await ui.shows('#message-text', 'Solution 1 / 80');
    await ui.page.clock.resume();
    await eventually(async () => assert.ok((await ui.game()).moveCount > 1));
  });
}

// Touch, and small screens.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Locator } from 'playwright-core';
import type { Game, Setup } from '../schema.js';
import { assertTable, birds, card, endgame, freecellOf, grip, light, slot, square } from './boards.js';
import { boxOf, eventually, landscape, phone, Playground } from './playground.js';
import { createGame, createPlayer, getStanding, playMoves, solve } from './server.js';

/** A touch of 65 ms. If Chrome takes it for a scroll, it makes no click of the next tap. */
async function flick({ page }: Playground, from: { x: number; y: number }, to: { x: number; y: number }): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let step = 0; step <= 5; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / 5, y: from.y + ((to.y - from.y) * step) / 5 };
    await screen.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints: [point], timestamp: start + step * 0.012 });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: start + 0.065 });
}

async function assertOnScreen(ui: Playground, elements: Locator): Promise<void> {
  const { width = 0, height = 0 } = ui.page.viewportSize() ?? {};
  const outside = await elements.evaluateAll((all, screen) => all.flatMap((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > screen.width + 1 || bottom > screen.height + 1 ? [element.outerHTML.slice(0, 80)] : [];
  }), { width, height });
  assert.deepEqual(outside, []);
}

/** Wins a guest's game and opens it, once another player's win of that puzzle has been counted. */
async function visitWinWithHistogram(ui: Playground, start: Game): Promise<void> {
  const [token, moves] = [await createPlayer(), await solve(start)];
  await playMoves(await createGame(start.setup, token), moves, token);
  await eventually(async () => assert.ok((await getStanding(start)).winners > 0));
  await ui.visit(`/#game=${(await playMoves(start, moves)).id}`);
  await ui.page.locator('.histogram').waitFor();
}

test('FreeCell is won by a finger that drags and taps', async (t) => {
  const ui = await Playground.open(t, endgame, phone);
  await flick(ui, await grip(card(ui, 'QC')), await grip(slot(ui, { to: 'cell', index: 3 })));
  await ui.reachesMove(1);
  assert.deepEqual((await freecellOf(ui)).board.cells, [[], [], [], ['QC']]);

  for (const [played, code] of ['JC', 'QD', 'QC', 'QS', 'QH', 'KC', 'KH', 'KD', 'KS'].entries()) {
    await card(ui, code).tap();
    await ui.reachesMove(played + 2);
  }
  await ui.won('You won!');
});

test('a tap that drifts is a tap, a loose double-tap is one move, and Undo works just after a flick', async (t) => {
  const ui = await Playground.open(t, endgame, phone);
  const from = await grip(card(ui, 'QS'));
  await flick(ui, from, { ...from, x: from.x + 7 });
  await ui.reachesMove(1);

  const to = await grip(slot(ui, { to: 'cell', index: 3 }));
  const undo = await boxOf(ui.button('Undo'));
  await flick(ui, await grip(card(ui, 'QC')), to);
  await ui.page.touchscreen.tap(undo.x + 9, undo.y + 9);
  await eventually(() => assert.equal(ui.network.changes('undo').length, 1));
  await ui.reachesMove(1);

  await ui.stopClock();
  const { x, y } = await grip(card(ui, 'QH'));
  await ui.page.touchscreen.tap(x - 7, y);
  await ui.page.touchscreen.tap(x + 7, y); // on the king beneath
  await ui.settle();
  assert.equal((await ui.game()).moveCount, 2);
});

test('dragging a card that cannot move gives the reason, and does not scroll the page', async (t) => {
  const ui = await Playground.open(t, endgame, phone);
  const from = await grip(card(ui, 'JC'));
  assert.equal((await ui.refused(() => flick(ui, from, { ...from, y: from.y - 40 }))).reason, 'not-a-run');
  assert.equal(await ui.page.evaluate(() => scrollY), 0);
  await assertTable(ui);
});

test('a scramble and hop-over are won by taps', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out' }, phone);
  await ui.press('Scramble');
  const game = await ui.game();
  assert.ok(game.kind === 'lights-out' && game.setup.seed !== undefined);
  for (const move of await solve(game)) await light(ui, move).tap();
  await ui.won('Perfect!');

  await ui.press('Hop-over');
  for (const move of await solve(await ui.game())) await square(ui, move.square).tap();
  await ui.won('Perfect!');
  assert.equal(await birds(ui), 'BBB_PPP');
});

test('the lights of a big board stay big enough for a finger, and scroll', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', size: 32 }, phone);
  const last = light(ui, { row: 31, col: 31 });
  assert.ok((await boxOf(last)).width >= 36);
  await last.tap();
  await ui.reachesMove(1);
  await ui.press('Hint');
  await assertOnScreen(ui, ui.page.locator('.light.hinted, #message'));
});

test('a row too long for a phone is scrolled to its gap', async (t) => {
  const ui = await Playground.open(t, { kind: 'hop-over', pink: 12, blue: 12 }, phone);
  const { x, width } = await boxOf(square(ui, 12));
  assert.ok(x > 100 && x + width < 260 && width >= 32, `the gap is at ${x}, and ${width} wide`);
});

for (const viewport of [{ width: 320, height: 568 }, { width: 568, height: 320 }]) {
  test(`a board of 7×7 and the panel of a win fit a phone of ${viewport.width}×${viewport.height}`, async (t) => {
    const start = await createGame({ kind: 'lights-out', size: 7 });
    const ui = await Playground.open(t, start.setup, { ...phone, viewport });
    const assertOnStage = async (elements: Locator) => {
      await assertOnScreen(ui, elements);
      const stage = await boxOf(ui.page.locator('#stage'));
      for (const { x, y, width, height } of await Promise.all((await elements.all()).map(boxOf))) {
        assert.ok(x >= stage.x && y >= stage.y && x + width <= stage.x + stage.width && y + height <= stage.y + stage.height);
      }
    };
    await assertOnStage(ui.page.locator('.light'));

    await visitWinWithHistogram(ui, start);
    await assertOnStage(ui.page.locator('#victory'));
    await assertOnScreen(ui, ui.page.locator('#message, .toolbar'));
  });
}

test('on a small phone on its side, a long hint covers no control, and the board stays still', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out', size: 7, seed: 1 }, { ...phone, viewport: { width: 568, height: 320 } });
  const box = (selector: string) => boxOf(ui.page.locator(selector));
  const before = await box('#stage');
  await ui.press('Hint');
  await ui.shows('#message-text', /cancels out/);
  const parts = await Promise.all(['#tabs', '#message-text', '.toolbar', '.setup', 'aside'].map(box));
  const edges = parts.flatMap(({ y, height }) => [y, y + height]);
  assert.deepEqual(edges, edges.toSorted((a, b) => a - b));
  await assertOnScreen(ui, ui.page.locator('#message, .toolbar button'));
  assert.deepEqual(await box('#stage'), before);
});

test('on a small phone, the panel of a win leaves the birds in sight', async (t) => {
  const start = await createGame({ kind: 'hop-over' });
  const ui = await Playground.open(t, '/', { ...phone, viewport: { width: 320, height: 568 } });
  await visitWinWithHistogram(ui, start);
  const [stage, panel] = [await boxOf(ui.page.locator('#stage')), await boxOf(ui.page.locator('#victory'))];
  const bird = await boxOf(ui.page.locator('.bird').first());
  assert.ok(bird.y >= panel.y + panel.height && bird.y + bird.height <= stage.y + stage.height, JSON.stringify({ stage, panel, bird }));
});

for (const [name, screen] of Object.entries({ upright: phone, 'on its side': landscape })) {
  test(`the widest boards, the message and every control are on the screen of a phone ${name}`, async (t) => {
    const setups: Setup[] = [
      { kind: 'freecell', variant: 'eight-off', deal: 1 },
      { kind: 'freecell', variant: 'relaxed-seahaven', deal: 1 },
      { kind: 'lights-out', size: 7 },
      { kind: 'hop-over', pink: 4, blue: 4, gaps: 3 },
    ];
    const ui = await Playground.open(t, '/', screen);
    for (const setup of setups) {
      await ui.visit(`/#game=${(await createGame(setup)).id}`);
      await assertOnScreen(ui, ui.page.locator('#message, .score, main :is(button, input), .slot'));
      assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), screen.viewport?.width);
      if (setup.kind === 'freecell') await assertTable(ui);
    }
  });
}

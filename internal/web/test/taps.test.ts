// Which of two quick taps on the lights are meant. The page's clock stands still, so every two taps are quick.

import assert from 'node:assert/strict';
import { type TestContext, test } from 'node:test';
import type { LiveGame, PuzzledBoard } from '../embed.js';
import type { Move, Setup } from '../schema.js';
import { light } from './boards.js';
import { isChromium } from './browser.js';
import { boxOf, type Options, Playground } from './playground.js';

const [first, next] = [{ row: 1, col: 1 }, { row: 1, col: 2 }];

const devices: Record<string, Options & { apart: number }> = {
  mouse: { apart: 6 },
  // On this tablet, a board of 32 × 32 has nearly the smallest lights that a finger is given.
  ...(isChromium && { finger: { apart: 14, viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true } }),
};

for (const [device, { apart, ...options }] of Object.entries(devices)) {
  async function open(t: TestContext, setup: Setup) {
    const ui = await Playground.open(t, setup, options);
    await ui.stopClock();
    /** Taps a light, this many pixels to the right of its middle. */
    const tap = async (move: Move, offset = 0) => {
      const { x, y, width, height } = await boxOf(light(ui, move));
      const point = [x + width / 2 + offset, y + height / 2] as const;
      await (options.hasTouch ? ui.page.touchscreen.tap(...point) : ui.page.mouse.click(...point));
    };
    const moves = async () => {
      await ui.page.locator('puzzled-board').evaluate(({ game }: PuzzledBoard) => (game as LiveGame).synced());
      return (await ui.game()).moveCount;
    };
    return { ui, tap, moves, half: (await boxOf(light(ui, first))).width / 2 };
  }

  test(`by ${device}, a double-tap on a light is one press, and a later tap is another`, async (t) => {
    const { ui, tap, moves, half } = await open(t, { kind: 'lights-out' });
    for (const [played, offset] of [apart / 2, half - 3].entries()) {
      await tap(first, -offset);
      await tap(first, offset);
      assert.equal(await moves(), played + 1);
      await ui.page.clock.runFor(1000);
    }
    await tap(first);
    await ui.page.clock.runFor(1000);
    await tap(first);
    assert.equal(await moves(), 4);
  });

  for (const states of [2, 3]) {
    test(`by ${device}, a double-tap that slips onto the next light is one press, with ${states} states`, async (t) => {
      const { ui, tap, moves, half } = await open(t, { kind: 'lights-out', size: 10, states });
      const pitch = (await boxOf(light(ui, next))).x - (await boxOf(light(ui, first))).x;
      await tap(first, half - 1);
      assert.equal(await moves(), 1, 'a tap on the very edge is lost');
      await tap(next, half - 1 + apart - pitch);
      assert.equal(await moves(), 1);
    });
  }

  test(`by ${device}, quick taps on the middles of small lights side by side are all presses`, async (t) => {
    const { tap, moves } = await open(t, { kind: 'lights-out', size: 32 });
    for (const col of [1, 2, 3, 4]) await tap({ row: 1, col });
    assert.equal(await moves(), 4);
  });

  test(`by ${device}, a double-tap on a light with three states is two presses`, async (t) => {
    const { tap, moves } = await open(t, { kind: 'lights-out', states: 3 });
    await tap(first);
    await tap(first);
    assert.equal(await moves(), 2);
  });

  test(`by ${device}, no key is ignored, nor a tap after a key or an undo`, async (t) => {
    const { ui, tap, moves } = await open(t, { kind: 'lights-out' });
    await tap(first);
    for (const key of ['Enter', 'Space']) await light(ui, first).press(key);
    await tap(first);
    await ui.reachesMove(4);
    await ui.page.keyboard.press('z');
    await ui.reachesMove(3);
    await tap(first);
    assert.equal(await moves(), 4);
  });
}

test('a click with no press, as assistive software sends it, counts after a press that was given up', async (t) => {
  const ui = await Playground.open(t, { kind: 'lights-out' });
  await ui.stopClock();
  await light(ui, first).click();
  await ui.page.mouse.down();
  await ui.page.mouse.move(0, 0);
  await ui.page.mouse.up();
  await light(ui, next).evaluate((light: HTMLElement) => light.click());
  await ui.reachesMove(2);
});

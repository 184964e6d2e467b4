// Finding the parts of each board, and reading it off the screen.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import type { FreecellBoard, FreecellGame, Game, Move, Setup } from '../schema.js';
import { boxOf, type Playground } from './playground.js';

/** The queen of clubs must leave the jack's column before anything else can go home. */
export const endgame = {
  kind: 'freecell',
  position: 'Foundations: H-J C-T D-J S-J\n: KC JC QC\n: KD QS\n: KH\n: KS QH\n: QD\n:\n:\n:\n',
} satisfies Setup;

export const card = ({ page }: Playground, code = '') => page.locator(`.card[data-card="${code}"]`);
export const slot = ({ page }: Playground, { to, index }: Move) => page.locator(`.slot[data-pile=${to}][data-index="${index}"]`);
export const light = ({ page }: Playground, { row = 0, col = 0 }: Move) =>
  page.getByLabel(new RegExp(`^Row ${row + 1}, column ${col + 1}\\b`));
export const square = ({ page }: Playground, index = 0) => page.locator('.square').nth(index);

export async function freecellOf(ui: Playground): Promise<FreecellGame> {
  const game = await ui.game();
  assert.equal(game.kind, 'freecell');
  return game;
}

/** A point near the top of a card, which shows even when the card is overlapped. */
export async function grip(element: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width } = await boxOf(element);
  return { x: x + width / 2, y: y + 6 };
}

/** Drags a card to a pile, and does not let go. */
export async function carry(ui: Playground, move: Move): Promise<void> {
  const [from, to] = await Promise.all([grip(card(ui, move.card)), grip(slot(ui, move))]);
  await ui.page.mouse.move(from.x, from.y);
  await ui.page.mouse.down();
  await ui.page.mouse.move(to.x, to.y, { steps: 2 });
}

/** Checks by the cards' places on the screen that the table shows a board: the server's, if none is given. */
export async function assertTable(ui: Playground, given?: FreecellBoard): Promise<void> {
  const { columns, cells, foundations } = given ?? (await freecellOf(ui)).board;
  const seen = await ui.page.locator('.slot').evaluateAll((slots) => slots.map((slot) => {
    const base = slot.getBoundingClientRect();
    return [...(slot.parentElement?.querySelectorAll<HTMLElement>('.card') ?? [])]
      .map((card) => ({ card, box: card.getBoundingClientRect(), layer: Number(getComputedStyle(card).zIndex) }))
      .filter(({ box }) => Math.abs(box.x - base.x) < 1 && box.y > base.y - 1 && (slot.dataset.pile === 'column' || box.y < base.y + 1))
      .sort((a, b) => a.layer - b.layer)
      .map(({ card, box }, depth, pile) => (box.y < (pile[depth - 1]?.box.y ?? 0) ? 'out of order' : card.dataset.card));
  }));
  assert.deepEqual(seen, [...cells, ...foundations, ...columns]);
}

/** The lights as they show on the screen, written like a position. */
export function lights({ page }: Playground): Promise<string> {
  return page.locator('.light').evaluateAll((lights) => lights.map((light, index) => {
    const endsRow = /column 1\b/.test(lights[index + 1]?.ariaLabel ?? 'column 1');
    return (light.ariaLabel?.match(/level (\d)/)?.[1] ?? (light.ariaPressed === 'true' ? '1' : '0')) + (endsRow ? '\n' : '');
  }).join(''));
}

/** The birds as they stand on the screen, written like a position. */
export function birds({ page }: Playground): Promise<string> {
  return page.locator('.square').evaluateAll((squares) => squares.map((square) => {
    const { x } = square.getBoundingClientRect();
    const here = [...(square.parentElement?.querySelectorAll('.bird') ?? [])].filter((bird) => Math.abs(bird.getBoundingClientRect().x - x) < 2);
    return here.map((bird) => (bird.matches('[data-color=pink]') ? 'P' : 'B')).join('') || '_';
  }).join(''));
}

/** Checks that the screen shows a game's board, of any kind: the server's, if none is given. */
export async function assertBoard(ui: Playground, given?: Game): Promise<void> {
  const game = given ?? (await ui.game());
  if (game.kind === 'freecell') await assertTable(ui, game.board);
  else assert.equal(await (game.kind === 'lights-out' ? lights(ui) : birds(ui)), game.position);
}

/** Presses a light twice, slowly enough not to be a double-click, and leaves time before a third press too. */
export async function pressTwice(ui: Playground, move: Move): Promise<void> {
  for (let presses = 0; presses < 2; presses++) await light(ui, move).click().then(() => sleep(450));
}

/** Makes a move of any kind with the mouse. */
export async function make(ui: Playground, move: Move): Promise<void> {
  if (move.card) await carry(ui, move).then(() => ui.page.mouse.up());
  else await (move.square === undefined ? light(ui, move) : square(ui, move.square)).click();
}

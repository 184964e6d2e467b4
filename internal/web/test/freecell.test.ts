import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import type { FreecellGame, Hint } from '../schema.js';
import { assertTable, card, carry, endgame, freecellOf, grip, make, slot } from './boards.js';
import { animated, boxOf, eventually, Playground, slow } from './playground.js';
import { solve } from './server.js';

test('a numbered deal is won by dragging, with the legal targets lit', async (t) => {
  const ui = await Playground.open(t, '/');
  await ui.type(ui.field('Deal'), '617');
  await ui.press('Deal');
  const start = await freecellOf(ui);
  assert.deepEqual([start.setup.deal, start.setup.autoplay], [617, 'safe']);
  await assertTable(ui);

  let longestRun = 0;
  for (const [played, move] of (await solve(start)).entries()) {
    const { legalMoves } = await freecellOf(ui);
    await carry(ui, move);
    const lit = await ui.page.locator('.target').evaluateAll((targets) => targets.map((target) => Math.round(target.getBoundingClientRect().x)));
    const legal = legalMoves.filter(({ card }) => card === move.card);
    assert.deepEqual(lit, await Promise.all(legal.map(async (to) => Math.round((await boxOf(slot(ui, to))).x))));
    longestRun = Math.max(longestRun, await ui.page.locator('.card.dragged').count());
    await ui.page.mouse.up();
    await ui.reachesMove(played + 1);
    if (played === 15) await assertTable(ui);
  }
  assert.ok(longestRun > 1, 'no run was dragged');
  await ui.won('You won!');

  const places = await ui.page.locator('.card').evaluateAll((cards) => cards.map((card) => JSON.stringify(card.getBoundingClientRect())));
  assert.equal(new Set(places).size, 52, 'the cards have not spread over the table');
  await ui.press('Undo');
  await assertTable(ui);
});

test('an illegal drop is explained, and the card goes back', async (t) => {
  const ui = await Playground.open(t, endgame);
  await carry(ui, { card: 'QC', to: 'column', index: 1 });
  assert.equal((await ui.refused(() => ui.page.mouse.up())).code, 'illegal-move');
  assert.equal(await ui.page.locator('.target').count(), 0);
  await assertTable(ui);
});

test('a click moves a card at once, and the rest can be finished', async (t) => {
  const ui = await Playground.open(t, endgame);
  await ui.stopClock();
  await card(ui, 'QC').click();
  await ui.shows('#moves', '1');
  await ui.page.clock.resume();
  await ui.reachesMove(1);
  assert.deepEqual((await freecellOf(ui)).board.columns[2], ['KH', 'QC']);
  await assertTable(ui);

  await ui.press('Finish');
  await ui.won('You won!');
});

test('a click never merely swaps two cells, or two columns', async (t) => {
  const ui = await Playground.open(t, endgame);
  await card(ui, 'KH').click();
  await ui.reachesMove(1);
  assert.deepEqual((await freecellOf(ui)).board.cells[0], ['KH']);
  await card(ui, 'KH').click();
  await ui.reachesMove(2);
  assert.deepEqual((await freecellOf(ui)).board.columns[2], ['KH']);
});

for (const gap of [0, 300, 500]) {
  test(`a double-click with ${gap} ms between the clicks makes one move home, or says why not`, async (t) => {
    const ui = await Playground.open(t, endgame);
    await ui.stopClock();
    const doubleClick = async (code: string) => {
      const { x, y } = await grip(card(ui, code));
      await ui.page.mouse.click(x, y);
      await ui.page.clock.runFor(gap);
      await ui.page.mouse.click(x, y);
      await ui.page.clock.runFor(1000);
    };
    assert.equal((await ui.refused(() => doubleClick('QC'))).reason, 'wrong-rank');
    await ui.reachesMove(0);
    await assertTable(ui);

    await doubleClick('QS'); // the second click falls on the king beneath
    await ui.reachesMove(1);
    await ui.press('Undo'); // which waits its turn behind any second move
    await ui.reachesMove(0);
    assert.equal(ui.network.sent('POST', /moves$/).length, 2);
  });
}

test('a drag that is begun before the answer to a click makes a second move', async (t) => {
  const ui = await Playground.open(t, endgame, slow);
  const release = ui.network.hold(/moves$/);
  await card(ui, 'QS').click();
  await carry(ui, { card: 'QC', to: 'cell', index: 2 });
  release();
  await ui.button('Queen of Clubs to cell 3').waitFor();
  assert.equal(await ui.page.locator('.card.dragged').count(), 1);
  await ui.page.mouse.up();
  await ui.reachesMove(2);
  assert.deepEqual((await freecellOf(ui)).board.cells, [[], [], ['QC'], []]);
  await assertTable(ui);
});

test('a card that is dropped before the answer to the last move waits where it fell', async (t) => {
  const ui = await Playground.open(t, endgame, slow);
  const release = ui.network.hold(/moves$/);
  await card(ui, 'QS').click();
  const move = { card: 'QC', to: 'cell', index: 1 } as const;
  await carry(ui, move);
  await ui.page.mouse.up();
  assert.ok(Math.abs((await boxOf(card(ui, 'QC'))).x - (await boxOf(slot(ui, move))).x) < 2);
  release();
  await ui.reachesMove(2);
  await assertTable(ui);
});

test('automatic moves set off one by one, in the order of the effects, before the answer', async (t) => {
  const ui = await Playground.open(t, { ...endgame, autoplay: 'safe' }, animated);
  const flights = await ui.page.evaluateHandle(() => {
    const flights: string[] = [];
    document.addEventListener('transitionstart', ({ target, propertyName }) => {
      if (propertyName === 'translate' && target instanceof HTMLElement && target.dataset.pile === 'foundation') flights.push(target.dataset.card ?? '');
    });
    return flights;
  });
  const release = ui.network.hold(/moves$/);
  await card(ui, 'QC').click();
  const seen = await eventually(async () => ((await flights.jsonValue()).length >= 9 ? flights.jsonValue() : assert.fail('Cards have yet to fly.')));
  release();
  await ui.won('You won!');
  const { effects }: FreecellGame = JSON.parse(ui.network.sent('POST', /moves$/)[0]?.body ?? '');
  assert.deepEqual(seen, effects.filter((effect) => effect.automatic).flatMap((effect) => effect.cards));
});

test('a game is won by keyboard', async (t) => {
  const ui = await Playground.open(t, endgame);
  const { keyboard } = ui.page;
  await ui.reach(ui.page.locator('.table'), 'Tab');
  await keyboard.press('Enter');
  assert.ok((await ui.page.locator('.target').count()) > 0);
  await keyboard.press('Escape');
  assert.equal(await ui.page.locator('.target').count(), 0);

  await ui.reach(card(ui, 'QC'), 'ArrowRight');
  await keyboard.press('Enter');
  await ui.reach(ui.button('Queen of Clubs to cell 3'), 'ArrowRight');
  await keyboard.press('Enter');
  await ui.reachesMove(1);
  assert.deepEqual((await freecellOf(ui)).board.cells, [[], [], ['QC'], []]);

  for (const [played, code] of ['JC', 'QC', 'QD', 'QH', 'QS', 'KC', 'KD', 'KH', 'KS'].entries()) {
    await ui.reach(card(ui, code), 'ArrowLeft');
    await keyboard.press('Enter');
    await keyboard.press('Enter');
    await ui.reachesMove(played + 2);
  }
  await ui.won('You won!');
});

test('a click on the card that a hint lights makes the hinted move', async (t) => {
  const ui = await Playground.open(t, { kind: 'freecell', deal: 617, autoplay: 'safe' });
  for (let played = 1, differed = false; !differed; played++) {
    const { legalMoves } = await freecellOf(ui);
    await ui.press('Hint');
    const { move }: Hint = JSON.parse(ui.network.sent('POST', /hint$/).at(-1)?.body ?? '');
    assert.equal(await ui.page.locator('.table .hinted').count(), 2);
    const { x, y } = await grip(card(ui, move?.card));
    await ui.page.mouse.click(x, y);
    await ui.reachesMove(played);
    const { effects: [effect] }: FreecellGame = JSON.parse(ui.network.sent('POST', /moves$/).at(-1)?.body ?? '');
    assert.deepEqual([effect?.cards[0], effect?.to], [move?.card, { pile: move?.to, index: move?.index }]);
    differed = !isDeepStrictEqual(legalMoves.find(({ card }) => card === move?.card), move); // from where a plain click goes
  }
});

test('on a deal that could never be won, nothing offers to rewind or finds no mistake', async (t) => {
  const ui = await Playground.open(t, { kind: 'freecell', deal: 11982 });
  await ui.shows('#outlook', 'unwinnable');
  await ui.shows('#message-text', 'This game cannot be won.');
  await make(ui, (await freecellOf(ui)).legalMoves[0] ?? {});
  await ui.reachesMove(1);

  await ui.press('Solve');
  await ui.shows('#message-text', 'There is no solution: this game cannot be won.');
  await ui.shows('#message-actions', 'New game');
  await ui.press('Rewind');
  await ui.shows('#message-text', 'This game could not be won even from its start.');
  await ui.press('Review');
  await ui.shows('#dialog-body', 'This game could not be won even from its start, so no move is to blame.');
});

test('a review says that it looks only for the losing move', async (t) => {
  const ui = await Playground.open(t, endgame);
  await card(ui, 'QS').click();
  await ui.press('Review');
  await ui.shows('#dialog-body', /^0 mistakes in 1 move\. .* looks only for the move that lost the game/);
});

test('a column of 19 cards shows every rank on a low screen', async (t) => {
  const tall = 'KS KH KD KC QS QH QD QC JS JH JD JC TS TH TD TC 9S 9H 9D';
  const position = `Foundations: H-8 C-9 D-8 S-8\n: ${tall}\n${':\n'.repeat(7)}`;
  const ui = await Playground.open(t, { kind: 'freecell', position }, { viewport: { width: 1366, height: 650 } });
  const [above, last, stage] = await Promise.all([boxOf(card(ui, '9H')), boxOf(card(ui, '9D')), boxOf(ui.page.locator('#stage'))]);
  assert.ok(last.y - above.y >= (last.height * 22) / 96, `${last.y - above.y} of ${last.height} pixels show`);
  assert.ok(last.y + last.height <= stage.y + stage.height);
});

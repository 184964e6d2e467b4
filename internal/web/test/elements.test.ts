// The elements from /embed.js, on the page of another origin.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import type { Locator } from 'playwright-core';
import type { BoardEvents, PuzzledBoard, PuzzledGame } from '../embed.js';
import type { Game, Hint, Setup } from '../schema.js';
import { assertBoard, birds, card, endgame, light, make, square } from './boards.js';
import { isChromium } from './browser.js';
import { animated, boxOf, eventually, Playground } from './playground.js';
import { createGame, createPlayer, deleteGame, getGame, solve } from './server.js';

const tag = (setup: Setup, attributes = '') => `<puzzled-game setup='${JSON.stringify(setup)}' ${attributes}></puzzled-game>`;
const three = tag(endgame, 'id="cards"') + tag({ kind: 'lights-out', states: 3 }, 'id="lights"') + tag({ kind: 'hop-over' }, 'id="birds"');
const message = '[part=message]';

/** The game of an element, as the server has it once nothing waits. */
async function gameOf(element: Locator): Promise<Game> {
  await element.locator('.surface > *').waitFor();
  return getGame(await element.evaluate(async ({ game }: PuzzledGame) => game?.synced().then(() => game.id) ?? ''));
}

async function assertAccessible({ page }: Playground): Promise<void> {
  await page.evaluate(axe.source);
  const found = await page.evaluate<axe.AxeResults>('axe.run()');
  assert.deepEqual(found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 100)}`)), []);
}

test('two lines are a whole game, with undo, hints and their reasons, and a win that outlives a reload', async (t) => {
  const ui = await Playground.embed(t, tag({ kind: 'freecell', deal: 617, autoplay: 'safe' }));
  const element = ui.page.locator('puzzled-game');
  const start = await gameOf(element);
  await assertBoard(ui, start);
  await make(ui, start.legalMoves[0] ?? {});
  await ui.button('Undo').click();
  await ui.button('Hint').click();
  const hint: Hint = await eventually(() => JSON.parse(ui.network.sent('POST', /hint$/)[0]?.body ?? ''));
  await ui.shows(message, `${hint.text} ${hint.why}`);
  await assertBoard(ui, start);

  const moves = await solve(start);
  await make(ui, moves[0] ?? {});
  const played = await gameOf(element);
  await ui.page.reload();
  assert.deepEqual([(await gameOf(element)).id, played.moveCount], [start.id, 1]);
  await assertBoard(ui, played);

  await element.evaluate(({ game }: PuzzledGame, moves) => void game?.play(moves), moves.slice(1, -1));
  await gameOf(element);
  await make(ui, moves.at(-1) ?? {});
  await ui.shows(message, `You won in ${moves.length} moves!`);
  await ui.page.reload();
  await ui.shows(message, `You won in ${moves.length} moves!`);
});

test('several share a page, and only the one with the focus takes keys', async (t) => {
  const ui = await Playground.embed(t, `<input aria-label="Name">${three}`);
  const counts = () => Promise.all(['#cards', '#lights', '#birds'].map(async (id) => (await gameOf(ui.page.locator(id))).moveCount));
  assert.deepEqual(await counts(), [0, 0, 0]);
  await card(ui, 'QS').click();
  await square(ui, 2).click();
  await light(ui, { row: 0, col: 0 }).click();
  await ui.page.keyboard.press('z');
  assert.deepEqual(await counts(), [1, 0, 1]);
  await ui.field('Name').pressSequentially('zyh');
  assert.deepEqual([await counts(), await ui.field('Name').inputValue()], [[1, 0, 1], 'zyh']);
});

test('the events and a screen reader tell each move in the server’s words, and a refusal and a win', async (t) => {
  const ui = await Playground.embed(t, tag(endgame));
  const element = ui.page.locator('puzzled-game');
  const events = await ui.page.evaluateHandle(() => {
    const seen: [keyof BoardEvents, string][] = [];
    for (const name of ['puzzled-move', 'puzzled-refusal', 'puzzled-win'] as const) {
      document.addEventListener(name, ({ detail }) => seen.push([name, detail.text]));
    }
    return seen;
  });
  const take = () => events.evaluate((seen) => seen.splice(0));
  const setups: Setup[] = [endgame, { ...endgame, autoplay: 'safe' }, { kind: 'lights-out', states: 3, par: 3, seed: 1 }, { kind: 'hop-over', pink: 1 }];
  for (const setup of setups) {
    await element.evaluate((element: PuzzledGame, setup) => void (element.setup = setup), setup);
    const moves = await solve(await createGame(setup));
    await gameOf(element);
    for (const [index, move] of moves.entries()) {
      const text = (await element.evaluate(({ game }: PuzzledGame, move) => game?.describe(move), move)) ?? assert.fail('It has no text.');
      await make(ui, move);
      await gameOf(element);
      const win = index === moves.length - 1 ? [['puzzled-win', `You won in ${moves.length} move${index > 0 ? 's' : ''}!`]] : [];
      assert.deepEqual(await take(), [['puzzled-move', text], ...win]);
      assert.equal(await ui.page.locator('[aria-live] > :last-child').textContent(), text);
    }
  }
  await ui.button('Restart').click();
  await gameOf(element);
  assert.equal(await ui.page.locator('[aria-live] > :last-child').textContent(), 'The game is at its start.');
  const { detail } = await ui.refused(() => square(ui, 4).click(), message);
  assert.deepEqual(await take(), [['puzzled-refusal', detail]]);
});

test('labels, hints and refusals follow `lang`, though the server answers in English', async (t) => {
  // The tag qaa is for private use, so no catalog will ever have it.
  const ui = await Playground.embed(t, `<div lang="es-MX">${tag({ kind: 'hop-over' })}</div>${tag(endgame, 'lang="qaa"')}`);
  await ui.button('Queen of Clubs').waitFor();
  await ui.button('Casilla 1: avestruz rosa').click();
  await ui.shows(`main > div ${message}`, /avestruz rosa/);
  await ui.button('Pista').click();
  await ui.shows(`main > div ${message}`, /^Avanza el avestruz/);
  await ui.page.locator('main > div').evaluate((around: HTMLElement) => (around.lang = 'de'));
  await ui.shows(`main > div ${message}`, /^Rücke den/);
  await ui.button('Feld 4: leer').waitFor();
});

test('variables and parts set the colours and the card art, at any size', async (t) => {
  const ui = await Playground.embed(t, `${three}<style>
    puzzled-game { --puzzled-on: #010203; --puzzled-pink: #040506; --puzzled-card-QC: linear-gradient(red, red); --depth: 9; --shift: 50px }
    puzzled-game::part(square) { background: #070809 }
    #cards { width: 240px; height: 300px }
  </style>`);
  const style = (element: Locator, name: string) => element.evaluate((node, name) => getComputedStyle(node).getPropertyValue(name), name);
  assert.equal(await style(ui.page.locator('[part~=on]').first(), 'background-color'), 'rgb(1, 2, 3)');
  assert.equal(await style(ui.page.locator('[part~=pink]').first(), 'color'), 'rgb(4, 5, 6)');
  assert.equal(await style(square(ui, 0), 'background-color'), 'rgb(7, 8, 9)');
  assert.match(await style(card(ui, 'QC'), 'background-image'), /^linear-gradient/);
  assert.match(await style(card(ui, 'QS'), 'background-image'), /^url\("data:image\/svg/);

  await assertBoard(ui, await gameOf(ui.page.locator('#cards')));
  const outer = await boxOf(ui.page.locator('#cards'));
  for (const { x, y, width, height } of await Promise.all((await ui.page.locator('#cards :is(.slot, [part~=hint])').all()).map(boxOf))) {
    assert.ok(x >= outer.x && x + width <= outer.x + 240 && y + height <= outer.y + 300);
  }
});

for (const [name, options, moves] of [['reduced', {}, false], ['usual', animated, true]] as const) {
  test(`with ${name} motion, a move ${moves ? 'is' : 'is not'} animated`, async (t) => {
    const ui = await Playground.embed(t, tag(endgame) + tag({ kind: 'lights-out' }) + tag({ kind: 'hop-over' }), options);
    for (const pressed of [card(ui, 'QS'), light(ui, { row: 0, col: 0 }), square(ui, 2)]) {
      await pressed.hover();
      const count = await pressed.evaluate((node: HTMLElement) => {
        node.click();
        node.click(); // a card is first picked up
        return node.parentElement?.getAnimations({ subtree: true }).length ?? 0;
      });
      assert.equal(count > 0, moves, `${pressed}`);
    }
  });
}

test('axe finds nothing in the elements, at rest and with a card in the hand', async (t) => {
  const ui = await Playground.embed(t, three);
  for (const id of ['#cards', '#lights', '#birds']) await gameOf(ui.page.locator(id));
  await assertAccessible(ui);
  await card(ui, 'QC').press('Enter');
  await assertAccessible(ui);
});

// Only Chromium shows a test its accessibility tree.
if (isChromium) test('a screen reader finds the cards pile by pile, and only the top of each foundation', async (t) => {
  const ui = await Playground.embed(t, tag(endgame));
  await gameOf(ui.page.locator('puzzled-game'));
  const { nodes } = await (await ui.page.context().newCDPSession(ui.page)).send('Accessibility.getFullAXTree');
  const cards = nodes.find(({ name }) => name?.value === 'FreeCell')?.childIds?.flatMap((id) => nodes.filter((node) => node.nodeId === id));
  const told = cards?.filter(({ ignored }) => !ignored).map(({ name, description }) => `${name?.value}: ${description?.value}`);
  assert.deepEqual(told?.slice(3, 7), [
    'Jack of Spades: Foundation',
    'King of Clubs: Column 1, under 2 cards',
    'Jack of Clubs: Column 1, under 1 card',
    'Queen of Clubs: Column 1',
  ]);
});

test('axe finds nothing in the playground', async (t) => {
  const ui = await Playground.open(t, { kind: 'freecell', deal: 617 });
  await assertAccessible(ui);
  await ui.press('Hop-over');
  await assertAccessible(ui);
});

test('a setup that is wrong says why, and a server that is away can be tried again', async (t) => {
  const ui = await Playground.embed(t, `<puzzled-game setup='{"kind": "<b>chess</b>"}'></puzzled-game>`);
  const element = ui.page.locator('puzzled-game');
  const text = ui.page.locator(message);
  await text.getByText(/^This puzzle cannot be started\. .*kind/).waitFor();
  await element.evaluate((element) => element.setAttribute('setup', '{kind: 1}'));
  await text.getByText(/^This puzzle cannot be started\. .*JSON/).waitFor();
  await element.evaluate((element) => element.setAttribute('setup', 'null'));
  await text.getByText(/^This puzzle cannot be started\. .*kind/).waitFor();
  // React does this when a prop is left out.
  await element.evaluate((element: PuzzledGame) => void Object.assign(element, { setup: undefined, server: undefined }));
  await ui.shows(message, '');

  ui.network.down = true;
  await element.evaluate((element: PuzzledGame) => void (element.setup = { kind: 'hop-over' }));
  await ui.shows(message, /did not answer/);
  ui.network.down = false;
  await ui.button('Try again').click();
  await gameOf(element);

  ui.network.down = true;
  await square(ui, 2).click();
  await ui.shows(message, /Your moves are kept/);
  assert.equal(await birds(ui), 'PP_PBBB');
  ui.network.down = false;
  await square(ui, 1).click();
  await gameOf(element);
  await ui.button('Hint').click();
  await ui.button('Rewind').click();
  await eventually(async () => assert.equal(await birds(ui), 'PP_PBBB'));
});

test('two elements with one setup are one game, which outlives their removal from the page', async (t) => {
  const ui = await Playground.embed(t, tag({ kind: 'hop-over' }).repeat(2));
  const elements = ui.page.locator('puzzled-game');
  const { id } = await gameOf(elements.first());
  assert.equal((await gameOf(elements.last())).id, id);
  await square(ui, 2).click();
  await eventually(async () => assert.equal(await birds(ui), 'PP_PBBB'.repeat(2)));

  const removed = await elements.first().evaluateHandle((element) => element.parentNode?.removeChild(element));
  await removed.evaluate((element) => element && document.body.append(element));
  const { id: again, moveCount } = await gameOf(elements.last());
  assert.deepEqual([again, moveCount], [id, 1]);
});

test('a game that has been deleted can be started afresh', async (t) => {
  const ui = await Playground.embed(t, tag({ kind: 'hop-over' }));
  const element = ui.page.locator('puzzled-game');
  for (const act of [() => square(ui, 2).click(), () => ui.button('Hint').click()]) {
    const deleted = await gameOf(element);
    await deleteGame(deleted);
    await act();
    await ui.button('Try again').click();
    await eventually(async () => assert.notEqual((await gameOf(element)).id, deleted.id));
    assert.equal(await birds(ui), 'PPP_BBB');
  }
});

test('a board that was only watched takes clicks once its owner has signed in', async (t) => {
  const token = await createPlayer();
  const { id } = await createGame({ kind: 'hop-over' }, token);
  const ui = await Playground.embed(t, '<puzzled-board></puzzled-board>');
  await ui.page.locator('puzzled-board').evaluate(async (board: PuzzledBoard, { baseUrl, id, token }) => {
    const { connect }: typeof import('../embed.js') = await import(`${baseUrl}/embed.js`);
    const puzzled = await connect({ baseUrl });
    const game = await puzzled.open(id);
    board.game = game;
    puzzled.setToken(token);
    await game.refresh();
  }, { baseUrl: ui.network.origin, id, token });
  await square(ui, 2).click();
  await eventually(async () => assert.equal(await birds(ui), 'PP_PBBB'));
});

test('a read-only board follows its game, and takes no move until that is switched off', async (t) => {
  const { id } = await createGame({ kind: 'hop-over' });
  const ui = await Playground.embed(t, '<puzzled-board></puzzled-board>');
  const board = ui.page.locator('puzzled-board');
  await board.evaluate(async (board: PuzzledBoard, { baseUrl, id }) => {
    const { connect }: typeof import('../embed.js') = await import(`${baseUrl}/embed.js`);
    board.game = await (await connect({ baseUrl })).open(id);
    board.readOnly = true;
    board.game.play({ square: 2 });
  }, { baseUrl: ui.network.origin, id });
  await eventually(async () => assert.equal((await getGame(id)).moveCount, 1));
  await square(ui, 4).click({ force: true });
  await square(ui, 4).press('Enter');
  assert.equal(await birds(ui), 'PP_PBBB');

  await board.evaluate((board: PuzzledBoard) => void (board.readOnly = false));
  await square(ui, 4).click();
  await eventually(async () => assert.equal(await birds(ui), 'PPBP_BB'));
});

// In Firefox, the policy would also stop the test's own scripts.
if (isChromium) test('every board is drawn under a strict Content-Security-Policy', async (t) => {
  const ui = await Playground.embed(t, three, { strict: true });
  for (const piece of ['.card', '.light', '.bird svg']) await ui.page.locator(piece).first().waitFor();
});

test('on a small phone, a long hint leaves the board its size', async (t) => {
  const ui = await Playground.embed(t, tag({ kind: 'hop-over' }, 'lang="de"'), { viewport: { width: 320, height: 568 } });
  await gameOf(ui.page.locator('puzzled-game'));
  const before = await boxOf(ui.page.locator('puzzled-board'));
  await ui.button('Tipp').click();
  await ui.shows(message, /^Rücke den/);
  assert.ok(Math.abs((await boxOf(ui.page.locator('puzzled-board'))).height - before.height) < 1);
});

/** Its first hint is one of the longest, and German makes it longer still. */
const longHint = tag({ kind: 'lights-out', size: 7, seed: 1 }, 'lang="de"');
const hiddenHeightOf = (element: Locator) => element.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);

for (const [width, height] of [[320, 568], [360, 640], [480, 800], [620, 900], [768, 1024], [740, 360]] as const) {
  test(`on a screen of ${width}×${height}, the longest hints are read without scrolling`, async (t) => {
    const ui = await Playground.embed(t, longHint + tag({ kind: 'hop-over' }, 'lang="de"'), { viewport: { width, height } });
    await square(ui, 2).click();
    for (const element of await ui.page.locator('puzzled-game').all()) {
      await gameOf(element);
      const before = await boxOf(element.locator('puzzled-board'));
      await element.getByRole('button', { name: 'Tipp' }).click();
      await element.locator('.hinted').waitFor();
      assert.equal(await hiddenHeightOf(element.locator(message)), 0);
      assert.ok(Math.abs((await boxOf(element.locator('puzzled-board'))).height - before.height) < 1);
      assert.ok(before.height > 200);
    }
  });
}

test('in a small game, keys scroll a long hint', async (t) => {
  const ui = await Playground.embed(t, `<style>puzzled-game { width: 300px; height: 250px }</style>${longHint}`);
  const text = ui.page.locator(message);
  await gameOf(ui.page.locator('puzzled-game'));
  await ui.button('Tipp').click();
  await ui.shows(message, /^Drücke das Licht/);
  await ui.button('Zurück').press('Shift+Tab');
  await ui.page.keyboard.press('End');
  const hidden = await hiddenHeightOf(text);
  assert.ok(hidden > 0);
  await eventually(async () => assert.ok((await text.evaluate(({ scrollTop }) => scrollTop)) > hidden - 2));
  await assertAccessible(ui);
});

for (const [width, height] of [[300, 250], [240, 320], [728, 140]] as const) {
  test(`at ${width}×${height}, no text and no offer takes room from the board`, async (t) => {
    const setups: Setup[] = [{ kind: 'freecell', deal: 617 }, { kind: 'lights-out' }, { kind: 'hop-over' }];
    const style = `<style>puzzled-game { width: ${width}px; height: ${height}px }</style>`;
    const ui = await Playground.embed(t, style + setups.map((setup) => tag(setup, 'lang="de"')).join(''));
    const boards = () => Promise.all(setups.map((_, index) => boxOf(ui.page.locator('puzzled-board').nth(index))));
    const sizes = async () => (await boards()).map((box) => [Math.round(box.width), Math.round(box.height)] as const);
    const elements = await ui.page.locator('puzzled-game').all();
    for (const element of elements) await gameOf(element);
    await ui.button('Tipp').first().waitFor();
    const before = await sizes();
    for (const [across, down] of before) assert.ok(across * down >= (width * height) / 2, `a board of ${across}×${down}`);

    for (const element of elements) {
      const instructions = await element.locator(message).textContent();
      await element.getByRole('button', { name: 'Tipp' }).click();
      await eventually(async () => assert.notEqual(await element.locator(message).textContent(), instructions));
    }
    assert.deepEqual(await sizes(), before);

    for (const index of [2, 1]) await square(ui, index).click();
    await ui.button('Tipp').last().click();
    const [offer, outer] = [await boxOf(ui.button('Zurückspulen')), await boxOf(ui.page.locator('puzzled-game').last())];
    assert.ok(offer.x + offer.width <= outer.x + width && offer.y + offer.height <= outer.y + height);
    assert.deepEqual(await sizes(), before);
    await assertAccessible(ui);
  });
}

test('a page loads the words of its own language, and of no other', async (t) => {
  const ui = await Playground.embed(t, tag({ kind: 'hop-over' }).repeat(2));
  const filesWith = (label: string) => ui.network.log.filter(({ body }) => body.includes(label)).length;
  await gameOf(ui.page.locator('puzzled-game').first());
  assert.deepEqual([filesWith('Zurückspulen'), filesWith('Deshacer')], [0, 0]);

  const release = ui.network.hold(/languages/);
  await ui.page.evaluate(() => (document.documentElement.lang = 'de-AT'));
  await square(ui, 2).click(); // the game does not wait for its words
  await ui.button('Square 3: empty').first().waitFor();
  const instructions = ui.page.locator('puzzled-board').first().evaluate(async (board: PuzzledBoard) => {
    await board.languageLoaded;
    return board.instructions;
  });
  release();
  assert.match(await instructions, /^Tippe einen Vogel/);
  await ui.button('Feld 3: leer').last().waitFor();
  await ui.button('Tipp').last().waitFor();
  assert.deepEqual([filesWith('Zurückspulen'), filesWith('Deshacer')], [1, 0]);
});

// Firefox repeats a few preflights at the start of a game, so it gives no count to rely on.
if (isChromium) test('a game on another origin costs one preflight request, and not one for each move', async (t) => {
  const ui = await Playground.embed(t, tag({ kind: 'freecell', deal: 617, cells: 8 }));
  const element = ui.page.locator('puzzled-game');
  for (let moves = 0; moves < 5; moves++) {
    await make(ui, (await gameOf(element)).legalMoves[0] ?? {});
  }
  assert.equal((await gameOf(element)).moveCount, 5);
  assert.deepEqual([ui.network.changes('moves').length, ui.network.sent('OPTIONS', /sync$/).length], [5, 1]);
});

// Firefox, as it is driven here, reports a double-click as two single clicks.
if (isChromium) test('a double-click moves a bird once and is not refused, and presses a light with three states twice', async (t) => {
  const ui = await Playground.embed(t, three);
  await square(ui, 2).dblclick();
  await light(ui, { row: 0, col: 0 }).dblclick();
  assert.deepEqual([(await gameOf(ui.page.locator('#birds'))).moveCount, (await gameOf(ui.page.locator('#lights'))).moveCount], [1, 2]);
  assert.match((await ui.page.locator(`#birds ${message}`).textContent()) ?? '', /^Tap an ostrich/);
});

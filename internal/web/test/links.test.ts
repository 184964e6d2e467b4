// Shared replays, links that lead nowhere, and the panel of requests.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import type { LiveGame, PuzzledBoard } from '../embed.js';
import type { Synced } from '../schema.js';
import { assertBoard, birds, card, endgame, make, square } from './boards.js';
import { isChromium } from './browser.js';
import { eventually, Playground } from './playground.js';
import { createGame, createPlayer, deleteGame, origin, playMoves, solve } from './server.js';

/** Runs the command of the open entry in a shell, and returns what it prints. */
async function runCurl({ page, network }: Playground): Promise<string> {
  const command = (await page.locator('#requests [open] .curl').innerText()).replace(network.origin, origin);
  return execFileSync('sh', ['-c', command], { encoding: 'utf8', stdio: 'pipe', env: { ...process.env, no_proxy: '127.0.0.1' } });
}

test('a shared link opens a replay with a scrubber, and gives no power over the game', async (t) => {
  const start = await createGame({ ...endgame, autoplay: 'off' });
  const moves = await solve(start);
  const { id } = await playMoves(start, moves);
  const ui = await Playground.open(t, `/#game=${id}`, isChromium ? { permissions: ['clipboard-read', 'clipboard-write'] } : {});
  await ui.press('Share');
  const link = await ui.field('Link', 'dialog').inputValue();
  assert.ok(!(await ui.page.locator('dialog').innerHTML()).includes(id));
  if (isChromium) {
    await ui.press('Copy link');
    await ui.button('Copied').waitFor();
    assert.equal(await ui.page.evaluate(() => navigator.clipboard.readText()), link);
  }

  const friend = await Playground.open(t, link.slice(ui.network.origin.length));
  await friend.shows('#message-text', `A replay of a win in ${moves.length} moves.`);
  await assertBoard(friend, start);
  await card(friend, 'QS').click({ force: true });
  await friend.page.keyboard.press('z');
  assert.ok(await friend.button('Undo').isHidden());

  await friend.field('Move').fill('4');
  await friend.press('Previous move');
  await friend.shows('#replay-place', `3 / ${moves.length}`);
  await assertBoard(friend, await playMoves(await createGame(start.setup), moves.slice(0, 3)));
  await friend.field('Move').fill(String(moves.length - 2));
  await friend.press('Play');
  await friend.page.locator('puzzled-board[data-status=won]').waitFor();
  assert.deepEqual(friend.network.log.filter(({ path }) => path.startsWith('/v1/games')), []);

  await friend.press('Play this puzzle');
  const own = await friend.game();
  assert.deepEqual([own.setup, own.moveCount], [start.setup, 0]);
  await friend.page.goBack();
  await friend.shows('#replay-place', `0 / ${moves.length}`);
});

test('a link that leads nowhere says so, shows no controls, and leaves a way on', async (t) => {
  const ui = await Playground.open(t, '/#game=<img src=x>');
  const links = [['#game=AAAAAAAAAAAAAAAAAAAAAA', /not here/], ['#replay={"kind', /no replay/], ['#replay={"kind":"hop-over"}&moves=1', /no replay/]] as const;
  await ui.shows('#message-text', /not here/);
  for (const [link, text] of links) {
    await ui.visit(`/${link}`);
    await ui.shows('#message-text', text);
    for (const name of ['Hint', 'Share', 'Daily']) assert.ok(await ui.button(name).isHidden(), name);
  }
  await ui.press('Hop-over');
  assert.equal(await birds(ui), 'PPP_BBB');
});

test('a game that is deleted meanwhile is said to be gone, and is not gone back to', async (t) => {
  const ui = await Playground.open(t, { kind: 'hop-over' });
  const game = await ui.game();
  await deleteGame(game);
  await ui.shows('#message-text', /not here/);
  await ui.press('Hop-over');
  assert.notEqual((await ui.game()).id, game.id);
});

for (const [friend, me] of [['player', 'player'], ['guest', 'player'], ['guest', 'guest']]) {
  test(`a ${friend}’s daily is marked as theirs for me as a ${me}, and Daily and the next visit lead to mine`, async (t) => {
    const token = friend === 'player' ? await createPlayer() : undefined;
    // The browser lives where it is now about noon, so that its day does not end meanwhile.
    const now = new Date();
    const hoursEast = 12 - now.getUTCHours();
    const timezoneId = hoursEast === 0 ? 'UTC' : `Etc/GMT${hoursEast > 0 ? '-' : '+'}${Math.abs(hoursEast)}`; // Firefox has no Etc/GMT+0
    const start = await createGame({ kind: 'hop-over', daily: now.toISOString().slice(0, 10) }, token);
    const theirs = await playMoves(start, start.legalMoves.slice(0, 1), token);
    const ui = await Playground.open(t, `/#game=${theirs.id}`, { timezoneId, dropsTokens: me === 'guest' });
    await ui.shows('#message-text', /another player’s/);
    assert.equal(await ui.button('It is mine').count(), friend === 'guest' ? 1 : 0);
    assert.equal(await ui.button('Daily').getAttribute('aria-current'), 'false');
    await square(ui, theirs.kind === 'hop-over' ? theirs.legalMoves[0]?.square : 0).press('Enter');
    assert.equal(await birds(ui), theirs.position);

    await ui.press('Daily');
    const mine = await ui.game();
    assert.deepEqual([mine.id === theirs.id, mine.setup, mine.moveCount], [false, theirs.setup, 0]);
    await ui.reload();
    await ui.shows('#message-text', /^The daily puzzle of/);
    await ui.visit(`/#game=${theirs.id}`);
    await ui.press('Daily');
    await ui.page.goBack();
    await ui.shows('#message-text', /another player’s/);
    await ui.visit('/');
    assert.equal((await ui.game()).id, mine.id);
    await ui.visit(`/#game=${theirs.id}`);
    await ui.press('Play this puzzle');
    assert.equal((await ui.game()).id, mine.id);
  });
}

test('a review of another guest’s daily does not count as help in it', async (t) => {
  const start = await createGame({ kind: 'hop-over', daily: '2026-02-28' });
  const theirs = await playMoves(start, start.legalMoves.slice(0, 1));
  const ui = await Playground.open(t, `/#game=${theirs.id}`);
  await ui.press('Review');
  await ui.shows('#dialog-body > p', /in 1 move\./);
  await ui.page.locator('puzzled-board').evaluate(({ game }: PuzzledBoard) => (game as LiveGame).synced());
  assert.equal((await ui.game()).hintsUsed, 0);
  assert.doesNotMatch(await ui.page.locator('#dialog-body').innerText(), /counts as help/);
});

test('a daily with no owner, as one from curl, can be played once I say that it is mine', async (t) => {
  const start = await createGame({ kind: 'hop-over', daily: '2026-02-28' });
  const ui = await Playground.open(t, `/#game=${start.id}`);
  await ui.press('It is mine');
  await make(ui, start.legalMoves[0] ?? {});
  await ui.reachesMove(1);
  await ui.visit('/');
  await ui.press('Undo');
  const { id, canRedo, owned } = await ui.game();
  assert.deepEqual([id, canRedo, owned], [start.id, true, false]);
});

test('a daily’s result is shared with none of its moves', async (t) => {
  const ui = await Playground.open(t, `/#replay=${JSON.stringify({ kind: 'lights-out', daily: '2026-02-28' })}`);
  await ui.press('Play this puzzle');
  const game = await ui.game();
  for (const move of await solve(game)) await make(ui, move);
  await ui.press('Share result');
  const [title, score, link = ''] = (await ui.field('Result', 'dialog').inputValue()).split('\n');
  assert.equal(title, 'Daily Lights Out, 2026-02-28');
  assert.match(score ?? '', new RegExp(`^${game.par} moves · par ${game.par} · ([\\d:]+ · )?no help$`));
  await ui.visit(link.slice(ui.network.origin.length));
  await ui.shows('#replay-place', '0 / 0');
  await assertBoard(ui, game);
});

test('the curl commands run, and are answered as the panel shows', async (t) => {
  const ui = await Playground.open(t, '/');
  const shown = async () => JSON.parse(await ui.page.locator('#requests [open] .answer').innerText());
  await ui.press('Hop-over');
  await ui.shows('#requests [open] .curl', /"setup":{"kind":"hop-over"/);
  assert.deepEqual(JSON.parse(await runCurl(ui)).game, (await shown()).game);

  await square(ui, 2).click();
  await ui.shows('#requests [open] .curl', /"moves":\[{"square":2}\]/);
  const { game }: Synced = await shown();
  assert.deepEqual(game.effects, [{ from: 2, to: 3 }]);
  assert.deepEqual(JSON.parse(await runCurl(ui)).game.position, game.position);

  await ui.press('Paste');
  await ui.field('Position', 'dialog').fill(`'$(echo x)'`);
  const problem = await ui.refused(() => ui.button('Play this board').click(), '.fault');
  await eventually(async () => assert.deepEqual(JSON.parse(await runCurl(ui)), problem));
});

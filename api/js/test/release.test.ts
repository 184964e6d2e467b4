// The released package, built from its commit: it plays against this server, and this package takes up what it stored.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test, type TestContext } from 'node:test';
import type * as Package from 'puzzled';
import { type Behaviour, Device, lights, losesAnswers, offline, online, press, tiny, tinyWin, told, until } from './device.js';
import { agrees, change, getGame, movesOn, newToken, request, solve } from './server.js';

const commit = 'f29b09b';
const root = join(import.meta.dirname, '..');
const folder = mkdtempSync(join(tmpdir(), 'puzzled-release-'));
after(() => rmSync(folder, { recursive: true, force: true }));
execFileSync('sh', ['-c', 'git -C ../.. archive "$0" | tar -xC "$1"', commit, folder], { cwd: root });
symlinkSync(join(root, 'node_modules'), join(folder, 'api/js/node_modules'));
execFileSync('npm', ['run', '--silent', 'build'], { cwd: join(folder, 'api/js') });
const release: typeof Package = await import(join(folder, 'api/js/dist/node.js'));

/** A game on a device that has the released package. */
async function startReleased(t: TestContext, setup: Package.Setup, link = online) {
  const device = new Device(t, link);
  const page = await device.connect({}, release.connect);
  const game = await page.start(setup);
  if (link === online) await game.synced();
  device.link = offline;
  /** Loads the page again, online and with today's package. */
  const upgrade = () => {
    page.close();
    device.link = online;
    return device.connect();
  };
  return { device, page, game, upgrade };
}

test('every name of the release is still there', async (t) => {
  const names = (value: object) => [...Object.keys(value), ...Object.getOwnPropertyNames(Object.getPrototypeOf(value) ?? {})];
  const { page, game, upgrade } = await startReleased(t, lights);
  const puzzled = await upgrade();
  const pairs = [[release, await import('puzzled')], [page, puzzled], [game, await puzzled.open(game.id)]] as const;
  for (const [old, current] of pairs) assert.deepEqual(names(old).filter((name) => !(name in current)), []);
});

test('the release wins offline, syncs, and follows another device', async (t) => {
  const { device, page, game } = await startReleased(t, { kind: 'freecell', deal: 617, autoplay: 'safe' });
  await game.hint();
  for (const move of await solve(game.state.setup)) game.play(move);
  device.link = online;
  await game.synced();
  const { status, version, firstWin } = await getGame(game.id);
  assert.deepEqual([status, version, firstWin], ['won', game.state.version, game.state.firstWin]);

  await change(game.id, 'undo', { steps: 2 });
  await game.refresh();
  assert.equal(game.redo(2).status, 'won');
  await game.synced();
  assert.deepEqual([(await getGame(game.id)).status, told(page)], ['won', []]);
});

test('a game that the server never heard of plays on, with its hints and its moves for redo', async (t) => {
  const { game, upgrade } = await startReleased(t, { kind: 'hop-over' }, offline);
  game.play('3');
  await game.hint();
  game.play('5');
  game.undo();
  const opened = await (await upgrade()).open(game.id);
  assert.deepEqual([opened.redo().position, (await opened.hint()).hintsUsed], ['PPBP_BB', 2]);
  await opened.synced();
  await agrees(opened);
});

test('a batch whose answer the release lost is not made twice', async (t) => {
  const { device, game, upgrade } = await startReleased(t, lights);
  device.link = losesAnswers;
  game.play(press(0));
  game.play(press(1));
  await until(async () => (await getGame(game.id)).moveCount > 0);
  game.undo();
  game.play(press(2));
  const puzzled = await upgrade();
  const opened = await puzzled.open(game.id);
  opened.play(press(3));
  await puzzled.synced();
  assert.deepEqual([await movesOn(game.id), told(puzzled)], [[press(0), press(2), press(3)], []]);
  await agrees(opened);
});

for (const elsewhere of [false, true]) {
  test(`a win that the release left unsent counts${elsewhere ? ', though the game was played elsewhere' : ''}`, async (t) => {
    const { game, upgrade } = await startReleased(t, tiny);
    game.play(tinyWin);
    if (elsewhere) await change(game.id, 'moves', { notation: 'r2c2' });
    const puzzled = await upgrade();
    await puzzled.synced();
    const { status, bestUnassisted } = await getGame(game.id);
    assert.deepEqual([status, bestUnassisted, told(puzzled)], ['won', 4, elsewhere ? [['replaced', { row: 1, col: 1 }]] : []]);
  });
}

test("a guest's win that the release left unsent counts, though the game was deleted", async (t) => {
  const { device, game, upgrade } = await startReleased(t, tiny);
  const [first = '', ...others] = tinyWin.split(' ');
  device.link = online;
  game.play(first);
  await game.synced();
  device.link = offline;
  for (const move of others) game.play(move);
  await request('DELETE', `/v1/games/${game.id}`);
  const puzzled = await upgrade();
  await puzzled.synced();
  assert.deepEqual([(await getGame(puzzled.games()[0]?.id ?? '')).best, told(puzzled)], [4, []]);
});

test('a notice that the release stored is still told', async (t) => {
  const { device, page, game, upgrade } = await startReleased(t, lights);
  game.play(press(0));
  await change(game.id, 'moves', { moves: [press(9)] });
  device.link = online;
  await page.synced();
  t.mock.method(console, 'warn', () => {});
  assert.deepEqual(told(await upgrade()), [['set-aside', press(0)]]);
});

/** A server of the release, as a request may reach during a rolling upgrade. */
const olderServer: Behaviour = async (pass, { route }) => {
  const problem = { type: '/problems/not-found', title: 'Not found', status: 404, code: 'not-found' };
  if (route !== 'sync' && route !== 'resume') return pass();
  return Response.json({ ...problem, detail: 'The words do not matter.' }, { status: 404 });
};

test('a game that was resumed offline waits for a server that can resume it', async (t) => {
  const device = new Device(t, offline);
  const puzzled = await device.connect({ token: await newToken() });
  const game = await puzzled.resume(lights);
  game.play(press(0));
  device.link = olderServer;
  await assert.rejects(game.standing());
  assert.deepEqual(told(puzzled), []);
  device.link = online;
  await until(() => game.pending === 0);
  assert.deepEqual(await movesOn(game.id), [press(0)]);
});

test('a game that the release stored is not taken for deleted when an older server answers', async (t) => {
  const { device, page, game } = await startReleased(t, lights);
  page.close();
  device.link = olderServer;
  const puzzled = await device.connect();
  const opened = await puzzled.open(game.id);
  await assert.rejects(opened.refresh());
  assert.deepEqual([told(puzzled), puzzled.games().length], [[], 1]);
  device.link = online;
  opened.play(press(0));
  await opened.synced();
  await agrees(opened);
});

test('a route that no server has is refused at once', async (t) => {
  const device = new Device(t);
  const error = await (await device.connect()).request<never>('GET', '/v1/nothing').catch((error: Package.ProblemError) => error);
  assert.deepEqual([error.code, error.retryAfterMs, device.sent.length], ['not-found', undefined, 1]);
});

test('open tries again when an older server answers, and does not take the game for missing', async (t) => {
  const { id } = await request('POST', '/v1/games', lights);
  const device = new Device(t, olderServer);
  const puzzled = await device.connect();
  await assert.rejects(puzzled.open(id), { retryAfterMs: 0 });
  device.sent.length = 0;
  device.link = (pass, sent) => (device.sent.length === 1 ? olderServer : online)(pass, sent);
  assert.equal((await puzzled.open(id)).id, id);
  await assert.rejects(puzzled.open('A'.repeat(22)), (error: Package.ProblemError) => error.code === 'not-found' && !('retryAfterMs' in error));
});

for (const movesHere of [0, 1]) {
  test(`a win counts that a tab of the release adds to ${movesHere} waiting moves of this package, in one storage`, async (t) => {
    const { device, page, game, upgrade } = await startReleased(t, tiny);
    device.link = online;
    const tab = await device.connect();
    const opened = await tab.open(game.id);
    await opened.refresh();
    device.link = offline;
    tinyWin.split(' ').forEach((move, index) => (index < movesHere ? opened : game).play(move));
    page.close();
    tab.close();
    const puzzled = await upgrade();
    await puzzled.synced();
    assert.deepEqual([(await getGame(game.id)).best, told(puzzled)], [4, []]);
  });
}

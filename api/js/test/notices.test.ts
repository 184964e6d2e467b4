// Whatever keeps a move from the server is told.

import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { connect, type GamePage, type KeyValueStorage, type NewPlayer, type Puzzled } from 'puzzled';
import { Device, lights, losesAnswers, offline, online, press, until } from './device.js';
import { agrees, change, getGame, movesOn, origin, request } from './server.js';

/** A game that the server has, on a device that has since gone offline. */
async function inATunnel(t: TestContext) {
  const device = new Device(t);
  const puzzled = await device.connect();
  const game = await puzzled.start(lights);
  await game.synced();
  device.link = offline;
  return { device, puzzled, game };
}

const told = ({ notices }: Puzzled) => notices.map((notice) => [notice.type, ...('moves' in notice ? notice.moves : [])]);

test("when another device has moved, the server's game stands, and a hint still counts", async (t) => {
  const { device, puzzled, game } = await inATunnel(t);
  game.play(press(0));
  await game.hint();
  game.play(press(1));
  game.undo();
  await change(game.id, 'moves', { moves: [press(0), press(8)] });

  device.link = online;
  await assert.rejects(game.synced(), { code: 'version-conflict' });
  assert.deepEqual(told(puzzled), [['set-aside', press(0), press(1)]]);
  const [notice] = puzzled.notices;
  assert.deepEqual(notice?.type === 'set-aside' && notice.actions.at(-1), { type: 'undo', steps: 1 });
  assert.deepEqual([game.state.moveCount, game.state.assisted], [2, true]);

  game.undo();
  await game.synced();
  assert.deepEqual(await movesOn(game.id), [press(0)]);
  await agrees(game);
});

test('a move that got through is not among those set aside, though its answer was lost', async (t) => {
  const { device, puzzled, game } = await inATunnel(t);
  device.link = losesAnswers;
  game.play(press(0));
  await until(() => device.changes.length > 1);
  game.play(press(1));
  await change(game.id, 'moves', { moves: [press(9)] });

  device.link = online;
  await puzzled.synced();
  assert.deepEqual(told(puzzled), [['set-aside', press(1)]]);
  assert.deepEqual(await movesOn(game.id), [press(0), press(9)]);
  await agrees(game);
});

test('a loss that is found while the game is not open is kept until it is dismissed', async (t) => {
  const { device, puzzled, game } = await inATunnel(t);
  game.play(press(0));
  puzzled.close();
  await change(game.id, 'moves', { moves: [press(9)] });

  device.link = online;
  const [finder, later] = [await device.connect(), async () => told(await device.connect())];
  await until(() => finder.notices.length > 0);
  assert.deepEqual(await later(), [['set-aside', press(0)]]);
  for (const notice of finder.notices) finder.dismiss(notice);
  assert.deepEqual([told(finder), await later()], [[], []]);
});

test('an app that does not listen is warned in the console', async (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const puzzled = await connect({ baseUrl: origin });
  const game = await puzzled.start(lights);
  await game.synced();
  await change(game.id, 'moves', { moves: [press(9)] });
  game.play(press(0));
  await puzzled.synced();
  assert.match(warn.mock.calls.map((call) => call.arguments[0]).join(), /^puzzled: This game was played elsewhere, so your last change was set aside/);
});

test('with nothing to send, a game follows the other device when it is opened or refreshed', async (t) => {
  const { device, puzzled, game } = await inATunnel(t);
  device.link = online;
  await change(game.id, 'moves', { moves: [press(9)] });
  await puzzled.open(game.id);
  await until(() => game.state.moveCount === 1); // on a busy machine, open does not wait for it
  await request('POST', `/v1/games/${game.id}/hint`);
  assert.equal((await game.refresh()).assisted, true);
  assert.deepEqual(told(puzzled), []);
});

test('the server judges every move again', async (t) => {
  const { device, puzzled, game } = await inATunnel(t);
  device.link = (_pass, { method, body }) => {
    device.link = online;
    return fetch(`${origin}/v1/games/${game.id}/moves`, { method, body: body.replace('"row":0', '"row":99') });
  };
  game.play(press(0));
  await assert.rejects(game.synced(), { code: 'illegal-move' });
  assert.deepEqual([told(puzzled), game.state.moveCount], [[['set-aside', press(0)]], 0]);
});

test('a deleted game is told, and is not made again', async (t) => {
  const { device, puzzled, game } = await inATunnel(t);
  game.play(press(0));
  await request('DELETE', `/v1/games/${game.id}`);
  device.link = online;
  await assert.rejects(game.synced(), { code: 'not-found' });
  assert.deepEqual([told(puzzled), puzzled.games(), puzzled.pending], [[['deleted', press(0)]], [], 0]);
  assert.throws(() => game.play(press(1)), { code: 'not-found' });
  await assert.rejects(puzzled.open(game.id), { code: 'not-found' });
});

test('moves wait for a good token, and hold up no other game', async (t) => {
  const puzzled = await new Device(t).connect();
  const { token } = await puzzled.createPlayer();
  const game = await puzzled.start(lights);
  await game.synced();

  const revoked = await request<NewPlayer>('POST', '/v1/players/me/tokens', undefined, token);
  await request('DELETE', `/v1/players/me/tokens/${revoked.id}`, undefined, token);
  puzzled.setToken(revoked.token);
  game.play(press(0));
  await assert.rejects(game.synced(), { code: 'unauthorized' });
  assert.deepEqual([told(puzzled), game.pending], [[['refused']], 1]);

  puzzled.setToken(undefined);
  await puzzled.createPlayer();
  const other = await puzzled.start(lights);
  await assert.rejects(puzzled.synced(), { code: 'forbidden' });
  assert.equal(other.pending, 0);

  puzzled.setToken(token);
  await game.synced();
  assert.deepEqual([told(puzzled), await movesOn(game.id)], [[], [press(0)]]);
});

test("a guest's game, whose start was never answered, can be claimed", async (t) => {
  const device = new Device(t, losesAnswers);
  const puzzled = await device.connect();
  const game = await puzzled.start(lights);
  await until(() => device.sent.length > 1);
  const { token } = await request<NewPlayer>('POST', '/v1/players');
  device.link = online;
  puzzled.setToken(token);
  game.play(press(0));
  await game.claim();
  const { items } = await request<GamePage>('GET', '/v1/games', undefined, token);
  assert.deepEqual(items.map(({ id, moveCount }) => [id, moveCount]), [[game.id, 1]]);
});

test('a game that is forgotten takes its queue with it', async (t) => {
  const { device, puzzled, game } = await inATunnel(t);
  game.play(press(0));
  puzzled.forget(game.id);
  assert.deepEqual([puzzled.pending, puzzled.games()], [0, []]);
  device.link = online;
  assert.equal((await puzzled.open(game.id)).state.moveCount, 0);
});

/** A storage that holds only so many characters. */
function smallStorage(): KeyValueStorage & { room: number; items: Map<string, string> } {
  const items = new Map<string, string>();
  return {
    room: Infinity,
    items,
    getItem: (key) => items.get(key),
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if ([...new Map(items).set(key, value).values()].join('').length > this.room) throw new DOMException('Full.', 'QuotaExceededError');
      items.set(key, value);
    },
  };
}

test('a full storage gives up synced games first, then is told, and play goes on', async (t) => {
  const storage = smallStorage();
  const device = new Device(t, online, storage);
  const puzzled = await device.connect();
  const [old, game] = [await puzzled.start(lights), await puzzled.start(lights)];
  await puzzled.synced();
  device.link = offline;
  storage.room = [...storage.items.values()].join('').length;

  game.play(press(0));
  assert.deepEqual([told(puzzled), puzzled.games().map(({ id }) => id)], [[], [game.id]]);
  for (let light = 1; light < 12; light++) game.play(press(light));
  assert.deepEqual(told(puzzled), [['storage']]);

  device.link = online;
  old.play(press(5));
  await puzzled.synced();
  assert.deepEqual([(await getGame(game.id)).moveCount, (await getGame(old.id)).moveCount], [12, 1]);
  storage.room = Infinity;
  game.undo();
  old.undo();
  assert.deepEqual(told(puzzled), []);
});

test('a damaged copy is told, and the game comes from the server', async (t) => {
  const storage = smallStorage();
  const device = new Device(t, online, storage);
  const page = await device.connect();
  const { id } = await page.start(lights);
  await page.synced();
  page.close();
  for (const [key, value] of storage.items) if (key.endsWith(id)) storage.items.set(key, value.slice(0, 40));

  const reloaded = await device.connect();
  assert.deepEqual(told(reloaded), [['storage']]);
  await agrees(await reloaded.open(id));
});

test('old games make way for new ones, but never one that waits', async (t) => {
  const fault = async () => Response.json({ code: 'internal-error', detail: 'A fault.', status: 500 }, { status: 500 });
  const device = new Device(t, (pass, { route }) => (route === 'moves' ? fault() : pass()));
  const removals = t.mock.method(device.storage, 'removeItem');
  const puzzled = await device.connect();
  const waiting = await puzzled.start({ kind: 'hop-over' });
  waiting.play('3');
  for (let count = 0; count < 55; count++) await (await puzzled.start({ kind: 'hop-over' })).synced();
  const kept = puzzled.games().map(({ id }) => id);
  assert.deepEqual([kept.length, kept.at(-1), removals.mock.callCount()], [52, waiting.id, 4]);
});

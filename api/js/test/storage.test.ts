// A storage that is full, blocked or damaged costs a notice, and play goes on.

import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { type KeyValueStorage, loadEngine, memoryStorage, type Puzzled } from 'puzzled';
import { Device, fails, lights, offline, online, press, tiny, tinyWin, told } from './device.js';
import { agrees, getGame, movesOn, newToken, request } from './server.js';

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
  const device = new Device(t, (pass, sent) => (sent.changes?.length ? fails(500, 'internal-error') : online)(pass, sent));
  const removals = t.mock.method(device.storage, 'removeItem');
  const puzzled = await device.connect();
  const waiting = await puzzled.start({ kind: 'hop-over' });
  waiting.play('3');
  for (let count = 0; count < 55; count++) await (await puzzled.start({ kind: 'hop-over' })).synced();
  const kept = puzzled.games().map(({ id }) => id);
  assert.deepEqual([kept.length, kept.at(-1), removals.mock.callCount()], [52, waiting.id, 4]);
});

test('one write over the quota evicts only as many games as it needs', async (t) => {
  const storage = smallStorage();
  const device = new Device(t, online, storage);
  const puzzled = await device.connect();
  for (let count = 0; count < 24; count++) await puzzled.start(lights);
  const game = await puzzled.start(lights);
  await puzzled.synced();
  device.link = offline;
  storage.room = [...storage.items.values()].join('').length;
  game.play(press(0));
  assert.deepEqual([told(puzzled), puzzled.games().length], [[], 24]);

  storage.room = 0; // so no eviction can help
  game.play(press(1));
  assert.deepEqual(told(puzzled), [['storage']]);
  assert.ok(puzzled.games().length > 20, `${puzzled.games().length} games are left`);
});

for (const limit of ['all items', 'each item']) {
  test(`a write that is over the limit for ${limit}, whatever is evicted, costs no game`, async (t) => {
    const storage = smallStorage();
    const setItem = (key: string, value: string) => {
      if (limit === 'each item' && value.length > 8000) throw new DOMException('Full.', 'QuotaExceededError');
      storage.setItem(key, value);
    };
    const device = new Device(t, online, { ...storage, setItem });
    const puzzled = await device.connect();
    for (let count = 0; count < 24; count++) await puzzled.start(lights);
    const game = await puzzled.start(lights);
    await puzzled.synced();
    device.link = offline;
    if (limit === 'all items') storage.room = [...storage.items.values()].join('').length + 100;
    game.play(Array.from({ length: 1500 }, () => press(0)));
    for (let light = 1; light < 30; light++) game.play(press(light));
    assert.deepEqual([told(puzzled), puzzled.games().length], [[['storage']], 25]);
    puzzled.close();
    assert.equal((await device.connect()).games().length, 25);
  });
}

test('a storage that always throws is told once, until it has worked again', async (t) => {
  const items = memoryStorage();
  let isBlocked = true;
  const guard = () => isBlocked && assert.fail('blocked');
  const storage: KeyValueStorage = {
    getItem: (key) => guard() || items.getItem(key),
    setItem: (key, value) => guard() || items.setItem(key, value),
    removeItem: (key) => guard() || items.removeItem(key),
  };
  const device = new Device(t, offline, storage);
  const puzzled = await device.connect();
  const [game, other] = [await puzzled.start(lights), await puzzled.start(lights)];
  assert.deepEqual(told(puzzled), [['storage']]);
  puzzled.dismiss(puzzled.notices[0] ?? assert.fail());
  other.play(press(0));
  assert.deepEqual(told(puzzled), []);

  isBlocked = false;
  game.play(press(0));
  assert.equal((await device.connect()).pending, 4);
  isBlocked = true;
  game.play(press(1));
  assert.deepEqual(told(puzzled), [['storage']]);
});

for (const method of ['getItem', 'setItem', 'removeItem'] as const) {
  for (const entry of ['connect', 'connectLite'] as const) {
    test(`after ${entry}, play goes on though ${method} throws`, async (t) => {
      const blocked = () => {
        throw new DOMException('The operation is insecure.', 'SecurityError');
      };
      const puzzled = await new Device(t, online, { ...memoryStorage(), [method]: blocked })[entry]({ token: await newToken() });
      const game = await puzzled.start(lights);
      assert.equal(game.play(press(0)).moveCount, 1);
      await game.synced();
      assert.deepEqual([await movesOn(game.id), (await puzzled.history()).length], [[press(0)], 1]);
      const before = told(puzzled);
      puzzled.forget(game.id);
      assert.deepEqual([puzzled.games(), new Set([...before, ...told(puzzled)].flat())], [[], new Set(['storage'])]);
    });
  }
}

/** Each way to spoil one part of a JSON value, with that part's path. */
function* spoilt(value: unknown, path = ''): Generator<[string, unknown]> {
  for (const wrong of [undefined, 'x', -7, []]) yield [`${path} = ${JSON.stringify(wrong)}`, wrong];
  if (typeof value !== 'object' || value === null) return;
  for (const [name, part] of Object.entries(value)) {
    for (const [where, wrong] of spoilt(part, `${path}/${name}`)) yield [where, Object.assign(structuredClone(value), { [name]: wrong })];
  }
}

function storedGame({ items }: { items: Map<string, string> }, id: string) {
  const [key = '', text = ''] = [...items].find(([key]) => key.endsWith(id)) ?? [];
  return { key, stored: JSON.parse(text) };
}

interface DamageTrial {
  withEngine: boolean;
  /** Plays a game, which is then stored, and gives its id. */
  play(page: Puzzled): Promise<string>;
  waysToSpoil(stored: ReturnType<typeof storedGame>['stored']): [string, unknown][];
  check(puzzled: Puzzled, id: string, where: string): Promise<void>;
}

/** For each way to spoil a stored game, plays a new one, spoils it, loads the page again, and checks that. */
async function tryEachDamage(t: TestContext, { withEngine, play, waysToSpoil, check }: DamageTrial): Promise<void> {
  const storage = smallStorage();
  const device = new Device(t, online, storage);
  const engine = withEngine ? await loadEngine() : undefined;
  const load = async () => {
    const puzzled = await device.connectLite();
    if (engine) await puzzled.use(engine);
    return puzzled;
  };
  t.mock.method(console, 'warn', () => {});
  const store = async () => {
    storage.items.clear();
    const page = await load();
    const id = await play(page);
    page.close();
    const { key, stored } = storedGame(storage, id);
    return { id, key, ways: waysToSpoil(stored) };
  };

  const failures: string[] = [];
  const { length } = (await store()).ways;
  for (let way = 0; way < length; way++) {
    const { id, key, ways } = await store();
    const [where = '', damaged] = ways[way] ?? [];
    storage.items.set(key, JSON.stringify(damaged ?? null));
    const puzzled = await load();
    const timer = setTimeout(() => puzzled.close(), 30_000); // which ends a wait that would last for ever
    await check(puzzled, id, where).catch((error) => failures.push(`${where}: ${error}`));
    clearTimeout(timer);
    puzzled.close();
  }
  assert.deepEqual(failures, []);
}

/** Plays a game with one move on the server, and then some that wait. */
async function playWithWaiting(page: Puzzled, waiting: number[]): Promise<string> {
  const game = await page.open((await request('POST', '/v1/games', lights)).id);
  game.play(press(0));
  await game.synced();
  for (const light of waiting) game.play(press(light));
  return game.id;
}

test('whatever part of a stored game is damaged, the game opens and its next move arrives', (t) => tryEachDamage(t, {
  withEngine: true,
  play: (page) => playWithWaiting(page, [1]),
  waysToSpoil: (stored) => [...spoilt(stored)],
  async check(puzzled, id) {
    puzzled.games();
    const game = await puzzled.open(id);
    await puzzled.synced();
    await game.refresh();
    game.play(press(2));
    await puzzled.synced();
    assert.deepEqual((await movesOn(id)).at(-1), press(2));
  },
}));

for (const entry of ['connect', 'connectLite'] as const) {
  const withEngine = entry === 'connect';
  test(`after ${entry}, any damage to a game whose moves wait is told, and no call rejects`, (t) => tryEachDamage(t, {
    withEngine,
    play: (page) => playWithWaiting(page, [1, 2]),
    waysToSpoil({ writers, ...stored }) {
      const ways = [...spoilt(stored)].filter(([where]) => !where.startsWith('/sum = undefined')); // which is how release 1.0 stored it
      ways.push(['/queue/1/change', { ...stored, queue: [stored.queue[0], { ...stored.queue[1], change: { type: 'x' } }] }]);
      return ways.filter(([, damaged]) => JSON.stringify(damaged) !== JSON.stringify(stored));
    },
    async check(puzzled, id, where) {
      const game = await puzzled.open(id);
      game.play(press(3));
      await Promise.all([game.synced(), puzzled.synced()]);
      const moves = await movesOn(id);
      assert.deepEqual([told(puzzled)[0], moves[0], moves.at(-1)], [['storage'], press(0), press(3)]);
      // With the engine, the stored board shows what a damaged change did.
      const kept = withEngine ? /^\/queue\/\d/.test(where) && [0, 1, 2, 3] : where.startsWith('/queue/1') && [0, 1, 3];
      if (kept) assert.deepEqual([moves, told(puzzled).length], [kept.map(press), 1]);
    },
  }));
}

test('with a damaged change, a game goes on offline, and its win arrives', async (t) => {
  const storage = smallStorage();
  const device = new Device(t, offline, storage);
  const page = await device.connect();
  const played = await page.start(tiny);
  for (const move of tinyWin.split(' ')) played.play(move);
  played.undo();
  page.close();
  for (const [key, text] of storage.items) storage.items.set(key, text.replace('"type":"moves"', '"type":"x"'));

  const puzzled = await device.connect();
  const game = await puzzled.open(played.id);
  game.undo();
  device.link = online;
  await game.synced();
  const { best, moveCount } = await getGame(game.id);
  assert.deepEqual([best, moveCount, told(puzzled)], [4, 2, [['storage']]]);
});

test('a storage that puts the members of its JSON in another order damages nothing', async (t) => {
  const storage = smallStorage();
  const reversed = (_: string, value: unknown) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value);
  const device = new Device(t, offline, storage);
  const page = await device.connect();
  const { id } = await page.start(tiny);
  for (const move of tinyWin.split(' ')) (await page.open(id)).play(move);
  page.close();
  for (const [key, text] of storage.items) if (key.endsWith(id)) storage.items.set(key, JSON.stringify(JSON.parse(text), reversed, 1));

  device.link = online;
  const puzzled = await device.connect();
  await puzzled.synced();
  assert.deepEqual([(await getGame(id)).best, told(puzzled)], [4, []]);
});

for (const isCreated of [true, false]) {
  test(`a waiting win in a game that the server ${isCreated ? 'has' : 'lacks'} outlasts damage to all but its id and setup`, (t) => tryEachDamage(t, {
    withEngine: true,
    async play(page) {
      const game = await (isCreated ? page.open((await request('POST', '/v1/games', tiny)).id) : page.start(tiny));
      game.play(tinyWin);
      return game.id;
    },
    waysToSpoil: (stored) => [...spoilt(stored)].filter(([where]) => !/^(\/game|\/game\/id|\/game\/setup.*|\/writers.*|\/queue\/0\/.*)? =/.test(where)),
    async check(puzzled, id) {
      await puzzled.synced().catch(() => {});
      assert.equal((await getGame(id)).best, 4);
    },
  }));
}

test('a tab that has mended a game does not make its latest moves again when another tab writes', async (t) => {
  const storage = smallStorage();
  const device = new Device(t, offline, storage);
  const page = await device.connect();
  const game = await page.start(lights);
  for (const light of [0, 1]) game.play(press(light));
  for (const [key, text] of storage.items) storage.items.set(key, text.replace('"type":"moves"', '"type":"x"'));
  await page.open(game.id);
  (await (await device.connect()).open(game.id)).play(press(2));
  game.play(press(3));
  device.link = online;
  await page.synced();
  assert.deepEqual([await movesOn(game.id), told(page)], [[0, 1, 2, 3].map(press), [['storage']]]);
});

test('the notice of damage lists the changes of lite that were dropped after a damaged one', async (t) => {
  const storage = smallStorage();
  const device = new Device(t, online, storage);
  const page = await device.connectLite();
  const game = await page.open((await request('POST', '/v1/games', lights)).id);
  for (const light of [0, 1, 2]) game.play(press(light));
  game.undo();
  game.play('r2c2 r3c3');
  page.close();
  const { key, stored } = storedGame(storage, game.id);
  stored.queue[1].change.type = 'x';
  storage.items.set(key, JSON.stringify(stored));

  const puzzled = await device.connectLite();
  await puzzled.synced();
  assert.deepEqual(await movesOn(game.id), [press(0)]);
  const dropped = [{ type: 'moves', moves: [press(2)] }, { type: 'undo', steps: 1 }, { type: 'moves', moves: [], notation: 'r2c2 r3c3' }];
  assert.deepEqual(puzzled.notices.map((notice) => notice.type === 'storage' && notice.dropped), [dropped]);
});

// Two connections that share a storage of the app's own. browser.test.ts has two real tabs, over IndexedDB.

import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { memoryStorage } from 'puzzled';
import { Device, dice, lights, losesAnswers, offline, online, press, seed, told, until } from './device.js';
import { agrees, movesOn } from './server.js';

async function twoTabs(t: TestContext) {
  const storage = memoryStorage();
  const devices = [new Device(t, online, storage), new Device(t, online, storage)] as const;
  const tabs = [await devices[0].connect(), await devices[1].connect()] as const;
  const a = await tabs[0].start(lights);
  await a.synced();
  return { a, b: await tabs[1].open(a.id), tabs, devices };
}

test('a tab shows the moves of another, and sends what that has left', async (t) => {
  const { a, b, tabs } = await twoTabs(t);
  const drawn: number[] = [];
  b.subscribe(({ moveCount }) => drawn.push(moveCount));
  a.play(press(0));
  tabs[0].close();
  await until(() => drawn.length > 0 && b.pending === 0);
  assert.deepEqual([drawn, await movesOn(a.id)], [[1], [press(0)]]);
});

test("a move is not lost to the other tab's hint", async (t) => {
  const { a, b, tabs } = await twoTabs(t);
  const hint = b.hint();
  await sleep(0); // the worker is now searching
  a.play(press(0));
  await hint;
  await b.synced();
  assert.deepEqual([await movesOn(a.id), told(tabs[1]), b.state.assisted], [[press(0)], [], true]);
});

test("a move that another tab's write took out of the storage stands or is told", async (t) => {
  // As with localStorage, each tab reads its own copy until the browser has passed the last write on.
  const [mine, theirs] = [new Map<string, string>(), new Map<string, string>()];
  const over = (items: typeof mine) => ({ getItem: items.get.bind(items), setItem: items.set.bind(items), removeItem() {} });
  const passOn = (from: typeof mine, to: typeof mine) => from.forEach((text, key) => to.set(key, text));
  const [device, other] = [new Device(t, offline, over(mine)), new Device(t, offline, over(theirs))];
  const tab = await device.connect();
  const a = await tab.start(lights);
  a.play(press(0));
  passOn(mine, theirs);
  const otherTab = await other.connect();
  const b = await otherTab.open(a.id);
  a.play(press(1));
  b.play(press(2));
  otherTab.close();
  passOn(theirs, mine);

  device.link = online;
  await tab.synced();
  assert.deepEqual([await movesOn(a.id), told(tab)], [[press(0), press(2)], [['set-aside', press(1)]]]);
});

for (let round = 0; round < 4; round++) {
  test(`of moves in either tab, over links that come and go, each stands once (seed ${seed}, round ${round})`, async (t) => {
    const roll = dice(seed * 1000 + round);
    const { a, b, tabs, devices } = await twoTabs(t);
    const played = Array.from({ length: 30 }, (_, light) => press(light));
    for (const move of played) {
      (roll(2) === 0 ? a : b).play(move);
      if (roll(2) === 0) await sleep(roll(30));
      if (roll(4) === 0) devices[roll(2) as 0 | 1].link = [online, online, offline, losesAnswers][roll(4)] ?? online;
    }
    for (const device of devices) device.link = online;
    await Promise.all([a.synced(), b.synced()]);
    assert.deepEqual([await movesOn(a.id), tabs.flatMap(told)], [played, []]);
    await agrees(a);
    await agrees(b);
  });
}

test("a tab without the engine keeps the other's move on its board until it has the server's", async (t) => {
  const storage = memoryStorage();
  const [first, second] = [new Device(t, online, storage), new Device(t, online, storage)];
  const a = await (await first.connectLite()).start(lights);
  const b = await (await second.connectLite()).open(a.id);
  const drawn: number[] = [];
  b.subscribe(({ moveCount }) => drawn.push(moveCount));
  first.link = second.link = offline;
  a.play(press(0));
  await until(() => drawn.length > 0);
  first.link = online;
  await a.synced();
  await until(() => b.pending === 0);
  assert.equal(b.state.moveCount, 1);

  b.play(press(1));
  second.link = online;
  await b.synced();
  await until(() => b.state.moveCount === 2);
  assert.deepEqual([await movesOn(a.id), drawn], [[press(0), press(1)], drawn.toSorted()]);
});

test('a game that one tab forgets is played on in the other', async (t) => {
  const { a, b, tabs } = await twoTabs(t);
  await a.hint();
  await a.synced();
  tabs[0].forget(a.id);
  b.play(press(0));
  await b.synced();
  assert.deepEqual([await movesOn(b.id), tabs[1].games().length], [[press(0)], 1]);
});

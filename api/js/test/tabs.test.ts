// Two tabs on one game. A browser hands a tab's writes to the others a little
// later, and these tests choose when. packed.test.ts has two real tabs.

import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KeyValueStorage, Move, Puzzled } from 'puzzled';
import { type Behaviour, Device, dice, lights, offline, online, press, seed, until } from './device.js';
import { agrees, movesOn } from './server.js';

const window = new EventTarget();
Object.assign(globalThis, { addEventListener: window.addEventListener.bind(window), removeEventListener: window.removeEventListener.bind(window) });

/** localStorage as Chromium has it: a tab reads its own copy, and of two writes to a key the later stands everywhere. */
class LaggingStorage {
  readonly #copies: Map<string, string>[] = [];
  readonly #writes: { by: Map<string, string>; key: string; value?: string }[] = [];

  tab(): KeyValueStorage {
    const by = new Map<string, string>();
    this.#copies.push(by);
    const write = (key: string, value?: string) => this.#writes.push({ by: put(by, key, value), key, value });
    return {
      getItem: (key) => by.get(key),
      setItem: write,
      removeItem: write,
      key: (index) => [...by.keys()][index] ?? null,
      get length() {
        return by.size;
      },
    };
  }

  /** Hands on the writes so far, and those that they cause. */
  deliver(): void {
    for (let write; (write = this.#writes.shift()); ) {
      const { key, value } = write;
      for (const copy of this.#copies) {
        if (!this.#writes.some((later) => later.by === copy && later.key === key)) put(copy, key, value);
      }
      window.dispatchEvent(Object.assign(new Event('storage'), { key }));
    }
  }
}

function put(items: Map<string, string>, key: string, value: string | undefined): Map<string, string> {
  if (value !== undefined) return items.set(key, value);
  items.delete(key);
  return items;
}

async function twoTabs(t: TestContext, link: Behaviour) {
  const storage = new LaggingStorage();
  const devices = [new Device(t, online, storage.tab()), new Device(t, online, storage.tab())] as const;
  const tabs = [await devices[0].connect(), await devices[1].connect()] as const;
  const a = await tabs[0].start(lights);
  await a.synced();
  storage.deliver();
  const b = await tabs[1].open(a.id);
  const setLink = (link: Behaviour) => devices.forEach((device) => (device.link = link));
  setLink(link);

  /** Goes online, and checks that both tabs end with the server's game. */
  const settle = async () => {
    setLink(online);
    await until(() => {
      storage.deliver();
      for (const tab of tabs) tab.setToken(undefined); // ends any pause
      return a.pending + b.pending === 0;
    });
    await agrees(a);
    await agrees(b);
    assert.deepEqual(setAside(tabs[0]), setAside(tabs[1]));
  };
  return { a, b, tabs, devices, storage, settle };
}

const sorted = (moves: readonly Move[]) => moves.map((move) => JSON.stringify(move)).sort();
const setAside = ({ notices }: Puzzled) => sorted(notices.flatMap((notice) => ('moves' in notice ? notice.moves : [])));

test('tabs that take turns offline see each other, and share one queue', async (t) => {
  const { a, b, tabs, storage, settle } = await twoTabs(t, offline);
  const drawn: number[] = [];
  b.subscribe(({ moveCount }) => drawn.push(moveCount));
  for (const turn of [() => a.play(press(0)), () => b.play(press(1)), () => a.play(press(2)), () => b.undo()]) {
    turn();
    storage.deliver();
  }
  assert.deepEqual(drawn, [1, 2, 3, 2]);
  await settle();
  assert.deepEqual([await movesOn(a.id), setAside(tabs[0])], [[press(0), press(1)], []]);
});

test('of two moves at once offline, one stands in both tabs and the other is told', async (t) => {
  const { a, b, tabs, storage, settle } = await twoTabs(t, offline);
  a.play(press(0));
  b.play(press(1));
  storage.deliver();
  assert.deepEqual(a.state, { ...b.state, effects: [] });
  await settle();
  assert.deepEqual([await movesOn(a.id), setAside(tabs[0])], [[press(1)], sorted([press(0)])]);
  await assert.rejects(a.synced(), { code: 'version-conflict' });
});

test('of two moves on their way at once, the one that the server refused is told', async (t) => {
  const { a, b, tabs, devices, storage, settle } = await twoTabs(t, online);
  const held: (() => void)[] = [];
  const hold = () => new Promise<void>((resolve) => held.push(resolve));
  // The server takes the first tab's move, and the storage the second's.
  devices[0].link = (pass) => pass().then((answer) => hold().then(() => answer));
  devices[1].link = (pass) => hold().then(pass);
  a.play(press(0));
  await until(() => held.length === 1);
  b.play(press(1));
  await until(() => held.length === 2);
  storage.deliver();
  const settled = settle();
  for (const release of held) release();
  await settled;
  assert.deepEqual([await movesOn(a.id), setAside(tabs[0])], [[press(0)], sorted([press(1)])]);
});

test("a move is not lost to the other tab's hint", async (t) => {
  const { a, b, tabs, settle } = await twoTabs(t, offline);
  a.play(press(0));
  await b.hint();
  await settle();
  assert.deepEqual([await movesOn(a.id), setAside(tabs[0]), a.state.assisted], [[press(0)], [], true]);
});

test('tabs that send different parts of one queue set nothing aside', async (t) => {
  const { a, b, tabs, devices, storage, settle } = await twoTabs(t, online);
  a.play(press(0));
  storage.deliver();
  a.play(press(1));
  // The second tab knows only of the first move, and gets it to the server first.
  devices[0].link = (pass) => until(() => b.pending === 0).then(pass);
  await b.synced();
  await a.synced();
  await settle();
  assert.deepEqual([await movesOn(a.id), setAside(tabs[0])], [[press(0), press(1)], []]);
});

test('a tab sends what a closed one has left', async (t) => {
  const { a, b, tabs, storage } = await twoTabs(t, online);
  a.play(press(0));
  tabs[0].close();
  storage.deliver();
  assert.equal(b.pending, 1);
  await until(() => b.pending === 0);
  assert.deepEqual(await movesOn(a.id), [press(0)]);
});

/** Plays 30 different moves in two tabs, some at once, while each tab's link comes and goes. */
async function scramble(t: TestContext, roll: (limit: number) => number, storageKeepsUp: boolean) {
  const { a, b, tabs, devices, storage, settle } = await twoTabs(t, online);
  const link: Behaviour = async (pass) => {
    if (storageKeepsUp) storage.deliver();
    return pass().finally(() => storageKeepsUp && storage.deliver());
  };
  for (const device of devices) device.link = link;
  const played = Array.from({ length: 30 }, (_, light) => press(light));
  for (const move of played) {
    (roll(2) === 0 ? a : b).play(move);
    const pause = roll(2) === 0;
    if (roll(3) === 0 || (pause && storageKeepsUp)) storage.deliver();
    if (pause) await sleep(roll(8));
    if (roll(8) === 0) devices[roll(2) as 0 | 1].link = roll(2) === 0 ? link : offline;
  }
  await settle();
  return { played: sorted(played), standing: sorted(await movesOn(a.id)), told: setAside(tabs[0]) };
}

for (let round = 0; round < 4; round++) {
  test(`each move stands once, or else is told (seed ${seed}, round ${round})`, async (t) => {
    const { played, standing, told } = await scramble(t, dice(seed * 1000 + round), true);
    assert.deepEqual([...standing, ...told].sort(), played);
  });

  // A tab that has not heard what the other has sent may tell of a move that stands after all.
  test(`with a storage slower than the network, no move is doubled or lost in silence (seed ${seed}, round ${round})`, async (t) => {
    const { played, standing, told } = await scramble(t, dice(seed * 1000 + round), false);
    assert.equal(new Set(standing).size, standing.length);
    assert.deepEqual([...new Set([...standing, ...told])].sort(), played);
  });
}

// All that an app needs beside moves: tokens, a player's record, the coach, a clock and a language.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadEngine, memoryStorage, type MessageCatalog } from 'puzzled';
import type { GamePage, HistoryFilter, LiveGame, NewPlayer, Player, ProblemError, ProgressList, Puzzled, Setup } from 'puzzled';
import { Device, lights, offline, online, press, tiny, tinyWin, told, until } from './device.js';
import { agrees, change, dayFromNow, getGame, masked, newToken, request } from './server.js';

const daily = (days: number) => ({ ...tiny, series: 'club', daily: dayFromNow(days) });
const serversKinds = async (token: string) => (await request<Player>('GET', '/v1/players/me', undefined, token)).kinds;
const streakOf = async (puzzled: Puzzled) => (await puzzled.statistics()).flatMap(({ series = [] }) => series)[0]?.dailyStreak;

async function winElsewhere(setup: Setup, token: string): Promise<string> {
  const { id } = await request('POST', '/v1/games', setup, token);
  return (await change(id, 'moves', { notation: tinyWin }, token)).id;
}

test('a token function is asked once, and again after a 401', async (t) => {
  const first = await request<NewPlayer>('POST', '/v1/players');
  const second = await request<NewPlayer>('POST', '/v1/players/me/tokens', undefined, first.token);
  const tokens = [second.token, first.token];
  const refusals: unknown[] = [];
  const token = async (refused?: string) => {
    refusals.push(refused);
    return tokens.shift();
  };
  const puzzled = await new Device(t).connect({ token });
  const game = await puzzled.start(lights);
  await game.synced();
  await puzzled.statistics();
  assert.equal(tokens.length, 1);

  await request('DELETE', `/v1/players/me/tokens/${second.id}`, undefined, first.token);
  game.play(press(0));
  await game.synced();
  assert.deepEqual([refusals, told(puzzled), (await getGame(game.id)).moveCount], [[undefined, second.token], [], 1]);
});

test('a token function may make the player, once the network is there', async (t) => {
  const device = new Device(t, offline);
  const puzzled: Puzzled = await device.connect({ token: async () => (await puzzled.createPlayer()).token });
  (await puzzled.resume(daily(0))).play(tinyWin);
  device.link = online;
  await puzzled.synced();
  assert.deepEqual((await puzzled.history()).map(({ owned, status }) => [owned, status]), [[true, 'won']]);

  await puzzled.request('DELETE', '/v1/players/me');
  assert.deepEqual(await puzzled.history(), []); // of a new player
});

test('after a merge, the moves that waited arrive, and the streak has both players', async (t) => {
  const [guest, account] = [await newToken(), await newToken()];
  await winElsewhere(daily(-1), account);
  const device = new Device(t);
  const puzzled = await device.connect({ token: guest });
  const game = await puzzled.resume(daily(0));
  await puzzled.statistics();
  game.play(tinyWin);
  puzzled.setToken(account);
  await puzzled.merge(guest);
  await puzzled.synced();
  assert.deepEqual([await streakOf(puzzled), told(puzzled)], [2, []]);
});

for (const entry of ['connect', 'connectLite'] as const) {
  test(`after ${entry}, a guest's win that is sent between the sign-in and the merge still arrives`, async (t) => {
    const [device, guest] = [new Device(t), await newToken()];
    const page = await device[entry]({ token: guest });
    const [other, game] = [await page.resume(lights), await page.resume(tiny)];
    device.link = offline;
    game.play(tinyWin);
    page.close();

    device.link = online;
    const signedIn = await device[entry]({ token: await newToken() });
    await assert.rejects(signedIn.synced(), { status: 403 });
    const opened = await signedIn.open(other.id);
    await signedIn.merge(guest);
    await signedIn.synced();
    await opened.refresh();
    assert.deepEqual([(await getGame(game.id)).status, told(signedIn), opened.watched], ['won', [], false]);
  });
}

for (const winner of [0, 1]) {
  test(`two devices that each began a daily offline end with one result, won on device ${winner}`, async (t) => {
    const token = await newToken();
    const devices = [new Device(t, offline), new Device(t, offline)];
    const pages = await Promise.all(devices.map((device) => device.connect({ token })));
    const games = await Promise.all(pages.map((page) => page.resume(daily(0))));
    games.forEach((game, index) => game.play(index === winner ? tinyWin : 'r2c2'));
    assert.equal(await pages[0]?.resume(daily(0)), games[0]);

    for (const [index, device] of devices.entries()) {
      device.link = online;
      await pages[index]?.synced();
    }
    const { items } = await request<GamePage>('GET', '/v1/games', undefined, token);
    assert.deepEqual(items.map(({ status }) => status), ['won']);
    for (const game of games) assert.deepEqual([game.id, (await game.refresh()).status], [items[0]?.id, 'won']);
    assert.equal(await pages[1]?.resume(daily(0)), games[1]);
  });
}

test('a guest resumes on the device, and a setup must name one puzzle', async (t) => {
  for (const entry of ['connect', 'connectLite'] as const) {
    const puzzled = await new Device(t)[entry]();
    const game = await puzzled.resume(tiny);
    game.play('r1c1');
    assert.equal(await puzzled.resume({ size: 2, kind: 'lights-out' }), game);
  }
  await assert.rejects((await new Device(t, offline).connect()).resume({ kind: 'freecell' }), { code: 'invalid-request' });
});

test('offline, the record has the wins that wait, and the server then agrees', async (t) => {
  const token = await newToken();
  for (const days of [-4, -3, -1]) await winElsewhere(daily(days), token);
  await winElsewhere(tiny, token);
  const device = new Device(t);
  const page = await device.connect({ token });
  assert.deepEqual(await page.statistics(), await serversKinds(token));
  device.link = offline;
  page.close();

  const puzzled = await device.connect({ token });
  assert.deepEqual(await puzzled.statistics(), await serversKinds(token));
  for (const days of [-2, 0]) (await puzzled.resume(daily(days))).play(tinyWin, { elapsedMs: 700 }); // one fills a gap
  (await puzzled.resume(lights)).play(press(0));
  const setups = [daily(-4), daily(0), daily(-9), lights, { kind: 'lights-out', position: '11/11' } as const];
  const filters: HistoryFilter[] = [{}, { series: 'club', dailyFrom: dayFromNow(-3) }, { status: 'playing' }, { daily: dayFromNow(0) }];
  const record = async () => [
    await puzzled.statistics(),
    masked(await puzzled.progress(setups), 'gameId'),
    ...(await Promise.all(filters.map(async (filter) => (await puzzled.history(filter)).map(({ setup, status }) => [setup, status])))),
  ];
  const here = await record();
  assert.equal(await streakOf(puzzled), 5);

  device.link = online;
  await puzzled.synced();
  assert.deepEqual(here, await record());
  assert.deepEqual(here[0], await serversKinds(token));
  const { items } = await request<ProgressList>('POST', '/v1/players/me/progress', { setups }, token);
  assert.deepEqual(await puzzled.progress(setups), items);
});

const lines = { nothing: '', moves: 'r2c2 r1c1', 'a longer win': `r1c1 r1c1 ${tinyWin}`, 'a win': tinyWin };
for (const [there, hintsUsed] of [['nothing', 0], ['moves', 0], ['moves', 2], ['a longer win', 0], ['a longer win', 1]] as const) {
  for (const here of ['nothing', 'moves', 'a win'] as const) {
    test(`offline, a puzzle with ${there} and ${hintsUsed} hints elsewhere, and ${here} here, counts as it will after the sync`, async (t) => {
      const token = await newToken();
      const { id } = await request('POST', '/v1/games', daily(0), token);
      if (lines[there]) await change(id, 'moves', { notation: lines[there], hintsUsed, elapsedMs: 900 }, token);
      await winElsewhere(daily(-1), token);
      const device = new Device(t);
      const puzzled = await device.connect({ token });
      await puzzled.statistics();
      device.link = offline;
      const game = await puzzled.resume(daily(0));
      assert.equal(game.state.hintsUsed, hintsUsed);
      if (lines[here]) game.play(here === 'moves' ? 'r1c2' : lines[here], { elapsedMs: 700 });

      const record = async () => [
        await puzzled.statistics(),
        await puzzled.progress([daily(0)]),
        masked(await puzzled.history(), 'version', 'updatedAt', 'wonAt'),
      ];
      const foreseen = await record();
      device.link = online;
      await puzzled.synced();
      assert.deepEqual(foreseen, await record());
    });
  }
}

test('the record keeps a win that synced after it was read, and follows deletions and new players', async (t) => {
  const token = await newToken();
  const yesterday = await winElsewhere(daily(-1), token);
  const device = new Device(t);
  const puzzled = await device.connect({ token });
  const streakOffline = async () => {
    device.link = offline;
    const streak = await streakOf(puzzled);
    device.link = online;
    return streak;
  };
  await puzzled.statistics();
  (await puzzled.resume(daily(0))).play(tinyWin);
  await puzzled.synced();
  assert.equal(await streakOffline(), 2);

  await request('DELETE', `/v1/games/${yesterday}`, undefined, token);
  await puzzled.statistics();
  assert.equal(await streakOffline(), 1);
  await puzzled.createPlayer();
  await puzzled.statistics();
  assert.equal(await streakOffline(), undefined);
});

test('clear leaves nothing of a player on the device', async (t) => {
  const token = await newToken();
  await winElsewhere(daily(-1), token);
  const device = new Device(t);
  const puzzled = await device.connect({ token });
  await puzzled.statistics();
  device.link = offline;
  (await puzzled.resume(daily(0))).play(tinyWin);
  await puzzled.clear();
  const reloaded = await device.connect({ token });
  assert.deepEqual([reloaded.games(), reloaded.pending, await reloaded.history()], [[], 0, []]);
});

test('a pack of more levels than a request takes has its progress', async (t) => {
  const puzzled = await new Device(t).connectLite({ token: await newToken() });
  const levels = Array.from({ length: 201 }, (_, index) => ({ kind: 'freecell', deal: index + 1 }) as const);
  const { id } = await puzzled.resume({ kind: 'freecell', deal: 201 });
  assert.deepEqual((await puzzled.progress(levels)).slice(199), [{}, { gameId: id, status: 'playing' }]);
});

test('the coach answers offline as the server does, and a review before the win is a hint', async (t) => {
  const device = new Device(t, offline);
  const puzzled = await device.connect();
  const [game, won] = [await puzzled.start(tiny), await puzzled.start(tiny)];
  game.play('r1c1 r1c1 r1c2');
  won.play(`r1c1 r1c1 ${tinyWin}`);
  assert.deepEqual([(await won.review()).mistakes.length, won.state.hintsUsed], [1, 0]);
  const review = await game.review();
  assert.deepEqual([game.state.hintsUsed, game.state.assisted, game.describe({ row: 5, col: 5 })], [1, true, undefined]);
  const here = [review, await game.transcript(), await game.solution(), game.describe({ row: 0, col: 0 })];

  device.link = online;
  await game.synced();
  await agrees(game);
  const ask = (method: string, route: string) => request<{ previews: { text: string }[] }>(method, `/v1/games/${game.id}/${route}`);
  const there = [await ask('GET', 'review'), await ask('GET', 'transcript'), await ask('POST', 'solution')];
  assert.deepEqual(here, [...there, (await ask('GET', 'previews')).previews[0]?.text]);
});

test('a standing waits for the game to sync, or says that it cannot', async (t) => {
  const device = new Device(t, offline);
  const game = await (await device.connect({ token: await newToken() })).resume({ ...daily(0), series: `alone${Date.now()}` });
  game.play(tinyWin);
  await assert.rejects(game.standing(), { code: 'unreachable' });
  device.link = online;
  const { players, winners } = await game.standing();
  assert.deepEqual([players, winners, game.pending], [1, 1, 0]);
});

test('the clock is off until it is resumed, goes with every change, and stops at a pause and at the win', async (t) => {
  const game: LiveGame = await (await new Device(t, offline).connect()).start(tiny);
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const after = (milliseconds: number, act: () => unknown) => {
    now += milliseconds;
    act();
    return game.state.elapsedMs;
  };
  assert.equal(after(500, () => game.clock.resume()), 0);
  assert.equal(after(90_000, () => game.play('r1c1')), 90_000);
  assert.equal(after(1000, () => game.clock.pause()), 91_000);
  assert.equal(after(50_000, () => game.undo()), 91_000);
  game.clock.resume();
  assert.equal(after(2000, () => game.play(tinyWin)), 93_000);
  now += 5000;
  assert.deepEqual([game.clock.running, game.clock.elapsedMs], [false, 93_000]);
});

test('a clock that is paused before it has run counts no time', async (t) => {
  const game = await (await new Device(t, offline).connect()).start(tiny);
  const later = Date.parse(game.state.createdAt) + 7000;
  t.mock.method(Date, 'now', () => later);
  game.clock.pause();
  assert.deepEqual([game.pending, game.play('r1c1').elapsedMs], [1, 0]);
});

for (const entry of ['connect', 'connectLite'] as const) {
  test(`after ${entry}, hints, refusals and notices are in the language that was asked for`, async (t) => {
    const puzzled = await new Device(t)[entry]({ language: 'es-MX' });
    const { messages } = await request<{ messages: Record<string, string> }>('GET', '/v1/messages/es');
    const game = await puzzled.start({ kind: 'hop-over' });
    assert.match((await game.hint()).text, /casilla/);
    const refusal = await new Promise<ProblemError>((resolve) => {
      game.onRefusal(resolve);
      game.play({ square: 0 });
    }).catch((error: ProblemError) => error);
    assert.match(refusal.message, /casilla/);
    assert.deepEqual([refusal.reason === 'blocked' && refusal.params.square, typeof refusal.problem.message?.key], [0, 'string']);

    await game.synced();
    await change(game.id, 'moves', { notation: '3' });
    game.play('5');
    await puzzled.synced();
    assert.deepEqual(puzzled.notices.map(({ text }) => text), [messages['notice.set-aside']]);
  });
}

test('a notice is English until the one catalog of its language is there', async (t) => {
  const wordings = ['en', 'de'].map((language) => request<MessageCatalog>('GET', `/v1/messages/${language}`));
  const [english, german] = (await Promise.all(wordings)).map(({ messages }) => messages['notice.unsaved'] ?? assert.fail());
  for (const script of ['lite.js', 'browser.js']) {
    const text = readFileSync(new URL(`../dist/${script}`, import.meta.url), 'utf8');
    assert.ok(!text.includes('Spiel') && !text.includes('partida'), `${script} has another language`);
  }
  const blocked = { ...memoryStorage(), getItem: () => assert.fail('blocked') };
  const [withEngine, without] = [new Device(t, offline, blocked), new Device(t, offline, blocked)];
  assert.deepEqual([(await withEngine.connect({ language: 'de' })).notices[0]?.text, withEngine.sent], [german, []]);

  const offlineLite = await without.connectLite({ language: 'de' });
  assert.equal(offlineLite.notices[0]?.text, english);
  await offlineLite.use(loadEngine({ language: 'de' }));
  assert.equal(offlineLite.notices[0]?.text, german);

  const device = new Device(t, online, blocked);
  const lite = await device.connectLite({ language: 'de-AT' });
  await until(() => lite.notices[0]?.text === german);
  await device.connectLite({ language: 'en-GB' });
  assert.deepEqual(device.sent.map(({ route }) => route), ['de-AT']);
});

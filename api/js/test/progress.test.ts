// What a player has done is not lost: not to another device, a restored server, a failing game or a wrong clock.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Game, Player } from 'puzzled';
import { backUp, restore } from './database.js';
import { type Behaviour, Device, fails, inATunnel, lights, losesAnswers, offline, online, press, proxyFails, silent } from './device.js';
import { tiny, tinyWin, told, until } from './device.js';
import { agrees, change, dayFromNow, getGame, movesOn, newToken, request, solve } from './server.js';

const presses = (...lights: number[]) => lights.map(press);

test('a win stands, though another device pressed a light and undid it', async (t) => {
  const token = await newToken();
  const { device, puzzled, game } = await inATunnel(t, { kind: 'lights-out', daily: dayFromNow(0) }, { token });
  game.play(await solve(game.state.setup));
  const { firstWin } = game.state;
  await change(game.id, 'moves', { moves: [press(0)] }, token);
  await change(game.id, 'undo', {}, token);

  device.link = online;
  await game.synced();
  const { kinds } = await request<Player>('GET', '/v1/players/me', undefined, token);
  const { dailyStreak } = kinds.find(({ kind }) => kind === 'lights-out') ?? {};
  assert.deepEqual([game.state.status, game.state.firstWin?.moves, dailyStreak, told(puzzled)], ['won', firstWin?.moves, 1, []]);
  await agrees(game);
});

test('a win takes the place of moves that stand, and names them', async (t) => {
  const { device, puzzled, game } = await inATunnel(t, tiny);
  game.play(tinyWin);
  game.restart(); // the win counts all the same
  await change(game.id, 'moves', { notation: 'r2c2' });

  device.link = online;
  await game.synced();
  assert.deepEqual([(await getGame(game.id)).best, told(puzzled)], [4, [['replaced', { row: 1, col: 1 }]]]);
  await agrees(game);
});

test('a win at the end of many requests stands too', async (t) => {
  const { device, puzzled, game } = await inATunnel(t, tiny);
  for (let turn = 0; turn < 1200; turn++) game.play('r1c1');
  game.play('r1c2 r2c1');
  await change(game.id, 'moves', { notation: 'r2c2' });
  game.play('r1c1 r2c2');

  device.link = online;
  await game.synced();
  assert.ok(new Set(device.batches.map(({ id }) => id)).size > 1);
  assert.deepEqual([(await getGame(game.id)).best, told(puzzled)], [1204, [['replaced', { row: 1, col: 1 }]]]);
});

for (const entry of ['connect', 'connectLite'] as const) {
  test(`after ${entry}, moves and games that a restore lost are sent again`, async (t) => {
    const puzzled = await new Device(t)[entry]();
    const game = await puzzled.start(lights);
    game.play(press(0));
    await game.synced();
    await backUp();
    for (const move of presses(1, 2, 3, 4, 5)) game.play(move);
    const later = await puzzled.start(tiny);
    later.play(tinyWin);
    later.undo(2);
    await puzzled.synced();
    await restore();

    await game.refresh();
    await puzzled.synced();
    assert.deepEqual([await movesOn(game.id), game.state.moveCount, told(puzzled)], [presses(0, 1, 2, 3, 4, 5), 6, []]);
    const { bestUnassisted, moveCount } = await getGame(later.id);
    assert.deepEqual([bestUnassisted, moveCount], [4, 2]);
  });
}

test('wins that a restore lost come back, though the player only goes on to a new game', async (t) => {
  const device = new Device(t);
  await backUp();
  const page = await device.connect();
  const lost = [await page.start(tiny), await page.start(tiny)];
  for (const game of lost) game.play(tinyWin);
  await page.synced();
  page.close();
  await restore();

  (await (await device.connect()).start(lights)).play(press(0));
  for (const { id } of lost) await until(async () => (await getGame(id)).status === 'won');
});

test('a restore loses no first or unassisted win, though a better one was sent with it', async (t) => {
  await backUp();
  const { device, puzzled, game } = await inATunnel(t, tiny);
  for (const detour of ['r1c1 r1c1 r1c1 r1c1', 'r1c1 r1c1']) {
    game.play(`${detour} ${tinyWin}`);
    game.restart();
  }
  await game.hint();
  game.play(tinyWin);
  device.link = online;
  await game.synced();
  await restore();

  await game.refresh();
  await puzzled.synced();
  const { firstWin, bestUnassisted, best, assisted } = await getGame(game.id);
  assert.deepEqual([firstWin?.moves, bestUnassisted, best, assisted], [8, 6, 4, false]);
});

for (const entry of ['connect', 'connectLite'] as const) {
  for (const call of ['resume', 'progress'] as const) {
    test(`after ${entry}, ${call} shows the win of a game that a restore lost whole`, async (t) => {
      const [device, token] = [new Device(t), await newToken()];
      await backUp();
      const page = await device[entry]({ token });
      (await page.resume(tiny)).play(tinyWin);
      await page.synced();
      page.close();
      await restore();

      const reloaded = await device[entry]({ token });
      const shown = call === 'resume' ? (await reloaded.resume(tiny)).state : (await reloaded.progress([tiny]))[0];
      assert.equal(shown?.status, 'won');
    });
  }
}

test('after a restore, a move does not land on another board of the same version', async (t) => {
  const { device, puzzled, game } = await inATunnel(t);
  await backUp();
  device.link = online;
  game.play(press(0));
  await game.synced();
  device.link = offline;
  game.play(press(1));
  await restore();
  await change(game.id, 'moves', { moves: [press(9)] });

  device.link = online;
  await puzzled.synced();
  assert.deepEqual([await movesOn(game.id), told(puzzled)], [[press(9)], [['set-aside', press(0)], ['set-aside', press(1)]]]);
  await agrees(game);
});

const faults: Record<string, Behaviour> = {
  500: fails(500, 'unavailable'),
  503: fails(503, 'unavailable', '3600'),
  "a proxy's error page": proxyFails,
  'an error page that CORS hides': offline,
  'no answer': silent,
};

for (const [name, fault] of Object.entries(faults)) {
  test(`a game that gets ${name} holds up no other`, async (t) => {
    const device = new Device(t, offline);
    const puzzled = await device.connect();
    const [failing, other] = [await puzzled.start(tiny), await puzzled.start(tiny)];
    device.link = (pass, sent) => (sent.url.includes(failing.id) ? fault : online)(pass, sent);
    failing.play(press(0));
    other.play(tinyWin);
    await until(() => other.pending === 0);
    assert.deepEqual([(await getGame(other.id)).status, failing.pending], ['won', 2]);
    other.undo();
    assert.ok(await other.standing().then(() => true, ({ status }) => status > 0 && status < 500), 'a call that sends first is not held up');
  });
}

for (const [name, fault] of Object.entries({ 'no network': offline, 502: proxyFails, 503: fails(503, 'unavailable') })) {
  test(`a server that is down, with ${name}, is offered only the first game, and then gets the games in order`, async (t) => {
    const device = new Device(t, fault);
    const puzzled = await device.connect();
    const ids: string[] = [];
    for (let count = 0; count < 8; count++) ids.push((await puzzled.start(tiny)).id);
    const offered = () => [...new Set(device.sent.flatMap(({ url }) => ids.filter((id) => url.includes(id))))];
    await assert.rejects(puzzled.open(ids[7] ?? '').then((game) => game.standing()));
    device.sent.length = 0;
    await until(() => device.sent.length >= 3);
    assert.deepEqual(offered(), ids.slice(0, 1));
    device.link = online;
    await until(() => puzzled.pending === 0);
    assert.deepEqual(offered(), ids);
  });
}

for (const begin of ['start', 'resume'] as const) {
  test(`a daily that a fast clock lets an app ${begin} is told once, and waits for its day`, async (t) => {
    const [token, todaysDate, daily, now] = [await newToken(), dayFromNow(0), dayFromNow(5), Date.now];
    const device = new Device(t);
    const page = await device.connect({ token });
    t.mock.method(Date, 'now', () => now() + 5 * 86_400_000);
    const game = await page[begin]({ kind: 'lights-out', daily });
    game.play(press(0));
    await page.synced();
    await page.synced();
    assert.deepEqual([told(page), game.pending], [[['early']], 2]);
    page.close();

    const reloaded = await device.connect({ token });
    await reloaded.synced();
    assert.deepEqual([told(reloaded), reloaded.pending], [[], 2]);

    // The server's clock cannot be set, so the link stands in for the day that has come: it puts this board in a series.
    const today = { ...game.state.setup, daily: todaysDate, series: 'today' };
    const redated: Behaviour = (_pass, { url, method, route, body }) => {
      const headers = { Authorization: `Bearer ${token}` };
      return fetch(url, { method, headers, body: JSON.stringify(route === 'sync' ? { ...JSON.parse(body), setup: today } : today) });
    };
    device.link = redated;
    await reloaded.synced();
    assert.deepEqual(await movesOn(reloaded.games()[0]?.id ?? ''), [press(0)]);
  });
}

test('hints that were taken offline count, though the game was forgotten', async (t) => {
  const { device, puzzled, game } = await inATunnel(t, tiny);
  await game.hint();
  game.play('r1c1');
  puzzled.forget(game.id);
  assert.deepEqual(puzzled.games(), []);

  device.link = online;
  const { assisted, firstWin } = (await puzzled.open(game.id)).play(tinyWin);
  assert.deepEqual([assisted, firstWin?.hintsUsed, firstWin?.moves], [true, 1, 4]);
});

for (const who of ['player', 'guest']) {
  for (const sent of ['never', 'before forget', 'after forget']) {
    test(`offline, a ${who} resumes a forgotten game with its help, which was sent ${sent}`, async (t) => {
      const { device, puzzled, game } = await inATunnel(t, tiny, { token: who === 'player' ? await newToken() : undefined });
      const syncIf = async (moment: string) => {
        device.link = sent === moment ? online : offline;
        if (sent === moment) await puzzled.synced();
        device.link = offline;
      };
      await game.hint();
      await game.solution();
      await syncIf('before forget');
      puzzled.forget(game.id);
      await syncIf('after forget');

      assert.equal((await puzzled.resume(lights)).state.assisted, false);
      const again = await puzzled.resume(tiny);
      const score = ({ assisted, hintsUsed, solutionShown, bestUnassisted }: Game) => [assisted, hintsUsed, solutionShown, bestUnassisted];
      const expected = [true, game.state.hintsUsed, true, undefined];
      assert.deepEqual(score(again.play(tinyWin)), expected);
      device.link = online;
      await puzzled.synced();
      assert.deepEqual(score(await getGame(again.id)), expected);
    });
  }
}

for (const entry of ['connect', 'connectLite'] as const) {
  test(`after ${entry}, a forgotten game with a hint opens again`, async (t) => {
    const puzzled = await new Device(t)[entry]({ token: await newToken() });
    const { id } = await puzzled.resume(tiny);
    for (const again of [() => puzzled.open(id), () => puzzled.resume(tiny), () => puzzled.open(id)]) {
      const game = await again();
      await game.hint();
      game.play('r1c1');
      await game.synced();
      assert.deepEqual(puzzled.games().map(({ id }) => id), [id]);
      puzzled.forget(id);
      assert.deepEqual([puzzled.games(), puzzled.pending], [[], 0]);
    }
  });

  for (const who of ['player', 'guest']) {
    test(`after ${entry}, a ${who}'s win is recorded though the game was deleted elsewhere`, async (t) => {
      const [device, token] = [new Device(t), who === 'player' ? await newToken() : undefined];
      const puzzled = await device[entry]({ token });
      const game = await puzzled.resume(tiny);
      const [first, ...others] = tinyWin.split(' ');
      game.play(first ?? '');
      await game.hint();
      await game.synced();
      device.link = offline;
      for (const move of others) game.play(move);
      const deleted = game.id;
      await request('DELETE', `/v1/games/${deleted}`, undefined, token);

      device.link = online;
      await game.synced();
      const { status, firstWin, owned } = await getGame(game.id);
      assert.deepEqual([status, firstWin?.moves, firstWin?.hintsUsed, owned, told(puzzled)], ['won', 4, 1, who === 'player', []]);
      assert.deepEqual([game.state.status, (await getGame(deleted)).status], ['won', 404]);
    });
  }

  test(`after ${entry}, a win in a deleted game is recorded though its first move had a request of its own`, async (t) => {
    const device = new Device(t);
    const puzzled = await device[entry]();
    const game = await puzzled.start(tiny);
    await game.synced();
    device.link = offline;
    for (const move of tinyWin.split(' ')) {
      game.play(move);
      await until(() => device.batches.length > 0);
    }
    await request('DELETE', `/v1/games/${game.id}`);
    device.link = online;
    await puzzled.synced();
    assert.deepEqual([(await getGame(game.id)).best, told(puzzled)], [4, []]);
  });

  test(`after ${entry}, a deleted player's win is not given to the next player`, async (t) => {
    const [device, token] = [new Device(t), await newToken()];
    const puzzled = await device[entry]({ token });
    const game = await puzzled.start(tiny);
    await game.synced();
    device.link = offline;
    game.play(tinyWin);
    await request('DELETE', '/v1/players/me', undefined, token);
    device.link = online;
    await puzzled.createPlayer();
    await puzzled.synced();
    assert.deepEqual([puzzled.notices.map(({ type }) => type), await puzzled.history()], [['deleted'], []]);
  });
}

test('without the engine, a win in a deleted game is recorded though an illegal move came before it', async (t) => {
  const device = new Device(t);
  const puzzled = await device.connectLite();
  const game = await puzzled.start(tiny);
  await request('DELETE', `/v1/games/${game.id}`);
  for (const move of ['r9c9', ...tinyWin.split(' ')]) game.play(move);
  await puzzled.synced();
  assert.deepEqual([(await getGame(game.id)).best, told(puzzled)], [4, []]);
});

test('without the engine, a deleted game whose win waits opens after a reload', async (t) => {
  const device = new Device(t);
  const puzzled = await device.connectLite();
  const game = await puzzled.start(tiny);
  device.link = offline;
  game.play(tinyWin);
  puzzled.close();
  await request('DELETE', `/v1/games/${game.id}`);
  device.link = (pass, { changes }) => (changes ? sleep(50).then(pass) : pass());
  const opened = await (await device.connectLite()).open(game.id);
  await opened.synced();
  assert.equal(opened.state.status, 'won');
});

test('a late answer about a deleted game does not end the game that took its place', async (t) => {
  const { device, puzzled, game } = await inATunnel(t, tiny);
  await request('DELETE', `/v1/games/${game.id}`);
  let isHeld = true;
  device.link = (pass, { route, changes }) => (route === 'sync' && !changes ? until(() => !isHeld).then(pass) : pass());
  const refreshed = game.refresh();
  await until(() => device.sent.at(-1)?.route === 'sync');
  game.play(tinyWin);
  await game.synced();
  isHeld = false;
  await refreshed;
  assert.deepEqual([told(puzzled), game.undo().moveCount], [[], 3]);
});

test("a deleted player's win is not given to the next player, though no answer about its game ever came", async (t) => {
  const [device, token] = [new Device(t, offline), await newToken()];
  const puzzled = await device.connect({ token });
  const game = await puzzled.start(tiny);
  game.play(tinyWin);
  device.link = losesAnswers;
  await until(async () => (await getGame(game.id)).status === 'won');
  device.link = offline;
  await request('DELETE', '/v1/players/me', undefined, token);
  puzzled.setToken(await newToken());
  device.link = online;
  await puzzled.synced();
  assert.deepEqual([puzzled.notices.map(({ type }) => type), await puzzled.history()], [['deleted'], []]);
});

test('a win in a deleted game is recorded for the player into whom its owner has been merged', async (t) => {
  const [device, token, account] = [new Device(t), await newToken(), await newToken()];
  const puzzled = await device.connect({ token });
  const game = await puzzled.start(tiny);
  await game.synced();
  device.link = offline;
  game.play(tinyWin);
  await request('DELETE', `/v1/games/${game.id}`, undefined, token);
  await request('POST', '/v1/players/me/merge', { token }, account);
  device.link = online;
  await puzzled.synced();
  const { best, owned } = await getGame(game.id);
  assert.deepEqual([best, owned, told(puzzled)], [4, true, []]);
});

test('a win in a deleted game waits for the merge that follows a sign-in', async (t) => {
  const [token, account] = [await newToken(), await newToken()];
  const { device, puzzled, game } = await inATunnel(t, tiny, { token });
  game.play(tinyWin);
  await request('DELETE', `/v1/games/${game.id}`, undefined, token);
  puzzled.setToken(account);
  device.link = online;
  await assert.rejects(puzzled.synced(), { code: 'forbidden' });
  await puzzled.merge(token);
  await puzzled.synced();
  assert.deepEqual([(await getGame(game.id)).best, told(puzzled)], [4, []]);
});

test('a late answer to resume does not bring back a game that was cleared', async (t) => {
  const device = new Device(t);
  const puzzled = await device.connect({ token: await newToken() });
  await puzzled.resume(tiny);
  let isHeld = true;
  device.link = (pass, { route }) => (route === 'resume' ? until(() => !isHeld).then(pass) : pass());
  await puzzled.resume(tiny);
  await puzzled.clear();
  isHeld = false;
  await sleep(500);
  assert.deepEqual(puzzled.games(), []);
});

test("a guest's game does not come back once a player has claimed it and has been deleted", async (t) => {
  const { device, puzzled, game } = await inATunnel(t, tiny);
  const token = await newToken();
  game.play(tinyWin);
  await request('POST', `/v1/games/${game.id}/claim`, undefined, token);
  await request('DELETE', '/v1/players/me', undefined, token);
  device.link = online;
  await puzzled.synced();
  assert.deepEqual([puzzled.notices.map(({ type }) => type), puzzled.games()], [['deleted'], []]);
});

test('a game that is forgotten twice keeps its hints', async (t) => {
  const puzzled = await new Device(t).connect();
  const game = await puzzled.start(tiny);
  await game.hint();
  await game.synced();
  puzzled.forget(game.id);
  puzzled.forget(game.id);
  assert.equal((await puzzled.resume(tiny)).state.hintsUsed, 1);
});

test('of two games of a puzzle, the one with the first move counts', async (t) => {
  const device = new Device(t, offline);
  const puzzled = await device.connect({ token: await newToken() });
  const [startedFirst, playedFirst] = [await puzzled.start(tiny), await puzzled.start(tiny)];
  playedFirst.play('r1c1');
  const playedAt = Date.now();
  await until(() => Date.now() > playedAt);
  startedFirst.play(tinyWin);

  device.link = online;
  await puzzled.synced();
  assert.deepEqual(await puzzled.progress([tiny]), [{ gameId: playedFirst.id, status: 'playing', best: 4, bestUnassisted: 4 }]);
});

test('after a solution was shown, here or elsewhere, a better win is not unassisted', async (t) => {
  for (const where of ['here', 'elsewhere']) {
    const { device, game } = await inATunnel(t, tiny);
    device.link = online;
    game.play(`r1c1 r1c1 ${tinyWin}`);
    game.restart();
    await game.synced();
    await (where === 'here' ? game.solution() : request('POST', `/v1/games/${game.id}/solution`).then(() => game.refresh()));
    const { best, bestUnassisted } = game.play(tinyWin);
    await game.synced();
    assert.deepEqual([best, bestUnassisted, (await getGame(game.id)).bestUnassisted], [4, 6, 6]);
  }
});

test('a game on the device opens before the server answers', async (t) => {
  const { device, puzzled, game } = await inATunnel(t);
  puzzled.close();
  device.link = () => new Promise(() => {});
  const reloaded = await device.connect();
  t.mock.timers.enable({ apis: ['setTimeout'] }); // so no wait ever ends
  assert.equal((await reloaded.open(game.id)).id, game.id);
});

test('a game on the device is resumed though the server is silent', async (t) => {
  const token = await newToken();
  const device = new Device(t);
  const puzzled = await device.connect({ token });
  const game = await puzzled.resume(tiny);
  puzzled.close();
  device.link = silent;
  const reloaded = await device.connect({ token });
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const resuming = reloaded.resume(tiny);
  await setImmediate();
  t.mock.timers.tick(200); // and no later wait ever ends
  assert.equal((await resuming).id, game.id);
});

test('resume waits for a slow server if the game on the device may not be the one that counts', async (t) => {
  const token = await newToken();
  const { id } = await change((await request('POST', '/v1/games', tiny, token)).id, 'moves', { notation: tinyWin }, token);
  const { device, puzzled } = await inATunnel(t, tiny, { token });
  puzzled.close();
  device.link = (pass) => sleep(300).then(pass);
  assert.equal((await (await device.connect({ token })).resume(tiny)).id, id);
});

test('after a merge, resume waits for a slow server to name the game that counts', async (t) => {
  const [guest, account] = [await newToken(), await newToken()];
  const { id } = await change((await request('POST', '/v1/games', tiny, account)).id, 'moves', { notation: tinyWin }, account);
  const device = new Device(t);
  const puzzled = await device.connect({ token: guest });
  await puzzled.resume(tiny);
  puzzled.close();
  device.link = (pass) => sleep(300).then(pass);
  const signedIn = await device.connect({ token: account });
  await signedIn.merge(guest);
  assert.equal((await signedIn.resume(tiny)).id, id);
});

test('a hint after the most hints that can be reported jams nothing', async (t) => {
  const { id } = await request('POST', '/v1/games', lights);
  await change(id, 'moves', { moves: [press(0)], hintsUsed: 1_000_000_000 });
  const puzzled = await new Device(t).connect();
  const game = await puzzled.open(id);
  await game.hint();
  game.play(press(1));
  await game.synced();
  assert.deepEqual([await movesOn(id), told(puzzled)], [presses(0, 1), []]);
});

test('resume does not ask twice for a game that it could not fetch', async (t) => {
  const token = await newToken();
  const { id } = await request('POST', '/v1/players/me/resume', lights, token);
  const device = new Device(t, (pass, sent) => (sent.route === 'sync' ? offline : online)(pass, sent));
  await (await device.connect({ token })).resume(lights);
  assert.equal(new Set(device.sent.filter(({ url }) => url.includes(id)).map((sent) => sent.id)).size, 1);
});

for (const entry of ['connect', 'connectLite'] as const) {
  test(`after ${entry}, the record offline has the game that took the place of a deleted one, and not both`, async (t) => {
    const [device, token] = [new Device(t), await newToken()];
    const puzzled = await device[entry]({ token });
    const game = await puzzled.resume(tiny);
    await puzzled.history();
    await request('DELETE', `/v1/games/${game.id}`, undefined, token);
    game.play(tinyWin);
    await game.synced();
    device.link = offline;
    assert.deepEqual((await puzzled.history()).map(({ id, status }) => [id, status]), [[game.id, 'won']]);
  });
}

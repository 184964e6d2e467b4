// The core with the server's previews, and going on from there with the engine.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Game, loadEngine, type ProblemError, type PuzzleList } from 'puzzled';
import { Device, dice, lights, offline, online, press, seed, silent, tiny, tinyWin, told } from './device.js';
import { agrees, change, getGame, masked, movesOn, newToken, request } from './server.js';

const engine = await loadEngine();
const { items: puzzles } = await request<PuzzleList>('GET', '/v1/puzzles');

for (const { name, setup } of puzzles.flatMap(({ presets = [] }) => presets)) {
  test(`in ${setup.kind} ${name}, each move is drawn at once as the server then makes it`, async (t) => {
    const roll = dice(seed);
    const game = await (await new Device(t).connectLite()).start(setup);
    const drawing = ({ board, effects, version }: Game) => masked({ board, effects, version }, 'runs');
    for (let turn = 0; turn < 6 && game.state.status === 'playing'; turn++) {
      const { legalMoves } = game.state;
      const move = legalMoves[roll(legalMoves.length)] ?? assert.fail();
      assert.ok(game.describe(move));
      const drawn = game.play(move);
      assert.ok(game.ahead);
      await game.synced();
      assert.deepEqual(drawing(drawn), drawing({ ...(await getGame(game.id)), effects: drawn.effects } as Game));
      assert.deepEqual([game.ahead, game.state.effects], [false, []]); // they have been shown
    }
  });
}

test('moves that follow are queued, and an illegal one is dropped alone', async (t) => {
  const puzzled = await new Device(t).connectLite();
  const game = await puzzled.start({ kind: 'hop-over' });
  const refusals: ProblemError[] = [];
  game.onRefusal((error) => refusals.push(error));
  for (const square of [2, 6, 4]) game.play({ square });
  game.undo();
  game.redo();
  assert.deepEqual([game.state.moveCount, game.pending], [1, 5]);
  await game.synced();
  assert.deepEqual([game.state.position, refusals.map(({ reason }) => reason), told(puzzled)], ['PPBP_BB', ['blocked'], []]);
});

for (const [illegal, most] of [[0, 1], [1, 20]] as const) {
  test(`300 queued moves and undos with ${illegal} illegal take at most ${most} requests`, async (t) => {
    const device = new Device(t);
    const game = await (await device.connectLite()).start(lights);
    const refusals: unknown[] = [];
    game.onRefusal(({ reason }) => refusals.push(reason));
    for (let turn = 0; turn < 100; turn++) {
      game.play(press(0));
      game.undo();
      game.play(press(1));
      if (illegal && turn === 70) game.play({ row: 9, col: 9 });
    }
    await game.synced();
    assert.ok(device.batches.length <= most, `${device.batches.length} requests`);
    assert.deepEqual([game.state.moveCount, game.state.movesUndone, refusals], [100, 100, illegal ? ['off-board'] : []]);
    assert.deepEqual(await movesOn(game.id), Array(100).fill(press(1)));
  });
}

test('effects are left out when they do not lead from the board before', async (t) => {
  const game = await (await new Device(t).connectLite()).start(lights);
  for (const light of [0, 1, 2]) game.play(press(light));
  const drawn: unknown[] = [];
  game.subscribe(({ moveCount, effects }) => drawn.push([moveCount, effects.length]));
  await game.synced();
  assert.deepEqual(drawn, [[3, 0]]);
});

test('a move that waits behind the win adds nothing to the time of the win', async (t) => {
  const game = await (await new Device(t).connectLite()).start(tiny);
  game.play(tinyWin, { elapsedMs: 1000 });
  game.play('r1c1', { elapsedMs: 9000 });
  await game.synced();
  assert.equal(game.state.firstWin?.elapsedMs, 1000);
});

test('the coach answers for the board after the moves that wait', async (t) => {
  const game = await (await new Device(t).connectLite()).start({ kind: 'hop-over', rules: 'classic' });
  for (const notation of ['3', '2', '1']) game.play(notation);
  assert.equal((await game.outlook()).verdict, 'unwinnable');
  assert.deepEqual((await game.review()).mistakes.map(({ number }) => number), [2]);
  assert.equal((await game.rewind()).moveCount, 1);
  assert.deepEqual([(await game.hint()).movesToWin, game.state.hintsUsed], [14, 2]);
  assert.deepEqual([(await game.solution()).moves.length, game.state.solutionShown, (await game.transcript()).notation], [14, true, '3']);
});

test('a win without the engine is not set aside either', async (t) => {
  const puzzled = await new Device(t).connectLite();
  const game = await puzzled.start(tiny);
  await change(game.id, 'moves', { notation: 'r2c2' });
  for (const notation of tinyWin.split(' ')) game.play(notation);
  await game.synced();
  assert.deepEqual([game.state.status, told(puzzled)], ['won', [['replaced', { row: 1, col: 1 }]]]);
});

test('the engine takes over a game with moves on their way, and plays on offline', async (t) => {
  const device = new Device(t);
  const puzzled = await device.connectLite();
  const game = await puzzled.start(lights);
  game.play(press(0));
  await game.synced();
  device.link = offline;
  game.play(press(1));
  game.play(press(2));
  game.undo();
  const drawn: number[] = [];
  game.subscribe(({ moveCount }) => drawn.push(moveCount));

  await puzzled.use(engine);
  await game.hint();
  game.play(press(3));
  assert.deepEqual([drawn.at(-1), game.ahead, game.state.movesUndone, await puzzled.open(game.id)], [3, false, 1, game]);
  device.link = online;
  await game.synced();
  assert.deepEqual([await movesOn(game.id), game.state.hintsUsed, told(puzzled)], [[press(0), press(1), press(3)], 1, []]);
  await agrees(game);
});

test('with no network, a call waits for an engine that is loading, and fails without one', async (t) => {
  const puzzled = await new Device(t, offline).connectLite({ token: await newToken() });
  await assert.rejects(puzzled.resume(tiny), { code: 'unreachable' });
  puzzled.use(loadEngine());
  assert.equal((await puzzled.resume(tiny)).play(tinyWin).status, 'won');
});

test('an engine that has loaded takes over a call that hangs', async (t) => {
  const puzzled = await new Device(t, () => new Promise(() => {})).connectLite();
  const starting = puzzled.start(tiny);
  await puzzled.use(engine);
  assert.equal((await starting).play(tinyWin).status, 'won');
  assert.ok(puzzled.online, 'no request has timed out');
});

test('a game that gets no answer does not hold up the resume of another', async (t) => {
  const device = new Device(t);
  const puzzled = await device.connectLite({ token: await newToken() });
  const hanging = await puzzled.start(lights);
  device.link = (pass, sent) => (sent.changes?.length ? silent : online)(pass, sent);
  const states = new Set<boolean>();
  puzzled.subscribe(() => states.add(puzzled.online));
  hanging.play(press(0));
  await puzzled.resume(tiny);
  assert.ok(!states.has(false), 'no request has timed out');
});

test('a puzzle is resumed with one request, on the first visit and on the next', async (t) => {
  const [device, token] = [new Device(t), await newToken()];
  for (const moves of [0, 1]) {
    let requests = 0;
    device.link = (pass) => (++requests === 1 ? pass() : new Promise(() => {}));
    const puzzled = await device.connectLite({ token });
    const game = await puzzled.resume(lights);
    device.link = online;
    assert.deepEqual([game.play(press(moves)).moveCount, puzzled.online], [moves + 1, true]);
    await game.synced();
    puzzled.close();
  }
});

test('what the engine left in the storage opens without it', async (t) => {
  const device = new Device(t, offline);
  const page = await device.connect();
  const { id } = (await page.start(lights)).play(press(0));
  page.close();
  device.link = online;
  const game = await (await device.connectLite()).open(id);
  assert.equal(game.play(press(1)).moveCount, 2);
  await game.synced();
  assert.deepEqual(await movesOn(id), [press(0), press(1)]);
});

test("another player's game is only watched", async (t) => {
  const token = await newToken();
  const { id } = await request('POST', '/v1/games', lights, token);
  const [stranger, owner] = [await new Device(t).connectLite(), await new Device(t).connectLite({ token })];
  const game = await stranger.open(id);
  await game.review();
  assert.deepEqual([game.watched, game.pending, (await owner.open(id)).watched], [true, 0, false]);

  stranger.setToken(await newToken());
  const refusals: number[] = [];
  game.onRefusal(({ status }) => refusals.push(status));
  game.play(press(0));
  await game.synced();
  assert.deepEqual([refusals, game.state.moveCount], [[403], 0]);
});

// Every preset is played twice, by the package and by plain requests, and each answer must be the same.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Game, type Hint, type LiveGame, type Move, ProblemError, type PuzzleList, type Setup, type Solution } from 'puzzled';
import { Device, dice, offline, online, seed } from './device.js';
import { agrees, instants, masked, request } from './server.js';

const turns = 60;
const { items: puzzles } = await request<PuzzleList>('GET', '/v1/puzzles');
const presets = puzzles.flatMap(({ kind, presets = [] }) => presets.map(({ name, setup }) => ({ name: `${kind} ${name}`, setup })));

async function answerOf(act: () => unknown): Promise<unknown> {
  try {
    return await act();
  } catch (error) {
    if (error instanceof ProblemError) return error.problem;
    throw error;
  }
}

const comparable = (answer: unknown) => masked(answer, 'id', ...instants);

/** Most of these are illegal, and a few are no move at all. */
function anyMove({ kind }: Game, roll: (limit: number) => number): Move {
  if (roll(8) === 0) return [{}, { square: 1, row: 1 }, { card: 'ZZ' }, { row: 0.5, col: 0 }][roll(4)] as Move;
  if (kind === 'lights-out') return { row: roll(40) - 2, col: roll(7) };
  if (kind === 'hop-over') return { square: roll(14) - 1 };
  return { card: `${'A23456789TJQK'[roll(13)]}${'CDHS'[roll(4)]}`, ...[{}, { to: 'foundation' }, { to: 'column', index: roll(11) }][roll(3)] } as Move;
}

/** Plays a game of the package's and a twin on the server, by the same clock. */
async function playBoth(game: LiveGame, roll: (limit: number) => number): Promise<void> {
  const twin = await request('POST', '/v1/games', game.state.setup);
  assert.deepEqual(comparable(game.state), comparable(twin));
  const clock = { elapsedMs: 0 };
  const both = async <T>(local: () => T | Promise<T>, route: string, body?: object): Promise<T> => {
    const theirs = await request(route === 'outlook' ? 'GET' : 'POST', `/v1/games/${twin.id}/${route}`, body && { ...body, ...clock });
    const ours = await answerOf(local);
    assert.deepEqual(comparable(ours), comparable(theirs));
    return ours as T;
  };
  const play = (...moves: Move[]) => both(() => game.play(moves, clock), 'moves', { moves });
  const hint = () => both<Hint>(() => game.hint(), 'hint');

  for (let turn = 0; turn < turns; turn++) {
    clock.elapsedMs += roll(3000);
    const [choice, steps, { legalMoves }] = [roll(40), 1 + roll(3), game.state];
    const legal = legalMoves[roll(legalMoves.length)];
    assert.ok(JSON.stringify(legal ?? {}).length < 128, 'a batch of 2,000 such moves must fit 256 KiB');
    if (choice < 20 && legal) await play(legal);
    else if (choice < 22 && legal) await play(legal, anyMove(game.state, roll));
    else if (choice < 29) await play(anyMove(game.state, roll));
    else if (choice < 33) await both(() => game.undo(steps, clock), 'undo', { steps });
    else if (choice < 36) await both(() => game.redo(steps, clock), 'redo', { steps });
    else if (choice < 37) await both(() => game.restart(clock), 'restart', {});
    else if (choice < 38) await both(() => game.outlook(), 'outlook');
    else if (choice < 39) await both(() => game.rewind(clock), 'rewind', {});
    else await hint();
  }

  await both(() => game.restart(clock), 'restart', {});
  for (let next = await hint(); next.move; next = await hint()) await play(next.move);
  assert.equal(game.state.status, 'won');
  await play(anyMove(game.state, roll));
  await both(() => game.undo(2, clock), 'undo', { steps: 2 });
}

/** Replaces what was drawn at random for a preset with the seed's own choice, one that can be won. */
async function seeded(drawn: Setup, roll: (limit: number) => number): Promise<Setup> {
  if (drawn.kind === 'lights-out' && drawn.seed !== undefined) return { ...drawn, seed: roll(2 ** 32) };
  if (drawn.kind !== 'freecell') return drawn;
  const setup = { ...drawn, difficulty: undefined, deal: 1 + roll(1_000_000), autoplay: roll(2) === 0 ? 'safe' : 'off' } as const;
  const { verdict } = await request<Solution>('POST', '/v1/solve?effort=fast', setup);
  assert.ok(verdict);
  return verdict === 'winnable' ? setup : seeded(drawn, roll);
}

test('the package lists the puzzles that the server does', async (t) => {
  assert.ok(presets.length > puzzles.length);
  assert.deepEqual((await new Device(t, offline).connect()).puzzles, puzzles);
});

for (const [index, { name, setup }] of presets.entries()) {
  test(`${name}, with seed ${seed}`, async (t) => {
    const roll = dice(seed * 1000 + index);
    // Half are sent as they are played, and half in batches at the end.
    const device = new Device(t, index % 2 === 0 ? online : offline);
    const puzzled = await device.connect();
    const drawn = (await puzzled.start(setup)).state;
    assert.deepEqual(comparable(drawn), comparable(await request('POST', '/v1/games', drawn.setup)));
    const game = await puzzled.start(await seeded(drawn.setup, roll));
    await playBoth(game, roll);

    const seen = game.state;
    device.link = online;
    await puzzled.synced();
    await agrees({ id: drawn.id, state: drawn });
    await agrees({ id: game.id, state: seen });
    assert.equal(game.state, seen);
  });
}

test('a setup is refused, or warned of, as the server does', async (t) => {
  const puzzled = await new Device(t).connect();
  for (const setup of [
    { kind: 'chess' },
    { kind: 'freecell', deal: 0 },
    { kind: 'freecell', position: 'AS KD' },
    { kind: 'hop-over', daily: '2999-01-01' },
    { kind: 'hop-over', daily: '2026-01-01' },
    { kind: 'hop-over', position: 'FFF.TTT' },
    { kind: 'lights-out', par: 99 },
    { kind: 'lights-out', position: '110100101' },
  ] as Setup[]) {
    const ours = await answerOf(async () => (await puzzled.start(setup)).state);
    assert.deepEqual(comparable(ours), comparable(await request('POST', '/v1/games', setup)));
  }
  await puzzled.synced();
});

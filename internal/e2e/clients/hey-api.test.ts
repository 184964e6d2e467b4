import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, getCardBack, hint, type KnownReason, listPuzzles, playMoves, type Setup } from './generated';
import { client } from './generated/client.gen';
import { baseUrl } from './server';

client.setConfig({ baseUrl });

// An int64 is a bigint here, and is sent as a string.
const setups: Setup[] = [{ kind: 'freecell', deal: 617n, autoplay: 'safe' }, { kind: 'lights-out', seed: 7n }, { kind: 'hop-over' }];

for (const setup of setups) {
  test(`@hey-api/openapi-ts wins ${setup.kind}`, async () => {
    let { data: game } = await createGame({ body: setup, throwOnError: true });
    const path = { id: game.id };
    while (game.status !== 'won') {
      const { move, version } = (await hint({ path, throwOnError: true })).data;
      assert.ok(move);
      game = (await playMoves({ path, body: { moves: [move], expectedVersion: version, elapsedMs: 1000n }, throwOnError: true })).data;
    }
    assert.equal(BigInt(game.version), BigInt(game.moveCount + 1));
  });
}

test('zod accepts every preset, and its game', async () => {
  for (const { presets } of (await listPuzzles({ throwOnError: true })).data.items) {
    assert.ok(presets.length >= 3);
    for (const { setup } of presets) {
      assert.equal((await createGame({ body: setup, throwOnError: true })).data.kind, setup.kind);
    }
  }
});

test('a refusal is a typed problem, and editors know its reasons', async () => {
  const { data: game } = await createGame({ body: { kind: 'hop-over' }, throwOnError: true });
  const { error } = await playMoves({ path: { id: game.id }, body: { moves: [{ square: 3 }] } });
  assert.equal(error?.reason, 'empty-square' satisfies KnownReason);
});

test('a picture is a Blob', async () => {
  assert.match(await (await getCardBack({ throwOnError: true })).data.text(), /^<svg/);
});

// The package as users get it: packed, and installed in an empty folder.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test, type TestContext } from 'node:test';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import type { Move } from 'puzzled';
import { build, createServer, preview } from 'vite';
import { Network } from './network.js';
import { getGame, movesOn, origin } from './server.js';

const root = join(import.meta.dirname, '..');
const folder = mkdtempSync(join(tmpdir(), 'puzzled-package-'));
after(() => rmSync(folder, { recursive: true, force: true }));

const run = async (cwd: string, program: string, ...args: string[]) => (await promisify(execFile)(program, args, { cwd, timeout: 300_000 })).stdout.trim();

const packed = await run(root, 'npm', 'pack', '--silent', '--pack-destination', folder);
await run(folder, 'npm', 'init', '--yes');
await run(folder, 'npm', 'pkg', 'set', 'type=module');
await run(folder, 'npm', 'install', '--offline', '--no-audit', '--no-fund', `./${packed}`);
cpSync(join(root, 'example'), folder, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
const app = join(folder, 'app');
cpSync(join(root, 'test/app'), app, { recursive: true });
for (const name of ['react', 'react-dom', '@types']) symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name));

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? (await run(root, 'which', 'chromium')) });
after(() => browser.close());

/** A browser with no history. The test fails if one of its pages throws. */
async function newContext(t: TestContext): Promise<BrowserContext> {
  const context = await browser.newContext();
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack ?? ''));
  context.setDefaultTimeout(90_000);
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

const shows = (page: Page, text: string | RegExp) => page.getByText(text, { exact: true }).waitFor();
const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const light = ({ row = 0, col = 0 }: Move) => `row ${row + 1}, column ${col + 1}`;
const idOn = (page: Page) => page.evaluate(() => location.hash.slice(1));

/** Opens the example, and waits until it can load with no network. */
async function openExample(t: TestContext) {
  const [network, context] = [new Network(t), await newContext(t)];
  const page = await context.newPage();
  await page.goto(`${await network.site(folder)}/?server=${await network.link()}`);
  await shows(page, 'Saved');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const setNetwork = (state: Network['state']) => context.setOffline((network.state = state) === 'off');
  return { network, context, page, setNetwork };
}

test('the engine is at most 1.5 MB gzipped', () => {
  const size = gzipSync(readFileSync(join(folder, 'node_modules/puzzled/dist/engine.wasm'))).length;
  assert.ok(size <= 1_500_000, `it is ${size} bytes`);
});

test('the example wins with the network off, is reloaded, and syncs over a link that loses answers', async (t) => {
  const { network, page, setNetwork } = await openExample(t);
  await setNetwork('off');
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'New game' }).click()]);
  await shows(page, 'Waiting for the server: 1');

  const played: Move[] = [];
  for (let left = 8; left > 0; left--) {
    // A press and its undo part the moves into many batches.
    await click(page, light({ row: 0, col: 0 }));
    await click(page, 'Undo');
    await page.locator('#message').evaluate((message) => message.replaceChildren());
    await click(page, 'Hint');
    const [row = 0, col = 0] = (await page.locator('#message', { hasText: /\d/ }).innerText()).match(/\d+/g)?.map(Number) ?? [];
    played.push({ row: row - 1, col: col - 1 });
    await click(page, light({ row: row - 1, col: col - 1 }));
  }
  await shows(page, 'Won in 8');
  await page.reload();
  await shows(page, 'Won in 8');
  const id = await idOn(page);
  assert.equal((await getGame(id)).id, undefined);

  await setNetwork('loses every third answer');
  await shows(page, 'Saved');
  assert.deepEqual(await movesOn(id), played);
  const { status, version, assisted, firstWin } = await getGame(id);
  assert.deepEqual([status, version, assisted, firstWin?.movesUndone, firstWin?.hintsUsed], ['won', 25, true, 8, 8]);
  assert.ok(network.replays >= 5, `${network.replays} changes were repeated`);
});

test('two tabs agree, offline and when both move at once, and one sends what the other left', async (t) => {
  const { context, page: first, setNetwork } = await openExample(t);
  const second = await context.newPage();
  await second.goto(first.url());
  await shows(second, 'Saved');
  await setNetwork('off');

  await click(first, light({ row: 0, col: 0 }));
  await shows(second, 'Moves: 1');
  await click(second, light({ row: 1, col: 1 }));
  await shows(first, 'Moves: 2');

  const pressAt = (page: Page, index: number, time: number) =>
    page.locator('#board button').nth(index).evaluate((button: HTMLElement, time) => {
      while (Date.now() < time);
      button.click();
    }, time);
  const time = Date.now() + 500;
  await Promise.all([pressAt(first, 12, time), pressAt(second, 24, time)]);
  const board = (page: Page) => page.locator('#board').innerHTML();
  for (const deadline = Date.now() + 60_000; (await board(first)) !== (await board(second)); ) assert.ok(Date.now() < deadline, 'the tabs differ');
  // Unless one tab heard of the other's move in time, one of the two is set aside, and that is told.
  const both = (await second.locator('#status').innerText()) === 'Moves: 4';
  if (!both) await Promise.any([first, second].map((page) => shows(page, /set aside/)));

  await first.close();
  await setNetwork('on');
  await shows(second, 'Saved');
  const game = await getGame(await idOn(second));
  const lit = await second.locator('#board button').evaluateAll((buttons) => buttons.map((button) => button.ariaPressed === 'true'));
  assert.deepEqual([game.moveCount, game.kind === 'lights-out' && game.board.lights.flat()], [both ? 4 : 3, lit]);
});

async function playUnderReact(t: TestContext, address: string | undefined): Promise<void> {
  const page = await (await newContext(t)).newPage();
  const worker = page.waitForEvent('worker');
  await page.goto(`${address}#${origin}`);
  await worker;
  await click(page, '8 columns, 0 played, 0 pending');
  await shows(page, '8 columns, 1 played, 0 pending');
  const { moveCount, hintsUsed } = await getGame((await page.getByRole('button').getAttribute('id')) ?? '');
  assert.deepEqual([moveCount, hintsUsed], [1, 1]);
}

const local = { host: '127.0.0.1', port: 0 };

test("it runs with React under Vite's dev server", async (t) => {
  const server = await (await createServer({ root: app, logLevel: 'error', server: { ...local, fs: { allow: [folder] } } })).listen();
  t.after(() => server.close());
  await playUnderReact(t, server.resolvedUrls?.local[0]);
});

test("it runs with React from Vite's build", async (t) => {
  await build({ root: app, logLevel: 'error' });
  const server = await preview({ root: app, logLevel: 'error', preview: local });
  t.after(() => server.close());
  await playUnderReact(t, server.resolvedUrls?.local[0]);
});

test('in Node, a process waits for synced, and otherwise ends by itself', async () => {
  const [id = ''] = (await run(app, process.execPath, 'script.js', origin, '2')).split(' ');
  assert.equal((await getGame(id)).status, 'won');
  assert.match(await run(app, process.execPath, 'script.js', origin, 'Infinity'), / won$/);
});

test('its types narrow by kind, with no need of the DOM', async () => {
  const flags = '--strict --noEmit --module nodenext --target es2023 --lib es2023 --types node'.split(' ');
  await run(app, process.execPath, join(root, 'node_modules/typescript/bin/tsc'), ...flags, 'types.ts').catch(({ stdout }) => assert.fail(stdout));
});

// The example app in Chromium, with a real OpenID provider and a server that accepts its tokens.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test, type TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { GamePage, Move, Player } from 'puzzled';
import { launch, newContext } from './chromium.js';
import { buildExample, install, npm, serve } from './example-site.js';
import { solve } from './server.js';

/** Starts a program for as long as these tests run, and gives the first address that it prints. */
async function start(program: string, ...args: string[]): Promise<string> {
  const child = spawn(program, args, { env: { PATH: process.env.PATH } });
  const exited = once(child, 'exit');
  after(() => child.kill() && exited);
  let complaints = '';
  child.stderr.on('data', (chunk) => (complaints += chunk));
  for await (const line of createInterface(child.stdout)) {
    const [address] = line.match(/http:\/\/127\S+/) ?? [];
    if (address) return address;
  }
  return assert.fail(`${program} did not start: ${complaints}`);
}

const { PLAYGROUND_BINARY: binary = '', PLAYGROUND_DATA: data = '' } = process.env;
const provider = join(import.meta.dirname, '../../../internal/testkit/oidctest');
await install(provider);
const issuer = await start(process.execPath, join(provider, 'provider.js'));
const database = `postgres:///puzzled?user=puzzled&host=${join(data, 'postgres')}`;
const signInFlags = ['--oidc-issuer', issuer, '--oidc-audience', 'puzzled'];
const api = await start(binary, 'serve', '--addr', '127.0.0.1:0', '--database-url', database, ...signInFlags);
const files = await buildExample({ define: { 'import.meta.env.VITE_ISSUER': JSON.stringify(issuer) } });

// The browser lives where it is now about noon, so that no test runs over midnight.
const now = new Date();
const hoursEast = 12 - now.getUTCHours();
process.env.TZ = `Etc/GMT${hoursEast > 0 ? '-' : '+'}${Math.abs(hoursEast)}`;
const browser = await launch();
const day = (daysAgo: number) => new Date(now.getTime() - daysAgo * 86_400_000).toISOString().slice(0, 10);
const [today, yesterday] = [day(0), day(1)];

/** A phone that has never seen the app. */
async function newPhone(t: TestContext) {
  const context = await newContext(t, browser);
  const site = await serve(files, api);
  t.after(site.close);
  const setOnline = (online: boolean) => {
    site.handle = () => (online ? 'answer' : 'drop');
    return context.setOffline(!online);
  };
  return { site, page: await context.newPage(), setOnline };
}

const shows = (page: Page, text: string | RegExp) => page.getByText(text, { exact: true }).first().waitFor();
const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

async function press(page: Page, moves: Move[]): Promise<void> {
  for (const { row = 0, col = 0 } of moves) await click(page, `Row ${row + 1}, column ${col + 1}`);
}

async function winDaily(page: Page, daily: string): Promise<number> {
  await page.locator(`[href="#${daily}"]`).click();
  await page.locator(`[href="#${daily}"][aria-current=true]`).waitFor();
  const moves = await solve({ kind: 'lights-out', daily });
  await press(page, moves);
  await shows(page, `Solved in ${moves.length} moves.`);
  return moves.length;
}

async function signIn(page: Page, name: string): Promise<void> {
  await click(page, 'Sign in');
  await page.getByLabel('Name').fill(name);
  await click(page, 'Continue');
  await shows(page, 'Sign out');
}

async function get<T>(path: string, token: string): Promise<T> {
  return (await fetch(api + path, { headers: { Authorization: `Bearer ${token}` } })).json();
}

const tokenOf = async (name: string) => (await fetch(`${issuer}/test/token?subject=${name}`)).text();
const guestOn = (page: Page) => page.evaluate((): string => localStorage.guest);

async function streakOf(token: string): Promise<number | undefined> {
  const { kinds } = await get<Player>('/v1/players/me', token);
  return kinds.find(({ kind }) => kind === 'lights-out')?.dailyStreak;
}

test('its types check', () => npm('run', 'check'));

test('the whole app works before the engine has come', async (t) => {
  const { site, page } = await newPhone(t);
  site.handle = (path) => (path.endsWith('.wasm') ? 'hang' : 'answer');
  await page.goto(site.url);
  await shows(page, 'Streak 0');
  const moves = await solve({ kind: 'lights-out', daily: today });
  // One light is pressed three times. The second time is by key, since a second quick click would be half of a double-click.
  await press(page, moves.slice(0, 1));
  await page.keyboard.press('Enter');
  await press(page, moves);
  await shows(page, `Solved in ${moves.length + 2} moves.`);
  await shows(page, 'Streak 1');
  await click(page, 'Review');
  await page.getByRole('listitem').waitFor();
  assert.equal(await page.getByRole('listitem').getAttribute('value'), '2');
  assert.equal(await streakOf(await guestOn(page)), 1);
});

test('a game goes on with the engine, and the app loads, plays, hints and reviews offline, and then syncs', async (t) => {
  const { site, page, setOnline } = await newPhone(t);
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.wasm', (route) => released.then(() => route.continue()));
  await page.goto(site.url);
  const moves = await solve({ kind: 'lights-out', daily: today });
  await press(page, moves.slice(0, 1));
  await shows(page, /^Moves 1 /);
  release();
  await shows(page, 'Ready to play offline.');

  await setOnline(false);
  await press(page, moves.slice(1));
  await shows(page, 'Streak 1');
  await page.reload();
  await shows(page, `Solved in ${moves.length} moves.`);
  await winDaily(page, yesterday);
  await shows(page, 'Streak 2');

  await link(page, 'Level 1').click();
  await shows(page, 'Moves 0 · Par 2');
  for (let step = 0; step < 2; step++) {
    await click(page, 'Hint');
    await page.locator('.hinted').click();
  }
  await shows(page, 'Solved in 2 moves, with help.');
  await link(page, 'Level 1, solved in 2').waitFor();
  await click(page, 'Review');
  await shows(page, 'No move was wasted.');
  await shows(page, 'Saved on this device.');
  const guest = await guestOn(page);
  assert.equal(await streakOf(guest), 0);

  await setOnline(true);
  await shows(page, 'Saved.');
  assert.equal(await streakOf(guest), 2);
  const { items } = await get<GamePage>('/v1/games', guest);
  const results = items.map(({ status, assisted }) => `${status} ${assisted ? 'with help' : 'alone'}`);
  assert.deepEqual(results.sort(), ['won alone', 'won alone', 'won with help']);
});

test("a sign-in takes in each phone's play as a guest, and a sign-out leaves nothing behind", async (t) => {
  const [first, second] = [await newPhone(t), await newPhone(t)];
  await first.page.goto(first.site.url);
  const moves = await winDaily(first.page, today);
  await signIn(first.page, 'ann');
  await shows(first.page, `Solved in ${moves} moves.`);
  await shows(first.page, 'Saved.');
  assert.equal(await streakOf(await tokenOf('ann')), 1);

  // This win is still on the phone when its player signs in.
  const { page, site } = second;
  await page.goto(site.url);
  await shows(page, 'Ready to play offline.');
  site.handle = (path) => (path.startsWith('/v1/') ? 'drop' : 'answer');
  await winDaily(page, yesterday);
  await shows(page, 'Saved on this device.');
  await click(page, 'Sign in');
  await page.getByLabel('Name').fill('ann');
  site.handle = () => 'answer';
  await click(page, 'Continue');
  await shows(page, 'Streak 2');
  await shows(page, `Solved in ${moves} moves.`);
  await shows(page, 'Saved.');
  assert.equal(await streakOf(await tokenOf('ann')), 2);
  assert.equal(await page.locator('#notices').innerText(), '');

  await click(page, 'Sign out');
  await shows(page, 'Streak 0');
  await shows(page, /^Moves 0 /);
  await second.setOnline(false);
  await page.reload();
  await shows(page, 'Streak 0');
  await shows(page, /^Moves 0 /);
});

test('an ID token that the server refuses is renewed, and a guest whom the server has lost becomes a new one', async (t) => {
  const { page, site } = await newPhone(t);
  await page.goto(site.url);
  await shows(page, 'Streak 0');
  await page.evaluate(() => (localStorage.guest = 'lost'));
  await page.reload();
  await shows(page, 'Streak 0');
  assert.equal(await streakOf(await guestOn(page)), 0);

  await signIn(page, 'bob');
  await shows(page, 'Streak 0');
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith('oidc.user:')) ?? '';
    const user = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...user, id_token: `${user.id_token}spoilt` });
  });
  await page.reload();
  await winDaily(page, today);
  await shows(page, 'Saved.');
  assert.equal(await streakOf(await tokenOf('bob')), 1);
});

/** Collects the tokens that a page and its other tabs send. */
function tokensSentFrom(page: Page): Set<string | undefined> {
  const tokens = new Set<string | undefined>();
  page.context().on('request', (request) => request.url().includes('/v1/players/me') && tokens.add(request.headers().authorization));
  return tokens;
}

test('two tabs that open at once on a first visit are one guest', async (t) => {
  const { site, page } = await newPhone(t);
  const context = page.context();
  const tokens = tokensSentFrom(page);
  await context.route('**/v1/players', async (route) => {
    await sleep(2000); // so that the other tab needs its token meanwhile
    await route.continue();
  });
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto(site.url).then(() => shows(tab, 'Streak 0'))));
  assert.deepEqual([...tokens], [`Bearer ${await guestOn(page)}`]);
});

test('a guest that arrives late from another tab is not replaced', async (t) => {
  const { site, page } = await newPhone(t);
  const { token } = (await (await fetch(`${api}/v1/players`, { method: 'POST' })).json()) as { token: string };
  const tokens = tokensSentFrom(page);
  await page.context().route('**/v1/players', async (route) => {
    await page.evaluate((token) => (localStorage.guest = token), token);
    await route.continue();
  });
  await page.goto(site.url);
  await shows(page, 'Streak 0');
  assert.deepEqual([await guestOn(page), ...tokens], [token, `Bearer ${token}`]);
});

// What only a real browser shows: IndexedDB, tabs, a crash, and what is downloaded.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test, type TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import type * as Package from 'puzzled';
import { executablePath, launch, newContext } from './chromium.js';
import { lights, press, until } from './device.js';
import { Network } from './network.js';
import { getGame, movesOn } from './server.js';

// In the page.
declare let puzzled: Package.Puzzled;
declare let game: Package.LiveGame;

const browser = await launch();

/** Serves the package, and a link to the server that starts out cut. */
async function serve(t: TestContext) {
  const link = new Network(t);
  const [site, baseUrl] = [await new Network(t).site(join(import.meta.dirname, '..')), await link.link()];
  link.state = 'off';
  /** Connects in a new tab, and opens a game or starts one. */
  const openTab = async (context: BrowserContext, id?: string, entry = 'browser', options = '') => {
    const page = await context.newPage();
    await page.goto(`${site}/test/page.html`);
    await page.evaluate(`import('/dist/${entry}.js').then(async ({ connect }) => {
      window.puzzled = await connect({ baseUrl: '${baseUrl}', ${options} });
      window.game = await ${id ? `puzzled.open('${id}')` : `puzzled.start(${JSON.stringify(lights)})`};
    })`);
    return page;
  };
  return { link, openTab };
}

const idOn = (page: Page) => page.evaluate(() => game.id);
const play = (page: Page, light: number) => page.evaluate((move) => void game.play(move), press(light));
const shows = (page: Page, moves: number) => until(async () => (await page.evaluate(() => game.state.moveCount)) === moves);
const synced = (page: Page) => page.evaluate(() => puzzled.synced());
const noticesOn = (page: Page) => page.evaluate(() => puzzled.notices);

/** A browser's process may have ended since it was listed. */
function signal(id: number, name: NodeJS.Signals): void {
  try {
    process.kill(id, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

test('when the browser is killed, all moves but those of the last second survive', async (t) => {
  const { link, openTab } = await serve(t);
  const profile = mkdtempSync(join(tmpdir(), 'puzzled-profile-'));
  const first = await chromium.launchPersistentContext(profile, { executablePath });
  const page = await openTab(first);
  const id = await idOn(page);
  const played = Array.from({ length: 45 }, (_, light) => light);
  for (const light of played) await play(page, light).then(() => sleep(100));
  const { processInfo } = await (await first.browser()?.newBrowserCDPSession())?.send('SystemInfo.getProcessInfo') ?? assert.fail();
  const closed = new Promise((resolve) => first.once('close', resolve));
  await sleep(1000);
  for (const { id } of processInfo) signal(id, 'SIGSTOP'); // or one would see another end, and save its work
  for (const { id } of processInfo) signal(id, 'SIGKILL');
  await closed;

  const second = await chromium.launchPersistentContext(profile, { executablePath });
  t.after(() => second.close().then(() => rmSync(profile, { recursive: true, force: true })));
  const reopened = await openTab(second, id);
  link.state = 'loses every third answer';
  await synced(reopened);
  assert.deepEqual(await movesOn(id), played.map(press));
});

for (const [place, options] of [['IndexedDB', ''], ['localStorage', 'storage: localStorage']]) {
  test(`two tabs take turns offline in ${place}, a move made at once stands or is told, and one sends what the other left`, async (t) => {
    const [{ link, openTab }, context] = [await serve(t), await newContext(t, browser)];
    const first = await openTab(context, undefined, 'browser', options);
    const id = await idOn(first);
    const second = await openTab(context, id, 'browser', options);
    await play(first, 0);
    await shows(second, 1);
    await play(second, 1);
    await shows(first, 2);

    const playAt = (page: Page, light: number, time: number) =>
      page.evaluate(([move, time]) => {
        while (Date.now() < time);
        game.play(move);
      }, [press(light), time] as const);
    const time = Date.now() + 1000;
    await Promise.all([playAt(first, 2, time), playAt(second, 3, time)]);
    await until(async () => (await second.evaluate(() => game.pending)) === 5);
    await first.close();

    link.state = 'on';
    await synced(second);
    const told = (await noticesOn(second)).flatMap((notice) => ('moves' in notice ? notice.moves : []));
    assert.deepEqual([...(await movesOn(id)), ...told].map(({ col }) => col).sort(), [0, 1, 2, 3]);
    assert.equal(await second.evaluate(() => game.state.position), (await getGame(id)).position);
  });
}

test('what a page kept in localStorage moves to IndexedDB', async (t) => {
  const [{ link, openTab }, context] = [await serve(t), await newContext(t, browser)];
  const old = await openTab(context, undefined, 'browser', 'storage: localStorage');
  await play(old, 0);
  const id = await idOn(old);
  await old.close();

  const page = await openTab(context, id);
  assert.deepEqual(await page.evaluate(() => [game.state.moveCount, localStorage.length]), [1, 0]);
  link.state = 'on';
  await synced(page);
  assert.deepEqual(await movesOn(id), [press(0)]);
});

test('where IndexedDB is blocked, that is told and play goes on', async (t) => {
  const [{ link, openTab }, context] = [await serve(t), await newContext(t, browser)];
  await context.addInitScript(`indexedDB.open = () => { throw new DOMException('Denied.', 'SecurityError') }`);
  link.state = 'on';
  const page = await openTab(context, undefined, 'lite');
  await play(page, 0);
  await synced(page);
  assert.deepEqual([await movesOn(await idOn(page)), (await noticesOn(page))[0]?.type], [[press(0)], 'storage']);
});

test('a page opens on one small script, and goes on offline with the engine and one language', async (t) => {
  const [{ link, openTab }, context] = [await serve(t), await newContext(t, browser)];
  const files: string[] = [];
  context.on('request', (request) => files.push(...(request.url().match(/(?<=\/dist\/).*/) ?? [])));
  link.state = 'on';
  const page = await openTab(context, undefined, 'lite', `language: 'de'`);
  await play(page, 0);
  assert.deepEqual(files, ['lite.js']);

  link.state = 'off';
  await play(page, 1);
  await page.evaluate(`puzzled.use(import('/dist/browser.js').then(({ loadEngine }) => loadEngine({ language: 'de' })))`);
  await shows(page, 2);
  assert.match((await page.evaluate(() => game.hint())).text, /Zeile|Reihe/);
  assert.deepEqual(files.sort(), ['browser.js', 'engine.wasm', 'languages/de.js', 'lite.js']);
  link.state = 'on';
  await synced(page);
  assert.deepEqual(await movesOn(await idOn(page)), [press(0), press(1)]);
});

test('the moves of a game share one preflight', async (t) => {
  const [{ link, openTab }, context] = [await serve(t), await newContext(t, browser)];
  link.state = 'on';
  const page = await openTab(context, undefined, 'lite');
  for (const light of [0, 1, 2]) await play(page, light).then(() => synced(page));
  assert.equal(link.preflights, 1);
});

test('the clock stops while the page is hidden, and the time so far is sent', async (t) => {
  const [{ link, openTab }, context] = [await serve(t), await newContext(t, browser)];
  link.state = 'on';
  const page = await openTab(context, undefined, 'lite');
  // A browser that is driven by a test never hides its pages.
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      return { running: game.clock.running, elapsedMs: game.clock.elapsedMs };
    }, value);
  await page.evaluate(() => game.clock.resume());
  await sleep(50);
  const hidden = await setHidden(true);
  await synced(page);
  assert.deepEqual([hidden.running, (await getGame(await idOn(page))).elapsedMs], [false, hidden.elapsedMs]);
  assert.ok(hidden.elapsedMs >= 40 && (await setHidden(false)).running);
});

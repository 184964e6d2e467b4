// `puzzled/board` in React, with the engine. The tests in internal/web play the same elements on `puzzled/lite`.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { launch, newContext } from './chromium.js';
import { Network } from './network.js';
import { origin } from './server.js';

const browser = await launch();

test('a server that renders pages can import the elements', async () => {
  assert.deepEqual(Object.keys(await import('puzzled/board')), ['PuzzledBoard', 'PuzzledGame']);
});

test('both elements work in React, with no server', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'puzzled-board-'));
  t.after(() => rmSync(folder, { recursive: true }));
  buildSync({ entryPoints: [join(import.meta.dirname, 'boards/page.tsx')], outdir: folder, bundle: true, splitting: true, format: 'esm' });
  cpSync(join(import.meta.dirname, '../dist/engine.wasm'), join(folder, 'engine.wasm'));
  writeFileSync(join(folder, 'index.html'), '<!doctype html><meta charset="utf-8"><script type="module" src="page.js"></script>');
  const body = JSON.stringify({ setup: { kind: 'hop-over' }, moves: [{ square: 2 }] });
  writeFileSync(join(folder, 'replay.json'), await (await fetch(`${origin}/v1/replay`, { method: 'POST', body })).text());

  const page = await (await newContext(t, browser)).newPage();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const network = new Network(t);
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.goto(await network.site(folder));
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await button('Zeile 2, Spalte 2').waitFor();
  assert.ok(!(await Promise.all(scripts)).join().includes('Deshacer'), 'the page has loaded Spanish too');
  network.state = 'off';

  await button('Queen of Clubs').press('Enter');
  await button('King of Clubs').click();
  await button('Toggle').click(); // the board leaves the page
  await button('Toggle').click(); // and another takes up the game
  for (const name of ['Queen of Clubs', 'King of Clubs']) await button(name).press('Enter').then(() => page.keyboard.press('Enter'));
  await page.locator('output', { hasText: 'You won' }).waitFor(); // React draws after the event
  assert.equal(await page.locator('output').textContent(), 'not-a-run, move 1, move 2, move 3, You won in 3 moves!');
  assert.match(await button('King of Clubs').evaluate((card) => getComputedStyle(card).backgroundImage), /^url\("data:/);

  await button('Square 3: pink bird').waitFor();
  await button('Next').click();
  await button('Square 4: pink bird').waitFor();
  assert.equal(await page.locator('#replay [aria-live]').textContent(), 'A pink bird slides from square 3 to square 4.');

  await button('Tipp').click();
  await page.getByText(/^Drücke das Licht in Zeile 2, Spalte 2\./).waitFor();
  await button('Zeile 2, Spalte 2').click();
  await page.getByText('Du hast in einem Zug gewonnen!').waitFor();

  // A language that cannot be fetched gives way to English, and one that was loaded is still there.
  for (const [lang, text] of [['es', 'You won in 1 move!'], ['de', 'Du hast in einem Zug gewonnen!']] as const) {
    await page.locator('puzzled-game').evaluate((element: HTMLElement, lang) => (element.lang = lang), lang);
    await page.getByText(text).waitFor();
  }
});

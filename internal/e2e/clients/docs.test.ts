// The page at /docs is a client made from the contract too.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { baseUrl } from './server';

const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
after(() => browser.close());

test('on a phone, /docs fits, and its first examples start a game and make a move', async () => {
  const width = 390;
  const page = await browser.newPage({ viewport: { width, height: 844 }, isMobile: true, hasTouch: true });
  page.setDefaultTimeout(120_000);
  await page.goto(`${baseUrl}/docs`);

  const execute = async (operation: string, id?: string) => {
    const section = page.locator(`.opblock[id$="-${operation}"]`);
    await section.locator('.opblock-summary-control').click();
    await section.getByRole('button', { name: 'Try it out' }).click();
    if (id) await section.locator('tr[data-param-name=id] input').fill(id);
    const answer = page.waitForResponse((response) => response.request().method() === 'POST');
    await section.getByRole('button', { name: 'Execute' }).click();
    await section.locator('.live-responses-table').waitFor();
    return answer;
  };
  const created = await execute('createGame');
  assert.equal(created.status(), 201, await created.text());
  const moved = await execute('playMoves', (await created.json()).id);
  assert.equal(moved.status(), 200, await moved.text());

  assert.deepEqual(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth]), [width, width]);
});

// The browser that this run of the tests uses.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after } from 'node:test';
import { type Browser, type BrowserContext, type BrowserContextOptions, chromium, firefox } from 'playwright-core';

/** Firefox, as it is driven here, has no touch screen, and gives a test no clipboard. */
export const isChromium = process.env.PLAYGROUND_BROWSER !== 'firefox';

/** By whether it animates. Only a whole Firefox can be told that, and not one of its contexts. */
const browsers = new Map<boolean, Browser>();
after(() => Promise.all([...browsers.values()].map((browser) => browser.close())));

export async function newContext(options: BrowserContextOptions): Promise<BrowserContext> {
  const animates = !isChromium && options.reducedMotion !== 'reduce';
  const browser = browsers.get(animates) ?? (await launch(animates));
  browsers.set(animates, browser);
  return browser.newContext(options);
}

function launch(animates: boolean): Promise<Browser> {
  if (isChromium) return chromium.launch({ executablePath: locate('CHROMIUM', ['chromium']), args: ['--disable-quic'] });
  // This channel drives an ordinary Firefox, over WebDriver BiDi.
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath: locate('FIREFOX', ['firefox-esr', 'firefox']),
    firefoxUserPrefs: { 'ui.prefersReducedMotion': animates ? 0 : 1 },
  });
}

function locate(variable: string, names: string[]): string {
  const paths = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env[variable] ?? paths.find(existsSync) ?? assert.fail(`There is no ${names[0]} on PATH. Install it, or set ${variable} to its path.`);
}

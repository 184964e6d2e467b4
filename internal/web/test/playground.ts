// The playground in a browser, as a player meets it.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import type { Game, Problem, Setup } from '../schema.js';
import { newContext } from './browser.js';
import { Network, type Passage } from './network.js';
import { createGame, getGame } from './server.js';

export type Options = BrowserContextOptions & Partial<Pick<Network, 'latency' | 'dropsTokens'>>;

/** All that the elements need of a page's Content-Security-Policy. */
const policyFor = (server: string) => `default-src 'none'; script-src ${server}; connect-src ${server}; img-src data:; ` +
  "require-trusted-types-for 'script'; trusted-types puzzled";

export const phone: Options = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const landscape: Options = { ...phone, viewport: { width: 740, height: 360 } };
export const slow: Options = { latency: 400 };
/** Animations are off unless a test asks for them, to keep the suite quick. */
export const animated: Options = { reducedMotion: 'no-preference' };

/** What no player should have to read. */
const jargon = /\/v1\b|\b(GET|POST|PUT|version|member|token|header|expectedVersion|cols)\b/;

export class Playground {
  private constructor(readonly page: Page, readonly network: Network, private readonly faults: string[]) {
    // Firefox reports it as an error of the page when the network cuts a request to another origin.
    page.on('pageerror', (error) => `${error.stack}`.includes('CORS request did not succeed') || faults.push(error.stack ?? error.message));
    page.on('console', (message) => {
      const refusal = `${message.location().url} ${message.text()}`.includes(`${network.origin}/v1/`);
      if (message.type() === 'error' && !refusal) faults.push(`${message.text()} (${message.location().url})`);
    });
    page.on('request', (request) => /^(data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(`a request for ${request.url()}`));
  }

  /**
   * Opens a path, or the link to a new game that has no owner. The test fails if the page
   * throws, breaks its Content-Security-Policy, misses a file or turns to another host.
   */
  static async open(t: TestContext, what: Setup | string, options?: Options): Promise<Playground> {
    const playground = await Playground.#start(t, options);
    await playground.visit(typeof what === 'string' ? what : `/#game=${(await createGame(what)).id}`);
    return playground;
  }

  /** Opens a page of another origin instead, which has the server's script and then some HTML. */
  static async embed(t: TestContext, html: string, { strict, ...options }: Options & { strict?: boolean } = {}): Promise<Playground> {
    const ui = await Playground.#start(t, options);
    const page = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      <title>Another site</title><link rel="icon" href="data:,">
      <script type="module" src="${ui.network.origin}/embed.js"></script><main><h1>Another site</h1>${html}</main>`;
    const headers = { 'Content-Type': 'text/html', ...(strict && { 'Content-Security-Policy': policyFor(ui.network.origin) }) };
    const site = createServer((_, outgoing) => outgoing.writeHead(200, headers).end(page));
    await once(site.unref().listen(0, '127.0.0.1'), 'listening');
    t.after(() => site.close());
    await ui.page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}/`);
    return ui;
  }

  static async #start(t: TestContext, { latency, dropsTokens = false, ...options }: Options = {}): Promise<Playground> {
    // The context comes first. If it failed later, the proxy would stay open, and the tests would never end.
    const context = await newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce', ...options });
    const network = await Network.start(latency);
    network.dropsTokens = dropsTokens;
    const faults: string[] = [];
    t.after(async () => {
      const found = [...faults];
      await context.close();
      network.stop();
      assert.deepEqual(found, []);
    });
    return new Playground(await context.newPage(), network, faults);
  }

  /** Opens a path in another tab of the same browser. */
  async openTab(path: string): Promise<Playground> {
    const tab = new Playground(await this.page.context().newPage(), this.network, this.faults);
    await tab.visit(path);
    return tab;
  }

  /** Loads the page afresh. */
  async visit(path: string): Promise<void> {
    await this.page.goto('about:blank');
    await this.page.goto(this.network.origin + path);
    await this.page.locator('body:not([data-view=loading])').waitFor();
    await this.settle();
  }

  async reload(): Promise<void> {
    await this.visit(`/${await this.page.evaluate(() => location.hash)}`);
  }

  /** Waits until every request that the player waits for has been answered. */
  async settle(): Promise<void> {
    await this.page.locator('#message[data-waiting=true]').waitFor({ state: 'detached' });
  }

  button(name: string, within = 'body'): Locator {
    return this.page.locator(within).getByRole('button', { name, exact: true });
  }

  field(label: string, within = 'main'): Locator {
    return this.page.locator(within).getByLabel(label, { exact: true });
  }

  /** Types over what a field holds. In Firefox, `fill` would add to a number. */
  async type(field: Locator, text: string): Promise<void> {
    await field.press('ControlOrMeta+a');
    await (text ? field.pressSequentially(text) : field.press('Backspace'));
  }

  async press(name: string, within?: string): Promise<void> {
    await this.button(name, within).click();
    await this.settle();
  }

  /** Waits for an element to show a text, which must be fit for a player if it is in the game. */
  async shows(selector: string, text: string | RegExp): Promise<void> {
    await eventually(async () => {
      const element = this.page.locator(selector);
      const shown = (await element.isVisible()) ? await element.textContent() : undefined;
      if (typeof text === 'string') assert.equal(shown, text);
      else assert.match(shown ?? `${selector} is not shown`, text);
      if (!selector.startsWith('#requests')) assert.doesNotMatch(shown ?? '', jargon);
    });
  }

  /** Waits until the page and the server both have this many moves. */
  async reachesMove(count: number): Promise<void> {
    await this.shows('#moves', String(count));
    await eventually(async () => assert.equal((await this.game()).moveCount, count));
    await this.settle();
  }

  /** Does something that the server refuses, and checks that the page shows why. */
  async refused(act: () => Promise<unknown>, where = '#message-text'): Promise<Problem> {
    const before = this.network.log.length;
    await act();
    const problemIn = ({ path, status, body }: Passage) => path.startsWith('/v1/') && (status >= 400 ? JSON.parse(body) : JSON.parse(body || '{}').problem);
    const problem: Problem = await eventually(() => this.network.log.slice(before).map(problemIn).find(Boolean) ?? assert.fail('Nothing was refused.'));
    await this.shows(where, problem.detail);
    await this.settle();
    return problem;
  }

  /** The game in the address bar, as the server has it. */
  async game(): Promise<Game> {
    const hash = await this.page.evaluate(() => location.hash);
    return getGame(new URLSearchParams(hash.slice(1)).get('game') ?? assert.fail('The address names no game.'));
  }

  /** Checks that the page and the server agree on a win. */
  async won(title: string): Promise<void> {
    await this.shows('#victory-title', title);
    assert.equal((await this.game()).status, 'won');
  }

  /** Presses a key until the focus is on an element. */
  async reach(element: Locator, key: string): Promise<void> {
    for (let presses = 0; presses < 60; presses++) {
      if (await element.evaluate((node) => node.matches(':focus-within'))) return;
      await this.page.keyboard.press(key);
    }
    assert.fail(`${key} never reaches ${element}`);
  }

  /** Stops the page's time, so that a busy machine cannot come between two clicks. Timers with no delay still fire. */
  async stopClock(): Promise<void> {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(3_600_000);
    const fire = () => this.page.clock.runFor(0).then(() => void sleep(50).then(fire), () => {}); // until the page is closed
    fire();
  }
}

/** Waits until a check passes, or fails as it last did. */
export async function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + 30_000; ; await sleep(30)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function boxOf(element: Locator): Promise<{ x: number; y: number; width: number; height: number }> {
  return (await element.boundingBox()) ?? assert.fail(`${element} is not visible`);
}

import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { CHROMIUM } from './chromium.ts';

const LOOPBACK = ['127.0.0.1', 'localhost'];

/**
 * One Chromium for a file of tests. The function returned opens a page with no cookies, whose test fails if a script
 * throws, the content security policy blocks something, or a request leaves loopback.
 */
export function browserForSuite(args: string[] = []) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic', ...args] });
  });
  afterAll(() => browser.close());

  return async function newPage(options: BrowserContextOptions = {}) {
    const context = await browser.newContext({ locale: 'en-US', timezoneId: 'UTC', ...options });
    context.setDefaultTimeout(20_000);
    const faults: string[] = [];
    context.on('weberror', (thrown) => faults.push(thrown.error().message));
    context.on('console', (message) => {
      if (/Content Security Policy directive(?!.*frame-ancestors)/.test(message.text())) faults.push(message.text());
    });
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && !LOOPBACK.includes(hostname)) faults.push(`Requested ${request.url()}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context.newPage();
  };
}

/** Serves another site for the running test. It is `localhost` where the gateway is `127.0.0.1`, so they share nothing. */
export async function secondSite(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://localhost:${server.address().port}`;
}

/** Waits until the text of an element contains `text`. */
export function expectText(locator: Locator, text: string | RegExp) {
  return expect.poll(() => locator.innerText()).toMatch(text);
}

/** Runs GraphiQL's open tab until its result matches: it learns a tab's operation only a moment after showing it. */
export async function expectGraphiqlResult(page: Page, text: RegExp) {
  const result = page.locator('.result-window .monaco-editor');
  await result.waitFor();
  async function run() {
    await page.getByRole('button', { name: /^Execute/ }).click();
    await result.filter({ hasText: /"(data|errors)"/ }).waitFor();
    return result.innerText();
  }
  await expect.poll(run).toMatch(text);
}

/** Checks that axe finds nothing serious in a page or a frame. */
export async function expectAccessible(page: Pick<Page, 'evaluate' | 'url'>) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ iframes: false, resultTypes: ["violations"] })',
  );
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(serious, page.url()).toEqual([]);
}

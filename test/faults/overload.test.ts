import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/server/graphql/limits.ts';
import { publishedBreach } from '../support/catalogue.ts';
import { outcomeOf } from './support/client.ts';
import { inParallel, times } from './support/dice.ts';
import { Ledger } from './support/ledger.ts';
import { setScene } from './support/scene.ts';
import { siteForTest } from './support/site.ts';
import { PATIENCE, PEAK_MEGABYTES } from './support/sizes.ts';

const MAX_REQUESTS = 7000;

const headOf = (length: number, more = '') =>
  `POST /graphql HTTP/1.1\r\nhost: hexgate\r\ncontent-type: application/json\r\ncontent-length: ${length}\r\n${more}\r\n`;

function requestOf(query: string, more = '') {
  const body = JSON.stringify({ query });
  return headOf(body.length, more) + body;
}

/** A server, and connections to it that do only what the test says. */
async function serveCrowd() {
  const site = await siteForTest('SQLite');
  const ledger = new Ledger(await setScene(site), { pauseMs: 500 });
  const server = await site.serve();
  const sockets = [];
  function leave() {
    for (const socket of sockets.splice(0)) socket.destroy();
  }
  onTestFinished(leave);

  async function open(request: string, localAddress = '127.0.0.1') {
    const socket = connect({ host: '127.0.0.1', port: server.port, localAddress }).on('error', () => undefined);
    sockets.push(socket);
    await once(socket, 'connect');
    socket.write(request);
    return socket;
  }

  /** Resolves once the answer begins. `text` grows with it. */
  async function listen(request: string, localAddress?: string) {
    const answer = { text: '' };
    const socket = (await open(request, localAddress)).on('data', (chunk) => {
      answer.text += chunk;
    });
    await once(socket, 'data');
    return answer;
  }

  /** Runs `crowd` beside honest traffic, which may be refused or cut but must recover and lose nothing. */
  async function withstand(crowd: () => Promise<void>) {
    await ledger.during(server, async () => {
      await crowd();
      expect((await server.get('/healthz')).status).toBe(200);
      leave();
      await ledger.progress();
    });
    expect(server.peakMegabytes()).toBeLessThan(PEAK_MEGABYTES);
    expect(['ok', 'unavailable', 'cut']).toEqual(expect.arrayContaining([...ledger.outcomes]));
    await ledger.verify(server);
  }
  return { site, server, ledger, open, listen, withstand };
}

test('5,000 subscriptions all hear of a change, and one more is refused with Retry-After', async () => {
  const { site, ledger, listen, withstand } = await serveCrowd();
  const subscribe = (host: number) =>
    listen(requestOf('subscription { breachAdded { name } }', 'accept: text/event-stream\r\n'), `127.0.0.${host}`);
  const REFUSAL = /^HTTP\/1.1 503 .*retry-after: \d/s;
  await withstand(async () => {
    const subscribers = [];
    for (const host of times(LIMITS.subscriptions / LIMITS.subscriptionsPerAddress, (index) => index + 2)) {
      await inParallel(LIMITS.subscriptionsPerAddress, 50, async () => subscribers.push(await subscribe(host)));
      expect((await subscribe(host)).text).toMatch(REFUSAL);
    }
    expect((await subscribe(99)).text).toMatch(REFUSAL);
    await site.run(['import', 'breaches', '-'], JSON.stringify([publishedBreach('News')]));
    await expect.poll(() => subscribers.filter(({ text }) => text.includes('"News"')).length, PATIENCE).toBe(5000);
  });
  expect(ledger.outcomes).toEqual(new Set(['ok']));
  expect((await subscribe(2)).text).toMatch(/^HTTP\/1.1 200 /);
});

test('beyond 7,000 unfinished requests, new ones are refused with Retry-After, except those of other clients', async () => {
  const { server, listen, withstand } = await serveCrowd();
  const stall = (count: number) => inParallel(count, 100, () => listen(headOf(100, 'expect: 100-continue\r\n')));
  await withstand(async () => {
    await stall(MAX_REQUESTS);
    // On a slow machine, the first may have timed out by now.
    await expect
      .poll(() => stall(100).then(() => server.get('/api/v3/breaches').then(outcomeOf)), PATIENCE)
      .toBe('unavailable');
    expect((await listen(requestOf('{ __typename }'), '127.0.0.2')).text).toMatch(/^HTTP\/1.1 200 /);
  });
});

test('2 GB of bodies that are admitted first and never finished do not fill the memory', async () => {
  const { open, withstand } = await serveCrowd();
  const almostAll = Buffer.alloc(10 ** 6 - 1, ' ');
  await withstand(async () => {
    const senders = [];
    await inParallel(2000, 50, async () => senders.push(await open(headOf(10 ** 6))));
    await Promise.all(senders.map((socket) => new Promise((sent) => socket.write(almostAll, sent))));
  });
});

test('2 GB of answers that nobody reads neither fill the memory nor keep others out', async () => {
  const { site, ledger, open, withstand } = await serveCrowd();
  const breaches = times(100, (index) => publishedBreach(`Long${index}`, { Description: 'word '.repeat(1000) }));
  await site.run(['import', 'breaches', '-'], JSON.stringify(breaches));
  const tenMegabytes = (name: string) =>
    `query ${name} { breaches(first: 100) { nodes { ${times(20, (index) => `d${index}: description`)} } } }`;
  await withstand(async () => {
    await inParallel(200, 50, async () =>
      once(await open(requestOf(tenMegabytes('Unread'))), 'readable').catch(() => undefined),
    );
    await ledger.progress();
  });
});

import { hash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { describe, expect, test } from 'vitest';
import { signedInUser } from '../support/users.ts';
import { outcomeOf } from './support/client.ts';
import { inParallel, times } from './support/dice.ts';
import { Ledger } from './support/ledger.ts';
import { setScene, VICTIM } from './support/scene.ts';
import { ENGINES, siteForTest } from './support/site.ts';
import { PATIENCE, PEAK_MEGABYTES, SIZES } from './support/sizes.ts';

const SIGN_IN = 'mutation ($input: SessionCreateInput!) { sessionCreate(input: $input) { token } }';
const DOMAINS = 1000;
const accountAt = (index: number) => `${hash('md5', String(index)).slice(0, 12)}@mail${index % DOMAINS}.example`;

describe.each(ENGINES)('on %s', (engine) => {
  test(`an import of ${SIZES.bulkRows} accounts fails no request beside it, and sign-in works`, async () => {
    const site = await siteForTest(engine);
    const scene = await setScene(site);
    const credentials = { email: 'reader@example.com', password: 'a long enough phrase' };
    await site.withDomain((holder) => signedInUser(holder, credentials));
    const file = join(site.folder, 'accounts.txt');
    await pipeline(function* () {
      for (let first = 0; first < SIZES.bulkRows; first += 10_000)
        yield times(10_000, (index) => `${accountAt(first + index)}\n`).join('');
    }, createWriteStream(file));
    await site.run(['domain', 'verify', 'mail7.example', '--user', scene.admin.email]);
    const server = await site.serve();
    const search = (account: string) =>
      server.get(`/api/v3/breachedaccount/${account}`, { 'svc-api-key': scene.admin.key });

    const ledger = new Ledger(scene);
    const { child, ended } = site.launch(['import', 'accounts', file, '--breach', 'Shop']);
    await ledger.during(server, async () => {
      for (let round = 0; child.exitCode === null && child.signalCode === null; round++) {
        await ledger.progress();
        expect((await search(VICTIM)).body).toContainEqual({ Name: 'Shop' });
        // These two write, the second to the store that is being loaded. The throttle on sign-in allows only so many.
        if (Number.isInteger(Math.log2(round + 1))) {
          expect((await server.data(SIGN_IN, { input: credentials })).sessionCreate.token).toEqual(expect.any(String));
          await server.data(
            `mutation { domainAdd(domain: "new${round}.example") { __typename } }`,
            {},
            scene.admin.headers,
          );
        }
      }
    });
    expect([await ended, ledger.outcomes]).toEqual([0, new Set(['ok'])]);
    await expect
      .poll(async () => (await search(accountAt(SIZES.bulkRows - 1))).body, PATIENCE)
      .toEqual([{ Name: 'Shop' }]);
    const { body } = await server.get('/api/v3/breacheddomain/mail7.example', { 'svc-api-key': scene.admin.key });
    expect(Object.keys(body)).toHaveLength(SIZES.bulkRows / DOMAINS);
    await ledger.verify(server);
  });
});

test(`${SIZES.documents} distinct documents pass through the caches, which keep their bounds`, async () => {
  const site = await siteForTest('SQLite');
  const ledger = new Ledger(await setScene(site), { pauseMs: 500 });
  const server = await site.serve();
  // Together they are larger than any of the caches, and their syntax trees are larger than the server's heap.
  const padding = '#'.repeat(10_000_000 / SIZES.documents);
  const documentAt = (index: number) =>
    `query Q${index} { a${index}: breaches { nodes { name title description } } pools { fee coin { slug } } } ${padding}`;
  const persisting = (index: number) => ({
    persistedQuery: { version: 1, sha256Hash: hash('sha256', documentAt(index)) },
  });

  await ledger.during(server, () =>
    inParallel(SIZES.documents, 16, async (index) => {
      // One that repeats is compiled, and its answer is stored.
      for (const _ of times(index % 10 === 0 ? 4 : 1, Number)) {
        const { body } = await server.post('/graphql', { query: documentAt(index), extensions: persisting(index) });
        if (body.data?.[`a${index}`].nodes.length !== 2) expect.fail(JSON.stringify(body));
      }
    }),
  );
  const byHash = async (index: number) => outcomeOf(await server.post('/graphql', { extensions: persisting(index) }));
  expect([await byHash(1), await byHash(SIZES.documents - 1)]).toEqual(['PERSISTED_QUERY_NOT_FOUND', 'ok']);
  expect(server.peakMegabytes()).toBeLessThan(PEAK_MEGABYTES);
  expect(ledger.outcomes).toEqual(new Set(['ok']));
  await ledger.verify(server);
});

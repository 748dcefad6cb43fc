import { describe, expect, test } from 'vitest';
import { publishedBreach } from '../support/catalogue.ts';
import { freePort } from '../support/installation.ts';
import { bearer, keyFor, signedInUser } from '../support/users.ts';
import { outcomeOf } from './support/client.ts';
import { limitFiles, redisForTest } from './support/daemons.ts';
import { times } from './support/dice.ts';
import { IMPORTS } from './support/imports.ts';
import { Ledger } from './support/ledger.ts';
import { setScene, VICTIM } from './support/scene.ts';
import { type Site, siteForTest } from './support/site.ts';
import { PATIENCE, SIZES } from './support/sizes.ts';

const LATEST = '{ latestBreach { name } }';
const RESET = 'mutation { passwordResetSend(email: "spent@example.com") { userErrors { code } } }';
const SEARCH = `/api/v3/breachedaccount/${VICTIM}`;

/** A server under load, and requests that it must refuse whatever else happens. */
async function serveGuarded(site: Site) {
  const scene = await setScene(site);
  const { leaver, key } = await site.withDomain(async (holder) => {
    const leaver = await signedInUser(holder, { admin: true, plan: 5 });
    return { leaver, key: await keyFor(holder, leaver) };
  });
  const server = await site.serve();
  await server.data('mutation { userDelete { userErrors { code } } }', {}, leaver.headers);
  const isRefused = ({ status, body }) =>
    status !== 200 || Boolean(body.errors) || body.data?.passwordResetSend?.userErrors.length > 0;
  await expect.poll(async () => isRefused(await server.graphql(RESET)), PATIENCE).toBe(true);
  const ledger = new Ledger(scene);

  async function expectGuardsToHold() {
    const answers = await Promise.all([
      server.graphql(RESET),
      server.get(SEARCH, { 'svc-api-key': key }),
      server.get('/v2/me', bearer('hga_guessed')),
      server.graphql('{ users { totalCount } }', {}, leaver.headers),
      server.graphql('{ users { totalCount } }', {}, scene.users[0].headers),
    ]);
    expect(answers.filter((answer) => !isRefused(answer))).toEqual([]);
  }

  /** Breaks something under load and mends it. The same process must refuse clearly, and then recover. */
  async function survive(breakIt: () => Promise<unknown>, mendIt: () => Promise<unknown>) {
    await ledger.during(server, async () => {
      for (let round = 0; round < SIZES.outages; round++) {
        await ledger.progress();
        ledger.outcomes.delete('unavailable');
        await breakIt();
        await expect.poll(() => ledger.outcomes, PATIENCE).toContain('unavailable');
        await expectGuardsToHold();
        expect((await server.get('/healthz')).status).toBe(200);
        await mendIt();
        await ledger.progress();
        await expectGuardsToHold();
      }
    });
    expect(ledger.outcomes, server.logs.slice(0, 5).join('\n')).toEqual(new Set(['ok', 'unavailable']));
    await expect.poll(async () => (await server.get('/readyz')).status, PATIENCE).toBe(200);
    await ledger.verify(server);
  }

  return {
    scene,
    server,
    survive,
    search: async () => outcomeOf(await server.get(SEARCH, { 'svc-api-key': scene.admin.key })),
  };
}

describe('PostgreSQL', () => {
  test('may restart, crash, turn read-only or fill its disk under load', async () => {
    const site = await siteForTest('PostgreSQL');
    const { postgres } = site;
    const { server, survive, search } = await serveGuarded(site);
    for (const mode of ['fast', 'immediate']) {
      await survive(async () => {
        await postgres.stop(mode);
        expect([await search(), outcomeOf(await server.get('/readyz'))]).toEqual(['unavailable', 'unavailable']);
      }, postgres.start);
    }
    await survive(
      () => postgres.setReadOnly(true),
      () => postgres.setReadOnly(false),
    );
    await survive(postgres.fillDisk, async () => {
      await expect.poll(postgres.isRunning, PATIENCE).toBe(false);
      await postgres.start();
    });
  });

  test('leaves no stale cache or subscription after a change that the server could not see', async () => {
    const site = await siteForTest('PostgreSQL');
    const { postgres } = site;
    await site.run(['import', 'breaches', '-'], JSON.stringify([publishedBreach('Old')]));
    const server = await site.serve();
    const events = await server.subscribe('subscription { breachAdded { name } }');
    for (const _ of times(5, Number)) expect(await server.data(LATEST)).toEqual({ latestBreach: { name: 'Old' } });

    await postgres.stop();
    await expect.poll(async () => outcomeOf(await server.graphql(LATEST)), PATIENCE).toBe('unavailable');
    const file = await site.file(
      'new.json',
      JSON.stringify([publishedBreach('New', { AddedDate: '2024-01-01T00:00:00Z' })]),
    );
    const elsewhere = { HEXGATE_DATABASE_URL: await postgres.start(await freePort()) };
    expect(await site.launch(['import', 'breaches', file], elsewhere).ended).toBe(0);
    await postgres.stop('fast');
    await postgres.start();

    await expect.poll(async () => outcomeOf(await server.graphql(LATEST)), PATIENCE).toBe('ok');
    expect(await server.data(LATEST)).toEqual({ latestBreach: { name: 'New' } });
    expect((await server.get('/api/v3/latestbreach')).body.Name).toBe('New');
    await expect.poll(events, PATIENCE).toMatch(/"New"|UNAVAILABLE/);
  });
});

test('while Redis is away, what is metered is refused and the rest is served', async () => {
  const redis = await redisForTest();
  const { server, survive, search } = await serveGuarded(await siteForTest('SQLite', { HEXGATE_REDIS_URL: redis.url }));
  await survive(async () => {
    await redis.stop();
    expect(await search()).toBe('unavailable');
    expect(outcomeOf(await server.get('/range/5BAA6'))).toBe('ok');
  }, redis.start);
  expect(await search()).toBe('ok');
});

describe('a full disk under SQLite', () => {
  test('refuses writes, serves reads, and is forgotten once there is room', async () => {
    const { server, survive, search } = await serveGuarded(await siteForTest('SQLite'));
    await survive(
      async () => {
        await limitFiles([server.child.pid], 0);
        expect(await search()).toBe('ok');
      },
      () => limitFiles([server.child.pid], 'unlimited'),
    );
  });

  test('fails an import, which shows nothing and can be run again', async () => {
    const site = await siteForTest('SQLite');
    const scene = await setScene(site);
    const server = await site.serve();
    const { args, file, count } = IMPORTS.accounts;
    const command = ['import', 'accounts', await site.file('many', file('many', 100_000, scene)), ...args('many')];
    await site.run(['domain', 'verify', 'many.example', '--user', scene.admin.email]);

    const { child, ended, logs } = site.launch(command);
    await limitFiles([child.pid], 2 ** 20);
    expect(await ended).toBe(1);
    expect(logs.at(-1)).toMatch(/^hexgate: .*(disk|too large)/);
    expect(await count(server, 'many', scene)).toBe(0);
    await site.run(command);
    await expect.poll(() => count(server, 'many', scene), PATIENCE).toBe(100_000);
  });
});

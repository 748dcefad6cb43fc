import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { sendMail } from '../../src/domain/accounts/outbox.ts';
import { publishedBreach } from '../support/catalogue.ts';
import { bearer } from '../support/users.ts';
import { redisForTest } from './support/daemons.ts';
import { times } from './support/dice.ts';
import { Ledger } from './support/ledger.ts';
import { APP, eventOf, eventsText, idOf, setScene, VICTIM } from './support/scene.ts';
import { kill, type Site, siteForTest } from './support/site.ts';
import { PATIENCE } from './support/sizes.ts';

const serveTwice = (site: Site) => Promise.all([site.serve(), site.serve()]);

test.each(['PostgreSQL', 'Redis'])('two instances spend one quota, counted in %s', async (place) => {
  const redis = place === 'Redis' ? await redisForTest() : undefined;
  const site = await siteForTest('PostgreSQL', { HEXGATE_REPOS_PER_MINUTE: '25', HEXGATE_REDIS_URL: redis?.url });
  const servers = await serveTwice(site);
  const answers = await Promise.all(times(60, (index) => servers[index % 2].get('/api/v1/repos')));
  expect(answers.map(({ status }) => status).sort()).toEqual([...times(25, () => 200), ...times(35, () => 429)]);
  expect(await site.postgres.query('select key from quota_counters')).toHaveLength(redis ? 0 : 1);
});

test('two instances behave as one: in their writes, caches, subscriptions and revocations', async () => {
  const site = await siteForTest('PostgreSQL');
  const scene = await setScene(site);
  const { admin, users } = scene;
  const [one, other] = await serveTwice(site);

  const query = `{ latestBreach { name } repos(sort: TOP, first: 1) { nodes { upvoteCount } }
    miner(coin: "ore", address: "oldtimer") { balance { total } } }`;
  for (const _ of times(5, Number)) await other.data(query);
  const events = await other.subscribe('subscription { breachAdded { name } }');
  await one.data(`mutation { repoUpvote(id: "${idOf('Repo', 1)}") { repo { id } } }`, {}, users[0].headers);
  const body = eventsText([eventOf('reward', 'oldtimer', { id: 'first', amount: '7' })]);
  await one.send('/feeds/mining', { method: 'POST', headers: { 'x-api-key': admin.key }, body });
  await site.run(
    ['import', 'breaches', '-'],
    JSON.stringify([publishedBreach('New', { AddedDate: '2024-01-01T00:00:00Z' })]),
  );
  await expect
    .poll(() => other.data(query), PATIENCE)
    .toEqual({
      latestBreach: { name: 'New' },
      repos: { nodes: [{ upvoteCount: 1 }] },
      miner: { balance: { total: '7' } },
    });
  await expect.poll(events, PATIENCE).toContain('{"breachAdded":{"name":"New"}}');

  const ledger = new Ledger(scene);
  await ledger.during(one, () =>
    ledger.during(other, async () => {
      for (const _ of times(10, Number)) await ledger.progress();
    }),
  );
  expect(ledger.outcomes).toEqual(new Set(['ok']));
  await ledger.verify(other);

  const code = await ledger.authorize(one, admin);
  const exchanges = await Promise.all(
    [one, other].map((server) =>
      server.post('/v2/auth/oauth2/token', { ...APP, grant_type: 'authorization_code', code }),
    ),
  );
  expect(exchanges.map(({ status }) => status).sort()).toEqual([200, 400]);

  const grant = { ...APP, grant_type: 'authorization_code', code: await ledger.authorize(one, admin) };
  const token = (await one.post('/v2/auth/oauth2/token', grant)).body.access_token;
  const accepted = async () => ({
    key: (await other.get(`/api/v3/breachedaccount/${VICTIM}`, { 'svc-api-key': admin.key })).status === 200,
    token: (await other.get('/v2/me', bearer(token))).status === 200,
    session: (await other.graphql('{ viewer { id } }', {}, admin.headers)).body.data.viewer !== null,
  });
  expect(await accepted()).toEqual({ key: true, token: true, session: true });
  const [{ id }] = (await one.data('{ viewer { apiKeys { id } } }', {}, admin.headers)).viewer.apiKeys;
  await one.post('/v2/auth/oauth2/revoke', { ...APP, token });
  await one.data(
    `mutation { apiKeyRevoke(id: "${id}") { __typename } sessionDelete { __typename } }`,
    {},
    admin.headers,
  );
  expect(await accepted()).toEqual({ key: false, token: false, session: false });
});

test('instances that start together migrate once, and one at a time sends each mail once', async () => {
  const received: { to: string; from: string }[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onData(stream, { envelope }, done) {
      received.push({ to: envelope.rcptTo[0].address, from: envelope.mailFrom.address });
      stream.resume().once('end', done);
    },
  }).on('error', () => undefined);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));
  const site = await siteForTest('PostgreSQL', { HEXGATE_SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` });
  const senders = ['one@example.com', 'other@example.com'];
  const servers = await Promise.all(senders.map((sender) => site.serve({ HEXGATE_MAIL_FROM: sender })));
  expect((await servers[0].data('{ plans { level } }')).plans).toHaveLength(5);

  /** Resolves to the one instance that sent them all. */
  async function senderOfMails() {
    const recipients = times(8, (index) => `reader${index}@example.com`);
    await site.withDomain(async ({ domain }) => {
      for (const to of recipients) await sendMail(domain.accounts, { to, subject: 'Hello', text: 'Hello' });
    });
    await expect.poll(() => site.postgres.query('select id from outbox'), PATIENCE).toEqual([]);
    const mails = received.splice(0).sort((a, b) => a.to.localeCompare(b.to));
    expect(mails).toEqual(recipients.map((to) => ({ to, from: mails[0].from })));
    return senders.indexOf(mails[0].from);
  }

  const leader = await senderOfMails();
  await kill(servers[leader].child);
  expect(await senderOfMails()).toBe(1 - leader);
});

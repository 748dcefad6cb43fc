import { createClient } from 'graphql-sse';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { assignPlan } from '../../src/domain/accounts/subscriptions.ts';
import { operator } from '../../src/domain/caller.ts';
import { DAY } from '../../src/domain/clock.ts';
import { loadAccounts, loadCatalogue, loadLogins, nameServerForTest, searcher } from '../support/breaches.ts';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { errorsOf, gatewayForTest } from '../support/gateway.ts';
import { lastMailTo, sentMail, tokenIn } from '../support/mail.ts';

const FIRM = 'firm.example';
const SEARCH = `breacheddomain/${FIRM}`;
const addresses = (count, stem = 'user') => Array.from({ length: count }, (_, n) => `${stem}${n}@${FIRM}`);

async function loadedGateway(options?) {
  const gateway = await gatewayForTest(options);
  await loadCatalogue(gateway);
  await loadAccounts(gateway, 'Shop', [`ann@${FIRM}`, `bo@sub.${FIRM}`, `cy@${FIRM}.org`]);
  return gateway;
}

async function change(gateway, user, call) {
  const fields = 'domain { name isVerified proof txtRecord } userErrors { code }';
  return (await gateway.data(`mutation { result: ${call} { ${fields} } }`, {}, user.headers)).result;
}

describe('proof of a domain', () => {
  async function claimedByDns() {
    const dns = await nameServerForTest();
    const gateway = await loadedGateway({ env: { HEXGATE_DNS_SERVERS: dns.address } });
    const user = await searcher(gateway);
    const { domain } = await change(gateway, user, 'domainAdd(domain: " FIRM.example. ")');
    const verify = (who = user) => change(gateway, who, `domainVerifyByDns(domain: "${FIRM}")`);
    return { dns, gateway, user, domain, verify };
  }

  test('a TXT record proves the exact domain, for the user whose record it is', async () => {
    const { dns, gateway, user, domain, verify } = await claimedByDns();
    expect(domain).toMatchObject({ name: FIRM, isVerified: false, proof: null });
    expect((await user.get(SEARCH)).status).toBe(403);
    expect((await user.get('breacheddomain/')).status).toBe(400);
    expect((await user.get('subscribeddomains')).body).toEqual([]);
    expect((await verify()).userErrors).toEqual([{ code: 'NOT_FOUND' }]);

    dns.records.set(FIRM, ['v=spf1 -all', domain.txtRecord]);
    expect((await verify()).domain).toMatchObject({ isVerified: true, proof: 'DNS' });
    expect((await user.get(SEARCH)).body).toEqual({ ann: ['Shop'] });
    expect((await user.get(`breacheddomain/sub.${FIRM}`)).status).toBe(403);

    const rival = await searcher(gateway);
    const seenBy = async ({ headers }) =>
      (await gateway.data(`{ viewer { domain(name: "${FIRM}") { isVerified } } }`, {}, headers)).viewer.domain;
    expect([await seenBy(user), await seenBy(rival)]).toEqual([{ isVerified: true }, null]);
    await change(gateway, rival, `domainAdd(domain: "${FIRM}")`);
    expect((await verify(rival)).userErrors).toEqual([{ code: 'NOT_FOUND' }]);

    await change(gateway, user, `domainRemove(domain: "${FIRM}")`);
    expect((await user.get(SEARCH)).status).toBe(403);
  });

  test('a record is rechecked by itself, and the proof lapses a year after it was last seen', async () => {
    const { dns, gateway, user, domain, verify } = await claimedByDns();
    const statusAfter = async (days) => {
      gateway.clock.advance(days * DAY);
      await gateway.runJobs();
      return (await user.get(SEARCH)).status;
    };
    dns.records.set(FIRM, [domain.txtRecord]);
    await verify();
    dns.isBroken = true;
    expect(
      errorsOf(
        await gateway.graphql(
          `mutation { domainVerifyByDns(domain: "${FIRM}") { domain { name } } }`,
          {},
          user.headers,
        ),
      ),
    ).toMatchObject([{ code: 'UNAVAILABLE' }]);
    expect(await statusAfter(2)).toBe(200);
    dns.isBroken = false;
    expect(await statusAfter(300)).toBe(200);
    dns.records.clear();
    expect(await statusAfter(300)).toBe(200);
    expect(await statusAfter(66)).toBe(403);
  });

  test('a mailed link works once, within a day, for the user who asked', async () => {
    const gateway = await loadedGateway();
    const [user, reader] = [await searcher(gateway), await searcher(gateway)];
    await change(gateway, user, `domainAdd(domain: "${FIRM}")`);
    async function newLink() {
      await gateway.data(
        `mutation { domainVerificationSend(domain: "${FIRM}", mailbox: SECURITY) { sentTo } }`,
        {},
        user.headers,
      );
      const mail = await lastMailTo(gateway, `security@${FIRM}`);
      expect(mail.text).toContain(user.email);
      return `domainVerifyByMail(token: "${tokenIn(mail)}")`;
    }
    const refused = { domain: null, userErrors: [{ code: 'INVALID_INPUT' }] };
    const stale = await newLink();
    gateway.clock.advance(DAY);
    expect(await change(gateway, user, stale)).toEqual(refused);
    const link = await newLink();
    expect(await change(gateway, reader, link)).toEqual(refused);
    expect((await change(gateway, user, link)).domain).toMatchObject({ isVerified: true, proof: 'MAIL' });
    expect(await change(gateway, user, link)).toEqual(refused);
    expect((await user.get(SEARCH)).status).toBe(200);
    gateway.clock.advance(365 * DAY);
    expect((await user.get(SEARCH)).status).toBe(403);
  });

  test("the operator's word outlasts other proofs, and stands until it is withdrawn", async () => {
    const { dns, gateway, user, domain, verify } = await claimedByDns();
    await gateway.run(['domain', 'verify', FIRM, '--user', user.email]);
    dns.records.set(FIRM, [domain.txtRecord]);
    expect((await verify()).domain.proof).toBe('OPERATOR');
    gateway.clock.advance(1000 * DAY);
    expect((await user.get(SEARCH)).status).toBe(200);
    await gateway.run(['domain', 'withdraw', FIRM, '--user', user.email]);
    expect((await user.get(SEARCH)).status).toBe(403);
  });

  test('only a signed-in user adds a domain, and only a domain name', async () => {
    const gateway = await gatewayForTest();
    const user = await searcher(gateway);
    for (const text of ['', 'localhost', '127.0.0.1', 'a.example/b', 'a@b.example', 'a\0.example']) {
      expect((await change(gateway, user, `domainAdd(domain: ${JSON.stringify(text)})`)).userErrors).toEqual([
        { code: 'INVALID_INPUT' },
      ]);
    }
    const result = await gateway.graphql(
      `mutation { domainAdd(domain: "${FIRM}") { domain { name } } }`,
      {},
      user.keyed,
    );
    expect(errorsOf(result)).toMatchObject([{ code: 'UNAUTHENTICATED' }]);
  });
});

describe('a domain search', () => {
  test('streams a large domain on REST, and pages it in GraphQL', async () => {
    const gateway = await loadedGateway();
    const all = [...addresses(2500), `__proto__@${FIRM}`];
    for (const breach of ['Spam', 'Clinic', 'Forum']) await loadAccounts(gateway, breach, all);
    const user = await searcher(gateway, { domains: [FIRM] });
    const expected = [
      ['ann', ['Shop']],
      ...all.map((email) => [email.split('@')[0], ['Clinic', 'Forum', 'Spam']]),
    ].sort(([a], [b]) => (a < b ? -1 : 1));
    expect(Object.entries((await user.get(SEARCH)).body)).toEqual(expected);

    const query = `query ($after: String) { viewer { domains(first: 1) { nodes { exposure { aliases(first: 1000, after: $after) {
      totalCount nodes { alias breaches { name } } pageInfo { hasNextPage endCursor } } } } } } }`;
    const paged = [];
    for (let page = { pageInfo: { hasNextPage: true } }; page.pageInfo.hasNextPage; ) {
      page = (await gateway.data(query, { after: page.pageInfo.endCursor }, user.headers)).viewer.domains.nodes[0]
        .exposure.aliases;
      expect(page.totalCount).toBe(2502);
      paged.push(...page.nodes.map(({ alias, breaches }) => [alias, breaches.map(({ name }) => name)]));
    }
    expect(paged).toEqual(expected);
  });

  test('is cut when the domain outgrows the plan, by the count that was locked at renewal', async () => {
    const gateway = await loadedGateway();
    const user = await searcher(gateway, { plan: 1, domains: [FIRM] });
    const renew = () => assignPlan(gateway.domain.accounts, operator, { userId: user.id, level: 1 });
    const counts = async () => Object.values((await user.get('subscribeddomains')).body[0]).slice(1, 4);
    const shown = async () =>
      (await gateway.data(`{ domainExposure(domain: "${FIRM}") { isCut aliases { totalCount } } }`, {}, user.keyed))
        .domainExposure;
    await loadAccounts(gateway, 'Forum', addresses(24));
    await loadAccounts(gateway, 'Spam', addresses(10, 'lead'));
    expect(await counts()).toEqual([null, null, null]);
    expect(await shown()).toEqual({ isCut: false, aliases: { totalCount: 35 } });
    expect(await counts()).toEqual([35, 25, null]);

    await renew();
    await loadAccounts(gateway, 'Free', [`ann@${FIRM}`, `new@${FIRM}`]);
    expect(await shown()).toEqual({ isCut: false, aliases: { totalCount: 36 } });
    expect(await counts()).toEqual([36, 26, 25]);

    await renew();
    expect(await shown()).toEqual({ isCut: true, aliases: { totalCount: 2 } });
    expect((await user.get(SEARCH)).body).toEqual({ ann: ['Free'], new: ['Free'] });
  });

  test('of stealer logs is sorted, and the two kinds share five searches a minute', async () => {
    const gateway = await loadedGateway();
    await loadLogins(gateway, [
      `b.example:a@${FIRM}:x`,
      `a.example:a@${FIRM}:x`,
      `${FIRM}:a@${FIRM}:x`,
      `www.${FIRM}:a.b@zoo.example:x`,
    ]);
    const user = await searcher(gateway, { domains: [FIRM, 'quiet.example'] });
    expect((await user.get(`stealerlogsbyemaildomain/${FIRM}`)).body).toEqual({ a: ['a.example', 'b.example', FIRM] });
    expect((await user.get(`stealerlogsbywebsitedomain/${FIRM}`)).body).toEqual(['a.b@zoo.example', `a@${FIRM}`]);
    expect((await user.get('stealerlogsbywebsitedomain/a.example')).status).toBe(403);
    expect((await user.get('stealerlogsbywebsitedomain/quiet.example')).status).toBe(404);
    const query = `{ emails: stealerLogsByWebsiteDomain(domain: "${FIRM}", first: 1) { totalCount nodes { email } }
      aliases: stealerLogsByEmailDomain(domain: "${FIRM}") { nodes { alias } } }`;
    expect(await gateway.data(query, {}, user.keyed)).toEqual({
      emails: { totalCount: 2, nodes: [{ email: 'a.b@zoo.example' }] },
      aliases: { nodes: [{ alias: 'a' }] },
    });
    expect((await user.get(`stealerlogsbyemaildomain/${FIRM}`)).status).toBe(429);
    expect(await user.breachesOf(`a@${FIRM}`)).toEqual(['Logs']);
  });
});

describe('news of a breach', () => {
  test('is mailed once to the owners of the domains that it touches, without addresses or a sensitive name', async () => {
    const gateway = await loadedGateway();
    const owner = await searcher(gateway, { domains: [FIRM, 'quiet.example'] });
    await change(gateway, await searcher(gateway), `domainAdd(domain: "${FIRM}")`);
    for (const [breach, accounts] of [
      ['Forum', ['x@other.example']],
      ['Forum', addresses(2)],
      ['Forum', addresses(3)],
      ['Clinic', addresses(1)],
    ]) {
      await loadAccounts(gateway, breach, accounts);
      await Promise.all([gateway.runJobs(), gateway.runJobs()]);
    }
    expect((await sentMail(gateway)).map(({ to, text }) => [to, text.split('\n')[0]])).toEqual([
      [owner.email, `The breach "Forum" holds 2 addresses on ${FIRM}.`],
      [owner.email, `A sensitive breach holds 1 address on ${FIRM}.`],
    ]);
  });

  test('is not mailed again when a kill has kept the first mail from being recorded', async () => {
    const gateway = await loadedGateway();
    await searcher(gateway, { domains: [FIRM] });
    await loadAccounts(gateway, 'Forum', addresses(2));
    await gateway.runJobs();
    await gateway.domain.breaches.store.write(({ db }) =>
      db.updateTable('breach_notices').set({ due_at: 0 }).execute(),
    );
    await gateway.runJobs();
    expect(await sentMail(gateway)).toHaveLength(1);
  });

  test('reaches subscribers, who hear nothing of known breaches or of edits', async () => {
    const gateway = await loadedGateway();
    const names = [];
    const connected = vi.fn();
    const client = createClient({ url: `${gateway.url}/graphql`, retryAttempts: 0, on: { connected } });
    onTestFinished(() => client.dispose());
    const sink = {
      next: ({ data }) => names.push(data.breachAdded.name),
      error: (error) => names.push(error),
      complete: vi.fn(),
    };
    client.subscribe({ query: 'subscription { breachAdded { name } }' }, sink);
    await vi.waitFor(() => expect(connected).toHaveBeenCalled(), 10_000);
    await importBreaches(gateway, [publishedBreach('Shop', { PwnCount: 5 }), publishedBreach('Fresh')]);
    await vi.waitFor(() => expect(names).toEqual(['Fresh']), 10_000);
  });
});

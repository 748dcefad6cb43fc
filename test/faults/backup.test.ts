import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { findUser } from '../../src/domain/accounts/users.ts';
import { signedInUser } from '../support/users.ts';
import type { Client } from './support/client.ts';
import { IMPORTS } from './support/imports.ts';
import { Ledger } from './support/ledger.ts';
import { APP, eventOf, eventsText, type Scene, setScene, VICTIM } from './support/scene.ts';
import { ENGINES, kill, type Site, siteForTest } from './support/site.ts';
import { PATIENCE } from './support/sizes.ts';

const EVERYTHING = `{
  viewer {
    id email createdAt name apiKeys { id hint mayFeed } subscription { expiresAt plan { rpm } }
    domains { nodes { id name proof txtRecord } } watchedMiners { nodes { address } }
  }
  users(first: 100) { nodes { id email } }
  administrativeActs { nodes { id action at } }
  breaches { nodes { id name addedAt description } }
  exposure(account: "${VICTIM}") { breaches { name } pastes { id emailCount } stealerWebsites }
  sha1: passwordRange(prefix: "5BAA6") { suffix count }
  ntlm: passwordRange(prefix: "8846F", type: NTLM) { suffix count }
  repos(search: "scene r29", sort: NEW) { totalCount nodes { id url submittedAt } }
  oauthClient(clientId: "${APP.client_id}") { name scopes redirectUris secrets { id createdAt } }
  miner(coin: "ore", address: "oldtimer") {
    balance { total confirmed } summary { acceptedShares } payouts { nodes { txid amount paidAt } }
    pool { fee blocks { nodes { hash height effort } } }
  }
}`;
const SUBMIT = 'mutation ($url: String!) { repoSubmit(input: { url: $url }) { repo { id } } }';

const everythingAt = (client: Client, { admin }: Scene) =>
  client.data(EVERYTHING, {}, { ...admin.headers, 'svc-api-key': admin.key });

/** Adds a user and a repository and removes them again, so that only the counters remember their ids. */
async function useUpIds(site: Site, client: Client, { admin }: Scene) {
  const user = await site.withDomain(signedInUser);
  const { id } = (await client.data(SUBMIT, { url: 'gone/soon' }, admin.headers)).repoSubmit.repo;
  await client.data(`mutation { repoRemove(id: "${id}") { removedId } }`, {}, admin.headers);
  await client.data('mutation { userDelete { __typename } }', {}, user.headers);
  return { user: user.id, repo: id };
}

test.each(ENGINES)('a backup of %s, taken under load, restores into either engine', async (engine) => {
  const source = await siteForTest(engine);
  const scene = await setScene(source);
  const records = [
    eventOf('block', 'oldtimer', {
      hash: 'abc',
      height: 2 ** 40,
      reward: '2.5',
      status: 'confirmed',
      effort: 0.1 + 0.2,
    }),
    eventOf('reward', 'oldtimer', { id: 'first', amount: '2.000000000000000001', block: 'abc' }),
    eventOf('payout', 'oldtimer', { txid: 'def', amount: '1', status: 'FINISHED' }),
  ];
  await source.run(['import', 'mining', '-'], eventsText(records));
  const server = await source.serve();
  const personal =
    'mutation { profileUpdate(input: { name: "Zoë 🦉" }) { __typename } minerWatch(coin: "ore", address: "oldtimer") { __typename } }';
  await server.data(personal, {}, scene.admin.headers);
  const usedIds = await useUpIds(source, server, scene);
  const expected = await everythingAt(server, scene);

  const folder = join(source.folder, 'backup');
  const ledger = new Ledger(scene);
  const beforeBackup = await ledger.during(server, async () => {
    await ledger.progress();
    const promised = ledger.freeze();
    expect(await source.launch(['backup', folder]).ended).toBe(0);
    return promised;
  });
  expect(ledger.outcomes).toEqual(new Set(['ok']));
  expect((await stat(join(folder, 'accounts.sqlite'))).mode & 0o077).toBe(0);

  for (const targetEngine of ENGINES) {
    const target = await siteForTest(targetEngine);
    await target.run(['restore', folder]);
    const restored = await target.serve();
    expect(await everythingAt(restored, scene)).toEqual(expected);
    await beforeBackup().verify(restored);
    const newIds = await useUpIds(target, restored, scene);
    expect(newIds.user).toBeGreaterThan(usedIds.user);
    expect(newIds.repo).not.toBe(usedIds.repo);
  }
});

test.each(ENGINES)('a restore into %s that is killed keeps servers away until it is run again', async (engine) => {
  const site = await siteForTest(engine);
  const scene = await setScene(site);
  const { args, file, count } = IMPORTS.accounts;
  await site.run(['domain', 'verify', 'many.example', '--user', scene.admin.email]);
  await site.run(['import', 'accounts', '-', ...args('many')], file('many', 30_000, scene));
  const [whole, partial] = ['whole', 'partial'].map((name) => join(site.folder, name));
  await site.run(['backup', whole]);
  await site.run(['backup', partial, '--no-passwords']);

  let latecomer: { id: number };
  /** Kills a restore as soon as it has removed a user whom the backup lacks. On a busy machine, that can be too late. */
  async function killRestore({ domain }) {
    latecomer = await signedInUser({ domain });
    const { child } = site.launch(['restore', whole, '--replace']);
    while (child.exitCode === null && (await findUser(domain.accounts, latecomer.id))) await sleep(5);
    await kill(child);
    return site.serve().then(({ child }) => kill(child, 'SIGTERM'), String);
  }
  await expect
    .poll(() => site.withDomain(killRestore), PATIENCE)
    .toContain('A restore has not finished the passwords store');
  await site.run(['restore', partial, '--replace']);
  await expect(site.serve()).rejects.toThrow('A restore has not finished');

  await site.run(['restore', whole, '--replace']);
  const server = await site.serve();
  expect(await count(server, 'many', scene)).toBe(30_000);
  expect((await site.withDomain(signedInUser)).id).toBeGreaterThan(latecomer.id);
  expect((await site.cli(['restore', whole, '--replace'])).stderr).toContain('A server is using this store');
});

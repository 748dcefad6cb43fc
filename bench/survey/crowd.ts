import { addToTally } from '../../src/domain/accounts/tallies.ts';
import { batchesOf } from '../../src/domain/batches.ts';
import { DAY, systemClock } from '../../src/domain/clock.ts';
import { type Domain, openDomain } from '../../src/domain/domain.ts';
import { minerKey } from '../../src/domain/mining/names.ts';
import { digestOf } from '../../src/domain/secrets.ts';
import { readSettings } from '../../src/server/settings.ts';
import type { Store } from '../../src/storage/store.ts';
import type { Bench } from '../support/bench.ts';
import { addressAt } from '../support/breaches.ts';
import type { BenchMiner } from '../support/mining.ts';

/** The first members take turns to call, so that none meets a quota. They are administrators, and have proved `DOMAIN`. */
export const CALLERS = 100;
export const ACCOUNT_ON_DOMAIN = addressAt(1);
export const DOMAIN = String(ACCOUNT_ON_DOMAIN.split('@')[1]);
export const REDIRECT_URI = 'https://app.example/';
const SCOPES = 'PROFILE_READ PROFILE_WRITE EVENT_TYPE_READ EVENT_TYPE_WRITE APPS_WRITE INSIGHTS_READ';
const FIVE = [0, 1, 2, 3, 4];

export function member(id: number) {
  return {
    email: `member${id}@example.com`,
    key: String(id).padStart(32, '0'),
    session: `hgs_${id}`,
    token: `hga_${id}_0`,
    clientId: `client${id}`,
  };
}

/** Gives each member their rows. The tables are empty, so a member's id is also that of their client and their grant. */
async function fill({ accounts, breaches, mining, oauth, repos }: Domain, miners: readonly BenchMiner[]) {
  async function insert<Tables>(store: Store<Tables>, table: keyof Tables & string, rowsOf: (id: number) => object) {
    const ids = miners.map((_, index) => index + 1);
    for await (const some of batchesOf(ids, 500)) {
      const rows = some.flatMap(rowsOf) as never[];
      await store.write(({ db }) => db.insertInto(table).values(rows).execute());
    }
  }
  const created_at = Date.now();
  const expires_at = created_at + 30 * DAY;
  const granted = (id: number) => ({ client_key: id, generation: 1, user_id: id, scopes: SCOPES, is_legacy: 0 });

  await insert(accounts.store, 'users', (id) => {
    const { email } = member(id);
    return { email, verified_email: email, username: `member${id}`, is_admin: Number(id <= CALLERS), created_at };
  });
  await insert(accounts.store, 'subscriptions', (user_id) => {
    return { user_id, level: 5, renewed_at: created_at, expires_at, renews_itself: 1 };
  });
  await insert(accounts.store, 'api_keys', (user_id) => {
    const digest = digestOf(member(user_id).key);
    return { user_id, digest, name: 'Key', hint: '0000', network: 'mainnet', may_feed: 1, created_at };
  });
  await insert(accounts.store, 'sessions', (user_id) => {
    return { user_id, digest: digestOf(member(user_id).session), started_at: created_at, expires_at };
  });
  await insert(accounts.store, 'administrative_acts', (id) =>
    FIVE.map(() => ({ at: created_at, actor: 'command line', action: 'plan.assign', subject: member(id).email })),
  );
  await accounts.store.write(async (tx) => {
    await addToTally(tx, 'users', miners.length);
    await addToTally(tx, 'acts', FIVE.length * miners.length);
  });
  await insert(breaches.store, 'breach_domains', (user_id) => {
    return { user_id, name: DOMAIN, txt_record: '', proof: user_id <= CALLERS ? 'operator' : null };
  });
  await insert(mining.store, 'mining_watches', (user_id) => {
    const { coin, address } = miners[user_id - 1] as BenchMiner;
    return { user_id, miner_key: minerKey(coin, address), coin, address };
  });
  await insert(oauth.store, 'oauth_clients', (id) => ({
    client_id: member(id).clientId,
    owner_id: id,
    name: 'App',
    type: 'PUBLIC',
    created_at,
    status: id <= CALLERS || id % 10 > 0 ? 'APPROVED' : 'PENDING',
    redirect_uris: REDIRECT_URI,
    scopes: SCOPES,
  }));
  await insert(oauth.store, 'oauth_grants', (id) => ({
    ...granted(id),
    code_digest: digestOf(`${id}`),
    redirect_uri: REDIRECT_URI,
    is_redeemed: 1,
    created_at,
    expires_at,
  }));
  await insert(oauth.store, 'oauth_access_tokens', (id) =>
    FIVE.map((nth) => ({ ...granted(id), digest: digestOf(`hga_${id}_${nth}`), grant_id: id, expires_at })),
  );
  await insert(repos.store, 'repo_votes', (user_id) => FIVE.map((nth) => ({ user_id, repo_id: 5 * user_id - nth })));
}

/** Makes as many users as there are miners. They are written as rows: the API would wait for the disk once for each. */
export async function loadCrowd(bench: Bench, miners: readonly BenchMiner[]): Promise<void> {
  const domain = await openDomain(readSettings(bench.env), systemClock);
  await fill(domain, miners).finally(() => domain.storage.close());
}

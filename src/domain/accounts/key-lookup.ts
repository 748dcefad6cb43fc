import type { Slot, Store } from '../../storage/store.ts';
import type { PresentedKey } from '../caller.ts';
import { digestOf } from '../secrets.ts';
import { SUBSCRIPTION_COLUMNS, subscriptionOf } from './plans.ts';
import type { AccountTables } from './tables.ts';

const OUR_FORM = /^[0-9a-f]{32}$/i;

/** Hexadecimal means the same in either letter case. An adopted key of another form matches exactly. */
export function keyDigest(secret: string): string {
  return digestOf(OUR_FORM.test(secret) ? secret.toLowerCase() : secret);
}

/**
 * Lets calls with nothing between them share one lookup, as the parallel searches of one client do. It is no cache:
 * no request can be read meanwhile, so the lookup still begins after each of them came, and sees a revocation.
 */
function sharedAtOnce<Value>(lookUp: (secret: string) => Promise<Value>): typeof lookUp {
  const begun = new Map<string, Promise<Value>>();
  return (secret) => {
    if (begun.size === 0) queueMicrotask(() => begun.clear());
    const lookup = begun.get(secret) ?? lookUp(secret);
    begun.set(secret, lookup);
    return lookup;
  };
}

export function prepareKeyLookup(store: Store<AccountTables>): (secret: string) => Promise<PresentedKey> {
  const byDigest = store.prepare((digest: Slot<string>) =>
    store.db
      .selectFrom('api_keys')
      .leftJoin('subscriptions', 'subscriptions.user_id', 'api_keys.user_id')
      .leftJoin('plans', 'plans.level', 'subscriptions.level')
      .select(['id', 'api_keys.user_id', 'network', 'may_feed', ...SUBSCRIPTION_COLUMNS])
      .where('digest', '=', digest),
  );
  return sharedAtOnce(async (secret) => {
    const [row] = await byDigest(keyDigest(secret));
    if (!row) return { secret, status: OUR_FORM.test(secret) ? 'unknown' : 'malformed' };
    return {
      secret,
      status: 'issued',
      id: row.id,
      userId: row.user_id,
      network: row.network,
      mayFeed: row.may_feed === 1,
      subscription: subscriptionOf(row),
    };
  });
}

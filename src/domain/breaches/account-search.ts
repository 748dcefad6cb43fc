import { findUser } from '../accounts/users.ts';
import { type Caller, requireUser } from '../caller.ts';
import { refuse } from '../errors.ts';
import { parseAccount, requireAccount } from './account.ts';
import { admitKey, loadedHoldings, requireStealerLogs } from './admission.ts';
import { type Breach, websiteKey } from './breach.ts';
import { provenDomain } from './domains.ts';
import { accountKey } from './keys.ts';
import type { Exposure, ExposureFilter } from './search-source.ts';
import type { LocalBreaches } from './service.ts';
import { findTestAccount, type TestAccount } from './test-accounts.ts';

export function filtered(
  breaches: readonly Breach[],
  { domain, includeUnverified }: ExposureFilter,
): readonly Breach[] {
  const website = websiteKey(domain);
  const shown = includeUnverified === false ? breaches.filter((breach) => breach.isVerified) : breaches;
  return website ? shown.filter((breach) => websiteKey(breach.domain) === website) : shown;
}

function testExposure({ breaches, pastes, websites }: TestAccount, admitToStealerLogs?: () => void): Exposure {
  return {
    breaches: async (filter) => filtered(breaches, filter),
    pastes: async () => pastes,
    async stealerWebsites() {
      admitToStealerLogs?.();
      return websites;
    },
  };
}

/** Anyone with a plan may ask about any account, so sensitive breaches are left out. */
export async function searchAccount(breaches: LocalBreaches, caller: Caller, text: string): Promise<Exposure> {
  if (caller.key?.status === 'unknown') {
    const testAccount = findTestAccount(requireAccount(text), breaches.settings.testDomain);
    if (testAccount) return testExposure(testAccount);
  }
  const subscriber = admitKey(breaches, caller);
  const account = requireAccount(text);
  const key = accountKey(account);
  await breaches.quotas.accounts.spendOnce(caller, subscriber.holder, subscriber.subscription.plan.rpm, key);
  const testAccount = findTestAccount(account, breaches.settings.testDomain);
  if (testAccount) return testExposure(testAccount, () => requireStealerLogs(subscriber));

  return {
    async breaches(filter) {
      const found = await (await loadedHoldings(breaches)).breachesOf(key);
      return filtered(found, filter).filter((breach) => !breach.isSensitive);
    },
    pastes: async () => (await loadedHoldings(breaches)).pastesOf(key),
    async stealerWebsites() {
      requireStealerLogs(subscriber);
      if (account.kind !== 'email') {
        refuse('INVALID_INPUT', 'Stealer logs are searched by email address.', { field: 'account' });
      }
      await provenDomain(breaches, subscriber.userId, account.domain);
      return (await loadedHoldings(breaches)).websitesOf(key);
    },
  };
}

export async function ownExposure(breaches: LocalBreaches, caller: Caller): Promise<Exposure | null> {
  const user = await findUser(breaches.accounts, requireUser(caller).id);
  const account = user?.isEmailVerified && parseAccount(user.email);
  if (!account) return null;
  const key = accountKey(account);
  const holdings = await loadedHoldings(breaches);
  return {
    breaches: async (filter) => filtered(await holdings.breachesOf(key), filter),
    pastes: () => holdings.pastesOf(key),
    stealerWebsites: () => holdings.websitesOf(key),
  };
}

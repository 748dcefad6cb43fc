import type { Account } from './account.ts';
import { type Breach, byTitle, nameKey } from './breach.ts';
import type { Paste } from './paste.ts';

const INVENTED_AT = Date.UTC(2020, 0, 1);

function invented(title: string, flags: Partial<Breach> = {}): Breach {
  return {
    name: title.replaceAll(' ', ''),
    title,
    domain: `${title.toLowerCase().replaceAll(' ', '-')}.example`,
    breachDate: '2020-01-01',
    addedAt: INVENTED_AT,
    modifiedAt: INVENTED_AT,
    pwnCount: 1000,
    description: 'An invented breach, which only the test accounts are in.',
    logoPath: '',
    attribution: null,
    dataClasses: ['Email addresses', 'Passwords'],
    isVerified: true,
    isFabricated: false,
    isSensitive: false,
    isRetired: false,
    isSpamList: false,
    isMalware: false,
    isSubscriptionFree: false,
    isStealerLog: false,
    ...flags,
  };
}

const forum = invented('Test Forum');
const games = invented('Test Games');
const shop = invented('Test Shop');
const spamList = invented('Test Spam List', { isSpamList: true });
const free = invented('Test Subscription Free', { isSubscriptionFree: true });
const stealerLog = invented('Test Stealer Log', { isStealerLog: true, isMalware: true });
const unverified = invented('Test Unverified', { isVerified: false });

const paste: Paste = { source: 'Pastebin', id: 'test0001', title: 'Test paste', postedAt: INVENTED_AT, emailCount: 2 };

/** What a search shows of a test account. */
export interface TestAccount {
  readonly breaches: readonly Breach[];
  readonly pastes: readonly Paste[];
  readonly websites: readonly string[];
}

function shows(breaches: Breach[], pastes: Paste[] = [], websites: string[] = []): TestAccount {
  return { breaches: breaches.sort(byTitle), pastes, websites };
}

const TEST_ACCOUNTS = new Map([
  ['account-exists', shows([shop], [paste])],
  ['multiple-breaches', shows([forum, games, shop])],
  ['not-active-and-active-breach', shows([shop])],
  ['not-active-breach', shows([])],
  ['opt-out', shows([])],
  ['opt-out-breach', shows([])],
  ['paste-sensitive-breach', shows([], [paste])],
  ['permanent-opt-out', shows([])],
  ['sensitive-and-other-breaches', shows([forum, shop])],
  ['sensitive-breach', shows([])],
  ['spam-list-only', shows([spamList])],
  ['spam-list-and-others', shows([forum, shop, spamList])],
  ['subscription-free-and-other-breaches', shows([forum, shop, free])],
  ['stealer-log', shows([stealerLog], [], [shop.domain])],
  ['subscription-free-breach', shows([free])],
  ['unverified-breach', shows([unverified])],
]);

/** By name key. */
export const TEST_BREACHES: ReadonlyMap<string, Breach> = new Map(
  [...TEST_ACCOUNTS.values()].flatMap(({ breaches }) => breaches.map((breach) => [nameKey(breach.name), breach])),
);

export function findTestAccount(account: Account, testDomain: string): TestAccount | undefined {
  return account.kind === 'email' && account.domain === testDomain ? TEST_ACCOUNTS.get(account.alias) : undefined;
}

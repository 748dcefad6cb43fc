import { type Email, parseEmail } from '../../domain/breaches/account.ts';
import { vouchForDomain } from '../../domain/breaches/domains.ts';
import { importAccounts, importLogins } from '../../domain/breaches/import-accounts.ts';
import { importCatalogue } from '../../domain/breaches/import-catalogue.ts';
import { importPaste } from '../../domain/breaches/import-paste.ts';
import { operator } from '../../domain/caller.ts';
import { DAY } from '../../domain/clock.ts';
import type { Domain } from '../../domain/domain.ts';
import { DEMO_EMAIL, type Stage } from './stage.ts';

const EMAILS = 'Email addresses';

/** Title, what the company does, accounts, the data classes, and the flags that are set. */
const INCIDENTS: [string, string, number, string[], string[]?][] = [
  ['Lantern Books', 'book shop', 2_418_330, [EMAILS, 'Names', 'Passwords', 'Purchases']],
  ['Pedal Post', 'courier service', 731_904, [EMAILS, 'Phone numbers', 'Physical addresses']],
  ['Quiet Harbour', 'counselling forum', 58_211, [EMAILS, 'Private messages', 'Usernames'], ['IsSensitive']],
  ['Orbit Arcade', 'games portal', 14_902_775, [EMAILS, 'IP addresses', 'Passwords', 'Usernames']],
  ['Bulk Leads', 'marketing list', 96_330_118, [EMAILS, 'Employers', 'Names'], ['IsSpamList']],
  ['Fernway Travel', 'booking site', 3_307_452, ['Dates of birth', EMAILS, 'Names', 'Passport numbers']],
  ['Magpie Logs', 'stealer log collection', 8_120_640, [EMAILS, 'Passwords'], ['IsStealerLog', 'IsMalware']],
  ['Copper Kettle', 'recipe community', 412_077, [EMAILS, 'Passwords', 'Usernames'], ['IsSubscriptionFree']],
];

const ALIASES = [
  'accounts',
  'billing',
  'careers',
  'design',
  'events',
  'help',
  'legal',
  'office',
  'press',
  'sales',
  'shop',
];

async function stageCatalogue(domain: Domain): Promise<void> {
  const daysAgo = (days: number): string => new Date(domain.clock.now() - days * DAY).toISOString();
  const entries = INCIDENTS.map(([title, trade, accounts, dataClasses, flags = []], index) => {
    const name = title.replace(' ', '');
    const value = {
      Name: name,
      Title: title,
      Domain: `${name.toLowerCase()}.example`,
      BreachDate: daysAgo(60 + index * 140).slice(0, 10),
      AddedDate: daysAgo(3 + index * 130),
      PwnCount: accounts,
      Description: `The ${trade} <strong>${title}</strong> and its breach were invented for this demo.`,
      DataClasses: dataClasses,
      IsVerified: true,
      ...Object.fromEntries(flags.map((flag) => [flag, true])),
    };
    return { place: name, value };
  });
  await importCatalogue(domain.breaches, operator, entries);
}

export async function stageBreaches({ domain, announce }: Stage): Promise<void> {
  const { breaches, clock } = domain;
  await stageCatalogue(domain);
  const own = parseEmail(DEMO_EMAIL) as Email;
  const colleagues = (every: number): Email[] =>
    ALIASES.filter((_, index) => index % every === 0).map((alias) => ({ ...own, alias }));
  const members: [string, Email[]][] = [
    ['LanternBooks', [own, ...colleagues(2)]],
    ['OrbitArcade', [own, ...colleagues(3)]],
    ['QuietHarbour', [own]],
    ['BulkLeads', colleagues(1)],
    ['CopperKettle', colleagues(5)],
  ];
  for (const [name, emails] of members) await importAccounts(breaches, operator, name, { read: () => [emails] });
  const logins = [own, ...colleagues(4)].flatMap((email) =>
    ['orbitarcade.example', own.domain].map((website) => ({ email, website })),
  );
  await importLogins(breaches, operator, 'MagpieLogs', { read: () => [logins] });
  const paste = { source: 'Pastebin', id: 'demo0001', title: 'Arcade players', postedAt: clock.now() - 40 * DAY };
  await importPaste(breaches, operator, paste, { read: () => [[own, ...colleagues(3)]] });
  // Last, so that the demo does not begin by mailing its user about each of the above.
  announce('Domain', await vouchForDomain(breaches, operator, { domain: own.domain, user: DEMO_EMAIL }));
}

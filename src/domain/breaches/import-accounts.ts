import type { Caller } from '../caller.ts';
import { refuse } from '../errors.ts';
import type { ImportReport } from '../import-report.ts';
import type { Account, Email } from './account.ts';
import { admitChange } from './admission.ts';
import { nameKey } from './breach.ts';
import { accountKey, loginKey, websiteLoginKey } from './keys.ts';
import { queueNotices } from './notices.ts';
import { type Delivery, type LoadPlan, runLoad } from './run-load.ts';
import type { LocalBreaches } from './service.ts';

/** An address that a password stealer saw being typed into a website. */
export interface Login {
  readonly email: Email;
  readonly website: string;
}

async function planForBreach(
  { catalogue }: LocalBreaches,
  name: string,
): Promise<Pick<LoadPlan<never>, 'subject' | 'onPublish'>> {
  const subject = nameKey(name.trim());
  const breach = (await catalogue.read()).byName.get(subject);
  if (!breach)
    refuse('NOT_FOUND', `The catalogue has no breach named ${name}. Add it with \`hexgate import breaches\`.`);
  if (breach.isRetired) refuse('CONFLICT', `${breach.name} is retired, so it takes no accounts.`);
  return {
    subject,
    async onPublish(tx, { added }) {
      if (added > 0) await queueNotices(tx, subject);
    },
  };
}

/** Adds to the accounts of a breach. */
export async function importAccounts(
  breaches: LocalBreaches,
  caller: Caller,
  breachName: string,
  delivery: Delivery<Account>,
): Promise<ImportReport> {
  admitChange(breaches, caller);
  const plan: LoadPlan<Account> = {
    ...(await planForBreach(breaches, breachName)),
    kind: 'accounts',
    expected: 'a list of accounts',
    tables: [['breach_accounts', accountKey]],
  };
  return runLoad(breaches, plan, delivery);
}

/** Adds logins to a breach, whose accounts their addresses also become. */
export async function importLogins(
  breaches: LocalBreaches,
  caller: Caller,
  breachName: string,
  delivery: Delivery<Login>,
): Promise<ImportReport> {
  admitChange(breaches, caller);
  const plan: LoadPlan<Login> = {
    ...(await planForBreach(breaches, breachName)),
    kind: 'stealer-logs',
    expected: 'a stealer log',
    tables: [
      ['breach_logins', ({ email, website }) => loginKey(email, website)],
      ['breach_website_logins', ({ email, website }) => websiteLoginKey(email, website)],
      ['breach_accounts', ({ email }) => accountKey(email)],
    ],
  };
  return runLoad(breaches, plan, delivery);
}

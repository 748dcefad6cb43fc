import { DAY, HOUR } from '../clock.ts';
import { refuse } from '../errors.ts';
import { digestOf, randomSecret } from '../secrets.ts';
import type { Accounts } from './service.ts';
import type { AccountsTransaction, AccountTables } from './tables.ts';

type Link = AccountTables['mailed_links'];
type Database = AccountsTransaction['db'];

const PURPOSES = {
  verify: { path: '/verify-email', lifetime: DAY },
  reset: { path: '/reset-password', lifetime: HOUR },
} as const;

/** Resolves to the URL to mail. The user's links for the same purpose and another address end. */
export async function issueLink(
  { clock, settings }: Accounts,
  db: Database,
  link: Pick<Link, 'user_id' | 'purpose' | 'email'>,
): Promise<string> {
  const { path, lifetime } = PURPOSES[link.purpose];
  const token = randomSecret();
  await db
    .deleteFrom('mailed_links')
    .where('user_id', '=', link.user_id)
    .where('purpose', '=', link.purpose)
    .where('email', '!=', link.email)
    .execute();
  await db
    .insertInto('mailed_links')
    .values({ ...link, digest: digestOf(token), expires_at: clock.now() + lifetime })
    .execute();
  return `${settings.publicUrl}${path}?token=${token}`;
}

export async function linkWithToken(
  { clock }: Accounts,
  db: Database,
  purpose: Link['purpose'],
  token: string,
): Promise<Link> {
  const link = await db
    .selectFrom('mailed_links')
    .selectAll()
    .where('digest', '=', digestOf(token))
    .where('purpose', '=', purpose)
    .where('expires_at', '>', clock.now())
    .executeTakeFirst();
  return (
    link ?? refuse('INVALID_INPUT', 'This link has expired or has been used. Ask for a new one.', { field: 'token' })
  );
}

export async function endLinks(db: Database, userId: number): Promise<void> {
  await db.deleteFrom('mailed_links').where('user_id', '=', userId).execute();
}

import { NODATA, NOTFOUND, Resolver } from 'node:dns/promises';
import { sendMail } from '../accounts/outbox.ts';
import { throttleMail } from '../accounts/throttles.ts';
import { findUser } from '../accounts/users.ts';
import { type Caller, requireUser } from '../caller.ts';
import { DAY, SECOND } from '../clock.ts';
import { DomainError, refuse } from '../errors.ts';
import { digestOf, randomSecret } from '../secrets.ts';
import { type OwnedDomain, ownDomain, toDomain } from './domains.ts';
import type { LocalBreaches } from './service.ts';

const PROOF_LIFE_MS = 365 * DAY;
const LINK_LIFE_MS = DAY;
const RECHECK_MS = DAY;
const RECHECKS_AT_ONCE = 20;
const DNS_CHECKS_PER_MINUTE = 20;

/** The addresses that certificate authorities accept as a domain's own, and that of its security contact. */
export const ADMINISTRATIVE_MAILBOXES = [
  'admin',
  'administrator',
  'hostmaster',
  'postmaster',
  'security',
  'webmaster',
] as const;

async function hasTxtRecord({ settings }: LocalBreaches, { name, txtRecord }: OwnedDomain): Promise<boolean> {
  const resolver = new Resolver({ timeout: 2 * SECOND, tries: 2 });
  if (settings.dnsServers) resolver.setServers(settings.dnsServers);
  try {
    return (await resolver.resolveTxt(name)).some((parts) => parts.join('').trim() === txtRecord);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === NODATA || code === NOTFOUND) return false;
    return refuse('UNAVAILABLE', `DNS gave no answer for ${name} (${code}). Try again shortly.`);
  }
}

/** The operator's word outlasts the other proofs, so they do not replace it. */
async function recordProof({ store, clock }: LocalBreaches, id: number, proof: 'dns' | 'mail'): Promise<void> {
  const now = clock.now();
  await store.write(({ db }) =>
    db
      .updateTable('breach_domains')
      .set({ proof, proof_ends_at: now + PROOF_LIFE_MS, recheck_at: proof === 'dns' ? now + RECHECK_MS : undefined })
      .where('id', '=', id)
      .where('proof', 'is distinct from', 'operator')
      .execute(),
  );
}

export async function proveByDns(breaches: LocalBreaches, caller: Caller, text: string): Promise<OwnedDomain> {
  const domain = await ownDomain(breaches, caller, text);
  await breaches.quotas.dnsChecks.spend(String(domain.userId), DNS_CHECKS_PER_MINUTE);
  if (!(await hasTxtRecord(breaches, domain))) {
    const advice = 'A new record can take some minutes to appear.';
    refuse('NOT_FOUND', `${domain.name} has no TXT record "${domain.txtRecord}". ${advice}`, { field: 'domain' });
  }
  await recordProof(breaches, domain.id, 'dns');
  return ownDomain(breaches, caller, text);
}

async function recheck(breaches: LocalBreaches, domain: OwnedDomain): Promise<void> {
  try {
    if (await hasTxtRecord(breaches, domain)) await recordProof(breaches, domain.id, 'dns');
  } catch (error) {
    // Someone's name server is down, which is no fault of ours. It is asked again tomorrow.
    if (!(error instanceof DomainError)) throw error;
  }
}

/** Repeats the proof of each domain whose record still stands. The others are left to lapse. */
export async function recheckDnsProofs(breaches: LocalBreaches, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const now = breaches.clock.now();
    const claimed = await breaches.store.write(async (tx) => {
      await tx.lock('rechecks');
      const due = tx.db
        .selectFrom('breach_domains')
        .select('id')
        .where('recheck_at', '<=', now)
        .limit(RECHECKS_AT_ONCE);
      return tx.db
        .updateTable('breach_domains')
        .set({ recheck_at: now + RECHECK_MS })
        .where('id', 'in', due)
        .returningAll()
        .execute();
    });
    if (claimed.length === 0) return;
    await Promise.all(claimed.map((row) => recheck(breaches, toDomain(row))));
  }
}

/** Mails a link to one of the domain's own addresses, and resolves to that address. An earlier link stops working. */
export async function sendProofMail(
  breaches: LocalBreaches,
  caller: Caller,
  text: string,
  mailbox: (typeof ADMINISTRATIVE_MAILBOXES)[number],
): Promise<string> {
  const { accounts, store, clock, settings } = breaches;
  const { id, name, userId } = await ownDomain(breaches, caller, text);
  const user = await findUser(accounts, userId);
  if (!user?.isEmailVerified) refuse('FORBIDDEN', 'Verify your own email address first: the mail says who is asking.');
  const to = `${mailbox}@${name}`;
  await throttleMail(accounts, caller, 'domain', to);
  const token = randomSecret();
  const link = { link_digest: digestOf(token), link_ends_at: clock.now() + LINK_LIFE_MS };
  await store.write(({ db }) => db.updateTable('breach_domains').set(link).where('id', '=', id).execute());
  await sendMail(accounts, {
    to,
    subject: `Confirm that you control ${name}`,
    text: [
      `${user.email} asks to see which addresses on ${name} are in data breaches, sensitive ones included.`,
      'If that is you, open this link within a day, while you are signed in:',
      `${settings.publicUrl}/verify-domain?token=${token}`,
      'If it is not, do nothing, and do not pass the link on.',
    ].join('\n\n'),
  });
  return to;
}

/** Only the user who asked can use the link. Otherwise a curious click by its reader would prove a stranger's claim. */
export async function proveByLink(breaches: LocalBreaches, caller: Caller, token: string): Promise<OwnedDomain> {
  const userId = requireUser(caller).id;
  const claimed = await breaches.store.write(({ db }) =>
    db
      .updateTable('breach_domains')
      .set({ link_digest: null, link_ends_at: null })
      .where('link_digest', '=', digestOf(token))
      .where('link_ends_at', '>', breaches.clock.now())
      .where('user_id', '=', userId)
      .returning(['id', 'name'])
      .executeTakeFirst(),
  );
  if (!claimed) {
    refuse('INVALID_INPUT', 'This link has expired, has been used, or was asked for by another user.', {
      field: 'token',
    });
  }
  await recordProof(breaches, claimed.id, 'mail');
  return ownDomain(breaches, caller, claimed.name);
}

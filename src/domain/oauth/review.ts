import { z } from 'zod';
import { recordAct } from '../accounts/acts.ts';
import { sendMail } from '../accounts/outbox.ts';
import { findUser, type User } from '../accounts/users.ts';
import { type Caller, requireAdmin } from '../caller.ts';
import { refuse } from '../errors.ts';
import type { Page, PageRequest } from '../page.ts';
import { clearable, paragraph, validate } from '../validate.ts';
import { type Client, changeClient } from './client.ts';
import { pageOfClients, updateClient } from './clients.ts';
import type { OAuth } from './service.ts';
import type { ClientStatus } from './tables.ts';

const MAX_LABELS = 5;

const rejection = z.object({ reason: clearable(paragraph('The reason', 2000)).default(null) });

export interface Verdict {
  readonly clientId: string;
  /** The revision that the reviewer saw. */
  readonly revision?: number | null | undefined;
}

export function listClientsByStatus(
  oauth: OAuth,
  caller: Caller,
  status: ClientStatus,
  page: PageRequest,
): Promise<Page<Client>> {
  requireAdmin(caller);
  return pageOfClients(oauth, { status }, page);
}

/** An address that is only claimed may be a stranger's, who must not be sent words of the claimant's choosing. */
function letterAbout(
  { name, clientId, status, rejectionReason }: Client,
  { isEmailVerified }: User,
): { subject: string; text: string } {
  const client = `Your OAuth client ${isEmailVerified ? `"${name}" (${clientId})` : clientId}`;
  if (status === 'APPROVED') {
    return { subject: 'Your OAuth client was approved', text: `${client} was approved. Anyone can now authorize it.` };
  }
  const paragraphs = [
    `${client} was rejected, and its tokens no longer work.`,
    rejectionReason && `The reviewer wrote: ${rejectionReason}`,
    'Edit the client to have it reviewed again.',
  ];
  return { subject: 'Your OAuth client was rejected', text: paragraphs.filter(Boolean).join('\n\n') };
}

async function decide(
  oauth: OAuth,
  caller: Caller,
  { clientId, revision }: Verdict,
  status: 'APPROVED' | 'REJECTED',
  reason: string | null,
): Promise<Client> {
  const { client, isNews } = await changeClient(oauth, clientId, async (tx, before) => {
    if ((revision ?? before.revision) !== before.revision) {
      refuse('CONFLICT', 'The client has been edited since you saw it. Review it again.', { field: 'revision' });
    }
    if (before.status === status) return { client: before, isNews: false };
    const generation = before.generation + (status === 'REJECTED' ? 1 : 0);
    return { client: await updateClient(tx, before, { status, generation, rejection_reason: reason }), isNews: true };
  });
  if (!isNews) return client;
  await recordAct(oauth.accounts, caller, status === 'APPROVED' ? 'client.approve' : 'client.reject', clientId);
  const owner = await findUser(oauth.accounts, client.ownerId);
  if (owner) await sendMail(oauth.accounts, { to: owner.email, ...letterAbout(client, owner) });
  return client;
}

export function approveClient(oauth: OAuth, caller: Caller, verdict: Verdict): Promise<Client> {
  requireAdmin(caller);
  return decide(oauth, caller, verdict, 'APPROVED', null);
}

/** Ends every token of the client for good: a later approval does not bring them back. */
export function rejectClient(
  oauth: OAuth,
  caller: Caller,
  verdict: Verdict & { readonly reason?: string | null | undefined },
): Promise<Client> {
  requireAdmin(caller);
  return decide(oauth, caller, verdict, 'REJECTED', validate(rejection, verdict).reason);
}

/** The domains under which a catalogue may list the client's website: `app.example.com`, then `example.com`. */
export function websiteDomains({ websiteUrl }: Client): string[] {
  const labels = websiteUrl ? new URL(websiteUrl).hostname.split('.').filter(Boolean).slice(-MAX_LABELS) : [];
  return labels.slice(0, -1).map((_, at) => labels.slice(at).join('.'));
}

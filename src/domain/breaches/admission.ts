import { activePlan, type Subscription } from '../accounts/plans.ts';
import { findUser } from '../accounts/users.ts';
import { type Caller, type IssuedKey, requireAdmin } from '../caller.ts';
import { refuse } from '../errors.ts';
import type { Holdings } from './holdings.ts';
import type { LocalBreaches } from './service.ts';

const KEY_FAULTS = { missing: 'missing', malformed: 'improperly formed', unknown: 'invalid' } as const;

/** A user whose plan is running. */
export interface Subscriber {
  readonly userId: number;
  /** Whose quota a search draws on. */
  readonly holder: string;
  readonly subscription: Subscription;
}

/** The messages are those of the original service, which its clients show. */
export function refuseKey(fault: keyof typeof KEY_FAULTS): never {
  return refuse('UNAUTHENTICATED', `Access denied due to ${KEY_FAULTS[fault]} svc-api-key.`);
}

function requireKey({ key }: Caller): IssuedKey {
  return key?.status === 'issued' ? key : refuseKey(key?.status ?? 'missing');
}

/** Admits a change to what is held, which would show nowhere while an upstream answers. */
export function admitChange({ settings }: LocalBreaches, caller: Caller): void {
  requireAdmin(caller);
  if (settings.breachesUpstream)
    refuse('UNSUPPORTED', 'Breaches are read from an upstream server, and cannot be changed here.');
}

function running({ clock }: LocalBreaches, subscription: Subscription | null | undefined): Subscription {
  if (!subscription) refuse('FORBIDDEN', 'Searching needs a plan. Ask an administrator for one.');
  if (!activePlan(subscription, clock.now()))
    refuse('FORBIDDEN', 'Your plan has lapsed. Ask an administrator to renew it.');
  return subscription;
}

export function admitKey(breaches: LocalBreaches, caller: Caller): Subscriber {
  const { id, userId, subscription } = requireKey(caller);
  return { userId, holder: `key ${id}`, subscription: running(breaches, subscription) };
}

/** What concerns a user's own domains is also open to their session, so that a dashboard needs no key. */
export async function admitKeyOrSession(breaches: LocalBreaches, caller: Caller): Promise<Subscriber> {
  if (caller.key || !caller.session) return admitKey(breaches, caller);
  const userId = caller.session.user.id;
  const user = await findUser(breaches.accounts, userId);
  return { userId, holder: `user ${userId}`, subscription: running(breaches, user?.subscription) };
}

export function requireStealerLogs({ subscription: { plan } }: Subscriber): void {
  if (!plan.hasStealerLogs) refuse('FORBIDDEN', `The plan ${plan.name} does not include stealer logs.`);
}

export async function loadedHoldings(breaches: LocalBreaches): Promise<Holdings> {
  const holdings = await breaches.holdings();
  if (!holdings.isEmpty) return holdings;
  return refuse(
    'NOT_LOADED',
    'No breached accounts are loaded, so no answer would be true. ' +
      'Load some with `hexgate import accounts`, `hexgate import stealer-logs` or `hexgate import paste`.',
  );
}

import type { Subscription } from './accounts/plans.ts';
import { refuse } from './errors.ts';

export type TonNetwork = 'mainnet' | 'testnet';

/** Someone whom a credential has identified. The accounts service holds the rest of their record. */
export interface Principal {
  readonly id: number;
  readonly isAdmin: boolean;
}

export interface Session {
  readonly id: number;
  readonly startedAt: number;
  readonly user: Principal;
}

export interface IssuedKey {
  readonly status: 'issued';
  readonly id: number;
  readonly userId: number;
  readonly network: TonNetwork;
  readonly mayFeed: boolean;
  /** Its owner's. It may have lapsed: ask `activePlan`. */
  readonly subscription: Subscription | null;
}

/** An API key as it was sent. Each service answers a bad one in its own words. */
export type PresentedKey = { readonly secret: string } & (IssuedKey | { readonly status: 'malformed' | 'unknown' });

/** An OAuth access token as it was sent. */
export type PresentedToken =
  | { readonly status: 'invalid' }
  | {
      readonly status: 'active';
      readonly userId: number;
      readonly clientId: string;
      /** A legacy client's token is bound by no scopes. */
      readonly scopes: readonly string[] | 'legacy';
    };

/** Who is asking, for the length of one HTTP request or one command. Domain functions decide from this alone. */
export interface Caller {
  /** The IP address, or the /64 of an IPv6 one. Limits count by it. */
  readonly address: string;
  /** The command line, which may do everything. */
  readonly isOperator: boolean;
  readonly key?: PresentedKey | undefined;
  readonly session?: Session | undefined;
  readonly token?: PresentedToken | undefined;
  /** What quotas have charged this caller for, so that nothing is paid twice in one request. */
  receipts?: Map<string, Promise<number>>;
}

export const operator: Caller = { address: 'command line', isOperator: true };

/** Stands in for everyone while an answer that all may share is computed. */
export const anyone: Caller = { address: 'anyone', isOperator: false };

/** Neither a key nor an OAuth token counts as signing in. */
export function requireSession(caller: Caller): Session {
  return caller.session ?? refuse('UNAUTHENTICATED', 'Sign in first.');
}

export function requireUser(caller: Caller): Principal {
  return requireSession(caller).user;
}

export function isAdmin(caller: Caller): boolean {
  return caller.isOperator || caller.session?.user.isAdmin === true;
}

export function requireAdmin(caller: Caller): void {
  if (isAdmin(caller)) return;
  requireUser(caller);
  refuse('FORBIDDEN', 'Only an administrator may do this.');
}

import type { Caller } from '../domain/caller.ts';
import type { Domain } from '../domain/domain.ts';

/** What resolvers know. One is made for each request. */
export interface Context {
  readonly domain: Domain;
  caller: Caller;
  /** For `defineLoader` alone. In a WeakMap they would outlive the quick collector, and with them all that they read. */
  loaders?: Map<string, unknown>;
  /** Sets the browser's session cookie, or clears it. Later fields of the request run as the new caller. */
  keepSession(session: { readonly token: string; readonly expiresAt: number } | null): Promise<void>;
}

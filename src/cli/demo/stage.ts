import type { Domain } from '../../domain/domain.ts';

/** Whom the demo's visitor signs in as. */
export const DEMO_EMAIL = 'demo@example.com';

/** What each service sets its part of the demo up with. */
export interface Stage {
  readonly domain: Domain;
  /** Adds a line to what the demo prints once it is ready. */
  announce(label: string, value: string): void;
}

import type { Counters } from '../storage/counters.ts';
import type { Storage } from '../storage/storage.ts';
import type { TonNetwork } from './caller.ts';
import type { Clock } from './clock.ts';
import type { Jobs } from './jobs.ts';

/** The operator's settings that services act on. */
export interface DomainSettings {
  /** Without a final slash. */
  readonly publicUrl: string;
  readonly signup: 'open' | 'closed';
  readonly smtpUrl?: string | undefined;
  readonly mailFrom?: string | undefined;
  readonly dnsServers?: string[] | undefined;
  readonly oidcIssuer?: string | undefined;
  readonly oidcClientId?: string | undefined;
  readonly oidcClientSecret?: string | undefined;
  readonly oidcName?: string | undefined;
  readonly miningUpstream?: string | undefined;
  readonly breachesUpstream?: string | undefined;
  readonly breachesUpstreamKey?: string | undefined;
  readonly passwordsUpstream?: string | undefined;
  readonly reposUpstream?: string | undefined;
  readonly upstreamTimeoutSeconds: number;
  readonly platformUrl?: string | undefined;
  readonly platformSecret?: string | undefined;
  readonly platformTimeoutSeconds: number;
  readonly testDomain: string;
  readonly tonNetwork: TonNetwork;
  readonly reposPerMinute: number;
  readonly addressPerSecond: number;
}

/** What every service is opened with. */
export interface Environment {
  readonly settings: DomainSettings;
  readonly storage: Storage;
  readonly counters: Counters;
  readonly clock: Clock;
  readonly jobs: Jobs;
}

import { onUserDeleted } from '../accounts/events.ts';
import type { Accounts } from '../accounts/service.ts';
import type { Clock } from '../clock.ts';
import type { Environment } from '../environment.ts';
import { defineQuota, type Quota } from '../quota.ts';
import type { RepoStore } from './changes.ts';
import { forgetUser } from './forget-user.ts';
import type { RepoSource } from './repo.ts';
import { type StoredSource, storedSource } from './stored-source.ts';
import { migrations, type RepoTables } from './tables.ts';
import { upstreamSource } from './upstream-source.ts';

export interface Repos extends RepoStore {
  readonly accounts: Accounts;
  readonly clock: Clock;
  readonly quota: Quota;
  readonly perMinute: number;
  readonly local: StoredSource;
  /** If there is one, it stands in for the local list. */
  readonly upstream: RepoSource | undefined;
}

export async function openRepos(environment: Environment, accounts: Accounts): Promise<Repos> {
  const { storage, clock, counters, settings } = environment;
  const store = await storage.open<RepoTables>('repos', migrations);
  const stored = { store, listTopic: store.topic('list'), textTopic: store.topic('text') };
  onUserDeleted(accounts, (userId) => forgetUser(stored, userId));
  return {
    ...stored,
    accounts,
    clock,
    quota: defineQuota(counters, { name: 'repos', windowSeconds: 60, refusal: () => 'Rate limit exceeded' }),
    perMinute: settings.reposPerMinute,
    local: storedSource(stored, accounts, clock),
    upstream: settings.reposUpstream ? upstreamSource(environment, settings.reposUpstream) : undefined,
  };
}

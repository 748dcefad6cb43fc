import { type Leases, openLeases } from '../storage/coordination.ts';
import { openStorage, type StorageLocation } from '../storage/storage.ts';
import { type Accounts, openAccounts } from './accounts/service.ts';
import { type Addresses, openAddresses } from './addresses/service.ts';
import { type Breaches, openBreaches } from './breaches/service.ts';
import type { Clock } from './clock.ts';
import type { DomainSettings, Environment } from './environment.ts';
import { DomainError, outage } from './errors.ts';
import { type Feeds, openFeeds } from './feed-status/service.ts';
import { Jobs } from './jobs.ts';
import { type Mining, openMining } from './mining/service.ts';
import { type OAuth, openOAuth } from './oauth/service.ts';
import { openPasswords, type Passwords } from './passwords/service.ts';
import { openRepos, type Repos } from './repos/service.ts';

/** All the services, open on one storage. */
export interface Domain extends Environment {
  readonly leases: Leases;
  readonly accounts: Accounts;
  readonly addresses: Addresses;
  readonly breaches: Breaches;
  readonly feeds: Feeds;
  readonly mining: Mining;
  readonly oauth: OAuth;
  readonly passwords: Passwords;
  readonly repos: Repos;
}

/** Close `domain.storage` when done. */
export async function openDomain(settings: DomainSettings & StorageLocation, clock: Clock): Promise<Domain> {
  const storage = await openStorage(settings);
  try {
    const leases = await openLeases(storage);
    const jobs = new Jobs(leases, clock);
    const environment: Environment = { settings, storage, clock, counters: storage.counters, jobs };
    const passwords = await openPasswords(environment);
    const accounts = await openAccounts(environment, passwords);
    const domain = {
      ...environment,
      leases,
      accounts,
      addresses: openAddresses(environment),
      breaches: await openBreaches(environment, accounts),
      feeds: await openFeeds(environment),
      mining: await openMining(environment, accounts),
      oauth: await openOAuth(environment, accounts),
      passwords,
      repos: await openRepos(environment, accounts),
    };
    await storage.poll();
    return domain;
  } catch (error) {
    await storage.close();
    throw error;
  }
}

/** What a caller may be told about `error`. Nothing, if it is a fault of ours. */
export function asRefusal({ storage }: Domain, error: unknown): DomainError | undefined {
  if (error instanceof DomainError) return error;
  switch (storage.troubleIn(error)) {
    case 'outage':
      return outage(error);
    case 'unstorable value':
      return new DomainError('INVALID_INPUT', 'A value holds a NUL character, or is too large for the store.');
    default:
      return undefined;
  }
}

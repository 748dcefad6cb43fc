import type { Accounts } from '../accounts/service.ts';
import type { Environment } from '../environment.ts';

export interface Repos {
  readonly environment: Environment;
  readonly accounts: Accounts;
}

export async function openRepos(environment: Environment, accounts: Accounts): Promise<Repos> {
  return { environment, accounts };
}

import type { Accounts } from '../accounts/service.ts';
import type { Environment } from '../environment.ts';

export interface Mining {
  readonly environment: Environment;
  readonly accounts: Accounts;
}

export async function openMining(environment: Environment, accounts: Accounts): Promise<Mining> {
  return { environment, accounts };
}

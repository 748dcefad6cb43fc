import type { Accounts } from '../accounts/service.ts';
import type { Environment } from '../environment.ts';

export interface OAuth {
  readonly environment: Environment;
  readonly accounts: Accounts;
}

export async function openOAuth(environment: Environment, accounts: Accounts): Promise<OAuth> {
  return { environment, accounts };
}

import type { Environment } from '../environment.ts';
import type { Passwords } from '../passwords/service.ts';

export interface Accounts {
  readonly environment: Environment;
  readonly passwords: Passwords;
}

export async function openAccounts(environment: Environment, passwords: Passwords): Promise<Accounts> {
  return { environment, passwords };
}

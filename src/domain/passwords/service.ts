import type { Environment } from '../environment.ts';

export interface Passwords {
  readonly environment: Environment;
}

export async function openPasswords(environment: Environment): Promise<Passwords> {
  return { environment };
}

import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { createUser } from '../../domain/accounts/administration.ts';
import { createKey } from '../../domain/accounts/keys.ts';
import { saveProfile } from '../../domain/accounts/profiles.ts';
import { operator } from '../../domain/caller.ts';
import { DEMO_EMAIL, type Stage } from './stage.ts';

export async function stageAccounts({ domain: { accounts, storage }, announce }: Stage): Promise<void> {
  const password = randomBytes(9).toString('hex');
  const { id } = await createUser(accounts, operator, { email: DEMO_EMAIL, password, isAdmin: true, level: 5 });
  await saveProfile(accounts, id, { username: 'demo' });
  const { secret } = await createKey(accounts, operator, id, { name: 'Demo key', mayFeed: true });
  announce('Email', DEMO_EMAIL);
  announce('Password', password);
  announce('API key', secret);
  announce('Mail', join(storage.dataFolder, 'outbox'));
}

import { randomUUID } from 'node:crypto';
import { createUser } from '../../src/domain/accounts/administration.ts';
import { createKey } from '../../src/domain/accounts/keys.ts';
import { startSession } from '../../src/domain/accounts/sessions.ts';
import { operator } from '../../src/domain/caller.ts';

/** A user with a bearer session. It has a password only if given one, because hashing is slow. */
export async function signedInUser(
  { domain: { accounts } },
  { email = `${randomUUID()}@example.com`, admin = false, plan = null, verified = true, password = undefined } = {},
) {
  const { id } = await createUser(accounts, operator, { email, password, isAdmin: admin, level: plan });
  const { token } = await accounts.store.write(async (tx) => {
    if (!verified) await tx.db.updateTable('users').set({ verified_email: null }).where('id', '=', id).execute();
    return startSession(accounts, tx, id);
  });
  return { id, email, token, headers: bearer(token) };
}

export function bearer(token: string) {
  return { authorization: `Bearer ${token}` };
}

export async function keyFor({ domain }, user, { feed = false, network = undefined } = {}) {
  return (await createKey(domain.accounts, operator, user.id, { mayFeed: feed, network })).secret;
}

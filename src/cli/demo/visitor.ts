import { startSession } from '../../domain/accounts/sessions.ts';
import { userWithEmail } from '../../domain/accounts/users.ts';
import { anyone, type Caller } from '../../domain/caller.ts';
import type { Domain } from '../../domain/domain.ts';
import { DEMO_EMAIL } from './stage.ts';

/** The demo's user in a stored session, since some changes check that their session still exists. */
export async function signedInVisitor({ accounts, clock }: Domain): Promise<Caller> {
  const { id } = await userWithEmail(accounts, DEMO_EMAIL);
  const { token } = await accounts.store.write((tx) => startSession(accounts, tx, id));
  return { ...anyone, session: await accounts.lookUpSession(token, clock.now()) };
}

import type { Caller } from '../caller.ts';
import { writeAndTell } from './events.ts';
import type { Accounts } from './service.ts';
import { lockSession } from './sessions.ts';
import { addToTally } from './tallies.ts';
import { reauthenticate } from './user-passwords.ts';

/** Sessions, keys, links and the plan go with the row. Other services remove their part when they are told. */
export async function deleteAccount(
  accounts: Accounts,
  caller: Caller,
  password: string | null | undefined,
): Promise<void> {
  const { id } = await reauthenticate(accounts, caller, password);
  await writeAndTell(accounts, async (tx, raise) => {
    await lockSession(tx, caller);
    await tx.db.deleteFrom('users').where('id', '=', id).execute();
    await addToTally(tx, 'users', -1);
    tx.changed(accounts.personChanges);
    tx.changed(accounts.profileChanges);
    await raise('deleted', id);
  });
}

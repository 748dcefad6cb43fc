import type { Transaction } from '../../storage/store.ts';
import { lockSession } from '../accounts/sessions.ts';
import type { Caller } from '../caller.ts';
import type { OAuth } from './service.ts';
import type { OAuthTables } from './tables.ts';

/**
 * Keeps what `write` stores only if the caller's session outlasts it. A reset or a deletion ends the sessions first and
 * clears this store after, so either it finds the new rows, or the session is found to have ended.
 */
export async function writeInSession<Result>(
  { store, accounts }: OAuth,
  caller: Caller,
  write: (tx: Transaction<OAuthTables>) => Promise<Result>,
  undo: (tx: Transaction<OAuthTables>, written: Result) => Promise<unknown>,
): Promise<Result> {
  const written = await store.write(write);
  try {
    await accounts.store.write((tx) => lockSession(tx, caller));
    return written;
  } catch (error) {
    await store.write((tx) => undo(tx, written));
    throw error;
  }
}

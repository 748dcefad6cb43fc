import { upsert } from '../../storage/upsert.ts';
import type { Accounts } from './service.ts';
import type { AccountsTransaction, AccountTables } from './tables.ts';

type Tally = AccountTables['account_tallies']['name'];

export function addToTally({ db }: AccountsTransaction, name: Tally, value: number): Promise<void> {
  return upsert(db, 'account_tallies', ['name'], [{ name, value }], { mode: 'add' });
}

export async function readTally({ store }: Accounts, name: Tally): Promise<number> {
  const tally = store.db.selectFrom('account_tallies').select('value').where('name', '=', name);
  return (await tally.executeTakeFirst())?.value ?? 0;
}

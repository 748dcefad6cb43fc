import { z } from 'zod';
import { type Caller, requireAdmin } from '../caller.ts';
import { type Page, type PageRequest, pageOf, positionAfter } from '../page.ts';
import type { Accounts } from './service.ts';
import { addToTally, readTally } from './tallies.ts';
import { signedInUser } from './users.ts';

/** It names people in text, so that it outlives their accounts. */
export interface AdministrativeAct {
  readonly id: number;
  readonly at: number;
  readonly actor: string;
  readonly action: string;
  readonly subject: string;
}

/** Call it once the act is done, outside any transaction. `action` is a noun and a verb, such as `plan.assign`. */
export async function recordAct(accounts: Accounts, caller: Caller, action: string, subject: string): Promise<void> {
  const actor = caller.isOperator ? caller.address : (await signedInUser(accounts, caller)).email;
  const act = { at: accounts.clock.now(), actor, action, subject };
  await accounts.store.write(async (tx) => {
    await tx.db.insertInto('administrative_acts').values(act).execute();
    await addToTally(tx, 'acts', 1);
  });
}

/** Newest first. */
export async function listActs(
  accounts: Accounts,
  caller: Caller,
  request: PageRequest,
): Promise<Page<AdministrativeAct>> {
  requireAdmin(caller);
  const [before] = positionAfter(request, z.tuple([z.int()])) ?? [Number.MAX_SAFE_INTEGER];
  return pageOf(
    await accounts.store.db
      .selectFrom('administrative_acts')
      .selectAll()
      .where('id', '<', before)
      .orderBy('id', 'desc')
      .limit(request.first + 1)
      .execute(),
    request.first,
    (act) => [act.id],
    () => readTally(accounts, 'acts'),
  );
}

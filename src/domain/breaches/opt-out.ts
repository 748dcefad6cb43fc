import { recordAct } from '../accounts/acts.ts';
import type { Caller } from '../caller.ts';
import { digestOf } from '../secrets.ts';
import { requireAccount } from './account.ts';
import { admitChange } from './admission.ts';
import { accountKey, websiteLoginKey } from './keys.ts';
import type { LocalBreaches } from './service.ts';

/** Deletes all that is held about an account, and keeps every later import from bringing it back. */
export async function optOut(breaches: LocalBreaches, caller: Caller, text: string): Promise<void> {
  admitChange(breaches, caller);
  const { store, holdingsTopic } = breaches;
  const account = requireAccount(text);
  const key = accountKey(account);
  await store.write(async (tx) => {
    const { db } = tx;
    await tx.lock('opt-outs');
    await db
      .insertInto('breach_opt_outs')
      .values({ digest: digestOf(key) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db.deleteFrom('breach_accounts').where('key', '=', key).execute();
    await db.deleteFrom('breach_paste_accounts').where('key', '=', key).execute();
    if (account.kind === 'email') {
      // An import fills `breach_logins` first, so it names every website even while one is running.
      const logins = await db
        .deleteFrom('breach_logins')
        .where('key', '>', `${key} `)
        .where('key', '<', `${key}!`)
        .returning('key')
        .execute();
      const keys = logins.map((login) => websiteLoginKey(account, login.key.slice(key.length + 1)));
      await db.deleteFrom('breach_website_logins').where(store.oneOf('key', keys)).execute();
    }
    tx.changed(holdingsTopic);
  });
  await recordAct(breaches.accounts, caller, 'account.opt-out', `one ${account.kind}`);
}

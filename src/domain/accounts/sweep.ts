import { deleteInSteps } from '../sweep.ts';
import type { Accounts } from './service.ts';

const ROWS_PER_STEP = 1000;

export async function sweepExpired({ store, clock }: Accounts, signal: AbortSignal): Promise<void> {
  for (const table of ['sessions', 'mailed_links', 'mail_occasions'] as const) {
    const expired = store.db.selectFrom(table).select('digest').where('expires_at', '<=', clock.now());
    const deletion = store.db.deleteFrom(table).where('digest', 'in', expired.limit(ROWS_PER_STEP));
    await deleteInSteps(store, deletion.compile(), signal);
  }
}

import { z } from 'zod';
import type { Caller } from '../caller.ts';
import type { ImportReport } from '../import-report.ts';
import { line, validate } from '../validate.ts';
import type { Email } from './account.ts';
import { admitChange } from './admission.ts';
import { accountKey } from './keys.ts';
import { refuseIfOvertaken } from './load.ts';
import { PASTE_SOURCES, pasteSubject } from './paste.ts';
import { type Delivery, type LoadPlan, runLoad } from './run-load.ts';
import type { LocalBreaches } from './service.ts';

const pasteDetails = z.object({
  source: z
    .string()
    .transform((text) => PASTE_SOURCES.find((source) => source.toLowerCase() === text.trim().toLowerCase()))
    .pipe(z.enum(PASTE_SOURCES, `A paste's source is one of ${PASTE_SOURCES.join(', ')}.`)),
  id: line("A paste's id", 500).min(1, "A paste's id cannot be empty."),
  title: line("A paste's title", 500)
    .transform((title) => title || undefined)
    .optional(),
  postedAt: z.number().optional(),
});

export type PasteDetails = z.input<typeof pasteDetails>;

/** Adds a paste, or adds to one. A title or a date that is not given stays as it is. */
export async function importPaste(
  breaches: LocalBreaches,
  caller: Caller,
  details: PasteDetails,
  delivery: Delivery<Email>,
): Promise<ImportReport> {
  admitChange(breaches, caller);
  const { title, postedAt, ...name } = validate(pasteDetails, details);
  const subject = pasteSubject(name);
  const plan: LoadPlan<Email> = {
    kind: 'paste',
    subject,
    expected: 'a paste with email addresses',
    tables: [['breach_paste_accounts', accountKey]],
    async onPublish(tx, { added, total }, load) {
      await refuseIfOvertaken(tx, subject, load);
      await tx.db
        .insertInto('breach_pastes')
        .values({ subject, title, posted_at: postedAt, email_count: total })
        .onConflict((conflict) =>
          conflict.column('subject').doUpdateSet((row) => ({
            title,
            posted_at: postedAt,
            email_count: row('breach_pastes.email_count', '+', added),
          })),
        )
        .execute();
    },
  };
  return runLoad(breaches, plan, delivery);
}

import { findRange } from '../domain/passwords/pwned.ts';
import { entriesOf, TYPICAL_RANGE_ROWS } from '../domain/passwords/range.ts';
import { builder } from '../schema/builder.ts';
import { shared } from '../schema/marks.ts';
import { HashTypeType, RangeEntryType } from '../schema/passwords.ts';

builder.queryField('passwordRange', (t) =>
  t.field({
    description:
      'The exposed password hashes that start with a prefix, in order. Hash a password yourself, send the first 5 digits, ' +
      'and look for the rest here. A prefix that no data covers is an error, never an empty list.',
    type: [RangeEntryType],
    nullable: true,
    args: {
      prefix: t.arg.string({ description: 'The first 5 hex digits of a hash, in any letter case.', required: true }),
      type: t.arg({ description: 'How the password was hashed.', type: HashTypeType, defaultValue: 'sha1' }),
    },
    extensions: { ...shared((domain) => domain.passwords.ranges.changes), size: TYPICAL_RANGE_ROWS },
    resolve: async (_, { prefix, type }, { domain }) =>
      entriesOf(await findRange(domain.passwords, type ?? 'sha1', prefix)),
  }),
);

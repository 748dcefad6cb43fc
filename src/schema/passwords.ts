import type { RangeEntry } from '../domain/passwords/range.ts';
import { builder } from './builder.ts';

export const HashTypeType = builder.enumType('PasswordHashType', {
  description: 'The ways in which exposed passwords are hashed.',
  values: {
    SHA1: { value: 'sha1', description: 'SHA-1 of the UTF-8 password: 40 hex digits.' },
    NTLM: { value: 'ntlm', description: 'MD4 of the UTF-16LE password: 32 hex digits.' },
  } as const,
});

export const RangeEntryType = builder.objectRef<RangeEntry>('PasswordRangeEntry').implement({
  description: 'The hash of an exposed password. It means something only with its prefix, so it has no `id`.',
  fields: (t) => ({
    suffix: t.exposeString('suffix', { description: 'The hash without its first 5 digits, in upper-case hex.' }),
    count: t.expose('count', { description: 'How many times the password was seen in breaches.', type: 'SafeInt' }),
  }),
});

import type { Breach } from '../../domain/breaches/breach.ts';
import { builder } from '../builder.ts';
import { connectionOf } from '../connection.ts';
import { idField } from '../global-id.ts';
import { shared } from '../marks.ts';

export const BreachType = builder.objectRef<Breach>('Breach').implement({
  description: 'An incident in which accounts were exposed.',
  fields: (t) => ({
    id: idField(t, 'Breach', (breach) => breach.name),
    name: t.exposeString('name', { description: 'The unique name to refer to it by. It never changes.' }),
    title: t.exposeString('title', { description: 'The name to show to people.' }),
    domain: t.string({
      description: 'The domain of the breached website. Null where there is no single one.',
      nullable: true,
      extensions: shared(),
      resolve: (breach) => breach.domain || null,
    }),
    breachDate: t.expose('breachDate', { description: 'When it happened, as far as is known.', type: 'LocalDate' }),
    addedAt: t.expose('addedAt', { description: 'When it entered the catalogue.', type: 'DateTime' }),
    modifiedAt: t.expose('modifiedAt', { description: 'When its entry last changed.', type: 'DateTime' }),
    pwnCount: t.expose('pwnCount', { description: 'The number of accounts exposed.', type: 'SafeInt' }),
    description: t.exposeString('description', {
      description: 'What happened, as HTML from the catalogue. Sanitize it before you put it in a page.',
      extensions: { size: 20 },
    }),
    logoUrl: t.string({
      description: 'The address of a PNG logo, if it has one.',
      nullable: true,
      extensions: shared(),
      resolve: (breach) => breach.logoPath || null,
    }),
    attribution: t.exposeString('attribution', { description: 'Who is credited for the data.', nullable: true }),
    dataClasses: t.exposeStringList('dataClasses', {
      description: 'The kinds of data exposed, alphabetically.',
      extensions: { size: 5 },
    }),
    isVerified: t.exposeBoolean('isVerified', { description: 'Whether the data was confirmed to be genuine.' }),
    isFabricated: t.exposeBoolean('isFabricated', { description: 'Whether the data was probably made up.' }),
    isSensitive: t.exposeBoolean('isSensitive', {
      description: 'Whether being in it could harm someone. A search by account never returns such a breach.',
    }),
    isRetired: t.exposeBoolean('isRetired', { description: 'Whether its accounts were withdrawn from every search.' }),
    isSpamList: t.exposeBoolean('isSpamList', { description: 'Whether it is a mailing list and not a break-in.' }),
    isMalware: t.exposeBoolean('isMalware', { description: 'Whether malware gathered the data.' }),
    isSubscriptionFree: t.exposeBoolean('isSubscriptionFree', {
      description: 'Whether a domain search shows it even when the domain is too large for the plan.',
    }),
    isStealerLog: t.exposeBoolean('isStealerLog', {
      description: 'Whether it comes from the logs of a password stealer.',
    }),
  }),
});

export const BreachConnection = connectionOf(BreachType);

import type { FieldMap } from '@pothos/core';
import { ADMINISTRATIVE_MAILBOXES } from '../../domain/breaches/domain-proof.ts';
import type { OwnedDomain } from '../../domain/breaches/domains.ts';
import { type Paste, pasteSubject } from '../../domain/breaches/paste.ts';
import type {
  BreachedAlias,
  DomainSearch,
  Exposure,
  StolenAlias,
  SubscribedDomain,
  SubscriptionStatus,
} from '../../domain/breaches/search-source.ts';
import { builder, type Types } from '../builder.ts';
import { connectionOf } from '../connection.ts';
import { idField } from '../global-id.ts';
import { BreachType } from './catalogue.ts';

export const PasteType = builder.objectRef<Paste>('Paste').implement({
  description: 'A text with email addresses that someone published on a paste site.',
  fields: (t) => ({
    id: idField(t, 'Paste', pasteSubject),
    source: t.exposeString('source', { description: 'The site, such as `Pastebin`, spelled as on REST.' }),
    pasteId: t.exposeString('id', { description: 'Its id on the site that `source` names.' }),
    title: t.exposeString('title', { description: 'Its title, if it has one.', nullable: true }),
    postedAt: t.expose('postedAt', { description: 'When it was posted, if known.', type: 'DateTime', nullable: true }),
    emailCount: t.expose('emailCount', { description: 'The number of addresses found in it.', type: 'SafeInt' }),
  }),
});

export const ExposureType = builder
  .objectRef<Exposure>('Exposure')
  .implement({ description: 'Where one account was exposed.' });

const ALIAS = { description: 'The part of the address before the `@`.' };

export const BreachedAliasConnection = connectionOf(
  builder.objectRef<BreachedAlias>('BreachedAlias').implement({
    description: 'An address on a domain, and the breaches that it is in.',
    fields: (t) => ({
      alias: t.exposeString('alias', ALIAS),
      breaches: t.expose('breaches', {
        description: 'By title, sensitive ones included.',
        type: [BreachType],
        extensions: { size: 5 },
      }),
    }),
  }),
);

export const StolenAliasConnection = connectionOf(
  builder.objectRef<StolenAlias>('StolenAlias').implement({
    description: 'An address on a domain, and the websites for which stealer logs hold its login.',
    fields: (t) => ({
      alias: t.exposeString('alias', ALIAS),
      websites: t.exposeStringList('websites', { description: "The websites' domains, alphabetically." }),
    }),
  }),
);

export const StolenEmailConnection = connectionOf(
  builder.objectRef<string>('StolenEmail').implement({
    description: 'An address whose login to a website is in stealer logs.',
    fields: (t) => ({ email: t.string({ description: 'The whole address.', resolve: (email) => email }) }),
  }),
);

export const DomainSearchType = builder.objectRef<DomainSearch>('DomainExposure').implement({
  description: 'The breached addresses on one domain.',
  fields: (t) => ({
    isCut: t.exposeBoolean('isCut', {
      description:
        'Whether the domain is too large for the plan, so that only subscription-free breaches are shown. Null from an upstream server, which does not say.',
      nullable: true,
    }),
  }),
});

type Counts = Pick<SubscribedDomain, 'pwnCount' | 'pwnCountExcludingSpamLists' | 'pwnCountAtLastRenewal'>;

const COUNTS: Record<keyof Counts, string> = {
  pwnCount: 'The number of breached addresses at the last search. Null before the first.',
  pwnCountExcludingSpamLists: '`pwnCount` without the addresses that are only in spam lists.',
  pwnCountAtLastRenewal:
    '`pwnCount` when the plan was last renewed. If it fits the plan, the domain stays searchable until the next renewal.',
};

function countFields<Parent extends Counts>(t: PothosSchemaTypes.ObjectFieldBuilder<Types, Parent>): FieldMap {
  return Object.fromEntries(
    Object.entries(COUNTS).map(([name, description]) => [
      name,
      t.field({ description, type: 'SafeInt', nullable: true, resolve: (parent) => parent[name as keyof Counts] }),
    ]),
  );
}

const DomainProofType = builder.enumType('DomainProof', {
  description: 'How control of a domain was shown.',
  values: {
    DNS: { value: 'dns', description: 'A TXT record, which is checked again every day.' },
    MAIL: { value: 'mail', description: 'A link sent to one of its administrative addresses.' },
    OPERATOR: { value: 'operator', description: "The operator's word, which stands until it is withdrawn." },
  } as const,
});

export const MailboxType = builder.enumType('AdministrativeMailbox', {
  description: 'An address that only those who control a domain should be able to read.',
  values: Object.fromEntries(
    ADMINISTRATIVE_MAILBOXES.map((value) => [value.toUpperCase(), { value, description: `\`${value}@\` the domain.` }]),
  ),
});

export const DomainType = builder.objectRef<OwnedDomain>('Domain').implement({
  description: 'A domain that the signed-in user has added.',
  fields: (t) => ({
    id: idField(t, 'Domain', (domain) => domain.id),
    name: t.exposeString('name', { description: 'In lower case. An international name is in its `xn--` spelling.' }),
    txtRecord: t.exposeString('txtRecord', {
      description: 'To prove control by DNS, publish this as a TXT record of the domain itself.',
    }),
    proof: t.expose('proof', { description: 'The last proof given, if any.', type: DomainProofType, nullable: true }),
    verifiedUntil: t.expose('proofEndsAt', {
      description: "When the proof lapses unless it is repeated. Null without one, and for the operator's word.",
      type: 'DateTime',
      nullable: true,
    }),
    ...countFields(t),
  }),
});

export const DomainConnection = connectionOf(DomainType);

export const SubscribedDomainType = builder.objectRef<SubscribedDomain>('SubscribedDomain').implement({
  description: 'A domain that a key may search.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'The domain.' }),
    ...countFields(t),
    nextRenewalAt: t.expose('nextRenewalAt', {
      description: 'When the plan is due for renewal.',
      type: 'DateTime',
      nullable: true,
    }),
  }),
});

export const SubscriptionStatusType = builder.objectRef<SubscriptionStatus>('SubscriptionStatus').implement({
  description: 'What a key may search, and until when.',
  fields: (t) => ({
    name: t.string({ description: "The plan's name.", resolve: ({ plan }) => plan.name }),
    description: t.string({ description: 'The plan in words.', resolve: ({ plan }) => plan.description }),
    rpm: t.int({ description: 'Account searches a minute.', resolve: ({ plan }) => plan.rpm }),
    maxDomainSize: t.int({
      description: 'The largest searchable domain, in breached addresses. Null for no limit.',
      nullable: true,
      resolve: ({ plan }) => plan.maxDomainSize,
    }),
    hasStealerLogs: t.boolean({
      description: 'Whether stealer logs are included.',
      resolve: ({ plan }) => plan.hasStealerLogs,
    }),
    expiresAt: t.expose('expiresAt', { description: 'When it ends, unless it is renewed.', type: 'DateTime' }),
  }),
});

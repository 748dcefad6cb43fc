import { MAX_DOMAINS } from '../../domain/breaches/domains.ts';
import { pageOfListing } from '../../domain/breaches/listing.ts';
import { ViewerType } from '../../schema/accounts.ts';
import { BreachType } from '../../schema/breaches/catalogue.ts';
import {
  BreachedAliasConnection,
  DomainSearchType,
  ExposureType,
  PasteType,
  StolenAliasConnection,
  StolenEmailConnection,
  SubscribedDomainType,
  SubscriptionStatusType,
} from '../../schema/breaches/search.ts';
import { builder } from '../../schema/builder.ts';
import { paging } from '../paging.ts';

const addressPaging = paging({ usual: 100, max: 1000 });
const DOMAIN_ARG = { description: 'A domain that the caller has verified.', required: true } as const;
const STEALER_TERMS = 'Needs a key or a session whose plan has stealer logs. Each page is one of 5 searches a minute.';

builder.queryFields((t) => ({
  exposure: t.field({
    description:
      "Where an account was exposed. Needs an API key. Each distinct account spends one of the plan's searches.",
    type: ExposureType,
    nullable: true,
    args: { account: t.arg.string({ description: 'An email address, a username or a phone number.', required: true }) },
    resolve: (_, { account }, { domain, caller }) => domain.breaches.searches.exposure(caller, account),
  }),
  domainExposure: t.field({
    description: 'The breached addresses on a domain. Needs a key or a session, and a plan.',
    type: DomainSearchType,
    nullable: true,
    args: { domain: t.arg.string(DOMAIN_ARG) },
    resolve: (_, args, { domain, caller }) => domain.breaches.searches.breachedAliases(caller, args.domain),
  }),
  stealerLogsByEmailDomain: t.field({
    description: `The addresses on a domain that are in stealer logs, by alias. ${STEALER_TERMS}`,
    type: StolenAliasConnection,
    nullable: true,
    args: { domain: t.arg.string(DOMAIN_ARG), ...addressPaging.args(t) },
    extensions: { size: addressPaging.size },
    resolve: async (_, args, { domain, caller }) =>
      pageOfListing(await domain.breaches.searches.stolenAliases(caller, args.domain), addressPaging.request(args)),
  }),
  stealerLogsByWebsiteDomain: t.field({
    description: `The addresses whose logins to a website are in stealer logs, alphabetically. ${STEALER_TERMS}`,
    type: StolenEmailConnection,
    nullable: true,
    args: { domain: t.arg.string(DOMAIN_ARG), ...addressPaging.args(t) },
    extensions: { size: addressPaging.size },
    resolve: async (_, args, { domain, caller }) =>
      pageOfListing(await domain.breaches.searches.stolenEmails(caller, args.domain), addressPaging.request(args)),
  }),
  subscribedDomains: t.field({
    description: 'The domains that the caller may search, by name. Needs a key or a session, and a plan.',
    type: [SubscribedDomainType],
    nullable: true,
    extensions: { size: MAX_DOMAINS },
    resolve: (_, __, { domain, caller }) => domain.breaches.searches.subscribedDomains(caller),
  }),
  subscriptionStatus: t.field({
    description: "The caller's plan. Needs a key or a session.",
    type: SubscriptionStatusType,
    nullable: true,
    resolve: (_, __, { domain, caller }) => domain.breaches.searches.subscription(caller),
  }),
}));

builder.objectFields(ExposureType, (t) => ({
  breaches: t.field({
    description: 'The breaches that it is in, by title. Sensitive ones show only under `viewer`.',
    type: [BreachType],
    nullable: true,
    args: {
      domain: t.arg.string({ description: 'Only breaches of the website on this domain.' }),
      includeUnverified: t.arg.boolean({ description: 'Whether to include unconfirmed breaches.', defaultValue: true }),
    },
    extensions: { size: 20 },
    resolve: (exposure, filter) => exposure.breaches(filter),
  }),
  pastes: t.field({
    description: 'The pastes that it is in, newest first.',
    type: [PasteType],
    nullable: true,
    extensions: { size: 20 },
    resolve: (exposure) => exposure.pastes(),
  }),
  stealerWebsites: t.stringList({
    description:
      'The websites for which stealer logs hold its login, alphabetically. ' +
      "Except under `viewer`, this needs a plan with stealer logs and proof of the address's domain.",
    nullable: true,
    resolve: (exposure) => exposure.stealerWebsites(),
  }),
}));

builder.objectField(DomainSearchType, 'aliases', (t) =>
  t.field({
    description: 'The breached addresses, by alias.',
    type: BreachedAliasConnection,
    args: addressPaging.args(t),
    extensions: { size: addressPaging.size },
    resolve: ({ aliases }, args) => pageOfListing(aliases, addressPaging.request(args)),
  }),
);

builder.objectField(ViewerType, 'exposure', (t) =>
  t.field({
    description: "Where the user's own address was exposed. It needs no plan. Null until the address is verified.",
    type: ExposureType,
    nullable: true,
    resolve: (_, __, { domain, caller }) => domain.breaches.searches.ownExposure(caller),
  }),
);

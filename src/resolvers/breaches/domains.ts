import { proveByDns, proveByLink, sendProofMail } from '../../domain/breaches/domain-proof.ts';
import {
  addDomain,
  findOwnDomain,
  isProven,
  listOwnDomains,
  MAX_DOMAINS,
  type OwnedDomain,
  removeDomain,
} from '../../domain/breaches/domains.ts';
import type { Breaches } from '../../domain/breaches/service.ts';
import type { Caller } from '../../domain/caller.ts';
import { pageOfList } from '../../domain/page.ts';
import { ViewerType } from '../../schema/accounts.ts';
import { DomainConnection, DomainSearchType, DomainType, MailboxType } from '../../schema/breaches/search.ts';
import { builder } from '../../schema/builder.ts';
import { attempt, payloadType } from '../../schema/payload.ts';
import { paging } from '../paging.ts';

const domainPaging = paging({ max: MAX_DOMAINS });
const DOMAIN_ARG = { description: "The domain's name, such as `example.com`.", required: true } as const;

builder.objectField(ViewerType, 'domains', (t) =>
  t.field({
    description: 'The domains that the user has added, verified or not, by name.',
    type: DomainConnection,
    nullable: true,
    args: domainPaging.args(t),
    extensions: { size: domainPaging.size },
    resolve: async (_, args, { domain, caller }) =>
      pageOfList(await listOwnDomains(domain.breaches, caller), domainPaging.request(args), ({ id }) => id),
  }),
);

builder.objectField(ViewerType, 'domain', (t) =>
  t.field({
    description: 'One of the domains that the user has added, or null.',
    type: DomainType,
    nullable: true,
    args: { name: t.arg.string(DOMAIN_ARG) },
    resolve: (_, { name }, { domain, caller }) => findOwnDomain(domain.breaches, caller, name),
  }),
);

builder.objectFields(DomainType, (t) => ({
  isVerified: t.boolean({
    description: 'Whether a proof of control is in force.',
    resolve: (owned, _, { domain }) => isProven(domain.breaches, owned),
  }),
  exposure: t.field({
    description: 'Its breached addresses. Null until it is verified. Needs a plan.',
    type: DomainSearchType,
    nullable: true,
    resolve: (owned, _, { domain: { breaches }, caller }) =>
      isProven(breaches, owned) ? breaches.searches.breachedAliases(caller, owned.name) : null,
  }),
}));

const DomainPayload = payloadType<{ domain: OwnedDomain }>(
  'DomainPayload',
  'The result of a change to a domain.',
  (t) => ({
    domain: t.expose('domain', { description: 'The domain that was changed.', type: DomainType, nullable: true }),
  }),
);

const MailPayload = payloadType<{ sentTo: string }>(
  'DomainVerificationSendPayload',
  'The result of asking for a link.',
  (t) => ({
    sentTo: t.exposeString('sentTo', { description: 'The address that the link goes to.', nullable: true }),
  }),
);

function domainMutation(
  name: string,
  description: string,
  change: (breaches: Breaches, caller: Caller, domain: string) => Promise<OwnedDomain>,
): void {
  builder.mutationField(name, (t) =>
    t.field({
      description,
      type: DomainPayload,
      args: { domain: t.arg.string(DOMAIN_ARG) },
      resolve: (_, args, { domain, caller }) =>
        attempt(async () => ({ domain: await change(domain.breaches, caller, args.domain) })),
    }),
  );
}

domainMutation('domainAdd', 'Adds a domain, which can be searched once it is verified. Needs a session.', addDomain);
domainMutation(
  'domainVerifyByDns',
  "Looks up the domain's `txtRecord`, and verifies the domain if it is there.",
  proveByDns,
);
domainMutation('domainRemove', "Removes one of the signed-in user's domains, with its proof.", removeDomain);

builder.mutationFields((t) => ({
  domainVerificationSend: t.field({
    description:
      'Mails a link for `domainVerifyByMail` to an administrative address of the domain. It works for a day.',
    type: MailPayload,
    args: {
      domain: t.arg.string(DOMAIN_ARG),
      mailbox: t.arg({ description: 'Which address.', type: MailboxType, required: true }),
    },
    resolve: (_, args, { domain, caller }) =>
      attempt(async () => ({ sentTo: await sendProofMail(domain.breaches, caller, args.domain, args.mailbox) })),
  }),
  domainVerifyByMail: t.field({
    description: 'Verifies a domain with a mailed link. Needs a session of the user who asked for it.',
    type: DomainPayload,
    args: { token: t.arg.string({ description: 'The `token` in the link.', required: true }) },
    resolve: (_, { token }, { domain, caller }) =>
      attempt(async () => ({ domain: await proveByLink(domain.breaches, caller, token) })),
  }),
}));

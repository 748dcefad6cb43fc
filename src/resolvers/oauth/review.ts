import { findUsers, type User } from '../../domain/accounts/users.ts';
import { listBreaches } from '../../domain/breaches/catalogue.ts';
import { approveClient, listClientsByStatus, rejectClient, websiteDomains } from '../../domain/oauth/review.ts';
import { UserType } from '../../schema/accounts.ts';
import { BreachType } from '../../schema/breaches/catalogue.ts';
import { builder } from '../../schema/builder.ts';
import { ClientConnection, ClientStatusType, ClientType } from '../../schema/oauth.ts';
import { attempt } from '../../schema/payload.ts';
import { defineLoader } from '../loader.ts';
import { CLIENT_ID_ARG, ClientPayload, clientPaging } from './clients.ts';

const MAX_WEBSITE_BREACHES = 10;
const REVISION_ARG = {
  description: 'The `revision` that the reviewer saw. If the client has another, nothing changes.',
};

const owners = defineLoader<number, User | null>(({ domain }, ids) => findUsers(domain.accounts, ids));

builder.objectFields(ClientType, (t) => ({
  owner: t.field({
    description: 'Who registered it.',
    type: UserType,
    nullable: true,
    resolve: ({ ownerId }, _, context) => owners(context).load(ownerId),
  }),
  websiteBreaches: t.field({
    description: `Known breaches of its website's domain, or of one above that: the latest ${MAX_WEBSITE_BREACHES}.`,
    type: [BreachType],
    nullable: true,
    extensions: { size: MAX_WEBSITE_BREACHES },
    async resolve(client, _, { domain: { breaches } }) {
      const found = await Promise.all(websiteDomains(client).map((domain) => listBreaches(breaches, { domain })));
      return [...new Set(found.flat())].sort((a, b) => b.addedAt - a.addedAt).slice(0, MAX_WEBSITE_BREACHES);
    },
  }),
}));

builder.queryField('oauthClients', (t) =>
  t.field({
    description: "Everyone's clients of one status, oldest first. For administrators.",
    type: ClientConnection,
    nullable: true,
    args: {
      status: t.arg({
        description: 'The default is the review queue.',
        type: ClientStatusType,
        defaultValue: 'PENDING',
      }),
      ...clientPaging.args(t),
    },
    extensions: { size: clientPaging.size },
    resolve: (_, args, { domain, caller }) =>
      listClientsByStatus(domain.oauth, caller, args.status ?? 'PENDING', clientPaging.request(args)),
  }),
);

builder.mutationFields((t) => ({
  oauthClientApprove: t.field({
    description: 'Opens a client to everyone, and mails its owner. For administrators.',
    type: ClientPayload,
    args: { clientId: t.arg.id(CLIENT_ID_ARG), revision: t.arg.int(REVISION_ARG) },
    resolve: (_, verdict, { domain, caller }) =>
      attempt(async () => ({ client: await approveClient(domain.oauth, caller, verdict) })),
  }),
  oauthClientReject: t.field({
    description: 'Closes a client, ends all its tokens for good, and mails its owner. For administrators.',
    type: ClientPayload,
    args: {
      clientId: t.arg.id(CLIENT_ID_ARG),
      revision: t.arg.int(REVISION_ARG),
      reason: t.arg.string({ description: 'For the owner, in up to 2,000 characters.' }),
    },
    resolve: (_, verdict, { domain, caller }) =>
      attempt(async () => ({ client: await rejectClient(domain.oauth, caller, verdict) })),
  }),
}));

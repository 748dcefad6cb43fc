import type { Client } from '../../domain/oauth/client.ts';
import {
  type ClientSecret,
  generateSecret,
  listSecrets,
  MAX_SECRETS,
  revokeSecret,
} from '../../domain/oauth/client-secrets.ts';
import { deleteClient, editClient, findClient, listOwnClients, registerClient } from '../../domain/oauth/clients.ts';
import { SCOPES } from '../../domain/oauth/scopes.ts';
import { ViewerType } from '../../schema/accounts.ts';
import { builder } from '../../schema/builder.ts';
import { numberOfId } from '../../schema/global-id.ts';
import { shared } from '../../schema/marks.ts';
import {
  ClientConnection,
  ClientKindType,
  ClientType,
  PermissionType,
  ScopeType,
  SecretType,
} from '../../schema/oauth.ts';
import { attempt, payloadType } from '../../schema/payload.ts';
import { defineLoader } from '../loader.ts';
import { paging } from '../paging.ts';

export const clientPaging = paging();
export const CLIENT_ID_ARG = { description: "The client's `clientId`.", required: true } as const;

const secrets = defineLoader<number, ClientSecret[]>(({ domain }, keys) => listSecrets(domain.oauth, keys));

const ABOUT = {
  name: { description: 'The name that users see, in up to 100 characters.' },
  redirectUris: { description: "From 1 to 10: https, http on loopback, or an app's own scheme." },
  scopes: { description: 'What it may ask for: at least one.', type: [ScopeType] as [typeof ScopeType] },
  purpose: { description: 'What it is for, in up to 2,000 characters. Null or empty for none.' },
  websiteUrl: { description: 'Its home page. Null or empty for none.' },
  logo: { description: 'A PNG, JPEG or WebP of up to 256 KB, as base64 or a `data:` URL. Null for none.' },
};

const CreateInput = builder.inputType('OAuthClientCreateInput', {
  description: 'A client to register.',
  fields: (t) => ({
    type: t.field({ description: 'How it proves itself.', type: ClientKindType, required: true }),
    name: t.string({ ...ABOUT.name, required: true }),
    redirectUris: t.stringList({ ...ABOUT.redirectUris, required: true }),
    scopes: t.field({ ...ABOUT.scopes, required: true }),
    purpose: t.string(ABOUT.purpose),
    websiteUrl: t.string(ABOUT.websiteUrl),
    logo: t.string(ABOUT.logo),
  }),
});

const UpdateInput = builder.inputType('OAuthClientUpdateInput', {
  description: 'Changes to a client. What is left out stays as it is.',
  fields: (t) => ({
    name: t.string(ABOUT.name),
    redirectUris: t.stringList(ABOUT.redirectUris),
    scopes: t.field(ABOUT.scopes),
    purpose: t.string(ABOUT.purpose),
    websiteUrl: t.string(ABOUT.websiteUrl),
    logo: t.string(ABOUT.logo),
  }),
});

export const ClientPayload = payloadType<{ client: Client }>('OAuthClientPayload', 'A change to a client.', (t) => ({
  client: t.expose('client', { description: 'The client as it now is.', type: ClientType, nullable: true }),
}));

const SecretPayload = payloadType<{ client: Client; secret: string | null }>(
  'OAuthClientSecretPayload',
  'A client and its new secret.',
  (t) => ({
    client: t.expose('client', { description: 'The client.', type: ClientType, nullable: true }),
    secret: t.exposeString('secret', { description: 'Shown this once. Null for a public client.', nullable: true }),
  }),
);

export const RemovalPayload = payloadType<{ clientId: string }>(
  'OAuthRemovalPayload',
  'The result of deleting a client or revoking an app.',
  (t) => ({
    clientId: t.exposeID('clientId', { description: 'The client that it concerned.', nullable: true }),
  }),
);

builder.objectField(ClientType, 'secrets', (t) =>
  t.field({
    description: 'Its active secrets, oldest first.',
    type: [SecretType],
    extensions: { size: MAX_SECRETS },
    resolve: ({ key }, _, context) => secrets(context).load(key),
  }),
);

builder.objectField(ViewerType, 'oauthClients', (t) =>
  t.field({
    description: 'The clients that the user has registered, oldest first.',
    type: ClientConnection,
    nullable: true,
    args: clientPaging.args(t),
    extensions: { size: clientPaging.size },
    resolve: (_, args, { domain, caller }) => listOwnClients(domain.oauth, caller, clientPaging.request(args)),
  }),
);

builder.queryFields((t) => ({
  oauthPermissions: t.field({
    description: 'Every scope, explained.',
    type: [PermissionType],
    extensions: { ...shared(), size: SCOPES.length },
    resolve: () => SCOPES,
  }),
  oauthClient: t.field({
    description: 'One client. Null unless the user owns it or is an administrator.',
    type: ClientType,
    nullable: true,
    args: { clientId: t.arg.id(CLIENT_ID_ARG) },
    resolve: (_, { clientId }, { domain, caller }) => findClient(domain.oauth, caller, clientId),
  }),
}));

builder.mutationFields((t) => ({
  oauthClientCreate: t.field({
    description: 'Registers a client, which is pending until an administrator reviews it.',
    type: SecretPayload,
    args: { input: t.arg({ description: 'The client.', type: CreateInput, required: true }) },
    resolve: (_, { input }, { domain, caller }) => attempt(() => registerClient(domain.oauth, caller, input)),
  }),
  oauthClientUpdate: t.field({
    description:
      "Edits one of the signed-in user's clients. Another name, logo, website or set of redirect URIs, or wider scopes, send it back to review.",
    type: ClientPayload,
    args: {
      clientId: t.arg.id(CLIENT_ID_ARG),
      input: t.arg({ description: 'The changes.', type: UpdateInput, required: true }),
    },
    resolve: (_, { clientId, input }, { domain, caller }) =>
      attempt(async () => ({ client: await editClient(domain.oauth, caller, clientId, input) })),
  }),
  oauthClientDelete: t.field({
    description: "Deletes one of the signed-in user's clients, and ends all its tokens.",
    type: RemovalPayload,
    args: { clientId: t.arg.id(CLIENT_ID_ARG) },
    resolve: (_, { clientId }, { domain, caller }) =>
      attempt(() => deleteClient(domain.oauth, caller, clientId).then(() => ({ clientId }))),
  }),
  oauthClientSecretCreate: t.field({
    description: "Gives one of the signed-in user's confidential clients another secret. It can have two.",
    type: SecretPayload,
    args: { clientId: t.arg.id(CLIENT_ID_ARG) },
    resolve: (_, { clientId }, { domain, caller }) => attempt(() => generateSecret(domain.oauth, caller, clientId)),
  }),
  oauthClientSecretRevoke: t.field({
    description: 'Ends a secret at once. Tokens that were issued through it stay valid.',
    type: ClientPayload,
    args: {
      clientId: t.arg.id(CLIENT_ID_ARG),
      secretId: t.arg.id({ description: "The secret's `id`.", required: true }),
    },
    resolve: (_, { clientId, secretId }, { domain, caller }) =>
      attempt(async () => ({
        client: await revokeSecret(
          domain.oauth,
          caller,
          clientId,
          numberOfId('OAuthClientSecret', secretId, 'secretId'),
        ),
      })),
  }),
}));

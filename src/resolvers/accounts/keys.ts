import { type ApiKey, createKey, listKeys, MAX_KEYS, revokeKey } from '../../domain/accounts/keys.ts';
import { requireUser } from '../../domain/caller.ts';
import { ApiKeyType, TonNetworkType, ViewerType } from '../../schema/accounts.ts';
import { builder } from '../../schema/builder.ts';
import { numberOfId } from '../../schema/global-id.ts';
import { attempt, payloadType } from '../../schema/payload.ts';

const ApiKeyCreateInput = builder.inputType('ApiKeyCreateInput', {
  description: 'A new API key.',
  fields: (t) => ({
    name: t.string({ description: 'What to call it, in up to 100 characters.' }),
    network: t.field({ description: 'By default, the one that this installation serves.', type: TonNetworkType }),
    mayFeed: t.boolean({ description: 'Lets it post mining events. For administrators only.' }),
  }),
});

const ApiKeyCreatePayload = payloadType<{ apiKey: ApiKey; secret: string }>(
  'ApiKeyCreatePayload',
  'A new API key.',
  (t) => ({
    apiKey: t.expose('apiKey', { description: 'Its record.', type: ApiKeyType, nullable: true }),
    secret: t.exposeString('secret', { description: 'The key itself. It is never shown again.', nullable: true }),
  }),
);

const ApiKeyRevokePayload = payloadType<{ apiKey: ApiKey }>('ApiKeyRevokePayload', 'A revoked API key.', (t) => ({
  apiKey: t.expose('apiKey', { description: 'Its record, as it was.', type: ApiKeyType, nullable: true }),
}));

builder.objectField(ViewerType, 'apiKeys', (t) =>
  t.field({
    description: `The user's API keys, oldest first: ${MAX_KEYS} at most.`,
    type: [ApiKeyType],
    nullable: true,
    extensions: { size: MAX_KEYS },
    resolve: (_, __, { domain, caller }) => listKeys(domain.accounts, caller),
  }),
);

builder.mutationFields((t) => ({
  apiKeyCreate: t.field({
    description: 'Makes an API key for the signed-in user.',
    type: ApiKeyCreatePayload,
    args: { input: t.arg({ description: 'The key to make.', type: ApiKeyCreateInput }) },
    resolve: (_, { input }, { domain, caller }) =>
      attempt(() => createKey(domain.accounts, caller, requireUser(caller).id, input ?? {})),
  }),
  apiKeyRevoke: t.field({
    description: "Ends one of the signed-in user's keys, at once and everywhere.",
    type: ApiKeyRevokePayload,
    args: { id: t.arg.id({ description: "The key's `id`.", required: true }) },
    resolve: (_, { id }, { domain, caller }) =>
      attempt(async () => ({ apiKey: await revokeKey(domain.accounts, caller, numberOfId('ApiKey', id)) })),
  }),
}));

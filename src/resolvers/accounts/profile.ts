import { findProfiles, saveProfile } from '../../domain/accounts/profiles.ts';
import { findUser } from '../../domain/accounts/users.ts';
import { requireUser } from '../../domain/caller.ts';
import { ProfileInput, ViewerType } from '../../schema/accounts.ts';
import { builder } from '../../schema/builder.ts';
import { attempt } from '../../schema/payload.ts';
import { defineLoader } from '../loader.ts';
import { ViewerPayload } from './payloads.ts';

export const profiles = defineLoader(({ domain }, ids: readonly number[]) => findProfiles(domain.accounts, ids));

builder.queryField('viewer', (t) =>
  t.field({
    description: 'The signed-in user. Null without a session: neither an API key nor an OAuth token is one.',
    type: ViewerType,
    nullable: true,
    resolve: (_, __, { domain, caller: { session } }) => session && findUser(domain.accounts, session.user.id),
  }),
);

builder.mutationField('profileUpdate', (t) =>
  t.field({
    description: "Changes the signed-in user's profile.",
    type: ViewerPayload,
    args: { input: t.arg({ description: 'The changes.', type: ProfileInput, required: true }) },
    resolve: (_, { input }, { domain, caller }) =>
      attempt(async () => ({ user: await saveProfile(domain.accounts, requireUser(caller).id, input) })),
  }),
);

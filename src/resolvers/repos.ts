import type { ArgBuilder } from '@pothos/core';
import { listRepos } from '../domain/repos/list.ts';
import { CODE_HOSTS } from '../domain/repos/location.ts';
import { boost, MAX_BOOST_HOURS, removeRepo } from '../domain/repos/moderation.ts';
import type { Repo } from '../domain/repos/repo.ts';
import { listSubmissions, SUBMISSIONS_PER_DAY, submitRepo } from '../domain/repos/submissions.ts';
import { haveUpvoted, upvote, withdrawUpvote } from '../domain/repos/votes.ts';
import { ProfileType, ViewerType } from '../schema/accounts.ts';
import { builder, type Types } from '../schema/builder.ts';
import { numberOfId } from '../schema/global-id.ts';
import { attempt, type Payload, payloadType } from '../schema/payload.ts';
import { RepoConnection, RepoSortType, RepoType } from '../schema/repos.ts';
import { profiles } from './accounts/profile.ts';
import { defineLoader } from './loader.ts';
import { paging } from './paging.ts';

/** A search reads as many index entries as it has matches, and an operation is one request to the quota. */
const SEARCH_EFFORT = 40_000;

const repoPaging = paging();

const ownVotes = defineLoader(({ domain, caller }, ids: readonly number[]) => haveUpvoted(domain.repos, caller, ids));

function idArg(t: { arg: ArgBuilder<Types> }) {
  return t.arg.id({ description: 'The `id` of the repository.', required: true });
}

function changeRepo(id: string, change: (id: number) => Promise<Repo>): Promise<Payload<{ repo: Repo }>> {
  return attempt(async () => ({ repo: await change(numberOfId('Repo', id)) }));
}

builder.queryField('repos', (t) =>
  t.field({
    description: 'The list of repositories. By default, 60 requests a minute from one address may use it.',
    type: RepoConnection,
    nullable: true,
    args: {
      sort: t.arg({ description: 'The order.', type: RepoSortType, defaultValue: 'trending' }),
      search: t.arg.string({ description: 'Only those with this text in name, owner or description, in any case.' }),
      language: t.arg.string({ description: 'Only those in this programming language, in any letter case.' }),
      ...repoPaging.args(t),
    },
    extensions: { size: repoPaging.size, effort: ({ search }) => (search ? SEARCH_EFFORT : 0) },
    resolve: (_, args, { domain, caller }) =>
      listRepos(domain.repos, caller, {
        ...args,
        ...repoPaging.request(args),
        sort: args.sort ?? 'trending',
        offset: 0,
      }),
  }),
);

builder.objectFields(RepoType, (t) => ({
  submitter: t.field({
    description: 'The user here who submitted it. Null if it came from another list, or if that user is gone.',
    type: ProfileType,
    nullable: true,
    resolve: ({ submitterId }, _, context) => (submitterId === null ? null : profiles(context).load(submitterId)),
  }),
  viewerHasUpvoted: t.boolean({
    description: 'Whether the signed-in user has voted for it. Null without a session.',
    nullable: true,
    resolve: (repo, _, context) => ownVotes(context).load(repo.id),
  }),
}));

builder.objectField(ViewerType, 'submittedRepos', (t) =>
  t.field({
    description: 'The repositories that the user submitted, newest first.',
    type: RepoConnection,
    nullable: true,
    args: repoPaging.args(t),
    extensions: { size: repoPaging.size },
    resolve: (_, args, { domain, caller }) => listSubmissions(domain.repos, caller, repoPaging.request(args)),
  }),
);

const RepoSubmitInput = builder.inputType('RepoSubmitInput', {
  description: 'A repository to add to the list.',
  fields: (t) => ({
    url: t.string({
      description: `Its address on one of ${CODE_HOSTS.join(', ')}, or \`owner/name\` on GitHub.`,
      required: true,
    }),
    description: t.string({ description: 'What it is, in up to 500 characters.' }),
    language: t.string({ description: 'Its main programming language, in up to 50 characters.' }),
  }),
});

const RepoPayload = payloadType<{ repo: Repo }>('RepoPayload', 'The result of changing a repository.', (t) => ({
  repo: t.expose('repo', { description: 'The repository as it is now.', type: RepoType, nullable: true }),
}));

const RepoRemovePayload = payloadType<{ removedId: string }>(
  'RepoRemovePayload',
  'The result of removing a repository.',
  (t) => ({ removedId: t.exposeID('removedId', { description: 'The `id` that it had.', nullable: true }) }),
);

builder.mutationFields((t) => ({
  repoSubmit: t.field({
    description: `Adds a repository to the list. A signed-in user may add ${SUBMISSIONS_PER_DAY} in 24 hours.`,
    type: RepoPayload,
    args: { input: t.arg({ description: 'The repository.', type: RepoSubmitInput, required: true }) },
    resolve: (_, { input }, { domain, caller }) =>
      attempt(async () => ({ repo: await submitRepo(domain.repos, caller, input) })),
  }),
  repoUpvote: t.field({
    description: "Gives a repository the signed-in user's vote. Voting again changes nothing.",
    type: RepoPayload,
    args: { id: idArg(t) },
    resolve: (_, { id }, { domain, caller }) => changeRepo(id, (key) => upvote(domain.repos, caller, key)),
  }),
  repoUpvoteWithdraw: t.field({
    description: "Takes back the signed-in user's vote, if there is one.",
    type: RepoPayload,
    args: { id: idArg(t) },
    resolve: (_, { id }, { domain, caller }) => changeRepo(id, (key) => withdrawUpvote(domain.repos, caller, key)),
  }),
  repoBoost: t.field({
    description: 'Puts a repository at the head of `TRENDING` for a period. For administrators.',
    type: RepoPayload,
    args: {
      id: idArg(t),
      hours: t.arg.int({ description: `Hours from now, up to ${MAX_BOOST_HOURS}. 0 ends a boost.`, required: true }),
    },
    resolve: (_, { id, hours }, { domain, caller }) => changeRepo(id, (key) => boost(domain.repos, caller, key, hours)),
  }),
  repoRemove: t.field({
    description: 'Takes a repository off the list, with its votes. For administrators.',
    type: RepoRemovePayload,
    args: { id: idArg(t) },
    resolve: (_, { id }, { domain, caller }) =>
      attempt(async () => {
        await removeRepo(domain.repos, caller, numberOfId('Repo', id));
        return { removedId: id };
      }),
  }),
}));

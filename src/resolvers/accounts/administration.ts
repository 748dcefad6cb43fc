import { listActs } from '../../domain/accounts/acts.ts';
import { listPlans, type Plan, updatePlan } from '../../domain/accounts/plans.ts';
import { assignPlan } from '../../domain/accounts/subscriptions.ts';
import { listUsers, type User } from '../../domain/accounts/users.ts';
import { ActConnection, PlanType, UserConnection, UserType } from '../../schema/accounts.ts';
import { builder } from '../../schema/builder.ts';
import { numberOfId } from '../../schema/global-id.ts';
import { attempt, payloadType } from '../../schema/payload.ts';
import { paging } from '../paging.ts';

const pages = paging();

const PlanAssignInput = builder.inputType('PlanAssignInput', {
  description: 'A term of a plan for a user.',
  fields: (t) => ({
    userId: t.id({ description: 'The `id` of a `User`.', required: true }),
    level: t.int({ description: "The plan. Null takes the user's plan away." }),
    expiresAt: t.field({ description: 'When the term ends. By default, in a year.', type: 'DateTime' }),
    renewsItself: t.boolean({ description: 'Whether another year follows each term.', defaultValue: false }),
  }),
});

const PlanUpdateInput = builder.inputType('PlanUpdateInput', {
  description: 'Changes to a plan. What is left out stays as it is.',
  fields: (t) => ({
    level: t.int({ description: 'Which plan.', required: true }),
    name: t.string({ description: 'Up to 50 characters.' }),
    description: t.string({ description: 'Up to 500 characters.' }),
    rpm: t.int({ description: 'The searches that each key may make in a minute.' }),
    maxDomainSize: t.int({ description: 'In breached accounts. Null lifts the limit.' }),
    hasStealerLogs: t.boolean({ description: 'Whether stealer logs may be searched.' }),
  }),
});

const PlanAssignPayload = payloadType<{ user: User }>('PlanAssignPayload', 'The result of assigning a plan.', (t) => ({
  user: t.expose('user', { description: 'The user, with the new term.', type: UserType, nullable: true }),
}));

const PlanUpdatePayload = payloadType<{ plan: Plan }>('PlanUpdatePayload', 'The result of changing a plan.', (t) => ({
  plan: t.expose('plan', { description: 'The plan as it now is.', type: PlanType, nullable: true }),
}));

builder.queryFields((t) => ({
  plans: t.field({
    description: 'The plans of the breach service, by level.',
    type: [PlanType],
    nullable: true,
    extensions: { size: 5 },
    resolve: (_, __, { domain }) => listPlans(domain.accounts),
  }),
  users: t.field({
    description: 'The users, by email. For administrators.',
    type: UserConnection,
    nullable: true,
    args: {
      search: t.arg.string({ description: 'The start of an email, or `@` and a whole username.' }),
      ...pages.args(t),
    },
    extensions: { size: pages.size },
    resolve: (_, args, { domain, caller }) =>
      listUsers(domain.accounts, caller, args.search ?? '', pages.request(args)),
  }),
  administrativeActs: t.field({
    description: 'What administrators and the operator have done, newest first. For administrators.',
    type: ActConnection,
    nullable: true,
    args: pages.args(t),
    extensions: { size: pages.size },
    resolve: (_, args, { domain, caller }) => listActs(domain.accounts, caller, pages.request(args)),
  }),
}));

builder.mutationFields((t) => ({
  planAssign: t.field({
    description: 'Starts a new term from now, so assigning the same plan again renews it. For administrators.',
    type: PlanAssignPayload,
    args: { input: t.arg({ description: 'The term.', type: PlanAssignInput, required: true }) },
    resolve: (_, { input }, { domain, caller }) =>
      attempt(async () => ({
        user: await assignPlan(domain.accounts, caller, {
          ...input,
          userId: numberOfId('User', input.userId, 'userId'),
        }),
      })),
  }),
  planUpdate: t.field({
    description: 'Changes a plan for all who hold it. For administrators.',
    type: PlanUpdatePayload,
    args: { input: t.arg({ description: 'The changes.', type: PlanUpdateInput, required: true }) },
    resolve: (_, { input }, { domain, caller }) =>
      attempt(async () => ({ plan: await updatePlan(domain.accounts, caller, input) })),
  }),
}));

import type { FieldMap } from '@pothos/core';
import type { AdministrativeAct } from '../domain/accounts/acts.ts';
import type { ApiKey } from '../domain/accounts/keys.ts';
import type { Person } from '../domain/accounts/person.ts';
import { activePlan, type Plan, type Subscription } from '../domain/accounts/plans.ts';
import { type Profile, WEEKDAYS, type Weekday } from '../domain/accounts/profiles.ts';
import type { User } from '../domain/accounts/users.ts';
import { builder, type Types } from './builder.ts';
import { connectionOf } from './connection.ts';
import { idField } from './global-id.ts';

type FieldsOf<Parent> = PothosSchemaTypes.ObjectFieldBuilder<Types, Parent>;

const WeekdayType = builder.enumType('Weekday', {
  description: 'A day of the week.',
  values: Object.fromEntries(
    WEEKDAYS.map((value): [string, { value: Weekday; description: string }] => [
      value.toUpperCase(),
      { value, description: `${value}.` },
    ]),
  ),
});

export const TonNetworkType = builder.enumType('TonNetwork', {
  description: 'A TON network. Address detection takes only keys issued for the one that it serves.',
  values: {
    MAINNET: { value: 'mainnet', description: 'The main network.' },
    TESTNET: { value: 'testnet', description: 'The test network.' },
  } as const,
});

export const PlanType = builder.objectRef<Plan>('Plan').implement({
  description: "What its holders' API keys may do in the breach service.",
  fields: (t) => ({
    id: idField(t, 'Plan', (plan) => plan.level),
    level: t.exposeInt('level', { description: 'Its place among the plans, from 1.' }),
    name: t.exposeString('name', { description: 'The name to show to people.' }),
    description: t.exposeString('description', { description: 'Whom it is for.' }),
    rpm: t.exposeInt('rpm', { description: 'The searches that each key may make in a minute.' }),
    maxDomainSize: t.exposeInt('maxDomainSize', {
      description: 'The breached accounts that a domain may have and still be searched in full. Null for no limit.',
      nullable: true,
    }),
    hasStealerLogs: t.exposeBoolean('hasStealerLogs', { description: 'Whether stealer logs may be searched.' }),
  }),
});

const SubscriptionType = builder.objectRef<Subscription>('PlanSubscription').implement({
  description: "A user's hold on a plan.",
  fields: (t) => ({
    plan: t.expose('plan', { description: 'The plan.', type: PlanType }),
    renewedAt: t.expose('renewedAt', { description: 'When the present term began.', type: 'DateTime' }),
    expiresAt: t.expose('expiresAt', { description: 'When the present term ends.', type: 'DateTime' }),
    renewsItself: t.exposeBoolean('renewsItself', { description: 'Whether another year follows by itself.' }),
    isActive: t.boolean({
      description: 'False once it has lapsed.',
      resolve: (subscription, _, { domain }) => activePlan(subscription, domain.clock.now()) !== null,
    }),
  }),
});

export const ApiKeyType = builder.objectRef<ApiKey>('ApiKey').implement({
  description: 'An API key. The key itself is shown only when it is made.',
  fields: (t) => ({
    id: idField(t, 'ApiKey', (key) => key.id),
    name: t.exposeString('name', { description: 'What its owner calls it.' }),
    hint: t.exposeString('hint', { description: 'Its last four characters.' }),
    network: t.expose('network', { description: 'The network that it was issued for.', type: TonNetworkType }),
    mayFeed: t.exposeBoolean('mayFeed', { description: 'Whether it may post mining events.' }),
    createdAt: t.expose('createdAt', { description: 'When it was made.', type: 'DateTime' }),
  }),
});

export const ProfileType = builder.objectRef<Profile>('Profile').implement({
  description: 'All that others see of a user.',
  fields: (t) => ({
    id: idField(t, 'Profile', (profile) => profile.id),
    username: t.exposeString('username', { description: 'Null until the user chooses one.', nullable: true }),
  }),
});

/** What `ProfileInput` changes. */
export function profileFields(t: FieldsOf<Person>): FieldMap {
  return {
    username: t.exposeString('username', { description: 'The name that others see, if chosen.', nullable: true }),
    name: t.exposeString('name', { description: 'The full name, if given.', nullable: true }),
    bio: t.exposeString('bio', { description: 'A few words about the user, as plain text.', nullable: true }),
    avatarUrl: t.exposeString('avatarUrl', { description: 'The https address of a picture.', nullable: true }),
    timeZone: t.exposeString('timeZone', { description: 'An IANA time zone, such as `Europe/Lisbon`.' }),
    weekStart: t.expose('weekStart', { description: "The first day of the user's week.", type: WeekdayType }),
    timeFormat: t.exposeInt('timeFormat', { description: "The hours on the user's clock: 12 or 24." }),
  };
}

export const ProfileInput = builder.inputType('ProfileInput', {
  description: 'Changes to a profile. What is left out stays as it is.',
  fields: (t) => ({
    username: t.string({ description: '2 to 39 of `a-z`, `0-9`, `.`, `_` and `-`. Null clears it.' }),
    name: t.string({ description: 'Up to 100 characters. Null clears it.' }),
    bio: t.string({ description: 'Up to 2,000 characters. Null clears it.' }),
    avatarUrl: t.string({ description: 'An https address. Null clears it.' }),
    timeZone: t.string({ description: 'An IANA time zone, such as `Europe/Lisbon`.' }),
    weekStart: t.field({ description: 'The first day of the week.', type: WeekdayType }),
    timeFormat: t.int({ description: 'The hours on the clock: 12 or 24.' }),
  }),
});

function accountFields(t: FieldsOf<User>): FieldMap {
  return {
    email: t.exposeString('email', { description: 'The address to sign in with, in lower case.' }),
    isEmailVerified: t.exposeBoolean('isEmailVerified', {
      description: 'Whether the user has confirmed `email`. Until then it is a claim, which others may make too.',
    }),
    isAdmin: t.exposeBoolean('isAdmin', { description: 'Whether the user is an administrator.' }),
    createdAt: t.expose('createdAt', { description: 'When the account was made.', type: 'DateTime' }),
    subscription: t.expose('subscription', {
      description: 'The plan that an administrator assigned, if any.',
      type: SubscriptionType,
      nullable: true,
    }),
  };
}

/** Other services attach the signed-in user's things to it. */
export const ViewerType = builder.objectRef<User>('Viewer').implement({
  description: 'The signed-in user, and what is theirs in every service.',
  fields: (t) => ({
    id: idField(t, 'Viewer', (user) => user.id),
    ...accountFields(t),
    ...profileFields(t),
    hasPassword: t.exposeBoolean('hasPassword', {
      description: 'False for an account from the outside provider, until a password reset gives it one.',
    }),
  }),
});

export const UserType = builder.objectRef<User>('User').implement({
  description: "An account as administrators see it. Nothing leads from it to the user's keys or results.",
  fields: (t) => ({
    id: idField(t, 'User', (user) => user.id),
    ...accountFields(t),
    username: t.exposeString('username', { description: 'The name that others see, if chosen.', nullable: true }),
  }),
});

export const UserConnection = connectionOf(UserType);

export const ActConnection = connectionOf(
  builder.objectRef<AdministrativeAct>('AdministrativeAct').implement({
    description: 'Something that an administrator or the operator did.',
    fields: (t) => ({
      id: idField(t, 'AdministrativeAct', (act) => act.id),
      at: t.expose('at', { description: 'When it was done.', type: 'DateTime' }),
      actor: t.exposeString('actor', { description: "The administrator's email at the time, or `command line`." }),
      action: t.exposeString('action', { description: 'A noun and a verb, such as `plan.assign`.' }),
      subject: t.exposeString('subject', { description: 'What it was done to.' }),
    }),
  }),
);

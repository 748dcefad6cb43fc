import { type Provider, providerOf } from '../../domain/accounts/provider.ts';
import { signOut } from '../../domain/accounts/sessions.ts';
import { signIn, signUp } from '../../domain/accounts/sign-in.ts';
import { builder } from '../../schema/builder.ts';
import { shared } from '../../schema/marks.ts';
import { attemptEmpty, attemptSession, EmptyPayload, SessionPayload } from './payloads.ts';

const ProviderType = builder.objectRef<Provider>('SignInProvider').implement({
  description: 'An outside OpenID Connect provider.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'What to call it on a button.' }),
    url: t.exposeString('startUrl', {
      description: 'Where to send the browser. Add `?returnTo=` and a path to come back to.',
    }),
  }),
});

const SignInOptionsType = builder
  .objectRef<{ isSignUpOpen: boolean; provider: Provider | undefined }>('SignInOptions')
  .implement({
    description: 'The ways in that the operator offers.',
    fields: (t) => ({
      isSignUpOpen: t.exposeBoolean('isSignUpOpen', { description: 'Whether anyone may make an account.' }),
      provider: t.expose('provider', {
        description: 'Null unless one is configured.',
        type: ProviderType,
        nullable: true,
      }),
    }),
  });

const UserCreateInput = builder.inputType('UserCreateInput', {
  description: 'A new account.',
  fields: (t) => ({
    email: t.string({ description: 'The address to sign in with.', required: true }),
    password: t.string({ description: '8 to 256 characters, and not known from a breach.', required: true }),
    sendVerification: t.boolean({
      description: 'False leaves the mail to a later `emailVerificationSend`.',
      defaultValue: true,
    }),
  }),
});

const SessionCreateInput = builder.inputType('SessionCreateInput', {
  description: 'What a user signs in with.',
  fields: (t) => ({
    email: t.string({ description: "The account's address, in any letter case.", required: true }),
    password: t.string({ description: "The account's password.", required: true }),
  }),
});

builder.queryField('signInOptions', (t) =>
  t.field({
    description: 'What a sign-in page should offer.',
    type: SignInOptionsType,
    extensions: shared(),
    resolve: (_, __, { domain: { settings } }) => ({
      isSignUpOpen: settings.signup === 'open',
      provider: providerOf(settings),
    }),
  }),
);

builder.mutationFields((t) => ({
  userCreate: t.field({
    description: 'Signs up and in. The answer is the same whether or not the address is registered.',
    type: SessionPayload,
    args: { input: t.arg({ description: 'The account to make.', type: UserCreateInput, required: true }) },
    resolve: (_, { input }, context) =>
      attemptSession(context, () => signUp(context.domain.accounts, context.caller, input)),
  }),
  sessionCreate: t.field({
    description: 'Signs in for 30 days.',
    type: SessionPayload,
    args: { input: t.arg({ description: 'The credentials.', type: SessionCreateInput, required: true }) },
    resolve: (_, { input }, context) =>
      attemptSession(context, () => signIn(context.domain.accounts, context.caller, input)),
  }),
  sessionDelete: t.field({
    description: 'Signs out: ends the session that this request came with, if any.',
    type: EmptyPayload,
    resolve: (_, __, { domain, caller, keepSession }) =>
      attemptEmpty(() => signOut(domain.accounts, caller).then(() => keepSession(null))),
  }),
}));

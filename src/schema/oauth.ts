import type { Person } from '../domain/accounts/person.ts';
import type { Problem, Reading } from '../domain/oauth/authorization-request.ts';
import type { AuthorizedApp } from '../domain/oauth/authorized-apps.ts';
import type { Client } from '../domain/oauth/client.ts';
import type { ClientSecret } from '../domain/oauth/client-secrets.ts';
import { logoUrl } from '../domain/oauth/logo.ts';
import type { BookingLimits } from '../domain/oauth/me.ts';
import { isScope, levelOf, SCOPE_DESCRIPTIONS, SCOPES, type Scope } from '../domain/oauth/scopes.ts';
import { profileFields } from './accounts.ts';
import { builder, type Types } from './builder.ts';
import { connectionOf } from './connection.ts';
import { idField } from './global-id.ts';
import { shared } from './marks.ts';

export const ScopeType = builder.enumType('OAuthScope', {
  description: 'What a token may do. An `ORG_` scope grants the `TEAM_` one too; `_WRITE` does not grant `_READ`.',
  values: Object.fromEntries(SCOPES.map((value) => [value, { value, description: `${SCOPE_DESCRIPTIONS[value]}.` }])),
});

const ScopeLevelType = builder.enumType('OAuthScopeLevel', {
  description: 'Whose data a scope covers.',
  values: {
    USER: { description: "The user's own." },
    TEAM: { description: "That of the user's teams." },
    ORG: { description: "That of the user's organization." },
  } as const,
});

export const PermissionType = builder.objectRef<Scope>('OAuthPermission').implement({
  description: 'A scope, explained.',
  fields: (t) => ({
    scope: t.field({ description: 'The scope.', type: ScopeType, extensions: shared(), resolve: (scope) => scope }),
    level: t.field({
      description: 'Whose data it covers.',
      type: ScopeLevelType,
      extensions: shared(),
      resolve: levelOf,
    }),
    description: t.string({
      description: 'What it lets an app do, in words for the user.',
      extensions: shared(),
      resolve: (scope) => SCOPE_DESCRIPTIONS[scope],
    }),
  }),
});

export const ClientKindType = builder.enumType('OAuthClientType', {
  description: 'How a client proves itself at the token endpoint.',
  values: {
    CONFIDENTIAL: { description: 'With a secret, which its server keeps.' },
    PUBLIC: { description: 'With PKCE alone, as an app in a browser or on a device must.' },
  } as const,
});

export const ClientStatusType = builder.enumType('OAuthClientStatus', {
  description: 'Where a client stands in review.',
  values: {
    PENDING: { description: 'Only its owner can authorize it. Grants from before an edit keep working.' },
    APPROVED: { description: 'Anyone can authorize it.' },
    REJECTED: { description: 'No one can authorize it, and its tokens have ended.' },
  } as const,
});

function publicFields(t: PothosSchemaTypes.ObjectFieldBuilder<Types, Client>) {
  return {
    clientId: t.exposeID('clientId', { description: 'The `client_id` of the protocol.' }),
    name: t.exposeString('name', { description: 'The name that users see.' }),
    websiteUrl: t.exposeString('websiteUrl', { description: 'Its http or https home page.', nullable: true }),
    logoUrl: t.string({
      description: 'The address of its logo on this server.',
      nullable: true,
      resolve: (client, _, { domain }) => logoUrl(domain.oauth, client),
    }),
    status: t.expose('status', { description: 'Where it stands in review.', type: ClientStatusType }),
  };
}

const AppType = builder.objectRef<Client>('OAuthApp').implement({
  description: 'A client as its users see it.',
  fields: (t) => ({ id: idField(t, 'OAuthApp', (client) => client.key), ...publicFields(t) }),
});

export const ClientType = builder.objectRef<Client>('OAuthClient').implement({
  description: 'A registered client, as its owner and the administrators see it.',
  fields: (t) => ({
    id: idField(t, 'OAuthClient', (client) => client.key),
    ...publicFields(t),
    type: t.expose('type', { description: 'How it proves itself. This never changes.', type: ClientKindType }),
    revision: t.exposeInt('revision', { description: 'Grows with every edit. Pass it with a verdict.' }),
    purpose: t.exposeString('purpose', { description: 'What it is for, told to the reviewer.', nullable: true }),
    redirectUris: t.exposeStringList('redirectUris', { description: 'Where users may be sent back to.' }),
    scopes: t.expose('scopes', { description: 'What it may ask for. Empty for a legacy client.', type: [ScopeType] }),
    isLegacy: t.exposeBoolean('isLegacy', { description: 'Whether it has no scopes, and so gets unlimited tokens.' }),
    rejectionReason: t.exposeString('rejectionReason', { description: 'What the reviewer wrote.', nullable: true }),
    createdAt: t.expose('createdAt', { description: 'When it was registered or imported.', type: 'DateTime' }),
  }),
});

export const ClientConnection = connectionOf(ClientType);

export const SecretType = builder.objectRef<ClientSecret>('OAuthClientSecret').implement({
  description: 'An active secret. The secret itself is shown only when it is made.',
  fields: (t) => ({
    id: idField(t, 'OAuthClientSecret', (secret) => secret.id),
    hint: t.exposeString('hint', { description: 'Its last four characters. Null if it was imported.', nullable: true }),
    createdAt: t.expose('createdAt', { description: 'When it was made or imported.', type: 'DateTime' }),
  }),
});

export const AuthorizedAppConnection = connectionOf(
  builder.objectRef<AuthorizedApp>('AuthorizedApp').implement({
    description: 'All that the user has allowed one app.',
    fields: (t) => ({
      id: idField(t, 'AuthorizedApp', ({ userId, client }) => `${userId}:${client.key}`),
      app: t.expose('client', { description: 'The app.', type: AppType }),
      permissions: t.field({
        description: 'What its tokens may do, unless `isLegacy` holds.',
        type: [PermissionType],
        extensions: { size: SCOPES.length },
        resolve: ({ scopes }) => scopes.filter(isScope),
      }),
      isLegacy: t.exposeBoolean('isLegacy', { description: 'Whether it holds a token that no scope limits.' }),
      authorizedAt: t.expose('authorizedAt', { description: 'When the user last allowed it.', type: 'DateTime' }),
    }),
  }),
);

const ProblemCodeType = builder.enumType('OAuthProblemCode', {
  description: 'Why an authorization request cannot be put to the user.',
  values: {
    CLIENT_NOT_FOUND: { description: 'No client has the `client_id`.' },
    CLIENT_NOT_APPROVED: { description: 'The client was rejected.' },
    CLIENT_IN_REVIEW: { description: 'The client is pending, and the caller is not signed in as its owner.' },
    REDIRECT_URI_MISMATCH: { description: 'The `redirect_uri` is not a registered one.' },
    SCOPE_REQUIRED: { description: 'The request has no `scope`.' },
    INVALID_REQUEST: { description: 'Anything else. The client is told through `redirectTo`.' },
  } as const,
});

const ProblemType = builder.objectRef<Problem>('OAuthProblem').implement({
  description: 'What is wrong with an authorization request.',
  fields: (t) => ({
    code: t.expose('code', { description: 'Its kind.', type: ProblemCodeType }),
    message: t.exposeString('message', { description: 'What is wrong, in words for the user.' }),
    redirectTo: t.exposeString('redirectTo', {
      description: 'Where to send the browser. If null, show the message and stay.',
      nullable: true,
    }),
  }),
});

const ConsentType = builder.objectRef<NonNullable<Reading['request']>>('OAuthConsent').implement({
  description: 'What the user is asked to allow.',
  fields: (t) => ({
    app: t.expose('client', { description: 'Who asks.', type: AppType }),
    permissions: t.field({
      description: 'What it asks for, unless `isLegacy` holds.',
      type: [PermissionType],
      extensions: { size: SCOPES.length },
      resolve: ({ scopes }) => scopes.filter(isScope),
    }),
    isLegacy: t.boolean({
      description: 'Whether the app would get a token that no scope limits.',
      resolve: ({ client }) => client.isLegacy,
    }),
    redirectUri: t.exposeString('redirectUri', { description: 'Where the user will be sent.' }),
  }),
});

export const AuthorizationType = builder.objectRef<Reading>('OAuthAuthorization').implement({
  description: 'An authorization request, judged. Exactly one of its fields is null.',
  fields: (t) => ({
    consent: t.expose('request', { description: 'What to ask the user.', type: ConsentType, nullable: true }),
    problem: t.expose('problem', { description: 'Why not to.', type: ProblemType, nullable: true }),
  }),
});

export const BookingLimitsType = builder.objectRef<BookingLimits>('BookingLimits').implement({
  description: 'The most bookings that the user takes. Null is no limit.',
  fields: (t) => ({
    perDay: t.exposeInt('perDay', { description: 'Bookings a day.', nullable: true }),
    perWeek: t.exposeInt('perWeek', { description: 'Bookings a week.', nullable: true }),
    perMonth: t.exposeInt('perMonth', { description: 'Bookings a month.', nullable: true }),
    perYear: t.exposeInt('perYear', { description: 'Bookings a year.', nullable: true }),
  }),
});

export const MeType = builder.objectRef<Person>('Me').implement({
  description: 'The user of an OAuth access token, as an app may see them.',
  fields: (t) => ({
    id: idField(t, 'Me', (user) => user.id),
    email: t.exposeString('email', {
      description: "The user's address. It is only a claim, unless `isEmailVerified` holds.",
    }),
    isEmailVerified: t.exposeBoolean('isEmailVerified', { description: 'Whether the user has confirmed `email`.' }),
    ...profileFields(t),
  }),
});

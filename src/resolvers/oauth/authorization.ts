import { readAuthorization } from '../../domain/oauth/authorization-request.ts';
import { listAuthorizedApps, revokeAuthorizedApp } from '../../domain/oauth/authorized-apps.ts';
import { type Answer, allowAuthorization, denyAuthorization } from '../../domain/oauth/consent.ts';
import { pageOfList } from '../../domain/page.ts';
import { ViewerType } from '../../schema/accounts.ts';
import { builder } from '../../schema/builder.ts';
import { AuthorizationType, AuthorizedAppConnection } from '../../schema/oauth.ts';
import { attempt, payloadType } from '../../schema/payload.ts';
import { CLIENT_ID_ARG, clientPaging, RemovalPayload } from './clients.ts';

const REQUEST_ARG = { description: 'The query string of the authorization URL.', required: true } as const;

const AnswerPayload = payloadType<Answer>('OAuthAnswerPayload', "The user's answer to an app.", (t) => ({
  redirectTo: t.exposeString('redirectTo', {
    description: 'Where to send the browser: the redirect URI with `code` or `error`, `state` and `iss`.',
    nullable: true,
  }),
}));

builder.queryField('oauthAuthorization', (t) =>
  t.field({
    description: 'What the consent page shows for an authorization request. It needs no sign-in.',
    type: AuthorizationType,
    nullable: true,
    args: { request: t.arg.string(REQUEST_ARG) },
    resolve: (_, { request }, { domain, caller }) => readAuthorization(domain.oauth, caller, request),
  }),
);

builder.objectField(ViewerType, 'authorizedApps', (t) =>
  t.field({
    description: 'The apps that hold a live code or token for the user, last authorized first.',
    type: AuthorizedAppConnection,
    nullable: true,
    args: clientPaging.args(t),
    extensions: { size: clientPaging.size },
    resolve: async (_, args, { domain, caller }) =>
      pageOfList(await listAuthorizedApps(domain.oauth, caller), clientPaging.request(args), (app) => app.client.key),
  }),
);

builder.mutationFields((t) => ({
  oauthAuthorizationAllow: t.field({
    description: "Gives an app what it asks for, in the signed-in user's name.",
    type: AnswerPayload,
    args: { request: t.arg.string(REQUEST_ARG) },
    resolve: (_, { request }, { domain, caller }) => attempt(() => allowAuthorization(domain.oauth, caller, request)),
  }),
  oauthAuthorizationDeny: t.field({
    description: 'Refuses an app, which is told `access_denied`.',
    type: AnswerPayload,
    args: { request: t.arg.string(REQUEST_ARG) },
    resolve: (_, { request }, { domain, caller }) => attempt(() => denyAuthorization(domain.oauth, caller, request)),
  }),
  authorizedAppRevoke: t.field({
    description: 'Ends every code and token that an app holds for the signed-in user.',
    type: RemovalPayload,
    args: { clientId: t.arg.id(CLIENT_ID_ARG) },
    resolve: (_, { clientId }, { domain, caller }) =>
      attempt(() => revokeAuthorizedApp(domain.oauth, caller, clientId).then(() => ({ clientId }))),
  }),
}));

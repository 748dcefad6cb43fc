import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import {
  AllowDocument,
  ApproveClientDocument,
  EditClientDocument,
  RegisterClientDocument,
  RejectClientDocument,
} from '../generated/graphql.ts';
import { bearer, signedInUser } from '../support/users.ts';

export const CALLBACK = 'https://app.example/callback';
export const VERIFIER = 'a-verifier-of-the-least-length-allowed-0043';
export const CHALLENGE = createHash('sha256').update(VERIFIER).digest('base64url');

export async function post(gateway, endpoint: string, parameters: object, headers = {}) {
  const body = new URLSearchParams(withoutAbsent(parameters));
  const response = await gateway.request(`/v2/auth/oauth2/${endpoint}`, { method: 'POST', headers, body });
  return { status: response.status, body: await response.json() };
}

function withoutAbsent(parameters: object) {
  return Object.fromEntries(Object.entries(parameters).filter(([, value]) => value !== undefined && value !== null));
}

export function failure(status: number, error: string, error_description: string) {
  return { status, body: { error, error_description } };
}

/** The status with which `GET /v2/me` answers an access token. */
export async function statusFor(gateway, { access_token }) {
  return (await gateway.get('/v2/me', bearer(access_token))).status;
}

/** What an app and the people around it can do. Every parameter can be replaced, or dropped with `undefined`. */
export function actingAs(gateway, { clientId, secret = null, owner, redirectUri = CALLBACK, scope = 'PROFILE_READ' }) {
  const credentials = { client_id: clientId, client_secret: secret };
  const asAdmin = async (document, variables = {}) =>
    gateway.data(document, { clientId, ...variables }, (await signedInUser(gateway, { admin: true })).headers);
  const app = {
    clientId,
    secret,
    owner,
    query: (parameters = {}) =>
      `${new URLSearchParams(
        withoutAbsent({
          client_id: clientId,
          redirect_uri: redirectUri,
          scope,
          code_challenge: secret ? undefined : CHALLENGE,
          ...parameters,
        }),
      )}`,
    allow: async (user = owner, parameters = {}) =>
      (await gateway.data(AllowDocument, { request: app.query(parameters) }, user.headers)).oauthAuthorizationAllow,
    code: async (user = owner, parameters = {}) =>
      new URL((await app.allow(user, parameters)).redirectTo).searchParams.get('code'),
    exchange: (code, parameters = {}) =>
      post(gateway, 'token', {
        ...credentials,
        grant_type: 'authorization_code',
        code,
        redirect_uri: redirectUri,
        code_verifier: secret ? undefined : VERIFIER,
        ...parameters,
      }),
    async tokens(user = owner, parameters = {}) {
      const { status, body } = await app.exchange(await app.code(user, parameters));
      expect(status, body.error_description).toBe(200);
      return body;
    },
    refresh: ({ refresh_token }, parameters = {}) =>
      post(gateway, 'token', { ...credentials, grant_type: 'refresh_token', refresh_token, ...parameters }),
    introspect: async (token) => (await post(gateway, 'introspect', { ...credentials, token })).body,
    revoke: (token) => post(gateway, 'revoke', { ...credentials, token }),
    edit: async (input) => (await gateway.data(EditClientDocument, { clientId, input }, owner.headers)).payload,
    approve: () => asAdmin(ApproveClientDocument),
    reject: (reason?: string) => asAdmin(RejectClientDocument, { reason }),
  };
  return app;
}

export async function register(gateway, owner, details = {}) {
  const input = { name: 'Notes', type: 'CONFIDENTIAL', redirectUris: [CALLBACK], scopes: ['PROFILE_READ'], ...details };
  return (await gateway.data(RegisterClientDocument, { input }, owner.headers)).payload;
}

export async function pendingApp(gateway, details = {}) {
  const owner = await signedInUser(gateway);
  const { client, secret } = await register(gateway, owner, details);
  const [redirectUri] = client.redirectUris;
  return actingAs(gateway, { clientId: client.clientId, secret, owner, redirectUri, scope: client.scopes.join(' ') });
}

export async function approvedApp(gateway, details = {}) {
  const app = await pendingApp(gateway, details);
  await app.approve();
  return app;
}

export async function legacyApp(gateway, scopes = ['READ_BOOKING']) {
  const owner = await signedInUser(gateway);
  const client = { clientId: `legacy-${owner.id}`, secret: 'from+the:old%days' };
  const record = { ...client, name: 'Old', owner: owner.email, redirectUris: [CALLBACK], scopes };
  await gateway.run(['import', 'oauth-clients', '-'], JSON.stringify([record]));
  return actingAs(gateway, { ...client, owner, scope: null });
}

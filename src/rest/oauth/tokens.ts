import { unescape as percentDecode } from 'node:querystring';
import formBody from '@fastify/formbody';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { SECOND } from '../../domain/clock.ts';
import { type ClientRequest, TokenError } from '../../domain/oauth/client-authentication.ts';
import { introspectToken, revokeToken } from '../../domain/oauth/issued-tokens.ts';
import { ACCESS_LIFETIME_MS, grantTokens } from '../../domain/oauth/tokens.ts';
import { type Envelope, useEnvelope } from '../failure.ts';
import type { Routes } from '../routes.ts';
import { PATHS, tags } from './discovery.ts';

const BASIC = /^basic +(.*)/i;

/** Which parameters must be there is for the domain to say, in the protocol's own words. */
const parameter = z.string({ error: ({ path }) => `${path} must be given once, as text` }).nullish();
const fromClient = z.object(
  { client_id: parameter, client_secret: parameter },
  'The body must be a JSON object or a form',
);
const aboutToken = fromClient.extend({ token: parameter }).nullish();
const forTokens = fromClient
  .extend({
    grant_type: parameter,
    code: parameter,
    redirect_uri: parameter,
    code_verifier: parameter,
    refresh_token: parameter,
  })
  .nullish();

const wireFailure = z.object({ error: z.string(), error_description: z.string() });

const wireTokens = z.object({
  access_token: z.string(),
  refresh_token: z.string(),
  token_type: z.literal('bearer'),
  expires_in: z.int().describe('Seconds.'),
  scope: z.string().describe('Separated by spaces.'),
});

const wireIntrospection = z.object({
  active: z.boolean(),
  token_type: z.literal('bearer').optional().describe('Absent for a refresh token.'),
  scope: z.string().optional(),
  client_id: z.string().optional(),
  sub: z.string().optional().describe("The user's `id`."),
  iss: z.string().optional(),
  iat: z.int().optional(),
  exp: z.int().optional(),
});

/** The body, with the credentials of HTTP Basic if the client used that (RFC 6749, section 2.3.1). */
function withCredentials<Name extends string>({
  headers,
  body,
}: Pick<FastifyRequest, 'headers'> & { body: ClientRequest<Name> | null | undefined }): ClientRequest<Name> {
  const given = body ?? ({} as ClientRequest<Name>);
  const basic = BASIC.exec(headers.authorization ?? '')?.[1];
  if (basic === undefined) return given;
  const [id = '', ...rest] = Buffer.from(basic, 'base64').toString().split(':');
  const [client_id, client_secret] = [id, rest.join(':')].map((part) => percentDecode(part.replaceAll('+', ' ')));
  if ((given.client_id || client_id) !== client_id || (given.client_secret || client_secret) !== client_secret) {
    throw new TokenError('invalid_request', 'The Authorization header and the body name different credentials');
  }
  return { ...given, client_id, client_secret };
}

const tokenEnvelope: Envelope = ({ status, message, cause }, reply): z.infer<typeof wireFailure> => {
  if (status === 401 && BASIC.test(reply.request.headers.authorization ?? '')) {
    reply.header('www-authenticate', 'Basic realm="oauth"');
  }
  if (cause instanceof TokenError) return { error: cause.error, error_description: message };
  if (status === 429 || status === 503) return { error: 'temporarily_unavailable', error_description: message };
  if (status === 415) reply.code(400);
  return { error: status < 500 ? 'invalid_request' : 'server_error', error_description: message };
};

export const tokenRoutes: Routes = async (app, domain) => {
  const { oauth, settings } = domain;
  await app.register(formBody);
  useEnvelope(app, domain, tokenEnvelope);
  app.addHook('onRequest', async (_, reply) => void reply.headers({ 'cache-control': 'no-store', pragma: 'no-cache' }));
  const shared = { tags, consumes: ['application/x-www-form-urlencoded', 'application/json'] };

  app.post(
    PATHS.token,
    {
      schema: {
        ...shared,
        summary: 'Exchange a code or a refresh token for new tokens',
        body: forTokens,
        response: { 200: wireTokens, default: wireFailure },
      },
    },
    async (request): Promise<z.infer<typeof wireTokens>> => {
      const { accessToken, refreshToken, scope } = await grantTokens(oauth, withCredentials(request));
      return {
        access_token: accessToken,
        refresh_token: refreshToken,
        token_type: 'bearer',
        expires_in: ACCESS_LIFETIME_MS / SECOND,
        scope,
      };
    },
  );

  app.post(
    PATHS.introspect,
    {
      schema: {
        ...shared,
        summary: "Ask about one of the client's tokens (RFC 7662)",
        body: aboutToken,
        response: { 200: wireIntrospection, default: wireFailure },
      },
    },
    async (request): Promise<z.infer<typeof wireIntrospection>> => {
      const facts = await introspectToken(oauth, withCredentials(request));
      if (!facts) return { active: false };
      return {
        active: true,
        token_type: facts.kind === 'access' ? 'bearer' : undefined,
        scope: facts.scope,
        client_id: facts.clientId,
        sub: String(facts.userId),
        iss: settings.publicUrl,
        iat: Math.floor(facts.issuedAt / SECOND),
        exp: Math.floor(facts.expiresAt / SECOND),
      };
    },
  );

  app.post(
    PATHS.revoke,
    {
      schema: {
        ...shared,
        summary: "End one of the client's tokens (RFC 7009)",
        body: aboutToken,
        response: { 200: z.object({}), default: wireFailure },
      },
    },
    async (request) => {
      await revokeToken(oauth, withCredentials(request));
      return {};
    },
  );
};

import { z } from 'zod';
import { SCOPES } from '../../domain/oauth/scopes.ts';
import type { Routes } from '../routes.ts';

export const PATHS = {
  authorize: '/auth/oauth2/authorize',
  token: '/v2/auth/oauth2/token',
  revoke: '/v2/auth/oauth2/revoke',
  introspect: '/v2/auth/oauth2/introspect',
  keys: '/.well-known/jwks.json',
};

const CLIENT_AUTHENTICATION = ['client_secret_basic', 'client_secret_post', 'none'];

export const tags = ['OAuth'];

export const discoveryRoutes: Routes = (app, { oauth, settings: { publicUrl } }) => {
  const metadata = {
    issuer: publicUrl,
    authorization_endpoint: publicUrl + PATHS.authorize,
    token_endpoint: publicUrl + PATHS.token,
    revocation_endpoint: publicUrl + PATHS.revoke,
    introspection_endpoint: publicUrl + PATHS.introspect,
    jwks_uri: publicUrl + PATHS.keys,
    scopes_supported: SCOPES,
    response_types_supported: ['code'],
    response_modes_supported: ['query'],
    grant_types_supported: ['authorization_code', 'refresh_token'],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: CLIENT_AUTHENTICATION,
    revocation_endpoint_auth_methods_supported: CLIENT_AUTHENTICATION,
    introspection_endpoint_auth_methods_supported: CLIENT_AUTHENTICATION,
    authorization_response_iss_parameter_supported: true,
  };

  // Client libraries look at the second path unless told otherwise (RFC 8414, section 5).
  for (const name of ['oauth-authorization-server', 'openid-configuration']) {
    app.get(
      `/.well-known/${name}`,
      {
        schema: {
          tags,
          summary: "The server's metadata (RFC 8414)",
          response: { 200: z.looseObject({ issuer: z.string() }) },
        },
      },
      async () => metadata,
    );
  }

  app.get(
    PATHS.keys,
    {
      schema: {
        tags,
        summary: "The key that the platform's backend verifies identities with",
        response: { 200: z.object({ keys: z.array(z.looseObject({})) }) },
      },
    },
    async () => ({ keys: [(await oauth.signingKey()).publicJwk] }),
  );
};

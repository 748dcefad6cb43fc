import * as oidc from 'openid-client';
import type { Provider } from '../../domain/accounts/provider.ts';
import { digestOf } from '../../domain/secrets.ts';

const TIMEOUT_SECONDS = 10;

/** Our side of the authorization code flow. `secret` is random, and known only to the browser that began it. */
export interface RelyingParty {
  authorizationUrl(secret: string): Promise<URL>;
  /** Checks the provider's answer, and resolves to its claims about the user. */
  claims(secret: string, callbackQuery: string): Promise<object>;
}

/** Basic is what a provider supports unless it says more, but several decode it wrongly. */
function authenticateWith(secret: string | undefined): oidc.ClientAuth {
  if (secret === undefined) return oidc.None();
  return (server, ...request) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (takesPost ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(secret)(server, ...request);
  };
}

const stateOf = (secret: string): string => digestOf(`state ${secret}`);
const nonceOf = (secret: string): string => digestOf(`nonce ${secret}`);

export async function discover({ issuer, clientId, clientSecret, callbackUrl }: Provider): Promise<RelyingParty> {
  const configuration = await oidc.discovery(issuer, clientId, undefined, authenticateWith(clientSecret), {
    timeout: TIMEOUT_SECONDS,
    execute: [oidc.enableNonRepudiationChecks, ...(issuer.protocol === 'http:' ? [oidc.allowInsecureRequests] : [])],
  });
  return {
    authorizationUrl: async (secret) =>
      oidc.buildAuthorizationUrl(configuration, {
        redirect_uri: callbackUrl,
        scope: 'openid email profile',
        state: stateOf(secret),
        nonce: nonceOf(secret),
        code_challenge: await oidc.calculatePKCECodeChallenge(secret),
        code_challenge_method: 'S256',
      }),
    async claims(secret, callbackQuery) {
      const tokens = await oidc.authorizationCodeGrant(configuration, new URL(callbackUrl + callbackQuery), {
        pkceCodeVerifier: secret,
        expectedState: stateOf(secret),
        expectedNonce: nonceOf(secret),
      });
      const claims = tokens.claims() as oidc.IDToken;
      if (claims.email !== undefined || !configuration.serverMetadata().userinfo_endpoint) return claims;
      // OpenID Connect Core §5.4 lets a provider give the email at its UserInfo endpoint alone.
      return { ...(await oidc.fetchUserInfo(configuration, tokens.access_token, claims.sub)), iss: claims.iss };
    },
  };
}

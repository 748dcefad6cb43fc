import { createHash, generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const CLIENT = { id: 'hexgate', secret: 'providersecret' };
const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** An OpenID Connect provider on loopback. It signs in whoever `claims` describes, without asking. */
export async function startIdentityProvider() {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const authorizations = new Map<string, URLSearchParams>();
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = {
    env: {
      HEXGATE_OIDC_ISSUER: issuer,
      HEXGATE_OIDC_CLIENT_ID: CLIENT.id,
      HEXGATE_OIDC_CLIENT_SECRET: CLIENT.secret,
      HEXGATE_OIDC_NAME: 'Example ID',
    },
    claims: {},
    userInfo: {},
    signingKey: privateKey,
    close: () => void server.close().closeAllConnections(),
  };

  function tokens(authorization: string, form: URLSearchParams) {
    const request = authorizations.get(form.get('code'));
    authorizations.delete(form.get('code'));
    const isGenuine =
      authorization === `Basic ${btoa(`${CLIENT.id}:${CLIENT.secret}`)}` &&
      request?.get('redirect_uri') === form.get('redirect_uri') &&
      request.get('code_challenge') === createHash('sha256').update(form.get('code_verifier')).digest('base64url');
    if (!isGenuine) return { error: 'invalid_grant' };
    const iat = Math.floor(Date.now() / 1000);
    const claims = { iss: issuer, aud: CLIENT.id, iat, exp: iat + 60, nonce: request.get('nonce'), ...provider.claims };
    const signed = `${encode({ alg: 'RS256' })}.${encode(claims)}`;
    const signature = sign('sha256', Buffer.from(signed), provider.signingKey).toString('base64url');
    return { access_token: randomUUID(), token_type: 'Bearer', id_token: `${signed}.${signature}` };
  }

  server.on('request', async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    if (pathname === '/authorize') {
      const code = randomUUID();
      authorizations.set(code, searchParams);
      return response
        .writeHead(302, {
          location: `${searchParams.get('redirect_uri')}?code=${code}&state=${searchParams.get('state')}`,
        })
        .end();
    }
    const form = new URLSearchParams(await text(request));
    const body = {
      '/.well-known/openid-configuration': () => ({
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        userinfo_endpoint: `${issuer}/userinfo`,
        jwks_uri: `${issuer}/keys`,
      }),
      '/keys': () => ({ keys: [publicKey.export({ format: 'jwk' })] }),
      '/token': () => tokens(request.headers.authorization, form),
      '/userinfo': () => ({ sub: provider.claims.sub, ...provider.userInfo }),
    }[pathname]?.() ?? { error: 'not_found' };
    response.writeHead(body.error ? 400 : 200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  return provider;
}

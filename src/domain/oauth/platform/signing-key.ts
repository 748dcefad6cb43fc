import { createPrivateKey, createPublicKey, hash, type JsonWebKey, sign } from 'node:crypto';
import type { Store } from '../../../storage/store.ts';
import { randomSecret } from '../../secrets.ts';
import type { OAuthTables } from '../tables.ts';

/** What stands before the 32 bytes of an Ed25519 key in PKCS #8 (RFC 8410, section 7). */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

export interface SigningKey {
  readonly publicJwk: JsonWebKey;
  /** Makes a JWT (RFC 7519, RFC 8037). */
  sign(claims: object): string;
}

function encode(part: object): string {
  return Buffer.from(JSON.stringify(part)).toString('base64url');
}

/** Made on first use. If several processes make one at once, they all end up with the first. */
async function storedSeed(store: Store<OAuthTables>): Promise<string> {
  const { seed } = await store.write(({ db }) =>
    db
      .insertInto('oauth_signing_keys')
      .values({ purpose: 'platform', seed: randomSecret() })
      .onConflict((conflict) => conflict.column('purpose').doUpdateSet({ purpose: 'platform' }))
      .returning('seed')
      .executeTakeFirstOrThrow(),
  );
  return seed;
}

/** The key follows from the operator's secret if there is one, so that it need not be in the store or its backups. */
export async function openSigningKey(store: Store<OAuthTables>, secret: string | undefined): Promise<SigningKey> {
  const bytes = hash('sha256', secret ?? (await storedSeed(store)), 'buffer');
  const privateKey = createPrivateKey({ key: Buffer.concat([PKCS8_PREFIX, bytes]), format: 'der', type: 'pkcs8' });
  const { crv, kty, x } = createPublicKey(privateKey).export({ format: 'jwk' });
  // RFC 7638.
  const kid = hash('sha256', JSON.stringify({ crv, kty, x }), 'base64url');
  const header = encode({ alg: 'EdDSA', typ: 'JWT', kid });
  return {
    publicJwk: { kty, crv, x, kid, alg: 'EdDSA', use: 'sig' },
    sign(claims) {
      const signed = `${header}.${encode(claims)}`;
      return `${signed}.${sign(null, Buffer.from(signed), privateKey).toString('base64url')}`;
    },
  };
}

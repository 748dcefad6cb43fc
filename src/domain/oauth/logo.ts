import { z } from 'zod';
import type { Transaction } from '../../storage/store.ts';
import { digestOf } from '../secrets.ts';
import { CLIENT_ID, type Client } from './client.ts';
import type { OAuth } from './service.ts';
import type { OAuthTables } from './tables.ts';

export const LOGO_PATH = '/auth/oauth2/logos';
const MAX_LOGO_BYTES = 256 * 1024;

/** How each kind of file starts, in hex. SVG is left out because it can hold scripts. */
const SIGNATURES = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250/,
};

export interface Logo {
  readonly mediaType: string;
  readonly content: Buffer;
}

/** Base64, bare or in a `data:` URL. The bytes decide the type, whatever the URL claims. */
export const uploadedLogo = z.string().transform((text, context) => {
  const base64 = text.replace(/^data:[^,]*,/, '');
  const content = Buffer.from(base64, 'base64');
  const start = content.toString('hex', 0, 12);
  const [mediaType] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (mediaType && content.length <= MAX_LOGO_BYTES) {
    return { mediaType, content, digest: digestOf(content.toString('base64')) };
  }
  context.addIssue('The logo must be a PNG, JPEG or WebP image of at most 256 KB, in base64.');
  return z.NEVER;
});

export async function saveLogo({ db }: Transaction<OAuthTables>, { key }: Client, logo: Logo | null): Promise<void> {
  await db.deleteFrom('oauth_logos').where('client_key', '=', key).execute();
  if (!logo) return;
  await db
    .insertInto('oauth_logos')
    .values({ client_key: key, media_type: logo.mediaType, content: logo.content })
    .execute();
}

export function logoUrl({ settings }: OAuth, { clientId, logoDigest }: Client): string | null {
  return logoDigest && `${settings.publicUrl}${LOGO_PATH}/${clientId}/${logoDigest}`;
}

export async function findLogo({ store }: OAuth, clientId: string, digest: string): Promise<Logo | undefined> {
  if (!CLIENT_ID.test(clientId)) return undefined;
  const logo = await store.db
    .selectFrom('oauth_logos')
    .innerJoin('oauth_clients', 'key', 'client_key')
    .select(['media_type as mediaType', 'content', 'logo_digest'])
    .where('client_id', '=', clientId)
    .executeTakeFirst();
  return logo?.logo_digest === digest ? logo : undefined;
}

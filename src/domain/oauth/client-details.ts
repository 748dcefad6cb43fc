import { z } from 'zod';
import { clearable, line, paragraph } from '../validate.ts';
import { SCOPES } from './scopes.ts';

const MAX_REDIRECT_URIS = 10;
const MAX_URL_LENGTH = 2000;
const LOOPBACK = /^(?:127(?:\.\d+){3}|\[::1\]|(?:.+\.)?localhost)$/;
/** Narrower than what `URL` takes, because an origin also goes into a content security policy. */
const HOST = /^(?:[\w.-]+|\[[\da-f:]+\])$/;
/** Schemes that a browser acts on itself, so that none can be an app's own. */
const BROWSER_SCHEME = /^(?:about|blob|data|file|filesystem|ftp|https?|intent|javascript|vbscript|view-source|wss?):$/;

function isWebUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:\/\/\S+$/i.test(text) && HOST.test(url.hostname) && !url.username && !url.password;
}

/** RFC 6749, section 3.1.2, and RFC 8252, section 7. */
function isRedirectUri(text: string): boolean {
  const url = URL.parse(text);
  if (!url || /[^!-~]|[#\\]/.test(text)) return false;
  if (!isWebUrl(text)) return !BROWSER_SCHEME.test(url.protocol);
  return url.protocol === 'https:' || LOOPBACK.test(url.hostname);
}

/** What an owner says about a client, and a reviewer judges. */
export const clientDetails = z.object({
  name: z
    .string('Give the client a name.')
    .trim()
    .min(1, 'Give the client a name.')
    .max(100, 'The name can have at most 100 characters.')
    .regex(/^[^\p{Cc}\p{Bidi_Control}]*$/u, 'The name cannot hold control characters.'),
  purpose: clearable(paragraph('The purpose', 2000)).optional(),
  websiteUrl: clearable(
    line('The website', MAX_URL_LENGTH).refine(
      (text) => text === '' || isWebUrl(text),
      'The website must be an address that starts with https:// or http://.',
    ),
  ).optional(),
  redirectUris: z
    .array(z.string().trim(), 'Give at least one redirect URI.')
    .transform((uris) => [...new Set(uris)])
    .refine((uris) => uris.length > 0, 'Give at least one redirect URI.')
    .refine((uris) => uris.length <= MAX_REDIRECT_URIS, `A client can have at most ${MAX_REDIRECT_URIS} redirect URIs.`)
    .refine(
      (uris) => uris.every((uri) => uri.length <= MAX_URL_LENGTH && isRedirectUri(uri)),
      "A redirect URI must use https, http on a loopback address, or an app's own scheme, " +
        'in up to 2,000 ASCII characters with no space, fragment, wildcard or password.',
    ),
  scopes: z
    .array(z.enum(SCOPES), 'Choose at least one scope.')
    .min(1, 'Choose at least one scope.')
    .transform((chosen) => SCOPES.filter((scope) => chosen.includes(scope))),
});

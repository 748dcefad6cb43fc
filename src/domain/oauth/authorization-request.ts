import type { Caller } from '../caller.ts';
import { type Client, mayBeGrantedBy, readClient } from './client.ts';
import { isRecognized, splitScopes } from './scopes.ts';
import type { OAuth } from './service.ts';

const PARAMETERS = [
  'client_id',
  'redirect_uri',
  'scope',
  'state',
  'response_type',
  'code_challenge',
  'code_challenge_method',
] as const;
const S256_CHALLENGE = /^[\w-]{43}$/;

/** What the user is told when the browser must not be sent back (RFC 6749, section 4.1.2.1). */
const SHOWN = {
  CLIENT_NOT_FOUND: 'Client not found: no app is registered with this client_id.',
  CLIENT_NOT_APPROVED: 'Client not approved: an administrator has rejected this app.',
  CLIENT_IN_REVIEW: 'Client not approved: this app is waiting for review. Until then, only its developer can use it.',
  REDIRECT_URI_MISMATCH: 'The redirect URI does not match one that is registered for this app.',
  SCOPE_REQUIRED: 'The scope parameter is required for this OAuth client.',
} as const;

type Parameters = Partial<Record<(typeof PARAMETERS)[number], string>>;
type Fault = readonly [error: string, description: string];

export interface Problem {
  readonly code: keyof typeof SHOWN | 'INVALID_REQUEST';
  readonly message: string;
  /** Where to send the browser, for a problem that is the client's to handle. */
  readonly redirectTo?: string;
}

/** A client, and an address that is known to be its own. */
interface Destination {
  readonly client: Client;
  readonly redirectUri: string;
  readonly state: string | undefined;
}

export interface AuthorizationRequest extends Destination {
  readonly scopes: readonly string[];
  readonly codeChallenge: string | null;
}

export type Reading =
  | { readonly request: AuthorizationRequest; readonly problem?: undefined; readonly destination: Destination }
  | { readonly request?: undefined; readonly problem: Problem; readonly destination?: Destination | undefined };

/** The redirect URI with `answer` added as text, so that its own query stays as it was registered. */
export function responseUrl(
  { settings }: OAuth,
  { redirectUri, state }: Destination,
  answer: Record<string, string>,
): string {
  const pairs = Object.entries({ ...answer, ...(state !== undefined && { state }), iss: settings.publicUrl });
  const query = pairs.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join('&');
  return `${redirectUri}${redirectUri.includes('?') ? '&' : '?'}${query}`;
}

/** An empty parameter counts as absent, and a repeated one has no value (RFC 6749, section 3.1). */
function parseQuery(query: string): { parameters: Parameters; repeated: string[] } {
  const given = [...new URLSearchParams(query)].filter(([, value]) => value !== '');
  const parameters: Parameters = {};
  const repeated: string[] = [];
  for (const name of PARAMETERS) {
    const [first, second] = given.filter(([other]) => other.toLowerCase() === name);
    if (second) repeated.push(name);
    else parameters[name] = first?.[1];
  }
  return { parameters, repeated };
}

function scopeFault(client: Client, scopes: readonly string[]): Fault | undefined {
  if (!scopes.every(isRecognized)) return ['invalid_scope', 'Requested scope is not a recognized scope.'];
  if (client.isLegacy || scopes.every((scope) => client.scopes.some((held) => held === scope))) return undefined;
  return ['invalid_request', "Requested scope exceeds the client's registered scopes."];
}

function protocolFault(client: Client, parameters: Parameters, [repeated]: string[]): Fault | undefined {
  const { response_type = 'code', code_challenge, code_challenge_method = 'S256' } = parameters;
  if (repeated) return ['invalid_request', `${repeated} must be given only once.`];
  if (response_type !== 'code') return ['unsupported_response_type', "response_type must be 'code'."];
  if (code_challenge_method !== 'S256') return ['invalid_request', "code_challenge_method must be 'S256'."];
  if (code_challenge === undefined) {
    return client.type === 'PUBLIC' ? ['invalid_request', 'code_challenge is required for public clients.'] : undefined;
  }
  if (S256_CHALLENGE.test(code_challenge)) return undefined;
  return ['invalid_request', 'code_challenge must be a SHA-256 digest in unpadded base64url.'];
}

/** Judges the query string of an authorization URL. */
export async function readAuthorization(oauth: OAuth, caller: Caller, query: string): Promise<Reading> {
  const shown = (code: keyof typeof SHOWN, destination?: Destination): Reading => ({
    problem: { code, message: SHOWN[code] },
    destination,
  });
  const { parameters, repeated } = parseQuery(query);
  const { client_id: clientId = '', redirect_uri: redirectUri = '', state } = parameters;
  const client = await readClient(oauth.store.db, clientId);
  if (!client) return shown('CLIENT_NOT_FOUND');
  if (client.status === 'REJECTED') return shown('CLIENT_NOT_APPROVED');
  if (!client.redirectUris.includes(redirectUri)) return shown('REDIRECT_URI_MISMATCH');

  const destination = { client, redirectUri, state };
  // Before any redirect: anyone can register a client, and would have an open redirector (RFC 9700, section 4.11.2).
  if (!mayBeGrantedBy(client, caller.session?.user.id)) return shown('CLIENT_IN_REVIEW', destination);
  const scopes = splitScopes(parameters.scope ?? '');
  const lacksScope = scopes.length === 0 && !client.isLegacy && !repeated.includes('scope');
  if (lacksScope) return shown('SCOPE_REQUIRED', destination);

  const fault = scopeFault(client, scopes) ?? protocolFault(client, parameters, repeated);
  if (!fault)
    return { request: { ...destination, scopes, codeChallenge: parameters.code_challenge ?? null }, destination };
  const [error, message] = fault;
  const redirectTo = responseUrl(oauth, destination, { error, error_description: message });
  return { problem: { code: 'INVALID_REQUEST', message, redirectTo }, destination };
}

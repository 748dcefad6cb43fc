import { type Caller, requireUser } from '../caller.ts';
import { MINUTE } from '../clock.ts';
import { refuse } from '../errors.ts';
import { digestOf, randomSecret } from '../secrets.ts';
import { type AuthorizationRequest, readAuthorization, responseUrl } from './authorization-request.ts';
import type { OAuth } from './service.ts';
import { writeInSession } from './write-in-session.ts';

const CODE_LIFETIME_MS = 10 * MINUTE;
const CODES_PER_MINUTE = 600;

/** Where the browser goes next. */
export interface Answer {
  readonly redirectTo: string;
}

async function answer(
  oauth: OAuth,
  caller: Caller,
  query: string,
  respond: (request: AuthorizationRequest) => Promise<Answer>,
): Promise<Answer> {
  const { request, problem } = await readAuthorization(oauth, caller, query);
  if (request) return respond(request);
  return { redirectTo: problem.redirectTo ?? refuse('INVALID_INPUT', problem.message, { field: 'request' }) };
}

export function allowAuthorization(oauth: OAuth, caller: Caller, query: string): Promise<Answer> {
  const user = requireUser(caller);
  return answer(oauth, caller, query, async (request) => {
    await oauth.issuance.spend(`user ${user.id}`, CODES_PER_MINUTE);
    const code = randomSecret('hgc_');
    const { client } = request;
    const now = oauth.clock.now();
    const grant = {
      client_key: client.key,
      generation: client.generation,
      user_id: user.id,
      scopes: request.scopes.join(' '),
      is_legacy: Number(client.isLegacy),
      code_digest: digestOf(code),
      redirect_uri: request.redirectUri,
      code_challenge: request.codeChallenge,
      created_at: now,
      expires_at: now + CODE_LIFETIME_MS,
    };
    await writeInSession(
      oauth,
      caller,
      ({ db }) => db.insertInto('oauth_grants').values(grant).execute(),
      ({ db }) => db.deleteFrom('oauth_grants').where('code_digest', '=', grant.code_digest).execute(),
    );
    return { redirectTo: responseUrl(oauth, request, { code }) };
  });
}

/** Saying no takes no sign-in. */
export function denyAuthorization(oauth: OAuth, caller: Caller, query: string): Promise<Answer> {
  return answer(oauth, caller, query, async (request) => ({
    redirectTo: responseUrl(oauth, request, { error: 'access_denied' }),
  }));
}

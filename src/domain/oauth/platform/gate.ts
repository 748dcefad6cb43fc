import { z } from 'zod';
import type { Caller } from '../../caller.ts';
import { SECOND } from '../../clock.ts';
import { refuse } from '../../errors.ts';
import { type ActiveToken, refuseToken, requireScope, requireToken } from '../bearer.ts';
import type { Scope } from '../scopes.ts';
import type { OAuth } from '../service.ts';
import { routeOf } from './route.ts';

const IDENTITY_LIFETIME_SECONDS = 60;
const INSIGHTS_SCOPES = { user: 'INSIGHTS_READ', team: 'TEAM_INSIGHTS_READ', org: 'ORG_INSIGHTS_READ' } as const;

/** Some JSON decoders match names in any letter case, so no second spelling of `scope` may ride along. */
const insightsBody = z
  .looseObject({ scope: z.enum(['user', 'team', 'org']) })
  .refine((body) => Object.keys(body).filter((name) => name.toUpperCase() === 'SCOPE').length === 1);

export interface PlatformCall {
  readonly method: string;
  /** As it came in the request line, without the query. */
  readonly path: string;
  /** Needed for the insights operations alone. */
  readonly body?: string | undefined;
}

/** A call that may go to the backend. */
export interface Passage {
  readonly url: string;
  /** A JWT that says who is calling, and for which method and path. */
  readonly identity: string;
  /** If present, it replaces the caller's: it is the body as it was understood here. */
  readonly body: string | undefined;
}

function readInsights(text = ''): { scope: Scope; body: string } {
  try {
    const body = insightsBody.parse(JSON.parse(text));
    return { scope: INSIGHTS_SCOPES[body.scope], body: JSON.stringify(body) };
  } catch {
    return refuse('INVALID_INPUT', 'The body must be a JSON object with one `scope`: "user", "team" or "org".');
  }
}

async function claimsAbout({ accounts }: OAuth, { userId, clientId, scopes }: ActiveToken): Promise<object> {
  const user = (await accounts.lookUpPerson(userId)) ?? refuseToken();
  return {
    sub: String(user.id),
    client_id: clientId,
    ...(scopes === 'legacy' ? { legacy: true } : { scope: scopes.join(' ') }),
    email: user.isEmailVerified ? user.email : undefined,
    username: user.username ?? undefined,
  };
}

/** Decides whether a call may reach the platform's backend. */
export async function admit(oauth: OAuth, caller: Caller, call: PlatformCall): Promise<Passage> {
  const { operation, path } = routeOf(call.method, call.path);
  const access = operation?.access;
  const token = access === 'PUBLIC' && !caller.token ? undefined : requireToken(caller);
  const { scope, body } = access === 'INSIGHTS' ? readInsights(call.body) : { scope: access, body: call.body };
  if (scope !== 'PUBLIC') requireScope(caller, scope);

  const { publicUrl, platformUrl } = oauth.settings;
  if (!platformUrl) refuse('UNAVAILABLE', 'No scheduling backend is set. Give its address in HEXGATE_PLATFORM_URL.');
  const now = Math.floor(oauth.clock.now() / SECOND);
  const identity = (await oauth.signingKey()).sign({
    iss: publicUrl,
    aud: platformUrl,
    iat: now,
    exp: now + IDENTITY_LIFETIME_SECONDS,
    method: call.method,
    path,
    operation: operation?.template,
    ...(token && (await claimsAbout(oauth, token))),
  });
  return { url: platformUrl + path, identity, body };
}

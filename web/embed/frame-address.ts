import { errorOfProblem, type OnboardingError, type Preferences } from './protocol.ts';

export const PATIENCE_MS = 15_000;

const PROBLEM_QUERY = `query EmbedProblem($request: String!) {
  oauthAuthorization(request: $request) { problem { code message } }
}`;

export interface OnboardingAuthorization {
  /** A registered redirect URI, on the origin of the page that shows the component. */
  readonly redirectUri: string;
  /** Some or all of the client's scopes. */
  readonly scope: readonly string[];
  /** Random, and the same for as long as the dialog is open. */
  readonly state: string;
  /** The S256 challenge of a verifier that you keep. A public client must give it. */
  readonly codeChallenge?: string | undefined;
}

interface FrameRequest {
  readonly host: string;
  readonly clientId: string;
  readonly authorization: OnboardingAuthorization;
  readonly preferences: Preferences;
}

/** Callers without TypeScript can pass anything. */
function faultInProps({ host, clientId, authorization }: FrameRequest): string | undefined {
  const { redirectUri = '', scope, state }: Partial<OnboardingAuthorization> = authorization ?? {};
  if (!clientId) return 'oAuthClientId is required.';
  if (!(URL.canParse(host) && /^https?:/i.test(host))) return 'host must be an http or https URL.';
  if (!(URL.canParse(redirectUri) && new URL(redirectUri).origin === location.origin)) {
    return `authorization.redirectUri must be on this page’s origin, ${location.origin}.`;
  }
  if (!Array.isArray(scope)) return 'authorization.scope must be an array of scope names.';
  return typeof state === 'string' && state !== '' ? undefined : 'authorization.state is required.';
}

function queryOf(values: object): string {
  return String(new URLSearchParams(Object.entries(values).filter(([, value]) => value)));
}

/** A frame that the browser refuses to show cannot say why, so the server is asked first. */
async function faultOnServer(base: string, request: string): Promise<OnboardingError | undefined> {
  try {
    const response = await fetch(`${base}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query: PROBLEM_QUERY, variables: { request } }),
      credentials: 'omit',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { problem } = (await response.json()).data.oauthAuthorization;
    // The owner of a client in review may still sign in.
    return problem && problem.code !== 'CLIENT_IN_REVIEW' ? errorOfProblem(problem) : undefined;
  } catch {
    return { code: 'UNKNOWN', message: `No Hexgate server answered at ${base}.` };
  }
}

/** What to frame, or why nothing can be. */
export async function frameAddress(frame: FrameRequest): Promise<URL | OnboardingError> {
  const message = faultInProps(frame);
  if (message) return { code: 'INVALID_PROPS', message };
  const { redirectUri, scope, state, codeChallenge } = frame.authorization;
  const base = frame.host.replace(/\/+$/, '');
  const request = queryOf({
    client_id: frame.clientId,
    redirect_uri: redirectUri,
    scope: scope.join(' '),
    state,
    code_challenge: codeChallenge,
  });
  const address = new URL(`${base}/auth/oauth2/onboarding?${request}#${queryOf(frame.preferences)}`);
  return (await faultOnServer(base, request)) ?? address;
}

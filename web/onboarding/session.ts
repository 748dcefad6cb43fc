import { getOperationAST } from 'graphql';
import { makeOperation, mapExchange } from 'urql';
import type { FrameEvent, OnboardingErrorCode } from '../embed/protocol.ts';
import { OnboardingEndDocument } from '../generated/graphql.ts';
import { createClient, explain } from '../kit/client.ts';
import { tell } from './host-page.ts';

/** The steps whose refusal ends the dialog. What the user can put right or try again is shown in the form. */
const FATAL: Record<string, OnboardingErrorCode> = {
  UserCreate: 'SIGNUP_FAILED',
  OnboardingProfile: 'ONBOARDING_FAILED',
  AuthorizationAllow: 'AUTHORIZATION_FAILED',
};

// The session lives in this module and nowhere else. That works without third-party cookies, and it means that a page
// which frames this one can never steer a click onto the session of someone who is signed in to Hexgate already.
let session: { token: string; isNewUser: boolean } | undefined;
let hasEnded = false;

export const client = createClient(
  mapExchange({
    onOperation(operation) {
      const headers: HeadersInit = session ? { authorization: `Bearer ${session.token}` } : {};
      const fetchOptions: RequestInit = { headers, credentials: 'omit', keepalive: true };
      return makeOperation(operation.kind, operation, { fetchOptions });
    },
    // This runs before the queries on screen are read again, so they go out with a new session's token.
    onResult({ operation, data, error }) {
      const name = getOperationAST(operation.query)?.name?.value ?? '';
      if (data?.payload?.token) session = { token: data.payload.token, isNewUser: name === 'UserCreate' };
      const code = FATAL[name];
      if (code && error && !error.networkError)
        void finish({ type: 'error', error: { code, message: explain(error.graphQLErrors) } });
    },
  }),
);

/** Sends a new user's verification mail and signs out, and only then lets the page around remove the frame. */
export async function finish(outcome: FrameEvent): Promise<void> {
  if (hasEnded) return;
  hasEnded = true;
  if (session) await client.mutation(OnboardingEndDocument, { isNewUser: session.isNewUser });
  tell(outcome);
}

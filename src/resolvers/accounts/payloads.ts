import type { NewSession } from '../../domain/accounts/sessions.ts';
import { type User, userWithId } from '../../domain/accounts/users.ts';
import { ViewerType } from '../../schema/accounts.ts';
import type { Context } from '../../schema/context.ts';
import { attempt, type Payload, payloadType } from '../../schema/payload.ts';

interface SignedIn {
  readonly user: User;
  readonly token: string;
  readonly expiresAt: number;
}

export const EmptyPayload = payloadType<object>(
  'EmptyPayload',
  'The result of a change that has nothing to show.',
  () => ({}),
);

export const ViewerPayload = payloadType<{ user: User }>(
  'ViewerPayload',
  "The result of a change to one's account.",
  (t) => ({
    user: t.expose('user', { description: 'The account as it now is.', type: ViewerType, nullable: true }),
  }),
);

export const SessionPayload = payloadType<SignedIn>(
  'SessionPayload',
  'A new session. On our own origin, it is set as a cookie too.',
  (t) => ({
    user: t.expose('user', { description: 'Who is now signed in.', type: ViewerType, nullable: true }),
    token: t.exposeString('token', {
      description: 'For `Authorization: Bearer`, where the cookie cannot be used, as on another site.',
      nullable: true,
    }),
    expiresAt: t.expose('expiresAt', { description: 'When the session ends.', type: 'DateTime', nullable: true }),
  }),
);

/** Runs a mutation that starts a session, and makes the rest of the request run in it. */
export function attemptSession(context: Context, start: () => Promise<NewSession>): Promise<Payload<SignedIn>> {
  return attempt(async () => {
    const session = await start();
    await context.keepSession(session);
    return { ...session, user: await userWithId(context.domain.accounts, session.userId) };
  });
}

export function attemptEmpty(work: () => Promise<void>): Promise<Payload<object>> {
  return attempt(() => work().then(() => ({})));
}

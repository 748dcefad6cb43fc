import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { signInOutside } from '../domain/accounts/outside-identities.ts';
import { CALLBACK_PATH, providerOf, START_PATH } from '../domain/accounts/provider.ts';
import { boundaries, HOUR, MINUTE } from '../domain/clock.ts';
import { asRefusal } from '../domain/domain.ts';
import { refuse } from '../domain/errors.ts';
import { remember } from '../domain/remember.ts';
import { randomSecret } from '../domain/secrets.ts';
import type { RelyingParty } from './accounts/relying-party.ts';
import { defineCookie } from './cookies.ts';
import { queryOf } from './query.ts';
import type { Routes, ServiceRoutes } from './routes.ts';

const ATTEMPT_LIFETIME = 10 * MINUTE;
/** It travels in a cookie, which holds 4,096 bytes. */
const MAX_RETURN_LENGTH = 2000;

/** It is appended to our own URL, so whatever follows its first slash cannot name another host. */
const returnPath = z
  .string()
  .max(MAX_RETURN_LENGTH)
  .regex(/^\/(?![/\\])[!-~]*$/)
  .catch('/');
const redirect = { 302: z.undefined().describe('A redirect. A failure leads to `/sign-in?error=CODE`.') };

const outsideSignIn: Routes = (app, domain) => {
  const { accounts, settings, clock } = domain;
  const provider = providerOf(settings);
  if (!provider) return;
  const attemptCookie = defineCookie(domain, 'sign_in');
  const sessionCookie = defineCookie(domain, 'session');
  const relyingParty = remember(boundaries(clock, HOUR), async () =>
    (await import('./accounts/relying-party.ts')).discover(provider),
  );

  async function askProvider<Result>(
    { log }: FastifyRequest,
    ask: (party: RelyingParty) => Promise<Result>,
  ): Promise<Result> {
    try {
      return await ask(await relyingParty());
    } catch (failure) {
      // The error's cause can hold tokens.
      const { message, code, error } = failure as { message: string; code?: string; error?: string };
      log.warn({ reason: message, code, error }, 'Sign-in through the provider failed');
      return refuse(error === 'access_denied' ? 'UNAUTHENTICATED' : 'UPSTREAM_FAILED', message);
    }
  }

  app.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));
  app.setErrorHandler((error, _, reply) => {
    const refusal = asRefusal(domain, error);
    if (!refusal) throw error;
    return reply.redirect(`${settings.publicUrl}/sign-in?error=${refusal.code}`);
  });

  app.get(
    START_PATH,
    {
      schema: {
        tags: ['Accounts'],
        summary: 'Send the browser to the outside provider',
        querystring: z.object({ returnto: returnPath.describe('The path to come back to.') }),
        response: redirect,
      },
    },
    async (request, reply) => {
      const secret = randomSecret();
      const url = await askProvider(request, (party) => party.authorizationUrl(secret));
      const token = `${secret}.${Buffer.from(request.query.returnto).toString('base64url')}`;
      attemptCookie.write(reply, { token, expiresAt: clock.now() + ATTEMPT_LIFETIME });
      return reply.redirect(url.href);
    },
  );

  app.get(
    CALLBACK_PATH,
    { schema: { tags: ['Accounts'], summary: "Take the provider's answer and start a session", response: redirect } },
    async (request, reply) => {
      const [secret, path = ''] = attemptCookie.read(request)?.split('.') ?? [];
      if (!secret) return refuse('UNAUTHENTICATED', 'This browser began no sign-in.');
      attemptCookie.write(reply, null);
      const claims = await askProvider(request, (party) => party.claims(secret, queryOf(request)));
      sessionCookie.write(reply, await signInOutside(accounts, await request.identify(), claims));
      return reply.redirect(settings.publicUrl + returnPath.parse(Buffer.from(path, 'base64url').toString()));
    },
  );
};

export const accountRoutes: ServiceRoutes = { sameOrigin: [outsideSignIn] };

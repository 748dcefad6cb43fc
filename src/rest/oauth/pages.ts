import { z } from 'zod';
import { anyone } from '../../domain/caller.ts';
import { refuse } from '../../domain/errors.ts';
import { readAuthorization } from '../../domain/oauth/authorization-request.ts';
import { findLogo, LOGO_PATH } from '../../domain/oauth/logo.ts';
import { queryOf } from '../query.ts';
import type { Routes } from '../routes.ts';
import { sendPage } from '../web-page.ts';
import { PATHS, tags } from './discovery.ts';

export const authorizationPages: Routes = (app, { oauth }) => {
  app.get(
    PATHS.authorize,
    {
      schema: {
        tags,
        summary: 'The page on which a user signs in and answers an app',
        description: 'Its query takes `client_id`, `redirect_uri`, `scope`, `state` and `code_challenge`.',
        produces: ['text/html', 'text/plain'],
        response: { default: z.string() },
      },
    },
    async (request, reply) => {
      const { problem } = await readAuthorization(oauth, await request.identify(), queryOf(request));
      if (problem?.redirectTo) return reply.header('cache-control', 'no-store').redirect(problem.redirectTo);
      if (problem && !request.headers.accept?.includes('text/html')) return reply.code(400).send(problem.message);
      // A client in review may yet be authorized, if its owner signs in.
      const isFinal = problem !== undefined && problem.code !== 'CLIENT_IN_REVIEW';
      return sendPage(reply.code(isFinal ? 400 : 200), 'authorize');
    },
  );

  // What `OnboardingEmbed` frames. It takes the same query, and only the redirect URI's origin may frame it.
  app.get('/auth/oauth2/onboarding', { schema: { hide: true } }, async (request, reply) => {
    const { destination } = await readAuthorization(oauth, anyone, queryOf(request));
    const url = destination && new URL(destination.redirectUri);
    return sendPage(reply, 'onboarding', url && /^https?:$/.test(url.protocol) ? [url.origin] : []);
  });
};

export const logoRoutes: Routes = (app, { oauth }) => {
  app.get(
    `${LOGO_PATH}/:clientId/:digest`,
    { schema: { hide: true, params: z.object({ clientId: z.string(), digest: z.string() }) } },
    async ({ params }, reply) => {
      const logo = (await findLogo(oauth, params.clientId, params.digest)) ?? refuse('NOT_FOUND', 'No such logo.');
      return reply
        .type(logo.mediaType)
        .header('cache-control', 'public, max-age=31536000, immutable')
        .send(logo.content);
    },
  );
};

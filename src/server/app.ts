import cors from '@fastify/cors';
import type { FastifyBaseLogger } from 'fastify';
import type { Domain } from '../domain/domain.ts';
import { refuse } from '../domain/errors.ts';
import { accountRoutes } from '../rest/accounts.ts';
import { addressRoutes } from '../rest/addresses.ts';
import { breachRoutes } from '../rest/breaches.ts';
import { statusEnvelope, useEnvelope } from '../rest/failure.ts';
import { miningRoutes } from '../rest/mining.ts';
import { oauthRoutes } from '../rest/oauth.ts';
import { passwordRoutes } from '../rest/passwords.ts';
import { repoRoutes } from '../rest/repos.ts';
import type { App, Routes, ServiceRoutes } from '../rest/routes.ts';
import { workInBursts } from './bursts.ts';
import { dropAddresslessRequests } from './client-address.ts';
import { useCredentials } from './credentials.ts';
import { graphqlRoutes } from './graphql/endpoint.ts';
import { healthRoutes } from './health.ts';
import { createHttpServer } from './http-server.ts';
import { type Observer, observeRequests } from './observers.ts';
import { useOpenApi } from './openapi.ts';
import { shedOverload } from './overload.ts';
import { pageRoutes } from './pages.ts';
import type { Settings } from './settings.ts';
import { protectTransport } from './transport-security.ts';

const SERVICES: readonly ServiceRoutes[] = [
  { anyOrigin: [graphqlRoutes], sameOrigin: [healthRoutes, pageRoutes] },
  accountRoutes,
  addressRoutes,
  breachRoutes,
  miningRoutes,
  oauthRoutes,
  passwordRoutes,
  repoRoutes,
];

/** No key header is listed, so that no page on another site can be written to hold a key. */
async function allowAnyOrigin(scope: App): Promise<void> {
  await scope.register(cors, {
    origin: '*',
    methods: 'GET, HEAD, POST, PUT, PATCH, DELETE',
    allowedHeaders: 'accept, content-type, authorization, add-padding, if-none-match, user-agent, cal-api-version',
    exposedHeaders: '*',
    maxAge: 7200,
  });
}

/** The CORS plugin answers the preflight of every path that has no answer of its own. */
function refusePreflights(scope: App): void {
  scope.addHook('onRoute', function ({ method, url }) {
    if (method === 'OPTIONS' || this.hasRoute({ method: 'OPTIONS', url })) return;
    scope.options(url, { schema: { hide: true } }, (_, reply) => reply.code(204).send());
  });
}

/** Every path of the gateway, not yet listening. */
export async function buildApp(
  domain: Domain,
  settings: Settings,
  log: FastifyBaseLogger,
  observers: readonly Observer[] = [],
): Promise<App> {
  const app = createHttpServer(settings, log);
  observeRequests(app, observers);
  dropAddresslessRequests(app);
  protectTransport(app, settings);
  shedOverload(app);
  workInBursts(app);
  await useOpenApi(app, settings);
  useEnvelope(app, domain, statusEnvelope);
  app.setNotFoundHandler(() => refuse('NOT_FOUND', 'No such path.'));
  useCredentials(app, domain);

  const mount = (prepare: (scope: App) => void | Promise<void>, groups: readonly Routes[]): unknown =>
    app.register(async (scope: App) => {
      await prepare(scope);
      for (const routes of groups) scope.register(async (group: App) => routes(group, domain));
    });
  mount(
    allowAnyOrigin,
    SERVICES.flatMap((service) => service.anyOrigin ?? []),
  );
  mount(
    refusePreflights,
    SERVICES.flatMap((service) => service.sameOrigin ?? []),
  );
  return app;
}

import cors from '@fastify/cors';
import type {} from '@fastify/swagger';
import { parse as parseQuery } from 'fast-querystring';
import Fastify, { type FastifyBaseLogger, type FastifyReply, LogController } from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Domain } from '../domain/domain.ts';
import { refuse } from '../domain/errors.ts';
import { addressRoutes } from '../rest/addresses.ts';
import { breachRoutes } from '../rest/breaches.ts';
import { statusEnvelope, useEnvelope } from '../rest/failure.ts';
import { miningRoutes } from '../rest/mining.ts';
import { oauthRoutes } from '../rest/oauth.ts';
import { passwordRoutes } from '../rest/passwords.ts';
import { repoRoutes } from '../rest/repos.ts';
import type { App, Routes, ServiceRoutes } from '../rest/routes.ts';
import { useCredentials } from './credentials.ts';
import { graphqlRoutes } from './graphql/endpoint.ts';
import { healthRoutes } from './health.ts';
import { pageRoutes } from './pages.ts';
import type { Settings } from './settings.ts';

const MAX_BODY_BYTES = 2 ** 20;
const MAX_PATH_VALUE_LENGTH = 2000;

const SERVICES: readonly ServiceRoutes[] = [
  { anyOrigin: [graphqlRoutes], sameOrigin: [healthRoutes, pageRoutes] },
  addressRoutes,
  breachRoutes,
  miningRoutes,
  oauthRoutes,
  passwordRoutes,
  repoRoutes,
];

function parseQueryInAnyCase(text: string): Record<string, unknown> {
  const query: Record<string, unknown> = Object.create(null);
  if (text === '') return query;
  for (const [name, value] of Object.entries(parseQuery(text))) query[name.toLowerCase()] = value;
  return query;
}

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
export async function buildApp(domain: Domain, settings: Settings, log: FastifyBaseLogger): Promise<App> {
  const app: App = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    childLoggerFactory: (logger) => logger,
    trustProxy: settings.trustProxy ?? false,
    bodyLimit: MAX_BODY_BYTES,
    routerOptions: {
      caseSensitive: false,
      ignoreTrailingSlash: true,
      maxParamLength: MAX_PATH_VALUE_LENGTH,
      querystringParser: parseQueryInAnyCase,
    },
    frameworkErrors: ({ statusCode = 400 }, _, reply: FastifyReply) =>
      reply.code(statusCode).send({ statusCode, message: 'The path is malformed or too long.' }),
  }).withTypeProvider<ZodTypeProvider>();

  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(() => JSON.stringify);
  useEnvelope(app, domain, statusEnvelope);
  app.setNotFoundHandler(() => refuse('NOT_FOUND', 'No such path.'));
  await useCredentials(app, domain);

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

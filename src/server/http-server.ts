import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse as parseQuery } from 'fast-querystring';
import Fastify, { type FastifyBaseLogger, type FastifyReply, LogController } from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { SECOND } from '../domain/clock.ts';
import { messageOf, refuse } from '../domain/errors.ts';
import type { App } from '../rest/routes.ts';
import type { Settings } from './settings.ts';

const MAX_BODY_BYTES = 2 ** 20;
const MAX_PATH_VALUE_LENGTH = 2000;
/** For receiving a whole request. */
const REQUEST_TIMEOUT_MS = 60 * SECOND;
/** For a connection on which nothing moves, as with a reader who has stopped reading. */
const STALL_TIMEOUT_MS = 120 * SECOND;

function parseQueryInAnyCase(text: string): Record<string, unknown> {
  const query: Record<string, unknown> = Object.create(null);
  if (text === '') return query;
  for (const [name, value] of Object.entries(parseQuery(text))) query[name.toLowerCase()] = value;
  return query;
}

function readPem(variable: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    return refuse('INVALID_INPUT', `${variable}: ${messageOf(error)}`);
  }
}

function tlsOptions({ tlsCert, tlsKey }: Settings): object {
  if (!tlsCert || !tlsKey) return {};
  return {
    https: {
      cert: readPem('HEXGATE_TLS_CERT', tlsCert),
      key: readPem('HEXGATE_TLS_KEY', tlsKey),
      minVersion: 'TLSv1.2',
    },
  };
}

/** Fastify as all our paths want it, with none of them yet. */
export function createHttpServer(settings: Settings, log: FastifyBaseLogger): App {
  const processId = randomBytes(4).toString('hex');
  let requestCount = 0;
  const app = Fastify({
    ...tlsOptions(settings),
    logController: new LogController({ disableRequestLogging: true }),
    // A logger of its own for every request would cost more than a small request does.
    childLoggerFactory: () => log,
    genReqId: () => `${processId}-${++requestCount}`,
    requestIdHeader: settings.trustProxy ? 'x-request-id' : false,
    trustProxy: settings.trustProxy ?? false,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionTimeout: STALL_TIMEOUT_MS,
    routerOptions: {
      caseSensitive: false,
      ignoreTrailingSlash: true,
      maxParamLength: MAX_PATH_VALUE_LENGTH,
      querystringParser: parseQueryInAnyCase,
    },
    frameworkErrors: ({ statusCode = 400 }, _, reply: FastifyReply) =>
      reply.code(statusCode).send({ statusCode, message: 'The path is malformed or too long.' }),
  }).withTypeProvider<ZodTypeProvider>();
  // Given as an option, it would make Fastify time every answer, for a line that is never logged.
  app.log = log;
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(() => JSON.stringify);
  return app;
}

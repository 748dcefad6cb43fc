import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply } from 'fastify';
import { asRefusal, type Domain } from '../domain/domain.ts';
import type { ErrorCode } from '../domain/errors.ts';
import type { App } from './routes.ts';

const STATUSES: Record<ErrorCode, number> = {
  INVALID_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  RATE_LIMITED: 429,
  UNSUPPORTED: 501,
  UPSTREAM_FAILED: 502,
  NOT_LOADED: 503,
  UNAVAILABLE: 503,
  UPSTREAM_TIMEOUT: 504,
};

/** A failed request, before a service puts it in its own envelope. */
export interface Failure {
  readonly status: number;
  readonly message: string;
  /** Absent for a fault of ours. */
  readonly code?: ErrorCode;
  readonly field?: string | undefined;
  /** What was thrown, for services whose errors carry more. */
  readonly cause: unknown;
}

/** Returns the body to send: an object for JSON, a string for plain text. It may change the reply's status. */
export type Envelope = (failure: Failure, reply: FastifyReply) => object | string;

/** Logs what the caller is not told, under an id that the caller is told. */
export function logFault(reply: FastifyReply, error: unknown, path?: readonly (string | number)[]): void {
  const { id, routeOptions } = reply.request;
  if (!reply.raw.headersSent) reply.header('x-request-id', id);
  reply.log.error({ err: error, requestId: id, route: routeOptions.url, path }, 'A request failed');
}

function failureOf(domain: Domain, cause: FastifyError, reply: FastifyReply): Failure {
  const refusal = asRefusal(domain, cause);
  if (refusal?.cause) logFault(reply, refusal.cause);
  if (refusal) {
    const { code, message, details } = refusal;
    if (details.retryAfterSeconds !== undefined) reply.header('retry-after', details.retryAfterSeconds);
    return { status: STATUSES[code], message, code, field: details.field, cause };
  }
  const [problem] = cause.validation ?? [];
  if (problem) {
    const field = problem.instancePath.slice(1).replaceAll('/', '.') || undefined;
    return { status: 400, message: String(problem.message), code: 'INVALID_INPUT', field, cause };
  }
  // Fastify's own refusals, such as a body that is too large.
  const status = cause.statusCode ?? 500;
  if (status < 500) return { status, message: cause.message, code: 'INVALID_INPUT', cause };
  logFault(reply, cause);
  return { status: 500, message: String(STATUS_CODES[500]), cause };
}

/** Sends every failure of `app`'s routes in `envelope`. */
export function useEnvelope(app: App, domain: Domain, envelope: Envelope): void {
  app.setErrorHandler((error: FastifyError, _, reply) => {
    const failure = failureOf(domain, error, reply);
    const body = envelope(failure, reply.code(failure.status));
    return reply
      .type(typeof body === 'string' ? 'text/plain; charset=utf-8' : 'application/json; charset=utf-8')
      .send(body);
  });
}

/** For the breach service, and for paths that belong to no service. */
export const statusEnvelope: Envelope = ({ status, message }) => ({ statusCode: status, message });

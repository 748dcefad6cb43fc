import type { FastifyBaseLogger } from 'fastify';
import { type ExecutionResult, GraphQLError } from 'graphql';
import { asRefusal, type Domain } from '../../domain/domain.ts';

/** Says what a caller may know about an error that execution raised. Our own faults are logged, and masked. */
export function presentError(domain: Domain, log: FastifyBaseLogger, error: unknown): GraphQLError {
  // The compiled executor's errors have these parts too, but are of a class of its own.
  const { originalError = error, path, locations } = error as Partial<GraphQLError>;
  const refusal = asRefusal(domain, originalError);
  if (!refusal) log.error({ err: originalError, path }, 'A GraphQL field failed');
  const presented = new GraphQLError(refusal?.message ?? 'Unexpected error.', {
    path,
    extensions: refusal ? { code: refusal.code, ...refusal.details } : { code: 'INTERNAL_SERVER_ERROR' },
  });
  return Object.assign(presented, { locations });
}

export function presentResult(domain: Domain, log: FastifyBaseLogger, result: ExecutionResult): ExecutionResult {
  const { errors, data } = result;
  return errors ? { errors: errors.map((error) => presentError(domain, log, error)), data } : result;
}

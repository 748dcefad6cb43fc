import type { FastifyReply } from 'fastify';
import { type ExecutionResult, GraphQLError } from 'graphql';
import { asRefusal, type Domain } from '../../domain/domain.ts';
import { logFault } from '../../rest/failure.ts';

/** Says what a caller may know about an error that execution raised. Our own faults are logged, and masked. */
export function presentError(domain: Domain, reply: FastifyReply, error: unknown): GraphQLError {
  const { originalError = error, path, nodes } = error instanceof GraphQLError ? error : {};
  const refusal = asRefusal(domain, originalError);
  if (!refusal || refusal.cause) logFault(reply, refusal?.cause ?? originalError, path);
  return new GraphQLError(refusal?.message ?? 'Unexpected error.', {
    nodes,
    path,
    extensions: refusal ? { code: refusal.code, ...refusal.details } : { code: 'INTERNAL_SERVER_ERROR' },
  });
}

export function presentResult(domain: Domain, reply: FastifyReply, result: ExecutionResult): ExecutionResult {
  const { errors, data } = result;
  return errors ? { errors: errors.map((error) => presentError(domain, reply, error)), data } : result;
}

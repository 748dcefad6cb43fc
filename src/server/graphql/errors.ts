import type { FastifyReply } from 'fastify';
import { type ASTNode, type ExecutionResult, GraphQLError, Kind } from 'graphql';
import { asRefusal, type Domain } from '../../domain/domain.ts';
import { logFault } from '../../rest/failure.ts';

const lastLogged = new WeakMap<FastifyReply, unknown>();

/** One failed batch fails every field that waited for it. The field goes by its name: its path has the caller's aliases. */
function logOnce(reply: FastifyReply, fault: unknown, node: ASTNode | undefined): void {
  if (lastLogged.has(reply) && lastLogged.get(reply) === fault) return;
  lastLogged.set(reply, fault);
  logFault(reply, fault, node?.kind === Kind.FIELD ? [node.name.value] : undefined);
}

/** Says what a caller may know about an error that execution raised. Our own faults are logged, and masked. */
export function presentError(domain: Domain, reply: FastifyReply, error: unknown): GraphQLError {
  const { originalError = error, path, nodes } = error instanceof GraphQLError ? error : {};
  const refusal = asRefusal(domain, originalError);
  if (!refusal || refusal.cause) logOnce(reply, refusal?.cause ?? originalError, nodes?.[0]);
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

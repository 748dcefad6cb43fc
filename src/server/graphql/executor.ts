import type { FastifyReply } from 'fastify';
import type { ExecutionResult } from 'graphql';
import { anyone } from '../../domain/caller.ts';
import type { Domain } from '../../domain/domain.ts';
import { contextFor } from '../credentials.ts';
import type { Variables } from './conditions.ts';
import { presentError, presentResult } from './errors.ts';
import type { Plan } from './plan.ts';

/** Runs a query or a mutation for a request, whether it came through Yoga or past it. */
export async function executePlan(
  domain: Domain,
  plan: Plan,
  variables: Variables,
  reply: FastifyReply,
): Promise<ExecutionResult> {
  reply.request.operationName = plan.name;
  try {
    // A shared answer is computed for nobody in particular, so even a field marked by mistake has nothing to leak.
    const caller = plan.sharedReads ? anyone : await reply.request.identify();
    return presentResult(domain, reply, await plan.run(variables, contextFor(domain, caller, reply)));
  } catch (error) {
    return { errors: [presentError(domain, reply, error)], data: null };
  }
}

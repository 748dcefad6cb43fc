import type { FastifyReply } from 'fastify';
import type { ExecutionResult } from 'graphql';
import type { Domain } from '../../domain/domain.ts';
import type { Answers } from './answers.ts';
import type { Variables } from './conditions.ts';
import { executePlan } from './executor.ts';
import type { Plan, Split } from './plan.ts';

/** A root field as a member of `data`, with a comma before it. Empty if the field was skipped. */
function memberOf(key: string, { data }: ExecutionResult): string {
  return data?.[key] === undefined ? '' : `,"${key}":${JSON.stringify(data[key])}`;
}

/** Answers an operation that is not shared as a whole, with stored bytes for each of its root fields that is. */
export async function assemble(
  domain: Domain,
  stored: Answers,
  { fields, rest }: Split,
  variables: Variables,
  reply: FastifyReply,
): Promise<Buffer> {
  const runs: Promise<ExecutionResult>[] = [];
  function run(plan: Plan): Promise<ExecutionResult> {
    const result = executePlan(domain, plan, variables, reply);
    runs.push(result);
    return result;
  }

  const ofRest = run(rest);
  const members = await Promise.all(
    fields.map(async ({ key, plan }) => {
      const encode = (result: ExecutionResult): string => memberOf(key, result);
      if (!plan) return Buffer.from(encode(await ofRest));
      const request = plan.fingerprint(variables);
      const member = stored.find(request)?.bytes ?? (await stored.produce(request, plan, () => run(plan), encode));
      return typeof member === 'string' ? Buffer.from(member) : member;
    }),
  );

  const results = await Promise.all(runs);
  const errors = results.flatMap((result) => result.errors ?? []);
  if (results.some(({ data }) => !data)) return Buffer.from(JSON.stringify({ errors, data: null }));
  const head = `{${errors.length > 0 ? `"errors":${JSON.stringify(errors)},` : ''}"data":{`;
  const present = members
    .filter(({ length }) => length > 0)
    .map((member, index) => (index === 0 ? member.subarray(1) : member));
  return Buffer.concat([Buffer.from(head), ...present, Buffer.from('}}')]);
}

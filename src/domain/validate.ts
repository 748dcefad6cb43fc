import type { z } from 'zod';
import { refuse } from './errors.ts';

/** The first thing wrong with a value, as "field: what was expected". It never quotes the value. */
export function firstProblem({ issues: [issue] }: z.ZodError): string {
  return issue?.path.length ? `${issue.path.join('.')}: ${issue.message}` : String(issue?.message);
}

/** Parses a caller's input, or refuses it and names the field at fault. */
export function validate<Output>(shape: z.ZodType<Output>, input: unknown): Output {
  const { success, data, error } = shape.safeParse(input);
  if (success) return data;
  const [issue] = error.issues;
  return refuse('INVALID_INPUT', String(issue?.message), { field: issue?.path.join('.') || undefined });
}

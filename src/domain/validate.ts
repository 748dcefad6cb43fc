import { z } from 'zod';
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

/** Text on one line. `noun` begins the sentence that refuses it. */
export function line(noun: string, maxLength: number): z.ZodString {
  return boundedText(noun, maxLength).regex(
    /^[^\p{Cc}\p{Cs}]*$/u,
    `${noun} must be one line, without control characters.`,
  );
}

/** The same, for text that may run over several lines. */
export function paragraph(noun: string, maxLength: number): z.ZodString {
  return boundedText(noun, maxLength).regex(
    /^([^\p{Cc}\p{Cs}]|[\t\r\n])*$/u,
    `${noun} cannot hold control characters.`,
  );
}

function boundedText(noun: string, maxLength: number): z.ZodString {
  return z.string(`${noun} must be text.`).trim().max(maxLength, `${noun} may have ${maxLength} characters at most.`);
}

/** Null clears it, and so does a field left empty. */
export function clearable(shape: z.ZodString): z.ZodType<string | null, string | null> {
  return shape.transform((text) => text || null).nullable();
}

export function withoutUndefined<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<Values>;
}

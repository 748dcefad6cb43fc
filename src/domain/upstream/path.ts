import { refuse } from '../errors.ts';

/** Builds a path in which each value stays one segment or one query value, whatever it holds. */
export function path(fixed: TemplateStringsArray, ...values: (string | number)[]): string {
  const encoded = values.map((value) =>
    new URLSearchParams({ '': String(value) }).toString().slice(1).replaceAll('+', '%20'),
  );
  const whole = String.raw({ raw: fixed }, ...encoded);
  // No encoding keeps a server from reading these as steps through its own paths.
  if (/^[^?]*\/\.{1,2}(\/|\?|$)/.test(whole)) refuse('INVALID_INPUT', 'A name cannot be just one or two dots.');
  return whole;
}

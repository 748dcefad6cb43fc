import type { Domain } from '../domain/domain.ts';
import type { Versioned } from '../storage/topic.ts';

export type Dependency = (domain: Domain) => Versioned;

/** What a field tells the endpoint about itself, in its `extensions`. */
export interface FieldMarks {
  /**
   * Says that the field is public and unmetered, and that its value changes only with its parent or with one of these.
   * A response is cached only if every field in it has this mark or exposes a property of its parent.
   */
  readonly sharedUntil?: readonly Dependency[];
  /**
   * For the cost limit: how many times the field's selection is answered, at most. Every list of objects states it.
   * A long text or a list of scalars states how many plain values it weighs.
   */
  readonly size?: number | ((args: Record<string, unknown>) => number);
  /** For the cost limit: how many plain values the field's own work is worth, beyond an ordinary read. */
  readonly effort?: (args: Record<string, unknown>) => number;
}

declare module 'graphql' {
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> extends FieldMarks {}
}

/** Marks a field whose value is the same for every caller, until one of `dependencies` changes. */
export function shared(...dependencies: Dependency[]): { sharedUntil: Dependency[] } {
  return { sharedUntil: dependencies };
}

import type { ArgBuilder, ArgumentRef } from '@pothos/core';
import { refuse } from '../domain/errors.ts';
import type { PageRequest } from '../domain/page.ts';
import type { Types } from '../schema/builder.ts';

interface PageArgs {
  readonly first?: number | null | undefined;
  readonly after?: string | null | undefined;
}

/** One page size rule, in the three places that a paged field needs it. */
export interface Paging {
  /** For the field's `args`. */
  args(t: { arg: ArgBuilder<Types> }): {
    first: ArgumentRef<Types, number | null | undefined>;
    after: ArgumentRef<Types, string | null | undefined>;
  };
  /** For the field's `size` mark. */
  size(args: PageArgs): number;
  /** For the domain. Refuses a size out of range. */
  request(args: PageArgs): PageRequest;
}

export function paging({ usual = 20, max = 100 } = {}): Paging {
  return {
    args: (t) => ({
      first: t.arg.int({ description: `The number of items to return, from 0 to ${max}.`, defaultValue: usual }),
      after: t.arg.string({ description: 'The `endCursor` of the page before.' }),
    }),
    size: ({ first }) => Math.min(Math.max(first ?? usual, 1), max),
    request(args) {
      const first = args.first ?? usual;
      if (first < 0 || first > max) {
        refuse('INVALID_INPUT', `\`first\` must be from 0 to ${max}, but is ${first}.`, { field: 'first' });
      }
      return { first, after: args.after };
    },
  };
}

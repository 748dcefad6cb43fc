import { type SelectQueryBuilder, sql } from 'kysely';
import { z } from 'zod';
import { refuse } from './errors.ts';

export interface PageRequest {
  readonly first: number;
  /** The `endCursor` of the page before. */
  readonly after?: string | null | undefined;
}

/** A part of a list that can grow. */
export interface Page<Item> {
  readonly items: readonly Item[];
  readonly hasNextPage: boolean;
  readonly endCursor: string | null;
  /** The length of the whole list. It can cost a query, so it is counted only on request. */
  total(): number | Promise<number>;
}

/** The values that place an item in its list's order. */
type Position = readonly (string | number)[];

const KEY = z.tuple([z.union([z.string(), z.number()])]);

/** Makes a page from up to `first + 1` items: the extra one only shows that more follow. */
export function pageOf<Item>(
  items: readonly Item[],
  first: number,
  positionOf: (item: Item) => Position,
  total: Page<Item>['total'],
): Page<Item> {
  const shown = items.slice(0, first);
  const last = shown.at(-1);
  return {
    items: shown,
    hasNextPage: items.length > first,
    endCursor: last === undefined ? null : Buffer.from(JSON.stringify(positionOf(last))).toString('base64url'),
    total,
  };
}

/** How many rows a query that selects nothing yet would find. */
export async function countRows<Tables, Name extends keyof Tables>(
  rows: SelectQueryBuilder<Tables, Name, object>,
): Promise<number> {
  const counted = rows.select(sql`count(*)`.as('count')).$castTo<{ count: number }>();
  return (await counted.executeTakeFirstOrThrow()).count;
}

/** The position that a page starts after, or nothing for the first page. */
export function positionAfter<Shape extends Position>(
  { after }: PageRequest,
  shape: z.ZodType<Shape>,
): Shape | undefined {
  if (after === undefined || after === null) return undefined;
  try {
    return shape.parse(JSON.parse(Buffer.from(after, 'base64url').toString()));
  } catch {
    return refuseCursor();
  }
}

function refuseCursor(): never {
  return refuse('INVALID_INPUT', '`after` must be an `endCursor` from the same list in the same order.', {
    field: 'after',
  });
}

/** Pages a short list that is in memory as a whole. `keyOf` tells its items apart. */
export function pageOfList<Item>(
  list: readonly Item[],
  request: PageRequest,
  keyOf: (item: Item) => string | number,
): Page<Item> {
  const position = positionAfter(request, KEY);
  const start = position ? list.findIndex((item) => keyOf(item) === position[0]) + 1 || refuseCursor() : 0;
  return pageOf(
    list.slice(start, start + request.first + 1),
    request.first,
    (item) => [keyOf(item)],
    () => list.length,
  );
}

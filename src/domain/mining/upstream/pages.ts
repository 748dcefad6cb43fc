import { z } from 'zod';
import { refuse } from '../../errors.ts';
import { type Page, pageOf, positionAfter } from '../../page.ts';
import type { PublicReads } from '../../upstream/public-reads.ts';
import type { ListRequest } from '../source.ts';
import type { NumberedPage } from './shapes.ts';

/** How many items are older than the last one shown. New items come in at the front, and do not move it. */
const POSITION = z.tuple([z.int().nonnegative()]);

/** A list, newest first, in numbered pages of a size that only its first page tells. */
export interface NumberedList<Wire, Item> {
  pathOf(page: number): string;
  readonly shape: z.ZodType<NumberedPage<Wire>>;
  toItem(wire: Wire): Item;
}

/** Cuts the page that `request` wants from the upstream's pages. Those of different moments are read again, once. */
export async function readPage<Wire, Item>(
  reads: PublicReads,
  list: NumberedList<Wire, Item>,
  request: ListRequest,
  isSecondTry = false,
): Promise<Page<Item>> {
  const [older] = positionAfter(request, POSITION) ?? [];
  const { count, results } = await reads.get(list.pathOf(1), list.shape);
  const size = Math.max(1, results.length);
  const start = Math.min(count, older === undefined ? (request.skip ?? 0) : Math.max(0, count - older));
  const end = Math.min(count, start + request.first);
  const before = Math.floor(start / size);
  const paths = Array.from({ length: start < end ? Math.ceil(end / size) - before : 0 }, (_, at) =>
    list.pathOf(before + at + 1),
  );
  const pages = await Promise.all(
    paths.map((path) => (path === list.pathOf(1) ? { count, results } : reads.get(path, list.shape))),
  );
  const found = pages.flatMap((page) => page.results).slice(start - before * size, end - before * size);

  if (found.length === end - start && pages.every((page) => page.count === count)) {
    const page = pageOf(
      found.map(list.toItem),
      request.first,
      () => [count - end],
      () => count,
    );
    return { ...page, hasNextPage: end < count };
  }
  if (isSecondTry) refuse('UPSTREAM_FAILED', 'The mining upstream sent pages that do not fit together.');
  await Promise.all([list.pathOf(1), ...paths].map((path) => reads.forget(path)));
  return readPage(reads, list, request, true);
}

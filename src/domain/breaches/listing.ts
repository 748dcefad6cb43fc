import { z } from 'zod';
import { type Page, type PageRequest, pageOf, positionAfter } from '../page.ts';

const POSITION = z.tuple([z.string().regex(/^[^\p{Cc}\p{Cs}]+$/u)]);

/** A sorted list that may be too long to hold: REST streams it and GraphQL pages it. */
export interface Listing<Item> {
  /** The items past `position`, many at a time. A batch may be empty. */
  read(position?: string): AsyncIterable<Item[]>;
  positionOf(item: Item): string;
  count(): Promise<number>;
}

export async function countAll(batches: AsyncIterable<readonly unknown[]>): Promise<number> {
  let count = 0;
  for await (const batch of batches) count += batch.length;
  return count;
}

export async function pageOfListing<Item>(listing: Listing<Item>, request: PageRequest): Promise<Page<Item>> {
  const items: Item[] = [];
  for await (const batch of listing.read(positionAfter(request, POSITION)?.[0])) {
    if (items.push(...batch) > request.first) break;
  }
  return pageOf(items, request.first, (item) => [listing.positionOf(item)], listing.count);
}

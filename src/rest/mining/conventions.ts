import { z } from 'zod';
import { schemeRule } from '../../domain/mining/ingest/fields.ts';
import { only } from '../../domain/mining/reads.ts';
import type { ListRequest } from '../../domain/mining/source.ts';
import type { Page } from '../../domain/page.ts';
import type { Envelope } from '../failure.ts';

const PAGE_SIZE = 15;
const MAX_PAGE = 1_000_000;
const WIRE_FIELDS: Record<string, string> = { ipAddress: 'ip_address' };

const wireFailure = z.object({
  errors: z.record(z.string(), z.array(z.string())).describe('Messages by the input at fault, or under `detail`.'),
});

export function toWireErrors(
  problems: readonly { field?: string | undefined; message: string }[],
): z.infer<typeof wireFailure> {
  return {
    errors: Object.fromEntries(
      problems.map(({ field = 'detail', message }) => [WIRE_FIELDS[field] ?? field, [message]]),
    ),
  };
}

export const errorsEnvelope: Envelope = (failure) => toWireErrors([failure]);

export function responses<Body extends z.ZodType>(body: Body): { 200: Body; default: typeof wireFailure } {
  return { 200: body, default: wireFailure };
}

/** An empty value counts as none, as a form sends it. */
export function wholeNumber(min: number, max: number, usual: number): z.ZodType<number> {
  const message = `A whole number from ${min} to ${max} is required.`;
  return z
    .string(message)
    .regex(/^\d*$/, message)
    .optional()
    .transform((text) => (text ? Number(text) : usual))
    .refine((value) => value >= min && value <= max, message);
}

export const coinParams = z.object({ coin: z.string() });
export const pageQuery = z.object({ page: wholeNumber(1, MAX_PAGE, 1) });

export const schemeName = z
  .string()
  .optional()
  // In a query, the plus of `pps+` arrives as a space.
  .transform((text) => (text ? schemeRule.read(text.trim()) : undefined))
  .refine((scheme) => scheme !== null, 'One of solo, pps and prop is required.')
  .transform((scheme) => scheme ?? undefined);

export function numberedPage(page: number): ListRequest {
  return { first: PAGE_SIZE, skip: (page - 1) * PAGE_SIZE };
}

export function wirePage<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ count: z.ZodInt; results: z.ZodArray<Item> }> {
  return z.object({ count: z.int(), results: z.array(item) });
}

export async function toWirePage<Item, Wire>(
  pages: Promise<Page<Item>[]>,
  toWire: (item: Item) => Wire,
): Promise<{ count: number; results: Wire[] }> {
  const page = await only(pages);
  return { count: await page.total(), results: page.items.map(toWire) };
}

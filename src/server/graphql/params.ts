import { z } from 'zod';

const params = z.strictObject({
  query: z.string().nullish(),
  operationName: z.string().nullish(),
  variables: z.custom<Record<string, unknown>>((value) => typeof value === 'object' && !Array.isArray(value)).nullish(),
  extensions: z
    .object({ persistedQuery: z.object({ version: z.literal(1), sha256Hash: z.string() }).optional() })
    .nullish(),
});

export type Params = z.infer<typeof params>;

function fromQueryString(url: string): unknown {
  const query = new URL(url, 'http://localhost').searchParams;
  return {
    query: query.get('query'),
    operationName: query.get('operationName'),
    variables: JSON.parse(query.get('variables') ?? 'null'),
    extensions: JSON.parse(query.get('extensions') ?? 'null'),
  };
}

/** The parameters in a POST's body or a GET's URL. Nothing if they are malformed, which is for Yoga to explain. */
export function wellFormedParams(method: string, text: string): Params | undefined {
  try {
    return params.safeParse(method === 'POST' ? JSON.parse(text) : fromQueryString(text)).data;
  } catch {
    return undefined;
  }
}

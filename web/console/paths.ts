import { type DocumentInput, stringifyDocument } from 'urql';
import type { Variables } from '../kit/client.ts';

const encode = encodeURIComponent;

/** The pages whose paths hold a value. */
export const paths = {
  breach: (name: string) => `/breaches/${encode(name)}`,
  client: (clientId: string) => `/account/clients/${encode(clientId)}`,
  domain: (name: string) => `/account/domains/${encode(name)}`,
  pool: (coin: string) => `/pools/${encode(coin)}`,
  miner: (coin: string, address: string) => `/pools/${encode(coin)}/miners/${encode(address)}`,
};

/** GraphiQL takes only a document from its address, so the variables' values go in as their defaults. */
export function graphiqlPath(operation: DocumentInput, variables: Variables): string {
  const query = stringifyDocument(operation).replace(/\$(\w+): (\w+)!?/g, (declaration, name: string, type: string) => {
    const value: unknown = (variables as Record<string, unknown>)[name] ?? null;
    if (value === null) return declaration;
    return `${declaration} = ${type === 'String' || type === 'ID' ? JSON.stringify(value) : value}`;
  });
  return `/graphql?query=${encode(query)}`;
}

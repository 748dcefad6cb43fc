import { parseTonAddress } from '../addresses/ton-address.ts';
import type { MinerName } from './miner.ts';

export const SLUG = /^[a-z0-9][a-z0-9._-]{0,39}$/;
export const ADDRESS = /^[^\s\p{C}]{1,200}$/u;

/** The first segments of Hexgate's other paths, which a coin's paths would collide with. */
export const RESERVED_SLUGS: ReadonlySet<string> = new Set(
  'api assets auth console docs embed feeds graphql healthz metrics oauth openapi.json range readyz reference v1 v2 v3'.split(
    ' ',
  ),
);

/** What all spellings of an address have in common. Empty for text that is no address. */
function canonical(address: string): string {
  if (!ADDRESS.test(address)) return '';
  return /^0x/i.test(address) ? address.toLowerCase() : (parseTonAddress(address)?.rawForm ?? address);
}

export function minerKey(coin: string, address: string): string {
  return `${coin}/${canonical(address)}`;
}

export function keyOf({ pool, address }: MinerName): string {
  return minerKey(pool.coin, address);
}

import type { Caller } from '../caller.ts';
import { refuse } from '../errors.ts';
import type { Addresses } from './service.ts';
import { parseTonAddress, type TonAddress } from './ton-address.ts';

const KEYED_PER_SECOND = 10;

function admit({ network, quota, keylessPerSecond }: Addresses, caller: Caller): Promise<number> {
  const { key } = caller;
  if (!key) return quota.spendOnce(caller, caller.address, keylessPerSecond);
  if (key.status !== 'issued') return refuse('UNAUTHENTICATED', 'API key does not exist');
  if (key.network !== network) return refuse('FORBIDDEN', 'Network not allowed');
  // Where the operator has raised the keyless limit, a key must not be the slower way.
  return quota.spendOnce(caller, `key ${key.id}`, Math.max(KEYED_PER_SECOND, keylessPerSecond));
}

/** The messages are those of the original service, which its clients match on. */
export async function detectAddress(addresses: Addresses, caller: Caller, text: string): Promise<TonAddress> {
  await admit(addresses, caller);
  if (text.trim() === '') refuse('INVALID_INPUT', 'empty address', { field: 'address' });
  return parseTonAddress(text) ?? refuse('INVALID_INPUT', 'failed to parse address', { field: 'address' });
}

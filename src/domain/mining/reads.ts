import { refuse } from '../errors.ts';
import type { Miner, MinerName } from './miner.ts';
import type { Pool } from './pool.ts';
import type { Mining } from './service.ts';

/** The answer of a source's method for a list of one. */
export async function only<Value>(answers: Promise<Value[]>): Promise<Value> {
  return (await answers)[0] as Value;
}

export function requireOwnData({ upstream }: Mining): void {
  if (upstream) refuse('UNSUPPORTED', 'Mining data is read from an upstream server, which takes and sends no events.');
}

export async function findPool({ source }: Mining, coin: string): Promise<Pool | null> {
  return (await source.pools()).get(coin.toLowerCase()) ?? null;
}

export async function requirePool(mining: Mining, coin: string): Promise<Pool> {
  return (await findPool(mining, coin)) ?? refuse('NOT_FOUND', 'No pool mines that coin.', { field: 'coin' });
}

export function findMiner({ source }: Mining, name: MinerName): Promise<Miner | null> {
  return only(source.miners([name]));
}

export async function requireMiner(mining: Mining, coin: string, address: string): Promise<Miner> {
  const miner = await findMiner(mining, { pool: await requirePool(mining, coin), address: address.trim() });
  return miner ?? refuse('NOT_FOUND', 'The pool knows no miner with that address.', { field: 'address' });
}

import type { Environment } from '../../environment.ts';
import { refuse } from '../../errors.ts';
import { PublicReads } from '../../upstream/public-reads.ts';
import { Upstream } from '../../upstream/upstream.ts';
import type { Amount } from '../amount.ts';
import type { MinerName } from '../miner.ts';
import { keyOf } from '../names.ts';
import type { MiningSource } from '../source.ts';
import { minerPath, minerReads } from './miners.ts';
import { poolReads } from './pools.ts';

export interface MiningUpstream {
  readonly source: MiningSource;
  /** Resolves to whether the upstream took `ip` for proof. */
  setThreshold(name: MinerName, threshold: Amount, ip: string): Promise<boolean>;
}

export function miningUpstream(environment: Environment, baseUrl: string): MiningUpstream {
  const { clock } = environment;
  const upstream = new Upstream(environment, 'The mining upstream', baseUrl);
  const reads = new PublicReads(upstream, clock);
  return {
    source: {
      // So that a call which fails makes only its own field null.
      maxBatchSize: 1,
      poolChanges: reads,
      figureChanges: reads,
      recordChanges: reads,
      ...poolReads(reads, clock),
      ...minerReads(reads, clock),
    },

    async setThreshold(name, threshold, ip) {
      const answer = await upstream.call({
        path: minerPath(name, 'settings'),
        json: { threshold, ip_address: ip },
        key: keyOf(name),
      });
      if (answer.status === 403) return false;
      if (answer.status === 400)
        refuse('INVALID_INPUT', 'The mining upstream does not accept this threshold.', { field: 'threshold' });
      if (answer.status >= 300) upstream.unexpected(answer);
      await reads.forget(minerPath(name, 'balance'));
      return true;
    },
  };
}

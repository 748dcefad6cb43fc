import type { TonNetwork } from '../caller.ts';
import type { Environment } from '../environment.ts';
import { defineQuota, type Quota } from '../quota.ts';

export interface Addresses {
  readonly network: TonNetwork;
  readonly quota: Quota;
  readonly keylessPerSecond: number;
}

export function openAddresses({ counters, settings }: Environment): Addresses {
  return {
    network: settings.tonNetwork,
    quota: defineQuota(counters, { name: 'addresses', windowSeconds: 1, refusal: () => 'Ratelimit exceeded' }),
    keylessPerSecond: settings.addressPerSecond,
  };
}

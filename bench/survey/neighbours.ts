import { startDnsServer } from '../../test/support/dns.ts';
import { startIdentityProvider } from '../../test/support/identity-provider.ts';
import type { Bench } from '../support/bench.ts';

export type Neighbours = Awaited<ReturnType<typeof startNeighbours>>;

/** The servers that Hexgate calls, on loopback, and the settings that name them. */
export async function startNeighbours(bench: Bench) {
  const backend = await bench.startPeer('The scheduling backend', 'bare');
  const [dns, provider] = [await startDnsServer(), await startIdentityProvider()];
  return {
    dns,
    provider,
    env: { ...provider.env, HEXGATE_DNS_SERVERS: dns.address, HEXGATE_PLATFORM_URL: backend.url },
    close() {
      dns.close();
      provider.close();
    },
  };
}

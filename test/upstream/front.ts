import { gatewayForTest } from '../support/gateway.ts';
import { testClock } from '../support/installation.ts';
import { proxyTo } from '../support/proxy.ts';

/** A second gateway that reads `service` from `origin` through a proxy. Its clock stands still at the origin's time. */
export async function frontOf(origin, service: string, env = {}) {
  const proxy = await proxyTo(origin.url);
  const clock = testClock(new Date(origin.clock.now()).toISOString());
  const front = await gatewayForTest({ clock, env: { [`HEXGATE_${service}_UPSTREAM`]: proxy.url, ...env } });
  return { proxy, front, paths: () => proxy.calls.map(({ path }) => path).sort() };
}

export function json(body, status = 200) {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
}

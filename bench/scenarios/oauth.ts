import { readSettings } from '../../src/server/settings.ts';
import type { Bench } from '../support/bench.ts';
import { compare } from '../support/compare.ts';
import { loadTokens } from '../support/oauth.ts';

const TOKENS = 1_000_000;
const TOKENS_CALLED = 50_000;

export default async function oauth(bench: Bench): Promise<void> {
  const count = Math.round(TOKENS * bench.scale);
  const tokens = await loadTokens(readSettings(bench.env), count, TOKENS_CALLED);
  const hexgate = await bench.startHexgate();
  const limits = [await bench.startPeer('node:http', 'bare')];
  await compare(bench, {
    title: `GET /v2/me, with ${count.toLocaleString('en')} live tokens`,
    calls: tokens.map((token) => ({ path: '/v2/me', headers: { authorization: `Bearer ${token}` } })),
    hexgate,
    limits,
    targets: [{ against: limits, ratio: 0.5 }],
  });
}

import { expect, test } from 'vitest';
import { demoForSuite } from '../support/demo.ts';
import { gatewayForTest } from '../support/gateway.ts';
import { signedInUser } from '../support/users.ts';
import { consoleForSuite } from './console.ts';

const open = consoleForSuite();
const demo = demoForSuite();

const SERVICES = ['MINING', 'BREACHES', 'PASSWORDS', 'REPOS'];

test('over upstreams, each page shows what they have, and says without alarm what they lack', async () => {
  const env = Object.fromEntries(SERVICES.map((service) => [`HEXGATE_${service}_UPSTREAM`, demo.url]));
  const gateway = await gatewayForTest({ env });
  const [, address, coin] = demo.printed.Miner.match(/^(\S+) in the pool (\w+)/);
  const { page, sees } = await open(gateway, '/addresses', await signedInUser(gateway));
  for (const [path, text] of [
    ['/', /H\/s.*In the catalogue.*votes/s],
    ['/pools', '3 pools'],
    [`/pools/${coin}`, /H\/s\s+Top miners.*Blocks/s],
    [`/pools/${coin}?period=week`, /This is not available.*Top miners.*only one day/s],
    [`/pools/${coin}/miners/${address}`, /Last share\s+30 minutes\s+rig.*Payouts.*rejected shares/s],
    ['/breaches/LanternBooks', 'What happened'],
    ['/repositories', /\d+ repositories.*can only list them/s],
    ['/account', /Watched miners.*needs a key for the breach upstream/s],
  ]) {
    await page.goto(path);
    await sees(text);
    expect(await page.getByRole('alert').allInnerTexts(), path).toEqual([]);
  }
});

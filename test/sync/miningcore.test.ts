import { describe, expect, test } from 'vitest';
import { installForTest, POSTGRES_URL } from '../support/installation.ts';
import { COINS, poolText } from './miningcore/config.ts';

describe('sync miningcore refuses', () => {
  test.for([
    ['{ "password": hunter2 }', /config\.json is not JSON \(line 1\)\.\n$/],
    ['{ "name": "a package" }', /config\.json is not as Miningcore writes it \(pools: /],
    [`{ "pools": [${poolText('a', 'unlisted')}] }`, /coins\.json has no coin named unlisted/],
    [`{ "pools": [${poolText('a', 'monero', 'LOTTERY')}] }`, /Pool 1 of .*paymentprocessing\.payoutscheme/],
    [`{ "pools": [${poolText('a', 'monero').replace('1.1', 'null')}] }`, /percentage: expected a number from 0 to 100/],
    [`{ "pools": [${poolText('a', 'monero')}] }`, /--from needs a URL that starts with postgres:/],
  ])('unusable settings, case %#, and names the cause', async ([text, message]) => {
    const installation = await installForTest();
    await installation.file('coins.json', JSON.stringify(COINS));
    const config = await installation.file('config.json', text);
    expect(await installation.cli(['sync', 'miningcore', '--from', 'miningcore', '--config', config])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

// Miningcore's database is always PostgreSQL.
if (POSTGRES_URL) {
  await import('./miningcore/pools.ts');
  await import('./miningcore/work.ts');
  await import('./miningcore/money.ts');
}

import { describe, expect, test } from 'vitest';
import { installForTest, POSTGRES_URL } from '../support/installation.ts';
import { at, followerForTest, POOL } from './miningcore.ts';

const COINS = {
  litecoin: { name: 'Litecoin', symbol: 'LTC', family: 'bitcoin', shareMultiplier: 65_536 },
  monero: { name: 'Monero', symbol: 'XMR', family: 'cryptonote' },
  zcash: { name: 'Zcash', symbol: 'ZEC', family: 'equihash', networks: { main: { diff1: `0007${'f'.repeat(60)}` } } },
  ergo: { name: 'Ergo', symbol: 'ERG', family: 'ergo' },
  novel: { name: 'Novel', symbol: 'NOV', family: 'novel' },
};

const poolText = (id, coin, scheme = 'PPLNS') => `{
  "id": "${id}", "Enabled": true, "coin": "${coin}", // Miningcore allows comments and any letter case.
  "rewardRecipients": [{ "address": "fees", "percentage": 1.1 }, { "address": "gift", "percentage": 0.6 }],
  "paymentProcessing": { "minimumPayment": 0.01, "payoutScheme": "${scheme}", },
}`;

async function configOf(installation, ...pools) {
  await installation.file('coins.json', JSON.stringify(COINS));
  return installation.file('config.json', `\uFEFF{ "pools": [${pools}, { "id": "off", "enabled": false }] }`);
}

describe('sync miningcore refuses', () => {
  test.for([
    ['{ "password": hunter2 }', /config\.json is not JSON \(line 1\)\.\n$/],
    ['{ "name": "a package" }', /config\.json is not as Miningcore writes it \(pools: /],
    [`{ "pools": [${poolText('a', 'unlisted')}] }`, /coins\.json has no coin named unlisted/],
    [`{ "pools": [${poolText('a', 'monero', 'LOTTERY')}] }`, /Pool 1 of .*paymentprocessing\.payoutscheme/],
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

if (POSTGRES_URL) {
  describe("Miningcore's pools", () => {
    test("take their settings and their family's formula from its config", async () => {
      const { gateway, core, sync, read, chart } = await followerForTest({ pool: null });
      const pools = { ltc1: 'litecoin', xmr: 'monero', zec: 'zcash', erg: 'ergo' };
      const config = await configOf(gateway, ...Object.entries(pools).map(([id, coin]) => poolText(id, coin)));
      for (const poolid of Object.keys(pools)) await core.share(-10, 600, { poolid });
      await sync('--config', config);
      expect(await read('pool/info')).toMatchObject({
        ticker: 'LTC',
        fee_type: 'prop',
        fee: 0.017,
        minpay: 0.01,
        maxpay: 10,
      });
      const hashrates = await Promise.all(
        Object.keys(pools).map(async (coin) => (await chart('pool/hashrate', coin))[-10]),
      );
      expect(hashrates).toEqual(
        [4_294_967_296, 1, 8589.934592, 1_264_438_371_942.4].map((rate) => expect.closeTo(rate, 2)),
      );
    });

    test('keep what only their pool event knows, under the slug that the operator chose', async () => {
      const servers = [{ host: 'eu.pool.example', port: 3333, region: 'eu' }];
      const { gateway, core, sync, read, chart } = await followerForTest({
        pool: { ...POOL, coin: 'nov', name: 'Our Novel', servers },
      });
      await core.share(-10, 5);
      await sync('--config', await configOf(gateway, poolText('ltc1', 'novel', 'SOLO')), '--pool', 'ltc1=nov');
      expect(await read('pool/info', 'nov')).toMatchObject({
        name: 'Our Novel',
        servers,
        fee_type: 'solo',
        minpay: 0.01,
        maxpay: 100,
      });
      expect(await chart('pool/hashrate', 'nov')).toEqual({ '-10': 5 });
    });

    test('fail one by one, with the remedy, while the others are read', async () => {
      const { gateway, core, command, chart } = await followerForTest();
      const failure = async (...options) => (await gateway.cli(command(...options))).stderr;
      await core.insert('poolstats', { poolid: 'doge', created: at(-1) });
      await core.share(-10, 5);
      expect(await failure()).toBe(
        'hexgate: Pool doge: No pool has the slug doge. Give --config, import its pool event, or choose with --pool doge=COIN.\n',
      );
      expect(await chart()).toEqual({ '-10': 5 });
      expect(await failure('--pool', 'btc')).toBe('hexgate: Miningcore has no pool btc, only doge, ltc1.\n');
      expect(await failure('--pool', 'ltc1', 'doge=ltc1')).toBe('hexgate: Two pools cannot share the slug ltc1.\n');
      expect(await failure('--config', await configOf(gateway, poolText('doge', 'novel')))).toContain(
        'novel family is unknown',
      );
      await core.query('drop table shares');
      expect(await failure()).toContain("This is not Miningcore's database");
    });

    test("count no share by a formula that Miningcore's own hashrate contradicts", async () => {
      const { gateway, core, command, sync, chart } = await followerForTest({
        pool: { ...POOL, hashesPerDifficulty: undefined },
      });
      for (const minute of [-20, -5]) await core.share(minute, 6000);
      await core.insert('poolstats', { poolhashrate: 10, created: at(-1) });
      expect((await gateway.cli(command())).stderr).toContain(
        'hashesPerDifficulty is 4294967296, but Miningcore counts about 1.00',
      );
      await gateway.run(['import', 'mining', '-'], JSON.stringify({ ...POOL, hashesPerDifficulty: 1 }));
      await sync();
      expect(await chart()).toEqual({ '-20': 10, '-10': 10 });
    });
  });
}

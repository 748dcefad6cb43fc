import { describe, expect, test } from 'vitest';
import { COINS, poolText } from './config.ts';
import { at, followerForTest, POOL } from './database.ts';

async function configOf(installation, ...pools) {
  await installation.file('coins.json', JSON.stringify(COINS));
  return installation.file('config.json', `\uFEFF{ "pools": [${pools}, { "id": "off", "enabled": false }] }`);
}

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

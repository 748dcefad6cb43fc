import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { at, followerForTest, POOL } from './database.ts';

const soon = (check) => vi.waitFor(check, { timeout: 20_000 });

describe('work from Miningcore', () => {
  test.for(['timestamptz', 'timestamp'])(
    'counts equal, late and deleted shares once, with times as %s',
    async (time) => {
      const { core, sync, chart, wait } = await followerForTest({ time });
      for (const minute of [-20, -15, -15, -2]) await core.share(minute, 4);
      const recorder = await core.connect();
      await recorder.query('begin');
      await recorder.share(-3, 100);
      await core.share(-1, 1);
      await sync();
      expect(await chart()).toEqual({ '-20': 12, '-10': 5 });

      await recorder.query('commit');
      await core.share(-1, 1);
      await core.query('delete from shares where created < $1', at(-10));
      await core.share(4, 7);
      wait(10);
      await sync();
      expect(await sync()).toBe('0 added, 0 changed, 0 unchanged, 0 skipped');
      expect(await chart()).toEqual({ '-20': 12, '-10': 106, 0: 7 });
    },
  );

  test('takes the buckets whose shares are gone from the mean of their samples', async () => {
    const { core, sync, chart, wait } = await followerForTest();
    await core.sample(-44, { rig: 10, spare: 8 });
    await core.sample(-36, { rig: 30 });
    await core.sample(-30, { rig: 50 });
    await core.sample(-20, { rig: 60 });
    await core.sample(-10, { rig: 999 });
    await core.share(-21, 1);
    await core.share(-19, 70);
    await sync();
    expect(await chart()).toEqual({ '-50': 24, '-40': 50, '-30': 60, '-20': 70 });

    // A payout deletes shares that came while nothing was reading.
    await core.query('delete from shares');
    await core.sample(10, { rig: 80 });
    await core.share(10, 90);
    wait(20);
    await sync();
    expect(await chart()).toEqual({ '-50': 24, '-40': 50, '-30': 60, '-20': 70, 0: 80, 10: 90 });
  });

  test("keeps the history of a solo finder, whose shares go while other miners' stay", async () => {
    const { core, sync, chart } = await followerForTest({ pool: { ...POOL, feeType: 'solo' } });
    await core.share(-60, 5, { miner: 'bob' });
    await core.sample(-20, { rig: 40 });
    await core.credit(-21, 'ann', '6.25');
    await core.share(-19, 41);
    await sync();
    expect(await chart()).toEqual({ '-30': 40, '-20': 41 });
  });

  test('keeps the work of a miner who sends odd names, and reports a row that it cannot keep', async () => {
    const { core, sync, chart } = await followerForTest();
    await core.share(-10, 1, { worker: null, ipaddress: 'relay' });
    await core.share(-9, 2, { worker: `\u001b${'x'.repeat(300)}`, useragent: 'cgminer\n/4' });
    await core.share(-8, 4, { miner: 'two words' });
    expect(await sync()).toMatch(/^2 added, 0 changed, 0 unchanged, 1 skipped\n {2}ltc1, share: address: expected/);
    expect(await chart('pool/hashrate')).toEqual({ '-10': 3 });
  });

  test('counts nothing twice after the database was restored from a dump', async () => {
    const { core, sync, chart } = await followerForTest();
    await core.share(-10, 1);
    await core.share(-9, 2);
    await sync();
    await core.query(`
      create table restored as table shares; drop table shares; alter table restored rename to shares;
      grant select on shares to ${core.role}`);
    await core.share(-8, 4);
    await sync();
    expect(await chart()).toEqual({ '-10': 7 });
  });

  test('goes on after a kill, and beside a second reader, to the exact sums', async () => {
    const { gateway, core, command, sync, chart } = await followerForTest();
    await core.query(
      `insert into shares select 'ltc1', 1, 'miner' || n % 50, 'rig', null, '192.0.2.1', $1::timestamptz + n * interval '10 ms'
      from generate_series(0, 299999) as n`,
      at(-50),
    );
    const child = gateway.spawn(command('--follow'));
    const { db } = gateway.domain.mining.store;
    await soon(async () => expect(await db.selectFrom('mining_miners').select('id').execute()).toHaveLength(50));
    child.kill('SIGKILL');
    await once(child, 'exit');
    await Promise.all([gateway.cli(command()), gateway.cli(command())]);
    await sync();
    const sums = { '-50': 60_000, '-40': 60_000, '-30': 60_000, '-20': 60_000, '-10': 60_000 };
    await soon(async () => expect(await chart('pool/hashrate')).toEqual(sums));
  });

  test('follows a pool that changes, through a lost connection', async () => {
    const { gateway, core, command, chart, read } = await followerForTest();
    const interrupt = new AbortController();
    await core.share(-10, 1);
    await core.insert('blocks', { blockheight: 7, status: 'pending', hash: 'aa', created: at(-9) });
    await core.insert('poolstats', { networkhashrate: 9e20, networkdifficulty: 5, blockheight: 7, created: at(-9) });
    const running = gateway.cli(command('--follow'), { signal: interrupt.signal });
    await soon(async () => expect(await chart()).toEqual({ '-10': 1 }));

    await core.query('begin');
    await core.share(-2, 2);
    await core.query(`update blocks set status = 'confirmed', reward = 6.25`);
    await core.credit(-1, 'ann', '6');
    await core.credit(-1, 'fees', '0.25');
    await core.pay(-1, 'fees', '0.2');
    await core.query('commit');
    await core.query('select pg_terminate_backend(pid) from pg_stat_activity where usename = $1', core.role);
    await soon(async () => expect(await chart()).toEqual({ '-10': 3 }));
    interrupt.abort();
    expect((await running).code).toBe(0);
    expect((await read('pool/blocks')).results).toMatchObject([{ hash: 'aa', status: 'confirmed', reward: 6.25 }]);
    expect([await read('miner/balance/ann'), await read('miner/balance/fees')]).toMatchObject([
      { total: 6 },
      { total: 0.05 },
    ]);
    expect((await gateway.get('/api/v1/net/stats/ltc1')).body.day).toMatchObject([
      { net_hashrate: 9e20, difficulty: 5 },
    ]);
  });
});

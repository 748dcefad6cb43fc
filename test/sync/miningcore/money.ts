import { describe, expect, test } from 'vitest';
import { at, followerForTest } from './database.ts';

async function balancesOf(gateway, ...addresses) {
  const fields = addresses.map(
    (address, index) => `m${index}: miner(coin: "ltc1", address: "${address}") { balance { total } }`,
  );
  return Object.values(await gateway.data(`{ ${fields.join(' ')} }`)).map((miner) => miner.balance.total);
}

async function setThreshold(gateway, address, threshold) {
  const response = await gateway.request(`/ltc1/api/v1/miner/settings/${address}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ threshold, ip_address: '192.0.2.1' }),
  });
  return { status: response.status, body: await response.text() };
}

describe('money from Miningcore', () => {
  test('shows credits and payments exactly, also those that commit after later ones', async () => {
    const { gateway, core, sync, read } = await followerForTest();
    const slow = await core.connect();
    await slow.query('begin');
    await slow.credit(-9, 'bob', '2');
    await core.credit(-8, 'ann', '1234567.000000000001');
    await core.pay(-7, 'ann', '1000000', 'tx1');
    await core.pay(-6, 'ann', '0.5', 'tx1');
    await sync();
    await slow.query('commit');
    expect(await sync()).toBe('1 added, 0 changed, 0 unchanged, 0 skipped');
    expect(await balancesOf(gateway, 'ann', 'bob')).toEqual(['234566.500000000001', '2']);
    expect(await read('miner/payouts/bob/stats')).toEqual({ paid: 0, unpaid: 2, reward: { week: 2, month: 2 } });
    expect((await read('miner/payouts/ann')).results).toMatchObject([
      { txid: 'tx1', received: 0.5, status: 'FINISHED' },
      { txid: 'tx1', received: 1_000_000, status: 'FINISHED' },
    ]);
  });

  test("equals Miningcore's balances where its ledger does not add up to them, without inventing earnings", async () => {
    const { gateway, core, sync, read } = await followerForTest();
    await core.credit(-50, 'pruned', '5');
    await core.pay(-40, 'pruned', '3', 'tx1');
    await core.query('delete from balance_changes');
    for (const address of ['fees', 'edited', 'removed', '0xAB', '0xab']) await core.credit(-30, address, '1');
    await core.pay(-20, 'fees', '0.75');
    await sync();
    await core.query(
      `update balances set amount = 9 where address = 'edited'; delete from balances where address = 'removed'`,
    );
    await sync();
    expect(await balancesOf(gateway, 'pruned', 'fees', 'edited', 'removed', '0xAb')).toEqual([
      '2',
      '0.25',
      '9',
      '0',
      '2',
    ]);
    expect(await read('miner/payouts/edited/stats')).toMatchObject({ reward: { month: 1 } });
    expect(await sync()).toBe('0 added, 0 changed, 0 unchanged, 0 skipped');
  });

  test('reads a ledger that takes several steps', async () => {
    const { gateway, core, sync } = await followerForTest();
    await core.query(
      `insert into balance_changes (poolid, address, amount, created)
      select case when n % 10 = 0 then 'ltc1' else 'other' end, 'ann', 0.001, $1 from generate_series(1, 45000) as n`,
      at(-100),
    );
    await core.insert('balances', { address: 'ann', amount: '4.5' });
    expect(await sync()).toBe('4,500 added, 0 changed, 0 unchanged, 0 skipped');
    expect(await balancesOf(gateway, 'ann')).toEqual(['4.5']);
  });

  test('follows a block whose status, hash and height change in place', async () => {
    const { core, sync, read } = await followerForTest();
    const blocks = async () =>
      (await read('pool/blocks')).results.map(({ height, hash, status }) => `${height} ${hash} ${status}`);
    for (const blockheight of [1, 2, 3, 4]) {
      await core.insert('blocks', { blockheight, status: 'pending', miner: 'ann', created: at(-blockheight) });
    }
    await sync();
    await core.query(`
      update blocks set status = 'confirmed', hash = '0xaa', blockheight = 9, reward = 2, effort = 0.5 where id = 1;
      update blocks set status = 'orphaned', hash = '0x0' where id in (2, 3);
      delete from blocks where id = 4`);
    await sync();
    expect(await blocks()).toEqual([
      '9 0xaa confirmed',
      '2 unknown-2 orphaned',
      '3 unknown-3 orphaned',
      '4 unknown-4 orphaned',
    ]);
    expect((await read('miner/blocks/ann')).results[0]).toMatchObject({
      reward: 2,
      scheme: 'prop',
      miner_effort: 0.5,
    });
    await core.query(`update blocks set status = 'pending' where id = 2`);
    expect(await sync()).toBe('0 added, 1 changed, 0 unchanged, 0 skipped');
    expect((await blocks())[1]).toBe('2 unknown-2 pending');
  });
});

describe('thresholds', () => {
  test("are Miningcore's, and a change is refused with the reason while Hexgate may only read", async () => {
    const { gateway, core, command, sync, read } = await followerForTest();
    await core.share(-10, 1);
    await core.insert('miner_settings', { address: 'ann', paymentthreshold: 3, created: at(-5), updated: at(-5) });
    await sync();
    expect(await gateway.cli(command('--write-thresholds'))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('needs SELECT, INSERT and UPDATE on miner_settings'),
    });
    expect(await setThreshold(gateway, 'ann', '7')).toEqual({
      status: 400,
      body: expect.stringContaining('only read from Miningcore'),
    });
    expect(await read('miner/settings/ann')).toEqual({ threshold: '3' });
    await core.query('drop table miner_settings');
    await sync();
    expect(await read('miner/settings/ann')).toEqual({ threshold: '0.5' });
  });

  test('reach the payer once, under every spelling, when the operator grants that', async () => {
    const { gateway, core, sync, read } = await followerForTest();
    const settings = () =>
      core.query('select address, paymentthreshold::float8 from miner_settings order by address collate "C"');
    await core.query(`grant insert, update on miner_settings to ${core.role}`);
    await core.share(-10, 1, { miner: '0xAB' });
    for (const address of ['0xAB', '0xab']) await core.credit(-5, address, '0.1');
    await sync('--write-thresholds');
    expect((await setThreshold(gateway, '0xAb', '7.5')).status).toBe(200);
    await sync('--write-thresholds');
    expect(await settings()).toEqual([
      { address: '0xAB', paymentthreshold: 7.5 },
      { address: '0xab', paymentthreshold: 7.5 },
    ]);
    await core.query('update miner_settings set paymentthreshold = 2');
    await sync('--write-thresholds');
    expect(await read('miner/settings/0xab')).toEqual({ threshold: '2' });
  });
});

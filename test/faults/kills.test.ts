import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { diceFor } from './support/dice.ts';
import { IMPORTS } from './support/imports.ts';
import { Ledger } from './support/ledger.ts';
import { setScene } from './support/scene.ts';
import { ENGINES, kill, siteForTest } from './support/site.ts';
import { PATIENCE, SIZES } from './support/sizes.ts';

async function millisecondsOf(work: Promise<unknown>) {
  const began = performance.now();
  await work;
  return performance.now() - began;
}

describe.each(ENGINES)('kill -9 on %s', (engine) => {
  test('a server loses no acknowledged post, vote or token, and counts none twice', async () => {
    const site = await siteForTest(engine);
    const ledger = new Ledger(await setScene(site));
    const dice = diceFor('server kills');
    for (let round = 0; round < SIZES.serverKills; round++) {
      const server = await site.serve();
      await ledger.during(server, async () => {
        await ledger.progress();
        await sleep(dice.roll(400));
        expect(await kill(server.child)).toBe(true);
      });
    }
    expect(['ok', 'cut']).toEqual(expect.arrayContaining([...ledger.outcomes]));
    await ledger.verify(await site.serve());
  });

  test('each import, run again, ends with every record once', async () => {
    const site = await siteForTest(engine);
    const scene = await setScene(site);
    const server = await site.serve();
    const dice = diceFor('import kills');
    let files = 0;

    for (const [kind, { size: sizeFor, args, file, count, isAtomic }] of Object.entries(IMPORTS)) {
      const size = sizeFor(SIZES.importRows);
      let startMs = await millisecondsOf(site.launch(['import', kind, 'no such file', ...args('none')]).ended);
      let workMs = size / 50 + 100;
      for (let kills = 0; kills < SIZES.killsPerImport; ) {
        const tag = `file${files++}`;
        const command = ['import', kind, await site.file(tag, file(tag, size, scene)), ...args(tag)];
        await site.run(['domain', 'verify', `${tag}.example`, '--user', scene.admin.email]);
        const { child, ended, logs } = site.launch(command);
        await Promise.race([ended, sleep(startMs + dice.roll(workMs))]);
        if (await kill(child)) {
          kills++;
          if (isAtomic) expect([0, size], kind).toContain(await count(server, tag, scene));
          workMs = await millisecondsOf(site.run(command));
        } else {
          expect(await ended, logs.join()).toBe(0);
          [startMs, workMs] = [startMs * 0.9, workMs / 2];
        }
        await expect.poll(() => count(server, tag, scene), { ...PATIENCE, message: kind }).toBe(size);
        await site.run(['domain', 'withdraw', `${tag}.example`, '--user', scene.admin.email]);
      }
    }
  });
});

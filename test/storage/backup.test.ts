import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importBreaches, publishedBreach } from '../support/catalogue.ts';
import { gatewayForTest } from '../support/gateway.ts';

const CONTENTS = '{ breaches { nodes { name } } passwordRange(prefix: "5BAA6") { count } }';
const holding = (name: string, count: number) => ({ breaches: { nodes: [{ name }] }, passwordRange: [{ count }] });

/** A gateway with one breach, and one password that was seen `count` times. */
async function gatewayWith(name: string, count: number) {
  const gateway = await gatewayForTest();
  await importBreaches(gateway, [publishedBreach(name)]);
  await gateway.run(['import', 'passwords', '-', '--plain'], 'password\n'.repeat(count));
  return { ...gateway, backup: join(gateway.folder, 'backup') };
}

/** Through a gateway with empty caches. */
async function contentsOf({ env: { HEXGATE_DATA, HEXGATE_DATABASE_URL } }) {
  return (await gatewayForTest({ env: { HEXGATE_DATA, HEXGATE_DATABASE_URL } })).data(CONTENTS);
}

test('a restore replaces nothing unless told to, and leaves the passwords that its backup left out', async () => {
  const [source, target] = [await gatewayWith('Saved', 1), await gatewayWith('Present', 2)];
  expect(await source.run(['backup', source.backup, '--no-passwords'])).toMatch(/^Backed up \d+ rows\.$/);

  expect((await target.cli(['restore', source.backup])).stderr).toContain('is not empty. Add --replace');
  expect(await contentsOf(target)).toEqual(holding('Present', 2));
  await target.run(['restore', source.backup, '--replace']);
  expect(await contentsOf(target)).toEqual(holding('Saved', 2));
});

test('a backup overwrites nothing', async () => {
  const gateway = await gatewayWith('Saved', 1);
  await gateway.run(['backup', gateway.backup]);
  expect(await gateway.cli(['backup', gateway.backup])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not empty'),
  });
});

test('a damaged backup is named as such, and changes nothing', async () => {
  const [source, target] = [await gatewayWith('Saved', 1), await gatewayWith('Present', 2)];
  await source.run(['backup', source.backup]);
  const damages: [string, (bytes: Buffer) => Buffer | string | undefined, string][] = [
    ['repos.sqlite', (bytes) => Buffer.from(bytes).fill(7, 5000, 5001), 'repos.sqlite is damaged'],
    ['repos.sqlite', (bytes) => bytes.subarray(0, 4096), 'repos.sqlite is damaged'],
    ['repos.sqlite', () => undefined, 'no such file'],
    ['manifest.json', (bytes) => bytes.subarray(0, 50), 'manifest.json is damaged'],
    ['manifest.json', () => '{"name": "of some other program"}', 'manifest.json is damaged'],
    ['manifest.json', () => '{"sha256": {"weather": ""}}', 'a weather store, which this release does not know'],
    ['manifest.json', () => undefined, 'is not a finished backup'],
  ];
  for (const [name, damage, message] of damages) {
    const path = join(source.backup, name);
    const sound = await readFile(path);
    const damaged = damage(sound);
    await (damaged ? writeFile(path, damaged) : rm(path));
    expect(await target.cli(['restore', source.backup, '--replace'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
    await writeFile(path, sound);
  }
  expect(await contentsOf(target)).toEqual(holding('Present', 2));
});

import { expect, test } from 'vitest';
import { searcher } from '../support/breaches.ts';
import { gatewayForTest } from '../support/gateway.ts';

test('two imports of one paste at the same time count its addresses once', async () => {
  const gateway = await gatewayForTest();
  const command = ['import', 'paste', '-', '--source', 'Pastebin', '--id', 'twice'];
  const stdin = Array.from({ length: 30_000 }, (_, index) => `user${index}@firm.example`).join('\n');
  const results = await Promise.all([gateway.cli(command, { stdin }), gateway.cli(command, { stdin })]);
  for (const { stderr } of results.filter(({ code }) => code !== 0)) expect(stderr).toContain('Run this one again');
  await gateway.run(command, stdin);
  const { body } = await (await searcher(gateway)).get('pasteaccount/user7@firm.example');
  expect(body).toMatchObject([{ Id: 'twice', EmailCount: 30_000 }]);
});

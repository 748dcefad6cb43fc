import { gzipSync } from 'node:zlib';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { parseAccount } from '../../src/domain/breaches/account.ts';
import { importAccounts } from '../../src/domain/breaches/import-accounts.ts';
import { accountKey } from '../../src/domain/breaches/keys.ts';
import { KEY_TABLES } from '../../src/domain/breaches/tables.ts';
import { operator } from '../../src/domain/caller.ts';
import { HOUR } from '../../src/domain/clock.ts';
import {
  BREACHES,
  everythingWritten,
  loadAccounts,
  loadCatalogue,
  loadPaste,
  searcher,
  storedKeys,
} from '../support/breaches.ts';
import { gatewayForSuite, gatewayForTest } from '../support/gateway.ts';

const [ANN, BO] = ['ann@firm.example', 'bo@firm.example'];
/** Every password in these tests has `hush` in it. This one is also a valid address. */
const LOOKALIKE = 'hush@hush.example';
const keysOf = (accounts) => accounts.map((account) => accountKey(parseAccount(account))).sort();
const many = (count) => Array.from({ length: count }, (_, n) => `user${n}@firm.example`);

describe('a file', () => {
  const gateway = gatewayForSuite();
  beforeAll(() => loadCatalogue(gateway));
  beforeEach(() =>
    gateway.domain.breaches.store.write(async ({ db }) => {
      for (const table of KEY_TABLES) await db.deleteFrom(table).execute();
    }),
  );

  async function load(kind, stdin, ...options) {
    const about = kind === 'paste' ? ['--source', 'Pastebin', '--id', 'p'] : ['--breach', 'Logs'];
    const result = await gateway.cli(['import', kind, '-', ...about, ...options], { stdin });
    expect(
      (result.stdout + result.stderr + (await everythingWritten(gateway))).match(/.{0,20}hush.{0,20}/)?.[0],
    ).toBeUndefined();
    return result;
  }

  test.each([
    ['a list', `${ANN}\r\n\r\n ${BO.toUpperCase()} \r\n${ANN}`],
    ['a gzipped list with a byte order mark', gzipSync(`\ufeff${ANN}\n${BO}`)],
    ['a list under a title and a header', `Export\n\nE-mail\n${ANN}\n${BO}`],
    ['a list of named addresses', `"Lee, Ann" <${ANN}>\nKay, Bo <${BO}>`],
    ['pairs', `${ANN}:hush:hush\n${BO}:${LOOKALIKE}`],
    ['pairs with other separators', `${ANN};hush,"\n${BO} ${LOOKALIKE}\n${ANN}|<${LOOKALIKE}>\n"${BO}"\t"hush"`],
    ['pairs of which one has no account', `${ANN}\thush\n\t${LOOKALIKE}\n${BO}\thush`],
    ['an indented list', `\t${ANN}\n\t${BO}`],
    ['pairs under a header', `email:password\n${ANN}:hush\n${BO}:hush`],
    [
      'pairs with a swapped line and a stray password',
      `${ANN}:hush\nhush:cy@firm.example\nhush\n${BO}:hush\n${BO}:hush`,
    ],
    ['a line of recipients', `"Lee, Ann" <${ANN}>; Bo Kay <${BO}>; ${ANN};`],
    ['an export with a title of its own', `id,username,Work Email,phone\n1,owl,${ANN},5550100\n2,lark,${BO},5550101`],
    ['a directory export', `Staff\nname;userPrincipalName;telephone\nAnn;${ANN};5550100\nBo;${BO};5550101`],
    ['a database table', `id\tc_password\tc_mail\n1\t${LOOKALIKE}\t${ANN}\n2\t${LOOKALIKE}\t${BO}`],
    ['pairs whose password is a column title', `${ANN},hush\n${BO},email`],
    [
      'a table with the password first',
      `Password,Email\n${LOOKALIKE},${ANN}\nhush,${LOOKALIKE},cy@firm.example\nhush,${BO}`,
    ],
    [
      'a table with a separator in the last cell',
      `email,password\n${ANN},hush,${LOOKALIKE}\n${BO},hush\nhush,cy@firm.example`,
    ],
    [
      'a spreadsheet',
      `Customers;;\n;;\nId;E-Mail Address;Note\n1;Ann Lee <${ANN}>;"hush\nhush"\n;;\n2;${BO};${LOOKALIKE}`,
    ],
  ])('of accounts may be %s', async (_, text) => {
    expect((await load('accounts', text)).stdout).toMatch(/^2 added/);
    expect(await storedKeys(gateway)).toEqual(keysOf([ANN, BO]));
  });

  test.each([
    [`owl:hush\n+1 (555) 010-0000:hush\n${ANN}:hush\nlark:${LOOKALIKE}`, [], ['owl', '15550100000', ANN]],
    ['owl\nlark\n', [], ['owl', 'lark']],
    ['username,password\nNight Owl,hush', [], ['night owl']],
    [`email,phone\n${ANN},555 0100`, ['--column', 'Phone'], ['5550100']],
    [`hush:${ANN}\n${LOOKALIKE}:${BO}`, ['--column', '2'], [ANN, BO]],
    [`1,"x,${LOOKALIKE},y",${ANN}\n2,2020-01-01 10:00:00,${BO}`, ['--column', '3'], [ANN, BO]],
    [`login,password\n${ANN},hush\n${BO},hush\nowl,hush`, [], [ANN, BO, 'owl']],
  ])('of accounts %j with %j gives %j', async (text, options, accounts) => {
    await load('accounts', text, ...options);
    expect(await storedKeys(gateway)).toEqual(keysOf(accounts));
  });

  test.each([`email,recovery\n${ANN},${BO}`, `${ANN};${BO}`])(
    '%j is told of the addresses that it left out',
    async (text) => {
      expect((await load('accounts', text)).stdout).toMatch(
        /^1 added.*\nColumn 2 holds addresses too.* --column 2\.\n$/,
      );
      await load('accounts', text, '--column', '2');
      expect(await storedKeys(gateway)).toEqual(keysOf([ANN, BO]));
    },
  );

  test('is reported on by line, never by content', async () => {
    expect(
      (
        await load('accounts', `email,phone,password\n${ANN},1,"hush\n${BO},1,hush"\nhush,2,hush\n${ANN},3,hush`)
      ).stdout.split('\n'),
    ).toEqual([
      '1 added, 0 changed, 1 unchanged, 1 skipped',
      '  line 4: the email address is missing or malformed',
      'To add the column "phone" too, import again with --column.',
      expect.stringContaining('Quotes join some lines into one row, first lines 2 to 3.'),
      '',
    ]);
  });

  test.each([
    `https://site.example/login:${ANN}:hush:hush`,
    `HTTPS://www.Site.example:8443/a?next=https://hush.example:8443/x:${ANN}:${LOOKALIKE}`,
    `https://site.example:${ANN}:${LOOKALIKE}`,
    `https://site.example:${ANN}:hush@x:12/hush`,
    `https://hush.name:hush@site.example/:${ANN}:hush`,
    `site.example:${ANN}:hush`,
    `site.example/a,b|${ANN}|hush`,
    `https://site.example/ ${ANN}:hush`,
    `https://site.example/login,${ANN},hush:${LOOKALIKE}:x`,
    `url:login:password\nhttps://site.example/:${ANN}:hush`,
    `Stolen\nPassword;Login;URL\n${LOOKALIKE};${ANN};https://hush:hush@site.example/hush`,
    `SOFT: Chrome\nURL: https://site.example/in\nUSER: ${ANN}\nPASS: ${LOOKALIKE}\n\nUSER: ${BO}\nPASS: hush`,
    `URL: android://x@app/\nUsername: ${BO}\nPassword: hush\n=====\nHost: site.example\nLogin: ${ANN}\nPassword: hush`,
    `website,email\nsite.example,${ANN}`,
  ])('of stealer logs %j gives one login', async (text) => {
    await load('stealer-logs', text);
    expect(await storedKeys(gateway)).toEqual([
      'firm.example ann',
      'firm.example ann site.example',
      `site.example ${ANN}`,
    ]);
  });

  test.each([
    `https://site.example/:owl:${LOOKALIKE}`,
    `https://site.example/:owl:${LOOKALIKE}:hush`,
    `https://site.example:1234:${LOOKALIKE}`,
    `https://first.last:${LOOKALIKE}:${ANN}:hush`,
    `first.last:${LOOKALIKE}`,
    `https://site.example/::${LOOKALIKE}`,
    `https://site.example/\t\t${LOOKALIKE}`,
    `https://site.example/:office/owl:${LOOKALIKE}`,
    `https://site.example/,${ANN},hush:${LOOKALIKE}:hush`,
    `first.last:${LOOKALIKE}:https://site.example`,
    `android://hush==@com.app.example/:${ANN}:hush`,
    `http://192.0.2.1/:${ANN}:hush`,
  ])('of stealer logs gives nothing for the line %j', async (line) => {
    expect((await load('stealer-logs', `${line}\nsite.example:${BO}:hush`)).stdout).toMatch(/^1 added, .* 1 skipped/);
  });

  test('of a paste gives its addresses, but none that stands as a password', async () => {
    const text = [
      `Write to <${ANN}>,${BO}.`,
      `${ANN}:${LOOKALIKE}`,
      `owl:${LOOKALIKE}`,
      `Password: ${LOOKALIKE}`,
      `https://site.example/:cy@firm.example:${LOOKALIKE}:x`,
      'Email:di@firm.example',
      `${BO} : ${LOOKALIKE}`,
      `${BO} | ${LOOKALIKE}`,
    ];
    await load('paste', text.join('\n'));
    expect(await storedKeys(gateway)).toEqual(['ann', 'bo', 'cy', 'di'].map((alias) => `firm.example ${alias}`));
  });

  test('of a paste gives every address of a wrapped list', async () => {
    const all = many(10);
    await load('paste', [all.slice(0, 3), all.slice(3, 6), all.slice(6)].map((line) => line.join(', ')).join(',\n'));
    expect(await storedKeys(gateway)).toEqual(keysOf(all));
  });

  test('of a paste gives whole addresses, whatever their letters and the script around them', async () => {
    await load('paste', `josé.lee@firm.example, bo@bücher.example, cy@firm.xn--p1ai, 联系${ANN}谢谢`);
    expect(await storedKeys(gateway)).toEqual(
      keysOf(['josé.lee@firm.example', 'bo@bücher.example', 'cy@firm.рф', ANN]),
    );
  });

  test.each([
    `${ANN};hush\n${ANN};hush\n${BO};${LOOKALIKE}`,
    `${ANN} hush\n${ANN} hush\n${BO} ${LOOKALIKE}`,
    `id,email,password\n1,${ANN},hush\n2,${ANN},hush\n3,${ANN},hush\n4,${BO},"${LOOKALIKE}"\n5,,${LOOKALIKE}`,
    `hush\t${ANN}\nhush\t${ANN}\n${LOOKALIKE}\t${BO}`,
  ])('of a paste that lists credentials as %j gives the accounts alone', async (text) => {
    await load('paste', text);
    expect(await storedKeys(gateway)).toEqual(keysOf([ANN, BO]));
  });

  test.each([
    ['accounts', '', 'This is not a list of accounts (it has no records).'],
    ['accounts', JSON.stringify([BREACHES.Shop], null, 2), 'This is not a list of accounts'],
    ['accounts', `${'A1'.repeat(20)}:12`, 'This is not a list of accounts'],
    ['accounts', 'owner,stars\nsomeone,12', 'This is not a list of accounts'],
    ['accounts', `https://site.example/:${ANN}:hush`, 'Name the column of the addresses with --column'],
    [
      'accounts',
      `hush:${ANN}\nhush:${BO}\n${LOOKALIKE}:${BO}`,
      'in most lines an email address stands where the password should',
    ],
    [
      'accounts',
      `email,password\nhush,${ANN}\nhush,${BO}\n${LOOKALIKE},${BO}`,
      'in most lines an email address stands',
    ],
    ['accounts', `${ANN}\n${'hush'.repeat(2 ** 19)}`, 'line 2: longer than the limit'],
    ['accounts', gzipSync(many(20_000).join(':hush\n')).subarray(0, -2000), 'damaged or incomplete gzip archive'],
    ['stealer-logs', `${ANN}:hush`, 'This is not a stealer log'],
    [
      'stealer-logs',
      `a.example:hush:${ANN}\na.example:hush:${BO}\na.example:${LOOKALIKE}:${BO}`,
      'in most lines an email address stands',
    ],
    ['paste', 'hush', 'This is not a paste with email addresses'],
  ])('that cannot be read as %s changes nothing and says why (%#)', async (kind, text, message) => {
    expect(await load(kind, text)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
    expect(await storedKeys(gateway)).toEqual([]);
  });

  test.each([
    ['accounts', ['--breach', 'Nope'], 'The catalogue has no breach named Nope.'],
    ['accounts', ['--column', 'Contact'], 'has no column "Contact"'],
    ['paste', ['--source', 'Elsewhere'], "A paste's source is one of Pastebin"],
    ['paste', ['--date', '01/02/2024'], '--date is an ISO 8601 day or time'],
    ['paste', ['--date', '202403010930'], '--date is an ISO 8601 day or time'],
  ])('is not read as %s with %j', async (kind, options, message) => {
    expect(await load(kind, ANN, ...options)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  });
});

describe('an import', () => {
  test('can be repeated, and adds to what is there', async () => {
    const gateway = await gatewayForTest();
    await loadCatalogue(gateway);
    await loadAccounts(gateway, 'Shop', [ANN]);
    expect(await loadAccounts(gateway, 'SHOP', [ANN])).toBe('0 added, 0 changed, 1 unchanged, 0 skipped');
    expect(await loadAccounts(gateway, 'Shop', [BO, ANN])).toBe('1 added, 0 changed, 1 unchanged, 0 skipped');
    expect(await storedKeys(gateway)).toEqual(keysOf([ANN, BO]));
    await loadPaste(gateway, 'p', ANN, '--title', 'Kept');
    await loadPaste(gateway, 'p', `${ANN} ${BO}`, '--date', '2020-01-01 10:00');
    expect((await (await searcher(gateway)).get(`pasteaccount/${ANN}`)).body).toEqual([
      { Source: 'Pastebin', Id: 'p', Title: 'Kept', Date: '2020-01-01T10:00:00Z', EmailCount: 2 },
    ]);
  });

  test('shows nothing until it has finished, and what a dead one left is swept away', async () => {
    const gateway = await gatewayForTest();
    await loadCatalogue(gateway);
    await loadAccounts(gateway, 'Forum', [ANN, ...many(6000)]);
    const user = await searcher(gateway);
    const dying = {
      read: () => [[ANN, ...many(1000)].map(parseAccount)],
      progress: {
        stage: () => undefined,
        advance: () => {
          throw new Error('Killed');
        },
      },
    };
    await expect(importAccounts(gateway.domain.breaches, operator, 'Shop', dying)).rejects.toThrow('Killed');
    expect((await storedKeys(gateway)).length).toBeGreaterThan(6001);
    expect(await user.breachesOf(ANN)).toEqual(['Forum']);

    expect(await loadAccounts(gateway, 'Shop', [ANN, ...many(1000)])).toMatch(/^1,001 added/);
    gateway.clock.advance(2 * HOUR);
    await gateway.runJobs();
    expect(await storedKeys(gateway)).toHaveLength(7002);
    expect(await user.breachesOf(ANN)).toEqual(['Forum', 'Shop']);
  });

  test('may run beside another of the same breach, and beside an opt-out', async () => {
    const gateway = await gatewayForTest();
    await loadCatalogue(gateway);
    const accounts = many(3000);
    await Promise.all([
      loadAccounts(gateway, 'Shop', accounts),
      loadAccounts(gateway, 'Shop', accounts),
      gateway.run(['opt-out', accounts[999]]),
    ]);
    const { body } = await (await searcher(gateway, { domains: ['firm.example'] })).get('breacheddomain/firm.example');
    expect(body).toEqual(
      Object.fromEntries(accounts.toSpliced(999, 1).map((email) => [email.split('@')[0], ['Shop']])),
    );
  });
});

import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { domainToUnicode } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAccount, parseEmail } from '../../src/domain/breaches/account.ts';
import { accountKey, accountKeyIn, loginKey, websiteLoginKey } from '../../src/domain/breaches/keys.ts';
import { readAccountLine } from '../../src/feeds/breaches/accounts.ts';
import { readLoginLine } from '../../src/feeds/breaches/stealer-logs.ts';
import { withScratchFolder } from '../../src/storage/scratch.ts';
import { SortedSet } from '../../src/storage/sorted-set.ts';

const textOf = (...pieces: string[]) => fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));
const password = textOf(...':;,|/@<>" \t', '://', '8080', 'hush', 'hush.example', 'hush@hush.example');
const email = fc
  .tuple(fc.stringMatching(/^[a-z0-9é][a-z0-9é.+_-]{0,20}$/), fc.constantFrom('firm.example', 'bücher.example'))
  .map((parts) => parts.join('@'));
const url = fc
  .tuple(
    fc.constantFrom('', 'https://'),
    fc.constantFrom('', ':8443'),
    fc.constantFrom('', '/', '/in?to=https://a.example:81/b'),
  )
  .map(([scheme, port, path]) => `${scheme}site.example${port}${path}`);

test('no password changes the account that a line gives', () => {
  fc.assert(
    fc.property(email, fc.constantFrom(...':;,|\t '), password, (address, separator, secret) => {
      expect(readAccountLine(address + separator + secret)).toEqual(parseEmail(address));
    }),
    { numRuns: 2000 },
  );
});

test('no password becomes the login or the website of a line', () => {
  fc.assert(
    fc.property(url, fc.oneof(email, fc.constantFrom('owl', '')), password, (address, login, secret) => {
      const reading = readLoginLine(`${address}:${login}:${secret}`);
      if (typeof reading !== 'string') expect(reading).toEqual({ website: 'site.example', email: parseEmail(login) });
      else expect(!parseEmail(login) || !address.endsWith('/')).toBe(true);
    }),
    { numRuns: 5000 },
  );
});

test('every spelling of an address has one key, by which an opt-out finds its logins', () => {
  fc.assert(
    fc.property(email, (address) => {
      const account = parseEmail(address);
      const key = accountKey(account);
      expect(
        accountKey(
          parseAccount(` ${account.alias}@${domainToUnicode(account.domain)} `.toUpperCase().normalize('NFD')),
        ),
      ).toBe(key);
      expect(accountKeyIn.breach_logins(loginKey(account, 'site.example'))).toBe(key);
      expect(accountKeyIn.breach_website_logins(websiteLoginKey(account, 'site.example'))).toBe(key);
    }),
  );
});

test('a sorted set gives each line once and in order, however its runs fall', async () => {
  const line = fc
    .tuple(fc.stringMatching(/^[abé]{1,3}$/), fc.constantFrom(1, 9000))
    .map(([text, times]) => text.repeat(times));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(line)), fc.integer({ min: 1, max: 200_000 }), (batches, runCharacters) =>
      withScratchFolder(join(tmpdir(), 'hexgate-test-sorted-set'), async (folder) => {
        const set = new SortedSet(folder, 'set', runCharacters);
        for (const batch of batches) await set.add(batch);
        const lines = [];
        for await (const part of set.read()) lines.push(...part);
        expect(lines).toEqual([...new Set(batches.flat())].sort());
      }),
    ),
    { numRuns: 30 },
  );
});

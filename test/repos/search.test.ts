import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { rebuildSearchIndex } from '../../src/domain/repos/changes.ts';
import { errorsOf, gatewayForSuite, gatewayForTest } from '../support/gateway.ts';
import { importRepos, list, listed, namesByCursor, namesIn, ROOMY } from './samples.ts';

describe('search', () => {
  const gateway = gatewayForSuite({ env: ROOMY });
  const descriptions = {
    german: 'Die große\u00A0STRASSE',
    greek: 'ΟΔΟΣΤΡΩΜΑ',
    turkish: 'İstanbul rehberi',
    russian: 'Быстрый Сервер',
    chinese: '这是一个没有任何空格的很长的中文项目描述文字',
    french: 'Cafe\u0301 😎',
    signs: '100% of "C++" AND it\'s a\\b*',
  };
  beforeAll(() =>
    importRepos(
      gateway,
      Object.entries(descriptions).map(([name, description], at) => listed(at + 1, `o/${name}`, { description })),
    ),
  );

  test.each([
    ['GROSSE straße', ['german']],
    ['οδος', ['greek']],
    ['istanbul', ['turkish']],
    ['сЕРВ', ['russian']],
    ['中', ['chinese']],
    ['一个没有任何空格的很长的中文项目', ['chinese']],
    ['一个没有任何空格的很长的中文项文', []],
    ['CAFÉ', ['french']],
    ['😎', ['french']],
    ['%', ['signs']],
    ['_', []],
    ['"c++" and', ['signs']],
    ["it's a\\b*", ['signs']],
    ['of 100%', []],
    ['german die', []],
    ['e s', ['german']],
    [' of ', ['signs']],
    ['rehberi ', []],
  ])('for %s is literal, in any case and script', async (search, names) => {
    expect(await namesIn(gateway, { search })).toEqual(names);
  });

  test('weighs so much that an operation may hold 12, but many plain listings', async () => {
    const lists = (count, search) => {
      const fields = Array.from({ length: count }, (_, at) => `list${at}: repos(search: $search) { totalCount }`);
      return gateway.graphql(`query ($search: String) { ${fields.join(' ')} }`, { search });
    };
    expect((await lists(12, 'istanbul')).data.list11).toEqual({ totalCount: 1 });
    expect((await lists(13, null)).data.list12).toEqual({ totalCount: 7 });
    expect(errorsOf(await lists(13, 'istanbul'))).toMatchObject([{ code: 'QUERY_TOO_COMPLEX' }]);
  });
});

test('any search, language, order and page agrees with filtering the whole list', async () => {
  const gateway = await gatewayForTest({ env: ROOMY });
  const text = (maxLength) => fc.string({ unit: fc.constantFrom(...'aaaaAbbBяЯ😎  %\'"\\:'), maxLength, size: 'max' });
  const repos = fc.sample(text(40), 900).map((description, at) =>
    listed(at + 1, `o/r${at}`, {
      // The lowest ids come last in every order, so a look at the head of the list finds no `tail`.
      description: `${at < 350 ? 'tail' : ''}${description}`.trim(),
      language: ['Go', 'Go', 'Vim Script', ''][at % 4],
    }),
  );
  await importRepos(gateway, repos);
  const excerpt = fc
    .tuple(fc.constantFrom(...repos), fc.nat(5), fc.nat(30))
    .map(([{ description }, start, length]) => [...description].slice(start, start + length).join(''));
  const matching = (search, language) =>
    repos
      .filter((repo) => !search.trim() || repo.description.toLowerCase().includes(search.toLowerCase()))
      .filter((repo) => !language || repo.language.toLowerCase() === language)
      .toReversed();

  await fc.assert(
    fc.asyncProperty(
      fc.oneof(text(3), excerpt, fc.constant('tail')),
      fc.constantFrom('', '', 'go', 'vim script'),
      fc.constantFrom('trending', 'new', 'top'),
      fc.constantFrom(0, 0, 7, 400),
      async (search, language, sort, offset) => {
        const expected = matching(search, language);
        expect(await list(gateway, { search, language, sort, offset })).toEqual({
          data: expected.slice(offset, offset + 30),
          meta: { total: expected.length, limit: 30, offset },
        });
      },
    ),
    { numRuns: 200 },
  );
  for (const search of ['tail', 'a b']) {
    expect(await namesByCursor(gateway, { search, first: 100 })).toEqual(matching(search, '').map(({ name }) => name));
  }
}, 30_000);

test('search and totals follow a changed description and language', async () => {
  const gateway = await gatewayForTest();
  const totals = () =>
    Promise.all(
      [{}, { search: 'old' }, { search: 'new' }, { language: 'go' }, { language: 'zig' }].map(
        async (query) => (await list(gateway, query)).meta.total,
      ),
    );
  await importRepos(gateway, 'repo,description,language\na/b,old,Go');
  expect(await totals()).toEqual([1, 1, 0, 1, 0]);
  await importRepos(gateway, 'repo,description,language\na/b,new,Zig');
  expect(await totals()).toEqual([1, 0, 1, 0, 1]);
});

test('a rebuilt index finds what the rows hold', async () => {
  const gateway = await gatewayForTest();
  await importRepos(gateway, 'repo,description\na/b,kept\nc/d,before');
  const { repos } = gateway.domain;
  await repos.store.write(({ db }) =>
    db.updateTable('repos').set({ search_text: 'after' }).where('name', '=', 'd').execute(),
  );
  await rebuildSearchIndex(repos);
  const totals = ['kept', 'before', 'after'].map(async (search) => (await list(gateway, { search })).meta.total);
  expect(await Promise.all(totals)).toEqual([1, 0, 1]);
});

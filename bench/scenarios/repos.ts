import type { Bench, Contender } from '../support/bench.ts';
import { compare, verdict } from '../support/compare.ts';
import { type Call, graphqlCall, send } from '../support/load.ts';
import { COMMON_WORDS, LANGUAGES, loadRepos, selectiveWords } from '../support/repos.ts';

/** More pages than the server keeps, so that each one is read from the store. */
const CURSORS = 3000;
const PAGE = `query ($after: String, $first: Int) {
  repos(sort: TOP, first: $first, after: $after) { totalCount nodes { owner name stars } pageInfo { endCursor } }
}`;

const listCall = (query: Record<string, string>): Call => ({ path: `/api/v1/repos?${new URLSearchParams(query)}` });

/** Pages from the middle of the list on, where nearly all votes tie. */
async function deepPages({ url }: Contender, count: number): Promise<Call[]> {
  let after: string | undefined;
  const advance = async (first: number): Promise<void> => {
    after = (await (await send(url, graphqlCall(PAGE, { after, first }))).json()).data.repos.pageInfo.endCursor;
  };
  for (let passed = 0; passed < count / 2; passed += 100) await advance(100);
  const calls: Call[] = [];
  while (calls.length < Math.min(CURSORS, count / 3)) {
    calls.push(graphqlCall(PAGE, { after, first: 20 }));
    await advance(1);
  }
  return calls;
}

/** Their exact totals cost as much as they have matches, once. */
async function timeBroadSearches({ url }: Contender): Promise<void> {
  const [word, second] = COMMON_WORDS;
  console.log('\n| Search | Matches | First time, ms | Another page, ms |\n|---|--:|--:|--:|');
  for (const search of ['e', 'vk', word, `${word} ${second}`]) {
    const timed = async (offset: string) => {
      const began = performance.now();
      const { meta } = await (await send(url, listCall({ search, offset }))).json();
      return { total: meta.total, ms: (performance.now() - began).toFixed(1) };
    };
    const [first, next] = [await timed('0'), await timed('30')];
    console.log(`| ${search} | ${first.total.toLocaleString('en')} | ${first.ms} | ${next.ms} |`);
  }
}

async function measureAt(bench: Bench, count: number) {
  const { seconds, megabytes } = await loadRepos(bench, count);
  const size = `${count.toLocaleString('en')} repositories`;
  console.log(`\nImported ${size} in ${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB.`);
  const hexgate = await bench.startHexgate();
  const rateOf = async (work: string, calls: Call[]): Promise<number> =>
    (await compare(bench, { title: `${work}, ${size}`, calls, hexgate })).get(hexgate)?.rate ?? Number.NaN;
  await timeBroadSearches(hexgate);
  const searches = selectiveWords(bench).map((search) => listCall({ search }));
  const search = await rateOf('Search for a selective word', searches);
  return { hexgate, search, pages: await rateOf('Deep pages by cursor', await deepPages(hexgate, count)) };
}

export default async function repos(bench: Bench): Promise<void> {
  const small = await measureAt(bench, 100_000 * bench.scale);
  const limits = [await bench.startPeer('node:http', 'bare')];
  await compare(bench, {
    title: '/api/v1/repos, any sort and language',
    calls: ['trending', 'new', 'top'].flatMap((sort) => LANGUAGES.map((language) => listCall({ sort, language }))),
    hexgate: small.hexgate,
    limits,
    targets: [{ against: limits, ratio: 0.5 }],
  });

  const large = await measureAt(bench, 1_000_000 * bench.scale);
  verdict('Search at ten times the size, times as long', small.search / large.search, { atMost: 3 });
  verdict('Deep pages at ten times the size, times as long', small.pages / large.pages, { atMost: 3 });
}

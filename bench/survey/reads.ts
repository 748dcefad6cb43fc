import { readdir } from 'node:fs/promises';
import type { GraphQLObjectType, GraphQLSchema } from 'graphql';
import { addressAt } from '../support/breaches.ts';
import { tonAddressAt } from '../support/everything.ts';
import { COMMON_WORDS } from '../support/repos.ts';
import { ACCOUNT_ON_DOMAIN, DOMAIN, member, REDIRECT_URI } from './crowd.ts';
import type { Data } from './data.ts';
import { pathsFrom } from './documents.ts';
import type { Turn, Values } from './turn.ts';

/** These need what a write has made, so the writes time them. */
const AFTER_A_WRITE = /\/auth\/(oidc|oauth2\/logos)\//;
/** These are there to say that their parameter is missing. */
const INCOMPLETE = /^GET \/(range|api\/v3\/(\w+account|breacheddomain|stealerlogs\w+))$/;
const MOVED: Record<string, number> = { 'GET /reference/static/index.html': 302 };
const [ASSET] = await readdir(new URL('../../dist/web/assets', import.meta.url));
const WILDCARDS: Values = {
  'GET /assets/*': ASSET,
  'GET /v2/*': 'event-types',
  'GET /reference/static/*': 'swagger-ui.css',
};
/** Optional arguments that change how a root field reads. */
const FILTERS: Record<string, string[][]> = {
  breaches: [['search']],
  repos: [['search'], ['sort', 'language'], ['search', 'language']],
  users: [['search']],
  oauthClients: [['status']],
};

/** A value for each argument and parameter. Where it can, it differs from call to call, so that no cache helps. */
function valuesFor(data: Data): Values {
  const any = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)] as Item;
  const { coin, address } = any(data.miners);
  const { clientId } = member(1);
  return {
    coin,
    slug: coin,
    address,
    worker: 'rig-1',
    scheme: 'pps',
    prefix: any(data.prefixes),
    domain: DOMAIN,
    name: any(data.breaches),
    account: addressAt(Math.floor((Math.random() * data.accountCount) / 100)),
    search: any(data.words),
    sort: 'TOP',
    language: 'Rust',
    status: 'APPROVED',
    clientId,
    request: `client_id=${clientId}&redirect_uri=${REDIRECT_URI}&scope=PROFILE_READ&code_challenge=${'a'.repeat(43)}`,
  };
}

export async function timeRestReads(turn: Turn, data: Data, routes: readonly string[]): Promise<void> {
  for (const route of routes.filter((name) => name.startsWith('GET') && !AFTER_A_WRITE.test(name))) {
    const values = valuesFor(data);
    if (route.includes('stealerlogs')) values.account = ACCOUNT_ON_DOMAIN;
    await turn.rest(route, {
      values: { ...values, '*': WILDCARDS[route] },
      query: `time_range=month&address=${tonAddressAt(turn.id)}&query={__typename}&${values.request}`,
      status: INCOMPLETE.test(route) ? 400 : MOVED[route],
    });
  }
  await turn.rest('GET /api/v1/repos (common word)', { query: `search=${COMMON_WORDS[turn.id % 20]}` });
}

export async function timeQueries(turn: Turn, data: Data, schema: GraphQLSchema): Promise<void> {
  for (const path of pathsFrom(schema.getQueryType() as GraphQLObjectType)) {
    const dotted = path.map(({ name }) => name).join('.');
    for (const optional of [[], ...(FILTERS[dotted] ?? [])]) {
      const values = valuesFor(data);
      if (dotted.startsWith('detectAddress')) values.address = tonAddressAt(turn.id);
      if (dotted.startsWith('viewer.domain')) values.name = DOMAIN;
      if (dotted === 'exposure') values.account = ACCOUNT_ON_DOMAIN;
      if (dotted === 'users') values.search = 'member1';
      await turn.query(path, values, optional);
    }
  }
}

import { hash } from 'node:crypto';
import { publishedBreach } from '../../support/catalogue.ts';
import type { Client } from './client.ts';
import { times } from './dice.ts';
import { type Scene, shareOf } from './scene.ts';

interface Import {
  /** How many records take about as long to load as this many accounts. */
  size(rows: number): number;
  args(tag: string): string[];
  /** `size` records that no file with another tag has. */
  file(tag: string, size: number, scene: Scene): string;
  /** How many of them the API shows. */
  count(client: Client, tag: string, scene: Scene): Promise<number>;
  /** Whether it shows all at once. */
  isAtomic?: boolean;
}

const lines = (size: number, line: (index: number) => string) => `${times(size, line).join('\n')}\n`;
const ownData = (client: Client, query: string, { admin }: Scene) =>
  client.data(query, {}, { ...admin.headers, 'svc-api-key': admin.key });
const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
const prefixesOf = (tag: string) => times(16, (index) => `${hash('sha1', tag).slice(0, 4)}${index.toString(16)}`);

/** Every import. Those of accounts need the operator to have vouched for the domain `TAG.example`. */
export const IMPORTS: Record<string, Import> = {
  breaches: {
    size: (rows) => rows / 50,
    args: () => [],
    file: (tag, size) =>
      JSON.stringify(times(size, (index) => publishedBreach(`${tag}n${index}`, { Domain: `${tag}.example` }))),
    count: async (client, tag) => (await client.get(`/api/v3/breaches?domain=${tag}.example`)).body.length,
  },
  accounts: {
    size: (rows) => rows * 4,
    args: () => ['--breach', 'Shop'],
    file: (tag, size) => lines(size, (index) => `user${index}@${tag}.example`),
    count: async (client, tag, scene) =>
      (await ownData(client, `{ domainExposure(domain: "${tag}.example") { aliases { totalCount } } }`, scene))
        .domainExposure.aliases.totalCount,
    isAtomic: true,
  },
  'stealer-logs': {
    size: (rows) => rows,
    args: () => ['--breach', 'Logs'],
    file: (tag, size) =>
      lines(size, (index) => `https://site${index % 50}.example/login:user${index}@${tag}.example:secret`),
    // The search of stealer logs by domain allows too few requests, so one login stands for those of every address.
    async count(client, tag, scene) {
      const query = `{ domainExposure(domain: "${tag}.example") { aliases { totalCount } }
        exposure(account: "user0@${tag}.example") { stealerWebsites } }`;
      const { domainExposure, exposure } = await ownData(client, query, scene);
      return domainExposure.aliases.totalCount * exposure.stealerWebsites.length;
    },
    isAtomic: true,
  },
  paste: {
    size: (rows) => rows * 4,
    args: (tag) => ['--source', 'Pastebin', '--id', tag],
    file: (tag, size) => lines(size, (index) => `mail paster${index}@${tag}.example today`),
    async count(client, tag, scene) {
      const { exposure } = await ownData(
        client,
        `{ exposure(account: "paster0@${tag}.example") { pastes { emailCount } } }`,
        scene,
      );
      return sum(exposure.pastes.map(({ emailCount }) => emailCount));
    },
    isAtomic: true,
  },
  passwords: {
    size: (rows) => rows * 4,
    args: () => [],
    file(tag, size) {
      const prefixes = prefixesOf(tag);
      return lines(size, (index) => `${prefixes[index % prefixes.length]}${hash('sha1', `${index}`).slice(5)}:1`);
    },
    async count(client, tag) {
      const ranges = await Promise.all(prefixesOf(tag).map((prefix) => client.get(`/range/${prefix}`)));
      return sum(ranges.flatMap(({ body }) => body.match(/(?<=:)\d+/g) ?? []).map(Number));
    },
  },
  mining: {
    size: (rows) => rows * 4,
    args: () => [],
    file: (tag, size) => lines(size, (index) => JSON.stringify(shareOf(`${tag}miner`, `rig${index % 20}`))),
    count: async (client, tag) =>
      (await client.data(`{ miner(coin: "ore", address: "${tag}miner") { summary { acceptedShares } } }`)).miner
        ?.summary.acceptedShares ?? 0,
  },
  repos: {
    size: (rows) => rows / 5,
    args: () => [],
    file: (tag, size) =>
      `url,description,language\n${lines(size, (index) => `https://code.example/${tag}/r${index},Tool ${index},${tag}`)}`,
    count: async (client, tag) =>
      (await client.data(`{ repos(language: "${tag}", search: "tool") { totalCount } }`)).repos.totalCount,
  },
  'oauth-clients': {
    size: (rows) => rows / 50,
    args: () => [],
    file: (tag, size, { users }) =>
      JSON.stringify(
        times(size, (index) => ({
          clientId: `${tag}-${index}`,
          name: tag,
          owner: users[index % users.length].email,
          redirectUris: ['https://app.example/back'],
          secret: 'an-old-secret',
          status: 'pending',
        })),
      ),
    async count(client, tag, { admin }) {
      const query =
        'query ($after: String) { oauthClients(first: 100, after: $after) { nodes { name } pageInfo { endCursor } } }';
      let [count, after] = [0, undefined];
      do {
        const { nodes, pageInfo } = (await client.data(query, { after }, admin.headers)).oauthClients;
        count += nodes.filter(({ name }) => name === tag).length;
        after = pageInfo.endCursor;
      } while (after);
      return count;
    },
  },
};

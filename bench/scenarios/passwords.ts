import { rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Bench, Contender } from '../support/bench.ts';
import { compare, median, verdict } from '../support/compare.ts';
import type { Call } from '../support/load.ts';
import { type Corpus, writeCorpus } from '../support/passwords.ts';
import { seededRandom } from '../support/random.ts';

const RANGES = 10_000;

function startNginx(bench: Bench, name: string, root: string, gzip: 'on' | 'off'): Promise<Contender> {
  return bench.start(name, async (port) => {
    const config = join(bench.folder, `nginx-${port}.conf`);
    const tempPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (kind) => `${kind}_temp_path ${bench.folder}/nginx;`,
    );
    await writeFile(
      config,
      `daemon off; master_process off; pid ${config}.pid; error_log stderr crit; events {}
       http {
         ${tempPaths.join(' ')}
         access_log off; sendfile on; tcp_nopush on; keepalive_requests 1000000;
         default_type text/plain; gzip ${gzip}; gzip_types text/plain;
         server { listen 127.0.0.1:${port}; root ${root}; }
       }`,
    );
    return ['/usr/sbin/nginx', '-e', 'stderr', '-c', config];
  });
}

/** Each round imports into a new SQLite store. The time includes the start of the process. */
async function timeImport(bench: Bench, corpus: Corpus, order: 'sorted' | 'unsorted', target: number): Promise<void> {
  const runs = [];
  for (let round = 0; round < bench.rounds; round++) {
    const data = join(bench.folder, 'import');
    const moreEnv = { HEXGATE_DATA: data, HEXGATE_DATABASE_URL: undefined };
    const run = await bench.command(['import', 'passwords', corpus[order]], { moreEnv });
    runs.push({ ...run, bytes: (await stat(join(data, 'passwords.sqlite'))).size });
    await rm(data, { recursive: true });
  }
  const title = `import passwords, ${order}`;
  verdict(`${title}, hashes a second`, corpus.hashes / median(runs.map((run) => run.seconds)), { atLeast: target });
  verdict(`${title}, peak MB`, median(runs.map((run) => run.megabytes)), { atMost: 400 });
  verdict(`${title}, bytes a hash`, median(runs.map((run) => run.bytes)) / corpus.hashes, { atMost: 22 });
}

export default async function passwords(bench: Bench): Promise<void> {
  const corpus = await writeCorpus(bench.folder, Math.ceil(RANGES * bench.scale));
  console.log(`\n### import passwords, ${corpus.hashes.toLocaleString('en')} hashes\n`);
  await timeImport(bench, corpus, 'sorted', 1_500_000);
  await timeImport(bench, corpus, 'unsorted', 500_000);

  await bench.command(['import', 'passwords', corpus.sorted]);
  const hexgate = await bench.startHexgate();
  const nginx = await startNginx(bench, 'nginx, gzip on', corpus.root, 'on');
  const limit = await startNginx(bench, 'nginx, uncompressed', corpus.root, 'off');
  const random = seededRandom();
  const paths = corpus.prefixes.map(() => `/range/${corpus.prefixes[Math.floor(random() * corpus.prefixes.length)]}`);
  const callsWith = (headers: Record<string, string>): Call[] => paths.map((path) => ({ path, headers }));

  const gzip = { 'accept-encoding': 'gzip' };
  const rates = await compare(bench, {
    title: '/range, gzip',
    calls: callsWith(gzip),
    hexgate,
    peers: [nginx],
    limits: [limit],
    targets: [{ against: [nginx], ratio: 10 }],
  });
  await compare(bench, {
    title: '/range, padded',
    calls: callsWith({ ...gzip, 'add-padding': 'true' }),
    hexgate,
    peers: [nginx],
    essence: (body) => body.split('\r\n').filter((line) => !line.endsWith(':0')),
    targets: [{ against: [nginx], ratio: 2 }],
  });
  // nginx compresses only for a client that asks, so its rate with `gzip on` comes from the first comparison.
  const plain = await compare(bench, {
    title: '/range, uncompressed',
    calls: callsWith({ 'accept-encoding': 'identity' }),
    hexgate,
    peers: [limit],
  });
  const ratio = Number(plain.get(hexgate)?.rate) / Number(rates.get(nginx)?.rate);
  verdict(`/range, uncompressed, times ${nginx.name}`, ratio, { atLeast: 2 });
}

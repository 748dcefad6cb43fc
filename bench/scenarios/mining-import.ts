import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BUCKET_MS } from '../../src/domain/mining/buckets.ts';
import type { Bench } from '../support/bench.ts';
import { median, verdict } from '../support/compare.ts';
import { type MiningData, miningData, poolEvents, shareCount, shareOf, WORKERS } from '../support/mining.ts';

const PARSER = fileURLToPath(new URL('../peers/parse-lines.js', import.meta.url));

/** In the order of time, with one line for each worker and bucket: the worst case, in which no two lines fold. */
function* shareLog({ miners, buckets }: MiningData): Generator<string> {
  const lines = (events: object[]): string => `${events.map((event) => JSON.stringify(event)).join('\n')}\n`;
  yield lines(poolEvents());
  for (const bucket of buckets) {
    for (const rig of WORKERS.keys()) {
      yield lines(
        miners.map((miner) =>
          shareOf(miner, rig, bucket * BUCKET_MS + (miner.number % 600) * 1000, shareCount(miner, rig, bucket)),
        ),
      );
    }
  }
}

export default async function miningImport(bench: Bench): Promise<void> {
  const file = join(bench.folder, 'shares');
  await writeFile(file, shareLog(miningData(bench.scale)));
  const runs = [];
  for (let round = 0; round < bench.rounds; round++) {
    const folder = join(bench.folder, 'imported');
    const parsed = await bench.time([PARSER, file]);
    const imported = await bench.command(['import', 'mining', file], {
      moreEnv: { HEXGATE_DATA: folder, HEXGATE_DATABASE_URL: undefined },
    });
    await rm(folder, { recursive: true });
    runs.push({
      parsing: Number(parsed.stdout) / parsed.seconds,
      importing: Number(parsed.stdout) / imported.seconds,
      megabytes: imported.megabytes,
    });
  }
  const [parsing, importing] = [median(runs.map((run) => run.parsing)), median(runs.map((run) => run.importing))];
  console.log('\n### import mining\n\n| Program | Lines/s |\n|---|--:|');
  console.log(
    `| Hexgate | ${Math.round(importing).toLocaleString('en')} |\n| Parsing alone | ${Math.round(parsing).toLocaleString('en')} |`,
  );
  verdict('import mining, times parsing alone', importing / parsing, { atLeast: 0.33 });
  verdict('import mining, peak MB', Math.max(...runs.map((run) => run.megabytes)), { atMost: 500 });
}

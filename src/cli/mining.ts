import { setFlagsFromString } from 'node:v8';
import { operator } from '../domain/caller.ts';
import { SECOND } from '../domain/clock.ts';
import { importEvents } from '../domain/mining/ingest/file.ts';
import { readLines } from '../feeds/text.ts';
import type { Commands, SyncOptions } from './commands.ts';

interface MiningcoreOptions extends SyncOptions {
  readonly config?: string;
  readonly coins?: string;
  readonly pool?: string[];
  readonly writeThresholds?: boolean;
}

async function syncMiningcore(commands: Commands, options: MiningcoreOptions): Promise<void> {
  // Loaded here, so that the other commands start without PostgreSQL's driver.
  const { readConfig } = await import('../feeds/miningcore/config.ts');
  const { MiningcoreDatabase } = await import('../feeds/miningcore/database.ts');
  const { MiningcoreFollower } = await import('../feeds/miningcore/follower.ts');
  const { from, follow, pool: pools, writeThresholds } = options;
  const config = options.config ? await readConfig(options.config, options.coins) : undefined;
  const database = new MiningcoreDatabase(from);
  const follower = new MiningcoreFollower(database, { pools, config, writeThresholds });
  const feed = pools ? `sync miningcore --pool ${pools.join(' ')}` : 'sync miningcore';
  await commands
    .sync({ feed, follow, everyMs: 5 * SECOND }, (domain, progress, signal) =>
      follower.pass(domain.mining, progress, signal),
    )
    .finally(() => database.close());
}

export function addMiningCommands(commands: Commands): void {
  commands
    .group('import')
    .command('mining <file>')
    .description('Mining events, one JSON object a line. Only what is new in the file is counted')
    .action((file: string) => {
      // One collection that finds a miner's cells alive makes V8 put all later cells in old memory, which doubles the heap.
      setFlagsFromString('--no-allocation-site-pretenuring');
      // By default V8 lets the heap grow to four times what is alive, which buys no speed here.
      setFlagsFromString('--heap-growing-percent=100');
      return commands.importFile(file, (domain, input) => importEvents(domain.mining, operator, readLines(input)));
    });

  commands
    .syncCommand('miningcore', "the postgres:// URL of Miningcore's database")
    .description("Work, blocks, balances and payouts, from Miningcore's database")
    .option('--config <file>', "take the pools' settings from Miningcore's config.json")
    .option('--coins <file>', "Miningcore's coins.json, if it is not beside the config")
    .option('--pool <ids...>', 'only these pools, each as ID, or as ID=COIN to choose its slug')
    .option('--write-thresholds', 'write payout thresholds that are changed here to miner_settings')
    .action((options: MiningcoreOptions) => syncMiningcore(commands, options));
}

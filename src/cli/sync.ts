import { HOUR, SECOND } from '../domain/clock.ts';
import { mirrorCatalogue } from '../feeds/breach-sync.ts';
import { readConfig } from '../feeds/miningcore/config.ts';
import { MiningcoreDatabase } from '../feeds/miningcore/database.ts';
import { MiningcoreFollower } from '../feeds/miningcore/follower.ts';
import type { Commands } from './commands.ts';

interface SyncOptions {
  from: string;
  follow?: boolean;
}

interface MiningcoreOptions extends SyncOptions {
  config?: string;
  coins?: string;
  pool?: string[];
  writeThresholds?: boolean;
}

async function syncMiningcore(commands: Commands, options: MiningcoreOptions): Promise<void> {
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

export function addSyncCommands(commands: Commands): void {
  commands
    .syncCommand('breaches', 'the base URL of a server that answers /api/v3/breaches')
    .description('The breach catalogue, from any server that publishes one')
    .action(({ from, follow }: SyncOptions) =>
      commands.sync({ feed: 'sync breaches', follow, everyMs: HOUR }, (domain, _, signal) =>
        mirrorCatalogue(domain, from, signal),
      ),
    );

  commands
    .syncCommand('miningcore', "the postgres:// URL of Miningcore's database")
    .description("Work, blocks, balances and payouts, from Miningcore's database")
    .option('--config <file>', "take the pools' settings from Miningcore's config.json")
    .option('--coins <file>', "Miningcore's coins.json, if it is not beside the config")
    .option('--pool <ids...>', 'only these pools, each as ID, or as ID=COIN to choose its slug')
    .option('--write-thresholds', 'write payout thresholds that are changed here to miner_settings')
    .action((options: MiningcoreOptions) => syncMiningcore(commands, options));
}

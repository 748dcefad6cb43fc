import { ChangeNotices, type TopicTable } from './change-notices.ts';
import { type CounterLocation, type Counters, openCounters } from './counters.ts';
import type { Database, Engine } from './engine.ts';
import { type FormatTable, type Migration, migrate } from './migrations.ts';
import { Store } from './store.ts';

export interface StorageLocation extends CounterLocation {
  /** Holds the SQLite files, and scratch space under either engine. */
  readonly dataFolder: string;
  /** Reads SQLite files through memory maps. That speeds up a server's scattered reads, and does nothing for a scan. */
  readonly mapsFiles?: boolean;
}

export interface OpenStore {
  readonly service: string;
  readonly migrations: readonly Migration[];
  readonly store: Store<unknown>;
}

export interface Storage {
  readonly dataFolder: string;
  readonly counters: Counters;
  readonly opened: readonly OpenStore[];
  /** Migrates a service's tables and opens them. */
  open<Tables>(service: string, migrations: readonly Migration[]): Promise<Store<Tables>>;
  /** Catches up with other processes' writes. Rejects if the database does not answer. */
  poll(): Promise<void>;
  readonly withSnapshot: Database['withSnapshot'];
  readonly troubleIn: Database['troubleIn'];
  close(): Promise<void>;
}

/** Each engine's driver loads only where it is used, to keep the start short. */
async function connect({ dataFolder, databaseUrl, mapsFiles = false }: StorageLocation): Promise<Database> {
  return databaseUrl === undefined
    ? (await import('./sqlite.ts')).openSqlite(dataFolder, mapsFiles)
    : (await import('./postgres.ts')).openPostgres(databaseUrl);
}

export async function openStorage(location: StorageLocation): Promise<Storage> {
  const database = await connect(location);
  const counters = await openCounters(location);
  const opened: OpenStore[] = [];
  const followed: ChangeNotices[] = [];
  return {
    dataFolder: location.dataFolder,
    counters,
    opened,
    async open<Tables>(service: string, migrations: readonly Migration[]) {
      const engine = await database.engineFor<unknown>(service);
      await migrate(engine as Engine<FormatTable>, service, migrations);
      const notices = new ChangeNotices(engine as Engine<TopicTable>);
      followed.push(notices);
      const store = new Store(service, engine, notices);
      opened.push({ service, migrations, store });
      return store as Store<Tables>;
    },
    async poll() {
      await Promise.all(followed.map((notices) => notices.poll()));
    },
    withSnapshot: database.withSnapshot,
    troubleIn: database.troubleIn,
    async close() {
      for (const notices of followed) notices.stop();
      await Promise.all([database.close(), counters.close()]);
    },
  };
}

import type BetterSqlite3 from 'better-sqlite3';
import type { CompiledQuery } from 'kysely';
import type { Engine } from './engine.ts';
import { toBindings } from './sqlite-connection.ts';

interface Read {
  run(): void;
  reject(error: unknown): void;
}

/** The driver makes every column's name anew for each row, which costs more than finding a row by its key. */
function rowReader<Row>(statement: BetterSqlite3.Statement<unknown[], unknown[]>): (bindings: unknown[]) => Row[] {
  const names = statement
    .raw()
    .columns()
    .map(({ name }) => name);
  const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
  return (bindings) =>
    statement.all(bindings).map((values) => {
      const row = { ...blank };
      for (let at = 0; at < names.length; at++) row[names[at] as string] = values[at];
      return row as Row;
    });
}

/**
 * Prepared reads. Those of one turn of the event loop run together at its end, and share the system calls that lock
 * the file. Each still begins after it was asked for, so it sees every write that had committed by then.
 */
export function preparedReads(reader: BetterSqlite3.Database): Engine<unknown>['prepare'] {
  let waiting: Read[] = [];
  const runEach = (reads: readonly Read[]): void => {
    for (const read of reads) {
      try {
        read.run();
      } catch (error) {
        read.reject(error);
      }
    }
  };
  const runTogether = reader.transaction(runEach);

  function flush(): void {
    const reads = waiting;
    waiting = [];
    try {
      (reads.length > 1 ? runTogether : runEach)(reads);
    } catch (error) {
      for (const { reject } of reads) reject(error);
    }
  }

  return <Row>({ sql }: CompiledQuery<Row>) => {
    let all: ((bindings: unknown[]) => Row[]) | undefined;
    return (parameters: unknown[]) =>
      new Promise<Row[]>((resolve, reject) => {
        const run = (): void => {
          all ??= rowReader(reader.prepare(sql));
          resolve(all(toBindings(parameters)));
        };
        if (waiting.push({ run, reject }) === 1) setImmediate(flush);
      });
  };
}

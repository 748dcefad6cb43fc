// Times every route, field and command, one call at a time, and lists them by cost. It has no peers: run it at several
// scales and on both engines (BENCH_DATABASE_URL), and look for what grows or stands out.
import { deepStrictEqual } from 'node:assert';
import { readFile } from 'node:fs/promises';
import { buildSchema } from 'graphql';
import type { Bench } from '../support/bench.ts';
import type { BenchMiner } from '../support/mining.ts';
import {
  commandTimer,
  timeAdministration,
  timeImports,
  timeOffline,
  timeStart,
  timeSyncs,
} from '../survey/commands.ts';
import { member } from '../survey/crowd.ts';
import { loadData } from '../survey/data.ts';
import { listCommands, listRootFields, listRoutes } from '../survey/inventory.ts';
import { startNeighbours } from '../survey/neighbours.ts';
import { timeQueries, timeRestReads } from '../survey/reads.ts';
import { type Occasion, Timings } from '../survey/timings.ts';
import { Turn } from '../survey/turn.ts';
import { timeAppWrites, timeFeeds, timeOutsideSignIn, timeUserLife } from '../survey/writes.ts';

export default async function survey(bench: Bench): Promise<void> {
  const schema = buildSchema(await readFile(new URL('../../schema.graphql', import.meta.url), 'utf8'));
  const timings = new Timings();
  const time = commandTimer(bench, timings);
  const data = await loadData(bench);
  for (const [kind, run] of Object.entries(data.imports)) timings.commands.set(`import ${kind}`, run);
  await timeImports(time, data);

  const neighbours = await startNeighbours(bench);
  const env = { ...neighbours.env, HEXGATE_TRUST_PROXY: '127.0.0.1' };
  const routes = await listRoutes({ ...bench.env, ...env });
  const server = await timeStart(timings, 'serve', bench.startHexgate(env));
  const rounds = Array.from({ length: bench.rounds }, (): Occasion[] => ['firstSeen', 'repeated']);
  try {
    for (const occasion of ['cold' as const, ...rounds.flat()]) {
      const turn = new Turn(server, schema, timings, occasion);
      const miner = data.miners[turn.id % data.miners.length] as BenchMiner;
      await timeFeeds(turn, time, miner);
      await timeRestReads(turn, data, routes);
      await timeQueries(turn, data, schema);
      await timeUserLife(turn, bench, neighbours, miner);
      await timeOutsideSignIn(turn, neighbours);
      await timeAppWrites(turn, member(1).token);
    }
  } finally {
    neighbours.close();
  }
  timings.printCalls();

  await timeAdministration(time, data);
  await timeSyncs(time, data, server);
  await server.stop();
  await timeOffline(time, bench, timings);
  timings.printCommands();

  const everything = [...routes, ...listRootFields(schema), ...(await listCommands(bench))];
  const untimed = everything.filter((name) => !timings.names.includes(name));
  deepStrictEqual(untimed, [], 'The survey must time these too.');
}

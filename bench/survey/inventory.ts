import { subscribe } from 'node:diagnostics_channel';
import type { FastifyInstance } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { pino } from 'pino';
import { systemClock } from '../../src/domain/clock.ts';
import { openDomain } from '../../src/domain/domain.ts';
import { buildApp } from '../../src/server/app.ts';
import { readSettings } from '../../src/server/settings.ts';
import type { Bench } from '../support/bench.ts';

/** From the router itself, since the OpenAPI description leaves out pages, probes and the gate. */
export async function listRoutes(env: NodeJS.ProcessEnv): Promise<string[]> {
  const routes: string[] = [];
  subscribe('fastify.initialization', (message) =>
    (message as { fastify: FastifyInstance }).fastify.addHook('onRoute', ({ method, url }) => {
      routes.push(...[method].flat().map((verb) => `${verb} ${url}`));
    }),
  );
  const settings = readSettings(env);
  const domain = await openDomain(settings, systemClock);
  const app = await buildApp(domain, settings, pino({ enabled: false }));
  await app.ready();
  await app.close();
  await domain.storage.close();
  return routes.filter((route) => !/^(HEAD|OPTIONS) /.test(route));
}

export function listRootFields(schema: GraphQLSchema): string[] {
  return [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()].flatMap((root) =>
    Object.keys(root?.getFields() ?? {}).map((field) => `${root?.name.toLowerCase()} ${field}`),
  );
}

/** From the help texts. */
export async function listCommands(bench: Bench, words: string[] = []): Promise<string[]> {
  const [, listing] = (await bench.command([...words, '--help'])).stdout.split('\nCommands:');
  if (!listing) return [words.join(' ')];
  const commands: string[] = [];
  for (const word of listing.match(/(?<=^ {2})(?!help)[\w-]+/gm) ?? []) {
    commands.push(...(words.length > 0 ? [`${words} ${word}`] : await listCommands(bench, [word])));
  }
  return commands;
}

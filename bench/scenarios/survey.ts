// Times every REST path, field and mutation, one call at a time, and lists them by cost. It has no peers: run it at
// several scales and on both engines (BENCH_DATABASE_URL), and look for what grows or stands out.
import {
  buildClientSchema,
  type GraphQLField,
  type GraphQLObjectType,
  getIntrospectionQuery,
  getNamedType,
  isNonNullType,
  isObjectType,
} from 'graphql';
import type { Bench } from '../support/bench.ts';
import { addressAt, USER } from '../support/breaches.ts';
import { median } from '../support/compare.ts';
import { type Everything, loadEverything, tonAddressAt } from '../support/everything.ts';
import { type Call, graphqlCall, send } from '../support/load.ts';
import { timeMutations } from '../support/mutations.ts';

const REPEATS = 9;

interface Timing {
  name: string;
  firstMs: number;
  repeatedMs: number;
  outcome: string;
}

/** A value for each required argument or path parameter, which differs from turn to turn where it can. */
function valuesAt(data: Everything, turn: number): Record<string, unknown> {
  const at = <Item>(items: readonly Item[]): Item => items[(turn * 7919) % items.length] as Item;
  const { coin, address } = at(data.mining.miners);
  return {
    ...{ coin, slug: coin, address, worker: 'rig-1', scheme: 'pps', time_range: 'month' },
    ...{ name: at(data.breaches), prefix: at(data.prefixes), account: addressAt(1), domain: data.smallDomain },
    // These two are for one field, whose argument means something else elsewhere.
    detectAddress: tonAddressAt(turn),
    ownDomain: data.smallDomain,
  };
}

async function timed(url: string, call: Call): Promise<{ ms: number; outcome: string }> {
  const began = performance.now();
  const response = await send(url, call);
  const body = await response.text();
  const ms = performance.now() - began;
  const [, code] = /^\{"errors".*?"code":"(\w+)"/.exec(body) ?? [];
  return { ms, outcome: code ?? (response.ok ? `${body.length} bytes` : `status ${response.status}`) };
}

async function timeCalls(url: string, name: string, callAt: (turn: number) => Call): Promise<Timing> {
  const first = await timed(url, callAt(0));
  const later = [];
  for (let turn = 1; turn <= REPEATS; turn++) later.push((await timed(url, callAt(turn))).ms);
  return { name, firstMs: first.ms, repeatedMs: median(later), outcome: first.outcome };
}

type Field = GraphQLField<unknown, unknown>;

/** The shortest way from the root to each field that leads to an object. */
function pathsToEdges(root: GraphQLObjectType): Field[][] {
  const ways = new Map<GraphQLObjectType, Field[]>([[root, []]]);
  const paths: Field[][] = [];
  for (const [type, way] of ways) {
    for (const field of Object.values(type.getFields())) {
      const target = getNamedType(field.type);
      if (isObjectType(target) && !ways.has(target)) ways.set(target, [...way, field]);
      if (type === root || (isObjectType(target) && field.name !== 'pageInfo')) paths.push([...way, field]);
    }
  }
  return paths;
}

/** A query for every plain field at the end of `path`. Its required arguments are variables of the same name. */
function queryFor(path: readonly Field[]): string {
  const definitions = new Set<string>();
  const target = getNamedType(path.at(-1)?.type);
  const leaves = isObjectType(target)
    ? Object.values(target.getFields()).filter(({ type }) => !isObjectType(getNamedType(type)))
    : [];
  const selection = path.reduceRight(
    (inner, { name, args }) => {
      const given = args
        .filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined)
        .map((arg) => {
          const variable = { detectAddress: 'detectAddress', domain: 'ownDomain' }[name] ?? arg.name;
          definitions.add(`$${variable}: ${arg.type}`);
          return `${arg.name}: $${variable}`;
        });
      return `{ ${name}${given.length > 0 ? `(${given})` : ''} ${inner} }`;
    },
    isObjectType(target) ? `{ __typename ${leaves.map(({ name }) => name).join(' ')} }` : '',
  );
  return `query${definitions.size > 0 ? `(${[...definitions]})` : ''} ${selection}`;
}

export default async function survey(bench: Bench): Promise<void> {
  const data = await loadEverything(bench);
  const victims = Array.from({ length: data.accountCount / 100 }, (_, index) => addressAt(index));
  const logins = victims.map((email) => `https://${data.smallDomain}/:${email}:secret`).join('\n');
  await bench.command(['import', 'stealer-logs', '-', '--breach', String(data.breaches[1])], { stdin: logins });
  await bench.command(['import', 'paste', '-', '--source', 'Pastebin', '--id', 'bench'], { stdin: victims.join('\n') });
  const { url } = await bench.startHexgate();
  const json = async (call: Call) => (await send(url, call)).json();
  const signIn = 'mutation($input: SessionCreateInput!) { sessionCreate(input: $input) { __typename } }';
  const [cookie = ''] = String((await send(url, graphqlCall(signIn, { input: USER }))).headers.get('set-cookie')).split(
    ';',
  );
  const headers = { ...data.keyHeader, cookie };
  const timings: Timing[] = [];

  const [user] = (await json(graphqlCall('{ users { nodes { userId: id } } }', {}, headers))).data.users.nodes;
  const made = { ...valuesAt(data, 0), ...user };
  for (const { name, ms } of await timeMutations(url, headers, made)) {
    timings.push({ name: `mutation ${name}`, firstMs: ms[0] ?? 0, repeatedMs: median(ms.slice(1)), outcome: 'done' });
  }
  for (const [template, { get }] of Object.entries<{ get?: object }>((await json({ path: '/openapi.json' })).paths)) {
    if (!get) continue;
    const callAt = (turn: number): Call => {
      const values = valuesAt(data, turn);
      const path = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(values[name])));
      return { path: `${path}?time_range=month&address=${values.detectAddress}`, headers };
    };
    timings.push(await timeCalls(url, `GET ${template}`, callAt));
  }
  const schema = buildClientSchema((await json(graphqlCall(getIntrospectionQuery()))).data);
  for (const path of pathsToEdges(schema.getQueryType() as GraphQLObjectType)) {
    // The turn is among the variables, so that stored bytes never answer.
    const callAt = (turn: number): Call =>
      graphqlCall(queryFor(path), { ...made, ...valuesAt(data, turn), turn }, headers);
    timings.push(await timeCalls(url, path.map(({ name }) => name).join('.'), callAt));
  }

  console.log('\n| Call | First, ms | Repeated, ms | First answer |\n|---|--:|--:|---|');
  for (const { name, firstMs, repeatedMs, outcome } of timings.sort((a, b) => b.repeatedMs - a.repeatedMs)) {
    console.log(`| ${name} | ${firstMs.toFixed(1)} | ${repeatedMs.toFixed(1)} | ${outcome} |`);
  }
}

import { hash } from 'node:crypto';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';
import { GOOD_VALUES, spoil } from './bad-values.ts';
import { JSON_BODY } from './client.ts';
import type { Dice } from './dice.ts';

const SCALARS = {
  Int: 1,
  SafeInt: 1,
  Float: 1,
  Boolean: true,
  DateTime: '2030-01-01T00:00:00Z',
  LocalDate: '2030-01-01',
};

function exampleOf(dice: Dice, wrapped, name: string) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return [exampleOf(dice, type.ofType, name)];
  if (isEnumType(type)) return dice.pick(type.getValues()).name;
  if (!isInputObjectType(type)) return GOOD_VALUES[name] ?? SCALARS[type.name] ?? '1';
  const fields = Object.values(type.getFields()).filter((field) => isNonNullType(field.type) || dice.roll(3) === 0);
  return Object.fromEntries(fields.map((field) => [field.name, exampleOf(dice, field.type, field.name)]));
}

/** The fields that need no arguments, to `depth` levels. */
function selectionOf(wrapped, depth = 2): string {
  const type = getNamedType(wrapped);
  if (isLeafType(type)) return '';
  const fields = Object.values(type.getFields()).filter(
    (field) =>
      !field.args.some(isRequiredArgument) &&
      (isLeafType(getNamedType(field.type)) || (depth > 1 && field.args.length === 0)),
  );
  return `{ __typename ${fields.map((field) => `${field.name} ${selectionOf(field.type, depth - 1)}`).join(' ')} }`;
}

/** The shortest way to each field that has arguments. */
function waysToArguments(schema) {
  const types = ['query', 'mutation', 'subscription'].map((kind) => ({
    kind,
    type: schema.getRootType(kind),
    fields: [],
  }));
  const ways = [];
  for (const { kind, type, fields } of types) {
    for (const field of Object.values(type.getFields())) {
      const way = { kind, type: getNamedType(field.type), fields: [...fields, field] };
      if (field.args.length > 0) ways.push(way);
      if (isObjectType(way.type) && !types.some((known) => known.type === way.type)) types.push(way);
    }
  }
  return ways;
}

const literalOf = (value: unknown) => JSON.stringify(value).replace(/"(\w+)":/g, '$1:');

/** For each argument in a schema, a function that makes a request in which it is wrong. */
export function badGraphqlRequests(schema) {
  return waysToArguments(schema).flatMap(({ kind, type, fields }) => {
    const selection = selectionOf(type);
    return fields.at(-1).args.map((culprit) => (dice: Dice) => {
      const definitions = [];
      const variables = {};
      function pass(argument) {
        const good = exampleOf(dice, argument.type, argument.name);
        const value = argument === culprit ? spoil(dice, good) : good;
        if (argument === culprit && dice.roll(8) === 0) return `${argument.name}: ${literalOf(value)}`;
        const variable = `v${definitions.length}`;
        definitions.push(`$${variable}: ${argument.type}`);
        variables[variable] = value;
        return `${argument.name}: $${variable}`;
      }
      const inBrackets = (list: string[]) => (list.length > 0 ? `(${list})` : '');
      const body = fields.reduceRight((inner, { name, args }) => {
        const given = args.filter((argument) => argument === culprit || isRequiredArgument(argument));
        return `{ ${name}${inBrackets(given.map(pass))} ${inner} }`;
      }, selection);
      const params = { query: `${kind} ${inBrackets(definitions)} ${body}`, variables };
      const envelope = {
        ...params,
        operationName: null,
        extensions: { persistedQuery: { version: 1, sha256Hash: hash('sha256', params.query) } },
      };
      const headers = { ...JSON_BODY, accept: kind === 'subscription' ? 'text/event-stream' : 'application/json' };
      return {
        method: 'POST',
        path: '/graphql',
        headers,
        body: JSON.stringify(dice.roll(20) === 0 ? spoil(dice, envelope) : params),
      };
    });
  });
}

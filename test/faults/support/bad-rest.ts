import { BROKEN_ENCODINGS, GOOD_VALUES, spoil } from './bad-values.ts';
import type { Dice } from './dice.ts';
import { eventOf, eventsText, shareOf } from './scene.ts';

const CONTENT_TYPES = [
  'application/json',
  'application/x-www-form-urlencoded',
  'text/plain',
  'multipart/form-data',
  'application/json; charset=utf-16',
  ';',
];
const BROKEN_BODIES = [
  '',
  '{',
  '[]',
  'null',
  '{"__proto__":{}}',
  '1e999',
  '['.repeat(20_000),
  'a=%ff&a=%',
  Buffer.from([0xff, 0xfe, 0, 0x80]),
];

const EVENTS = [
  { ...shareOf('stranger', 'rig'), count: 2, software: 'digger', ip: '192.0.2.2' },
  eventOf('block', 'stranger', { hash: 'abc', height: 1, reward: '1', status: 'pending', effort: 1, worker: 'rig' }),
  eventOf('reward', 'stranger', { id: 'one', amount: '1', block: 'abc', updatedAt: 1 }),
  eventOf('payout', 'stranger', { txid: 'def', amount: '1', status: 'PENDING' }),
  eventOf('hashrate', 'stranger', { hashrate: 1 }),
  eventOf('price', 'stranger', { price: 1 }),
  eventOf('network', 'stranger', { hashrate: 1, difficulty: 1, height: 1 }),
];

function exampleOf(dice: Dice, schema, name = '') {
  const { type, properties, items, anyOf, enum: choices } = schema ?? {};
  if (name in GOOD_VALUES) return GOOD_VALUES[name];
  if (anyOf) return exampleOf(dice, anyOf[0]);
  if (choices) return dice.pick(choices);
  if (properties)
    return Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, exampleOf(dice, part, key)]));
  return { array: items && [exampleOf(dice, items)], integer: 1, number: 1, boolean: true }[type] ?? '1';
}

const asText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
const encode = (dice: Dice, value: unknown) =>
  encodeURIComponent(asText(value).toWellFormed()) + (dice.roll(25) === 0 ? dice.pick(BROKEN_ENCODINGS) : '');
const formOf = (dice: Dice, fields) =>
  Object.entries(fields ?? {})
    .flatMap(([name, value]) => [value].flat().map((item) => `${name}=${encode(dice, item)}`))
    .join('&');

/** As much of a value as HTTP lets a header carry. */
export const asHeader = (value: unknown) => asText(value).replace(/[^ -~\x80-\xff]/g, 'ÿ');

/** For each operation of an OpenAPI document, a function that makes a request with something wrong in it. */
export function badRestRequests({ paths }) {
  return Object.entries(paths).flatMap(([template, operations]) =>
    Object.entries(operations).map(([method, { parameters = [], requestBody }]) => (dice: Dice) => {
      const isFeed = template === '/feeds/mining';
      const given = parameters.filter(({ required }) => required || dice.roll(2) === 0);
      const values = given.map(({ schema, name }) => exampleOf(dice, schema, name));
      if (requestBody)
        values.push(isFeed ? dice.pick(EVENTS) : exampleOf(dice, Object.values(requestBody.content)[0].schema));
      const culprit = dice.roll(values.length);
      values[culprit] = spoil(dice, values[culprit]);
      const at = (place: string) =>
        Object.fromEntries(
          given.flatMap((parameter, index) => (parameter.in === place ? [[parameter.name, values[index]]] : [])),
        );

      const path = `${template.replace(/\{(.+?)\}/g, (_, name) => encode(dice, at('path')[name] ?? '1'))}?${formOf(dice, at('query'))}`;
      const headers = Object.fromEntries(Object.entries(at('header')).map(([name, value]) => [name, asHeader(value)]));
      const request = { method: method.toUpperCase(), path, headers };
      if (method === 'get') return request;
      const type = CONTENT_TYPES[dice.roll(dice.roll(4) === 0 ? CONTENT_TYPES.length : 2)];
      const body = type.includes('json') || isFeed ? eventsText([values.at(-1)]) : formOf(dice, values.at(-1));
      return {
        ...request,
        headers: { ...headers, 'content-type': type },
        body: dice.roll(10) === 0 ? dice.pick(BROKEN_BODIES) : body,
      };
    }),
  );
}

import { expect, test } from 'vitest';
import { gatewayForTest } from './support/gateway.ts';

test('every path has tags and a summary, and names its query in lower case, as no other name would ever match', async () => {
  const { paths } = (await (await gatewayForTest()).get('/openapi.json')).body;
  const isSound = ({ tags, summary, parameters = [] }) =>
    tags && summary && parameters.every(({ name, in: place }) => place !== 'query' || name === name.toLowerCase());
  expect(Object.keys(paths).filter((path) => !Object.values(paths[path]).every(isSound))).toEqual([]);
});

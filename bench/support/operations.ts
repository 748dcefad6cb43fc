import { readdirSync, readFileSync } from 'node:fs';
import { parse, print, separateOperations } from 'graphql';

const folder = new URL('../../test/operations/', import.meta.url);
const texts = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), 'utf8'));
const operations = separateOperations(parse(texts.join('\n')));

/** The text of one of the operations that the tests run. */
export function operation(name: string): string {
  const document = operations[name];
  if (!document) throw new Error(`There is no operation ${name} in test/operations.`);
  return print(document);
}

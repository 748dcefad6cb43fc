import { refuse } from '../domain/errors.ts';
import type { Input } from './input.ts';
import { readText } from './text.ts';

const MAX_OBJECT_LENGTH = 256 * 2 ** 20;

/**
 * The outermost objects of JSON text, one at a time, whether they stand alone, in arrays or one after another.
 * Paginated output comes in all three ways, and can be far larger than is worth holding.
 */
export async function* readJsonObjects(input: Input): AsyncGenerator<Record<string, unknown>> {
  let count = 0;
  let held = '';
  let openArrays = 0;
  let openObjects = 0;
  let isInString = false;
  let isEscaped = false;
  const refuseText = (fault: string): never =>
    refuse('INVALID_INPUT', `${input.name} ${fault}, ${count === 0 ? 'at its start' : `after object ${count}`}.`);
  const parse = (text: string): Record<string, unknown> => {
    try {
      return JSON.parse(text);
    } catch {
      return refuseText('is not valid JSON');
    }
  };

  for await (const piece of readText(input)) {
    let start = 0;
    for (let at = 0; at < piece.length; at++) {
      const character = piece[at] as string;
      if (isInString) {
        isInString = isEscaped || character !== '"';
        isEscaped = !isEscaped && character === '\\';
      } else if (character === '{') {
        if (openObjects++ === 0) start = at;
      } else if (openObjects > 0) {
        isInString = character === '"';
        if (character !== '}' || --openObjects > 0) continue;
        yield parse(held + piece.slice(start, at + 1));
        held = '';
        count++;
      } else if (character === '[') openArrays++;
      else if (character === ']') openArrays--;
      else if (!/[\s,]/.test(character)) refuseText('holds something other than JSON objects');
    }
    if (openObjects > 0) held += piece.slice(start);
    if (held.length > MAX_OBJECT_LENGTH) refuseText('has an object over the limit of 256 MB');
  }
  if (openObjects > 0 || openArrays !== 0) refuseText('is cut short');
}

import { refuse } from '../domain/errors.ts';
import type { Input } from './input.ts';

export const MAX_LINE_LENGTH = 2 ** 20;
const MAX_JSON_LENGTH = 256 * 2 ** 20;
export const LINE_END = /\r\n|\n|\r/;

/** The length without a last character that is cut short. A first byte has a leading 1 for each byte of its character. */
function wholeLength(bytes: Buffer): number {
  const cut = [1, 2, 3].find((back) => Math.clz32(~(bytes.at(-back) ?? 0) << 24) > back);
  return bytes.length - (cut ?? 0);
}

/** The input as text, in pieces. A byte order mark is dropped. */
export async function* readText({ name, chunks }: Pick<Input, 'name' | 'chunks'>): AsyncGenerator<string> {
  // It gets whole characters, because in streaming mode it takes twice as long.
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  let isAtStart = true;
  const decode = (bytes: Buffer): string => {
    try {
      const text = decoder.decode(bytes);
      return isAtStart ? text.replace(/^\uFEFF/, '') : text;
    } catch {
      return refuse('INVALID_INPUT', `${name} is not UTF-8 text. Save it as UTF-8.`);
    }
  };
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    const end = wholeLength(bytes);
    rest = bytes.subarray(end);
    yield decode(bytes.subarray(0, end));
    isAtStart &&= end === 0;
  }
  yield decode(rest);
}

export interface Lines {
  /** The number of the first line, counted from 1. */
  readonly firstNumber: number;
  readonly lines: string[];
}

/** The input's lines, many at a time: a promise for each line would cost more than most lines' work. */
export async function* readLines(input: Pick<Input, 'name' | 'chunks'>): AsyncGenerator<Lines> {
  let firstNumber = 1;
  let rest = '';
  for await (const piece of readText(input)) {
    const text = rest + piece;
    // A final CR may be half of a CRLF, so it waits for the next piece.
    const whole = text.endsWith('\r') ? text.length - 1 : text.length;
    const lines = text.slice(0, whole).split(text.includes('\r') ? LINE_END : '\n');
    const overlong = whole > MAX_LINE_LENGTH ? lines.findIndex((line) => line.length > MAX_LINE_LENGTH) : -1;
    if (overlong >= 0) {
      const place = `${input.name}, line ${firstNumber + overlong}`;
      refuse('INVALID_INPUT', `${place}: longer than the limit of ${MAX_LINE_LENGTH} characters.`);
    }
    rest = lines.pop() + text.slice(whole);
    if (lines.length > 0) yield { firstNumber, lines };
    firstNumber += lines.length;
  }
  if (rest !== '') yield { firstNumber, lines: [rest.replace(/\r$/, '')] };
}

/** The input as one JSON value. */
export async function readJson(input: Pick<Input, 'name' | 'chunks'>): Promise<unknown> {
  let text = '';
  for await (const piece of readText(input)) {
    text += piece;
    if (text.length > MAX_JSON_LENGTH)
      refuse('INVALID_INPUT', `${input.name} is over the limit of 256 MB for a JSON file.`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message may quote the file, and the wrong file may hold passwords.
    const [place] = /at position \d+/.exec(String(error)) ?? [];
    return refuse(
      'INVALID_INPUT',
      `${input.name} is not valid JSON${place ? ` (${place})` : ''}. Nothing was changed.`,
    );
  }
}

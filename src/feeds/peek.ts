import { Readable } from 'node:stream';
import { type Input, lookAhead } from './input.ts';
import { readText } from './text.ts';

const HEAD_BYTES = 64 * 1024;

/** The start of the input as text, to tell its format by, and the input to read in place of the one given. */
export async function peek<Given extends Pick<Input, 'name' | 'chunks'>>(
  input: Given,
): Promise<{ head: string; input: Given }> {
  const { head, whole } = await lookAhead(input.chunks, HEAD_BYTES);
  // Only the first piece is asked for, so a character that the head cuts in two is no fault.
  const text = await readText({ name: input.name, chunks: Readable.from([head]) }).next();
  return { head: text.value ?? '', input: { ...input, chunks: whole } };
}

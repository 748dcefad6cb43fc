import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { refuse } from '../domain/errors.ts';
import type { Progress } from '../domain/progress.ts';

const CHUNK_BYTES = 256 * 1024;
const GZIP_MAGIC = Buffer.of(0x1f, 0x8b);

/** An operator's file, which can be read once. */
export interface Input {
  /** For messages. */
  readonly name: string;
  /** Bytes on disk, which may be compressed. Unknown for a pipe. */
  readonly size: number | undefined;
  /** The content, decompressed. */
  readonly chunks: AsyncIterable<Buffer>;
}

async function* gunzipped(name: string, source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  try {
    // A failure on either side reaches the reader through the stream, so the callback has nothing to add.
    yield* pipeline(source, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw error;
    refuse('INVALID_INPUT', `${name} is a damaged or incomplete gzip archive (${message}).`);
  }
}

/** Reads at least `length` bytes, if there are that many. `whole` gives them again as one chunk, and then the rest. */
export async function lookAhead(
  source: AsyncIterable<Buffer>,
  length: number,
): Promise<{ head: Buffer; whole: AsyncGenerator<Buffer> }> {
  const rest = source[Symbol.asyncIterator]();
  let head: Buffer = Buffer.alloc(0);
  while (head.length < length) {
    const { done, value } = await rest.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await rest.return?.();
    }
  }
  return { head, whole: whole() };
}

/** Goes by the first two bytes, because a pipe has no file name to go by. */
async function* decompressed(name: string, source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const { head, whole } = await lookAhead(source, GZIP_MAGIC.length);
  yield* GZIP_MAGIC.equals(head.subarray(0, GZIP_MAGIC.length)) ? gunzipped(name, whole) : whole;
}

/** Bytes that are already in memory. They may be gzipped. */
export function inputOf(name: string, bytes: Buffer): Input {
  return { name, size: bytes.length, chunks: decompressed(name, Readable.from([bytes])) };
}

/** Opens a file, or `stdin` for `-`. Either may be gzipped. */
export async function openInput(path: string, stdin: Readable, progress: Progress): Promise<Input> {
  const stats = path === '-' ? undefined : await stat(path);
  if (stats?.isDirectory()) refuse('INVALID_INPUT', `${path} is a folder. Give a file.`);
  const name = stats ? path : 'Standard input';
  const size = stats?.isFile() ? stats.size : undefined;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of stats ? createReadStream(path, { highWaterMark: CHUNK_BYTES }) : stdin) {
      progress.advance(chunk.length);
      yield chunk;
    }
  }
  progress.stage('Reading', 'bytes', size);
  return { name, size, chunks: decompressed(name, counted()) };
}

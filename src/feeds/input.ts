import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { refuse } from '../domain/errors.ts';

const CHUNK_BYTES = 256 * 1024;
const GZIP_MAGIC = 0x1f8b;

/** Shows how far a long job has come. */
export interface Progress {
  /** Begins a stage. Without a total, only the count is shown. */
  stage(label: string, unit: string, total?: number): void;
  advance(amount: number): void;
}

export const noProgress: Progress = { stage: () => undefined, advance: () => undefined };

/** An operator's file, which can be read once. */
export interface Input {
  /** For messages. */
  readonly name: string;
  /** Bytes on disk, which may be compressed. Unknown for a pipe. */
  readonly size: number | undefined;
  /** The content, decompressed. */
  readonly chunks: AsyncIterable<Buffer>;
}

async function* counted(source: AsyncIterable<Buffer>, progress: Progress): AsyncGenerator<Buffer> {
  for await (const chunk of source) {
    progress.advance(chunk.length);
    yield chunk;
  }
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

/** Goes by the first two bytes, because a pipe has no file name to go by. */
async function* decompressed(name: string, source: AsyncGenerator<Buffer>): AsyncGenerator<Buffer> {
  let head: Buffer = Buffer.alloc(0);
  while (head.length < 2) {
    const { done, value } = await source.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    yield head;
    yield* source;
  }
  try {
    yield* head.length >= 2 && head.readUInt16BE() === GZIP_MAGIC ? gunzipped(name, whole()) : whole();
  } finally {
    await source.return(undefined);
  }
}

/** Opens a file, or `stdin` for `-`. Either may be gzipped. */
export async function openInput(path: string, stdin: Readable, progress: Progress): Promise<Input> {
  const from = (name: string, stream: Readable, size?: number): Input => {
    progress.stage('Reading', 'bytes', size);
    return { name, size, chunks: decompressed(name, counted(stream, progress)) };
  };
  if (path === '-') return from('Standard input', stdin);
  const file = await open(path);
  const stats = await file.stat();
  if (stats.isDirectory()) {
    await file.close();
    refuse('INVALID_INPUT', `${path} is a folder. Give a file.`);
  }
  return from(path, file.createReadStream({ highWaterMark: CHUNK_BYTES }), stats.isFile() ? stats.size : undefined);
}

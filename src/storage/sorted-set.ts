import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const RUN_CHARACTERS = 8 * 2 ** 20;
const READ_BYTES = 16 * 1024;
const BLOCK_LINES = 500;

/** A sorted file, and the part of it that is in memory. */
interface Run {
  readonly blocks: AsyncGenerator<string[]>;
  lines: string[];
}

async function* readBlocks(file: string): AsyncGenerator<string[]> {
  let rest = '';
  for await (const text of createReadStream(file, { encoding: 'utf8', highWaterMark: READ_BYTES })) {
    const blocks = (rest + text).split('\n');
    rest = blocks.pop() ?? '';
    for (const block of blocks) yield JSON.parse(block);
  }
}

function sortedOnce(parts: readonly string[][]): string[] {
  const lines: string[] = [];
  for (const part of parts) for (const line of part) lines.push(line);
  return lines.sort().filter((line, index) => line !== lines[index - 1]);
}

/**
 * A set of lines that may be larger than memory: sorted runs in `folder`, merged as they are read.
 * Lines wait as JSON, from which they come back as strings of their own. One that is cut from a larger text keeps
 * all of that text in memory, and is several times slower to compare.
 */
export class SortedSet {
  /** The characters added so far, repeats included. */
  size = 0;
  readonly #path: string;
  readonly #runCharacters: number;
  readonly #files: string[] = [];
  #pending: string[] = [];
  #spilledSize = 0;

  constructor(folder: string, name: string, runCharacters = RUN_CHARACTERS) {
    this.#path = join(folder, name);
    this.#runCharacters = runCharacters;
  }

  async add(lines: readonly string[]): Promise<void> {
    if (lines.length === 0) return;
    const text = JSON.stringify(lines);
    this.#pending.push(text);
    this.size += text.length;
    if (this.size - this.#spilledSize >= this.#runCharacters) await this.#spill();
  }

  /** Every line once, in order, many at a time. */
  async *read(): AsyncGenerator<string[]> {
    await this.#spill();
    const all: Run[] = this.#files.map((file) => ({ blocks: readBlocks(file), lines: [] }));
    try {
      for (;;) {
        for (const run of all) if (run.lines.length === 0) run.lines = (await run.blocks.next()).value ?? [];
        const runs = all.filter(({ lines }) => lines.length > 0);
        if (runs.length === 0) return;
        // Nothing that is still on disk comes before the lowest of the blocks' last lines.
        const [bound = ''] = runs.map(({ lines }) => lines.at(-1)).sort();
        const parts = runs.map(({ lines }) => {
          const end = lines.findIndex((line) => line > bound);
          return lines.splice(0, end < 0 ? lines.length : end);
        });
        yield sortedOnce(parts);
      }
    } finally {
      for (const { blocks } of all) await blocks.return(undefined);
    }
  }

  async #spill(): Promise<void> {
    if (this.#pending.length === 0) return;
    const lines = sortedOnce(this.#pending.map((text) => JSON.parse(text)));
    this.#pending = [];
    this.#spilledSize = this.size;
    const file = `${this.#path}-${this.#files.length}`;
    this.#files.push(file);
    let text = '';
    for (let at = 0; at < lines.length; at += BLOCK_LINES)
      text += `${JSON.stringify(lines.slice(at, at + BLOCK_LINES))}\n`;
    await writeFile(file, text);
  }
}

import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const RUN_CHARACTERS = 8 * 2 ** 20;
const BLOCK_BYTES = 32 * 1024;

/** A sorted file, and the part of it that is in memory. */
interface Run {
  readonly blocks: AsyncGenerator<string[]>;
  lines: string[];
}

async function* readBlocks(file: string): AsyncGenerator<string[]> {
  let rest = '';
  for await (const text of createReadStream(file, { encoding: 'utf8', highWaterMark: BLOCK_BYTES })) {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    if (lines.length > 0) yield lines;
  }
}

function sortedOnce(lines: string[]): string[] {
  return lines.sort().filter((line, index) => line !== lines[index - 1]);
}

/** A set of lines that may be larger than memory: sorted runs in `folder`, merged as they are read. */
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
    // Joining copies them. A line that was cut from a larger text would keep all of that text in memory.
    const text = lines.join('\n');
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
        yield sortedOnce(([] as string[]).concat(...parts));
      }
    } finally {
      for (const { blocks } of all) await blocks.return(undefined);
    }
  }

  async #spill(): Promise<void> {
    if (this.#pending.length === 0) return;
    const lines = sortedOnce(this.#pending.join('\n').split('\n'));
    this.#pending = [];
    this.#spilledSize = this.size;
    const file = `${this.#path}-${this.#files.length}`;
    this.#files.push(file);
    await writeFile(file, `${lines.join('\n')}\n`);
  }
}

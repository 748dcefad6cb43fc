import { hash } from 'node:crypto';
import fc from 'fast-check';

export type Dice = ReturnType<typeof diceFor>;

/** Choices that repeat from run to run, and follow `TEST_SEED`. */
export function diceFor(purpose: string) {
  const seed = `${fc.readConfigureGlobal().seed} ${purpose}`;
  let count = 0;
  const roll = (sides: number) =>
    Math.floor((hash('md5', `${seed} ${count++}`, 'buffer').readUInt32LE() / 2 ** 32) * sides);
  return { roll, pick: <Choice>(choices: readonly Choice[]) => choices[roll(choices.length)] };
}

export const times = <Item>(length: number, make: (index: number) => Item) =>
  Array.from({ length }, (_, index) => make(index));

/** Calls `work` with each number below `count`, `width` at a time. */
export async function inParallel(count: number, width: number, work: (index: number) => Promise<unknown>) {
  let next = 0;
  await Promise.all(
    times(width, async () => {
      while (next < count) await work(next++);
    }),
  );
}

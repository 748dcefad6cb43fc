import type { Writable } from 'node:stream';
import { SingleBar } from 'cli-progress';
import type { Progress } from '../domain/progress.ts';

function describe(amount: number, unit: string): string {
  return unit === 'bytes' ? `${(amount / 1e6).toFixed(1)} MB` : `${amount.toLocaleString('en')} ${unit}`;
}

/** Lends `work` a progress bar. Where `stream` is not a terminal, the bar is a line every few seconds. */
export async function withProgress<Result>(
  stream: Writable,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  let bar: SingleBar | undefined;
  try {
    return await work({
      stage(label, unit, total) {
        bar?.stop();
        bar = new SingleBar({
          stream,
          noTTYOutput: true,
          notTTYSchedule: 5000,
          barsize: 30,
          format: total ? `${label} [{bar}] {percentage}% {value} of {total}` : `${label} {value}`,
          formatValue: (value, _, part) => (part === 'percentage' ? String(value) : describe(value, unit)),
        });
        bar.start(total || Number.MAX_SAFE_INTEGER, 0);
      },
      advance: (amount) => bar?.increment(amount),
    });
  } finally {
    bar?.stop();
  }
}

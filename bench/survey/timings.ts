import { median } from '../support/compare.ts';

export interface Run {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** A server's first call pays for loading code. After it, a GraphQL document is either new to it or not. */
export type Occasion = 'cold' | 'firstSeen' | 'repeated';

export interface Sample {
  occasion: Occasion;
  ms: number;
  cpuMs: number;
  bytes: number;
}

function printTable(titles: string, rows: [name: string, ...figures: number[]][], digits: number[]): void {
  console.log(`\n| ${titles} |\n|---|${'--:|'.repeat(digits.length)}`);
  for (const [name, ...figures] of rows.sort((a, b) => Number(b[1]) - Number(a[1]))) {
    console.log(`| ${name} | ${figures.map((figure, at) => figure.toFixed(digits[at])).join(' | ')} |`);
  }
}

/** What has been timed. A name may end in brackets, which tell apart several uses of one thing. */
export class Timings {
  readonly commands = new Map<string, Run>();
  readonly #calls = new Map<string, Sample[]>();

  add(name: string, sample: Sample): void {
    this.#calls.set(name, [...(this.#calls.get(name) ?? []), sample]);
  }

  get names(): string[] {
    return [...this.#calls.keys(), ...this.commands.keys()].map((name) => name.replace(/ \(.*/, ''));
  }

  printCalls(): void {
    printTable(
      'Call | Repeated, ms | Its CPU, ms | First seen, ms | Its CPU, ms | Cold, ms | Bytes',
      [...this.#calls].map(([name, samples]) => {
        const usual = (wanted: Occasion, measure: 'ms' | 'cpuMs' | 'bytes'): number =>
          median(samples.filter(({ occasion }) => occasion === wanted).map((sample) => sample[measure]));
        const costs = (occasion: Occasion): number[] => [usual(occasion, 'ms'), usual(occasion, 'cpuMs')];
        return [name, ...costs('repeated'), ...costs('firstSeen'), usual('cold', 'ms'), usual('repeated', 'bytes')];
      }),
      [1, 1, 1, 1, 1, 0],
    );
  }

  printCommands(): void {
    printTable(
      'Command | Seconds | CPU seconds | Peak MB',
      [...this.commands].map(([name, { seconds, cpuSeconds, megabytes }]) => [name, seconds, cpuSeconds, megabytes]),
      [2, 2, 0],
    );
  }
}

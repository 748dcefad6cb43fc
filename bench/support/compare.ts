import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import type { Bench, Contender } from './bench.ts';
import { type Call, load, type Measure, send, writeCalls } from './load.ts';

const CALLS_CHECKED = 20;

export interface Comparison {
  title: string;
  calls: readonly Call[];
  hexgate: Contender;
  /** These must give the same answers as Hexgate. */
  peers?: readonly Contender[];
  /** These send something else, and show what the machine can do. */
  limits?: readonly Contender[];
  /** Hexgate's rate must reach `ratio` times that of the fastest of `against`. */
  targets?: readonly { against: readonly Contender[]; ratio: number }[];
  /** Reduces an answer to what must be equal. */
  essence?: (body: string) => unknown;
  /** For work in which a 404 is an answer. */
  expectsRefusals?: boolean;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Prints a figure beside its target. */
export function verdict(label: string, value: number, target: { atLeast: number } | { atMost: number }): void {
  const [isMet, goal] =
    'atLeast' in target
      ? [value >= target.atLeast, `at least ${target.atLeast}`]
      : [value <= target.atMost, `at most ${target.atMost}`];
  console.log(
    `${isMet ? 'met  ' : 'SHORT'}  ${label}: ${value.toLocaleString('en', { maximumFractionDigits: 2 })} (${goal})`,
  );
}

export async function checkAnswers({
  calls,
  hexgate,
  peers = [],
  essence = (body) => body,
  expectsRefusals,
}: Comparison): Promise<void> {
  for (const call of calls.slice(0, CALLS_CHECKED)) {
    const response = await send(hexgate.url, call);
    const ours = await response.text();
    if (!(response.ok || expectsRefusals) || ours.startsWith('{"errors"')) throw new Error(`Hexgate failed: ${ours}`);
    for (const { name, url } of peers) {
      deepStrictEqual(essence(await (await send(url, call)).text()), essence(ours), `${name} answers differently.`);
    }
  }
}

/** Checks that the answers are equal, warms each contender up, then measures them in turn and prints the medians. */
export async function compare(bench: Bench, comparison: Comparison): Promise<Map<Contender, Measure>> {
  const { title, calls, hexgate, peers = [], limits = [], targets = [] } = comparison;
  await checkAnswers(comparison);
  const file = join(bench.folder, 'calls');
  await writeCalls(file, calls);
  const runs = new Map([hexgate, ...peers, ...limits].map((contender) => [contender, [] as Measure[]]));
  for (const { url } of runs.keys()) await load(url, file, Math.min(2, bench.seconds));
  for (let round = 0; round < bench.rounds; round++) {
    for (const [{ url }, measures] of runs) measures.push(await load(url, file, bench.seconds));
  }

  console.log(`\n### ${title}\n\n| Server | Requests/s | p99, ms | Peak MB |\n|---|--:|--:|--:|`);
  const medians = new Map<Contender, Measure>();
  for (const [contender, measures] of runs) {
    const middle = (key: keyof Measure): number => median(measures.map((measure) => measure[key]));
    const [rate, p99Ms, refused] = [middle('rate'), middle('p99Ms'), middle('refused')];
    if (refused > 0 && !comparison.expectsRefusals) throw new Error(`${contender.name} refused ${refused} calls.`);
    medians.set(contender, { rate, p99Ms, refused });
    const peak = await contender.megabytes('VmHWM');
    console.log(
      `| ${contender.name} | ${Math.round(rate).toLocaleString('en')} | ${p99Ms.toFixed(1)} | ${peak.toFixed(0)} |`,
    );
  }
  const rateOf = (contender: Contender): number => medians.get(contender)?.rate ?? Number.NaN;
  for (const { against, ratio } of targets) {
    const fastest = against.reduce((a, b) => (rateOf(b) > rateOf(a) ? b : a));
    verdict(`${title}, times ${fastest.name}`, rateOf(hexgate) / rateOf(fastest), { atLeast: ratio });
  }
  return medians;
}

import type { ReactNode } from 'react';
import type { HashratePointFragment } from '../../generated/graphql.ts';
import { useUrlQuery } from '../address-bar.ts';
import { hashrate } from '../format.ts';
import { Chart } from './chart.tsx';
import { Choice, chosen } from './filters.tsx';
import { Section } from './page.tsx';

const PERIODS = { day: 'Day', week: 'Week', month: 'Month' };
const POINTS = { day: 144, week: 7 * 144, month: 31 * 144 };

function usePeriod(): keyof typeof PERIODS {
  return chosen(PERIODS, useUrlQuery().get('period'));
}

/** How many points the period that the user chose has. */
export function useChartLength(): number {
  return POINTS[usePeriod()];
}

export function HashrateSection({ chart }: { chart: readonly HashratePointFragment[] | null }): ReactNode {
  return (
    <Section title="Hashrate" aside={<Choice name="period" label="Period" options={PERIODS} value={usePeriod()} />}>
      <Chart
        label="Hashrate over time"
        points={chart?.map((point) => [point.timestamp, point.hashrate])}
        format={hashrate}
      />
    </Section>
  );
}

import { type ReactNode, useEffect, useRef, useState } from 'react';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { calendarDay, dateTime, shortCalendarDay, timeOfDay } from '../format.ts';
import { Empty, Unread } from './page.tsx';
import './chart.css';

const HEIGHT = 220;
const DAY = 86_400_000;

export type Point = readonly [milliseconds: number, value: number];

interface ChartProps {
  label: string;
  points: readonly Point[];
  /** Must keep its identity between renders. */
  format(value: number): string;
  /** Draws a bar for each UTC day in place of a line. */
  daily?: boolean;
}

/** A canvas knows no CSS variables, so it takes a colour from an element that does. */
function colour(frame: HTMLElement, property: 'color' | 'caretColor' | 'outlineColor' | 'floodColor'): () => string {
  return () => getComputedStyle(frame)[property];
}

function options(frame: HTMLElement, format: ChartProps['format'], daily: boolean): UPlot.Options {
  const axis = {
    stroke: colour(frame, 'color'),
    font: `12px ${getComputedStyle(frame).fontFamily}`,
    ticks: { show: false },
    grid: { stroke: colour(frame, 'outlineColor'), width: 1 },
  };
  const stroke = colour(frame, 'caretColor');
  const tickLabel = (time: number, step: number): string => {
    if (daily) return shortCalendarDay(time);
    return step < DAY
      ? timeOfDay(time)
      : new Date(time).toLocaleDateString(undefined, { month: 'short', day: 'numeric' });
  };
  return {
    width: frame.clientWidth,
    height: HEIGHT,
    ms: 1,
    padding: [8, 22, 0, 0],
    ...(daily && { tzDate: (time) => UPlot.tzDate(new Date(time), 'Etc/UTC') }),
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { range: (_, min, max) => (daily ? [min - DAY / 2, max + DAY / 2] : [min, max]) },
      y: { range: (_, min, max) => [Math.min(0, min), max * 1.15 || 1] },
    },
    axes: [
      {
        ...axis,
        grid: { show: false },
        size: 28,
        space: 80,
        values: (_, times, _axis, _space, step) => times.map((time) => tickLabel(time, step)),
      },
      {
        ...axis,
        size: (_, labels) => 12 + 7 * Math.max(0, ...(labels ?? []).map(({ length }) => length)),
        space: 44,
        values: (_, values) => values.map(format),
      },
    ],
    series: [
      {},
      daily
        ? {
            fill: stroke,
            width: 0,
            points: { show: false },
            paths: UPlot.paths.bars?.({ size: [0.7, 32], radius: 0.15 }),
          }
        : { stroke, fill: colour(frame, 'floodColor'), width: 1.75, points: { show: false } },
    ],
  };
}

function Plot({ label, points, format, daily = false }: ChartProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<UPlot>();
  const [pointed, setPointed] = useState<number | null>();

  useEffect(() => {
    const element = frame.current as HTMLElement;
    const hooks = { setCursor: [({ cursor }: UPlot) => setPointed(cursor.idx)] };
    const created = new UPlot({ ...options(element, format, daily), hooks }, [[], []], element);
    const fit = (): void => created.setSize({ width: element.clientWidth, height: HEIGHT });
    const resizes = new ResizeObserver(fit);
    resizes.observe(element);
    // A change of theme starts a transition on the frame: see `.chart` in chart.css.
    element.ontransitionend = () => created.redraw();
    setPlot(created);
    return () => {
      resizes.disconnect();
      created.destroy();
    };
  }, [format, daily]);

  useEffect(() => plot?.setData([points.map(([time]) => time), points.map(([, value]) => value)]), [plot, points]);

  const [time, value] = points[pointed ?? -1] ?? (points.at(-1) as Point);
  return (
    <figure>
      <div ref={frame} className="chart" role="img" aria-label={label} />
      <figcaption className="reading">
        {(daily ? calendarDay : dateTime)(time)} · <strong>{format(value)}</strong>
      </figcaption>
    </figure>
  );
}

export function Chart({ points, ...props }: Omit<ChartProps, 'points'> & Partial<ChartProps>): ReactNode {
  if (!points) return <Unread />;
  return points.some(([, value]) => value !== 0) ? (
    <Plot {...props} points={points} />
  ) : (
    <Empty>Nothing in this period.</Empty>
  );
}

import type { ReactNode } from 'react';

const PATHS = {
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  pools: 'M3 12h4l3-7 4 14 3-7h4',
  shield: 'M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM12 8v4M12 15.5v.01',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  swap: 'M4 8h15l-4-4M20 16H5l4 4',
  book: 'M5 18V6a2 2 0 0 1 2-2h12v12H7a2 2 0 0 0 0 4h12',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  user: 'M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M4 20c1-6 15-6 16 0',
  key: 'M4 16a4 4 0 1 0 8 0 4 4 0 0 0-8 0M11 13l9-9M16 8l3 3',
  globe: 'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5',
  plug: 'M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4',
  check: 'M5 13l4 4L19 7',
  bolt: 'M13 3L5 14h6l-1 7 8-11h-6z',
  feed: 'M5 5a14 14 0 0 1 14 14M5 12a7 7 0 0 1 7 7M5 19h.01',
  up: 'M6 15l6-6 6 6',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

const FULL = {
  serverKills: 52,
  killsPerImport: 6,
  importRows: 40_000,
  bulkRows: 10_000_000,
  outages: 3,
  documents: 100_000,
  badRequests: 100_000,
};

const SHORT: typeof FULL = {
  serverKills: 3,
  killsPerImport: 1,
  importRows: 5000,
  bulkRows: 100_000,
  outages: 1,
  documents: 2000,
  badRequests: 2000,
};

export const SIZES = process.env.FAULTS === 'short' ? SHORT : FULL;

/** How long to wait for what must happen. No case asserts a speed, so this is far above what any machine needs. */
export const PATIENCE = { timeout: 60_000 };

/** The memory that the manual tells operators to allow for a server. */
export const PEAK_MEGABYTES = 1000;

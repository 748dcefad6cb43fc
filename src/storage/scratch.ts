import { mkdir, mkdtemp, readdir, rm, statfs } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';

/** Refuses, before any work is done, a job whose data would not fit in `folder`. */
export async function requireFreeSpace(folder: string, bytes: number): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= bytes) return;
  const inMegabytes = (size: number): string => Math.ceil(size / 1e6).toLocaleString('en');
  throw new Error(
    `This needs about ${inMegabytes(bytes)} MB in ${folder}, which has ${inMegabytes(bavail * bsize)} MB free.`,
  );
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Lends `work` an empty private folder, and removes it afterwards, with any that a killed process left. */
export async function withScratchFolder<Result>(
  dataFolder: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  // Process ids mean something on one host only, and containers may share the data folder.
  const root = join(dataFolder, 'scratch', hostname());
  const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });
  await mkdir(root, { recursive: true, mode: 0o700 });
  for (const name of await readdir(root)) {
    if (!isRunning(Number.parseInt(name, 10))) await remove(join(root, name));
  }
  const folder = await mkdtemp(join(root, `${process.pid}-`));
  try {
    return await work(folder);
  } finally {
    await remove(folder);
  }
}

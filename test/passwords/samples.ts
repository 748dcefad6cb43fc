import { hash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const sha1 = (text: string) => hash('sha1', text).toUpperCase();

/** Sorted `SUFFIX:COUNT` lines that depend on the prefix alone. */
export function rangeLines(prefix: string, size: number, width = 35) {
  return Array.from({ length: size }, (_, row) => `${sha1(`${prefix} ${row}`).slice(0, width)}:${row + 1}`).sort();
}

export const rangeText = (...args: Parameters<typeof rangeLines>) => rangeLines(...args).join('\r\n');

export const listLines = (prefix: string, size: number, width = 35) =>
  rangeLines(prefix, size, width).map((line) => prefix + line);

export const importList = (gateway, lines: string[]) => gateway.run(['import', 'passwords', '-'], lines.join('\n'));

export async function folderOf(gateway, files: Record<string, string | Uint8Array>) {
  const folder = join(gateway.folder, 'ranges');
  await mkdir(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  return folder;
}

export const rangeAt = async (gateway, prefix: string) => {
  const { status, body } = await gateway.get(`/range/${prefix}`);
  return status === 200 ? body : status;
};

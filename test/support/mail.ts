import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deliverMail } from '../../src/domain/accounts/outbox.ts';

function parseMail(source: string) {
  const [head, ...body] = source.replaceAll('\r\n', '\n').split('\n\n');
  const header = (name: string) => head.replaceAll('\n ', ' ').match(new RegExp(`^${name}: (.*)`, 'm'))[1];
  return { to: header('To'), subject: header('Subject'), text: body.join('\n\n').trimEnd() };
}

/** Delivers what is waiting, and reads every mail so far from the outbox folder, oldest first. */
export async function sentMail({ domain }) {
  await deliverMail(domain.accounts);
  const folder = join(domain.storage.dataFolder, 'outbox');
  const names = existsSync(folder) ? (await readdir(folder)).filter((name) => name.endsWith('.eml')).sort() : [];
  return Promise.all(names.map(async (name) => parseMail(await readFile(join(folder, name), 'utf8'))));
}

export async function lastMailTo(gateway, address: string) {
  return (await sentMail(gateway)).findLast(({ to }) => to === address);
}

/** The token of the link in a mail. */
export function tokenIn({ text }) {
  return text.match(/\?token=([\w-]+)/)?.[1];
}

import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import MimeNode from 'nodemailer/lib/mime-node';
import { SECOND } from '../clock.ts';
import type { Environment } from '../environment.ts';
import type { QueuedMail } from './outbox.ts';

const TIMEOUTS = { connectionTimeout: 10 * SECOND, greetingTimeout: 10 * SECOND, socketTimeout: 30 * SECOND };

export interface DeliveryFailure {
  /** Codes alone: a server's own words can quote the recipient. */
  readonly reason: string;
  /** The server has refused this very mail for good. A wrong password or sender can still be put right. */
  readonly isFinal: boolean;
}

interface Headers {
  readonly from: string;
  readonly to: { readonly name: string; readonly address: string };
  readonly subject: string;
  readonly date: Date;
}

/** The body stays unencoded, so that a link can be copied from the file as it stands. */
async function writeToFolder(folder: string, mail: QueuedMail, headers: Headers, messageId: string): Promise<void> {
  const head = new MimeNode('text/plain; charset=utf-8')
    .setHeader({
      ...headers,
      date: headers.date.toUTCString(),
      'message-id': messageId,
      'content-transfer-encoding': '8bit',
    })
    .buildHeaders();
  const path = join(folder, `${headers.date.toISOString().replaceAll(':', '')}-${String(mail.id).padStart(6, '0')}`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(`${path}.part`, `${head}\r\n\r\n${mail.body.replace(/\r?\n/g, '\r\n')}\r\n`, {
    mode: 0o600,
    flush: true,
  });
  await rename(`${path}.part`, `${path}.eml`);
}

/** Hands a mail to the SMTP server, or else writes it to `outbox/` in the data folder. */
export async function deliver(
  { settings, storage }: Environment,
  mail: QueuedMail,
): Promise<DeliveryFailure | undefined> {
  const { hostname } = new URL(settings.publicUrl);
  const messageId = `<${mail.queued_at}.${mail.id}@${hostname}>`;
  const headers: Headers = {
    from: settings.mailFrom ?? `Hexgate <no-reply@${/^\[|\d$/.test(hostname) ? 'localhost' : hostname}>`,
    to: { name: '', address: mail.recipient },
    subject: mail.subject,
    date: new Date(mail.queued_at),
  };
  try {
    if (settings.smtpUrl === undefined) {
      await writeToFolder(join(storage.dataFolder, 'outbox'), mail, headers, messageId);
    } else {
      const { createTransport } = await import('nodemailer');
      await createTransport({ url: settings.smtpUrl, ...TIMEOUTS }).sendMail({
        ...headers,
        messageId,
        text: mail.body,
      });
    }
    return undefined;
  } catch (error) {
    const { code, command, responseCode } = error as { code?: string; command?: string; responseCode?: number };
    return {
      reason: [code, command, responseCode].filter(Boolean).join(' '),
      isFinal: Number(responseCode) >= 500 && (command === 'RCPT TO' || command === 'DATA'),
    };
  }
}

import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test } from 'vitest';
import { deliverMail, sendMail } from '../../src/domain/accounts/outbox.ts';
import { DAY, HOUR, MINUTE } from '../../src/domain/clock.ts';
import { openDomain } from '../../src/domain/domain.ts';
import { readSettings } from '../../src/server/settings.ts';
import { accountClient } from '../support/accounts.ts';
import { gatewayForTest } from '../support/gateway.ts';
import { sentMail } from '../support/mail.ts';

/** A gateway and its mail server, which answers a recipient in `refusals` with that status. */
async function withSmtp() {
  const received = [];
  const refusals = new Map<string, number>();
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('No')),
    onRcptTo: ({ address }, _, done) =>
      done(refusals.has(address) ? Object.assign(new Error(address), { responseCode: refusals.get(address) }) : null),
    async onData(stream, { envelope }, done) {
      received.push({
        from: envelope.mailFrom.address,
        to: envelope.rcptTo.map(({ address }) => address).join(),
        source: await text(stream),
      });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const gateway = await gatewayForTest({
    env: {
      HEXGATE_SMTP_URL: `smtp://hexgate:p%40ss@127.0.0.1:${server.server.address().port}`,
      HEXGATE_MAIL_FROM: 'Hexgate <mail@hexgate.example>',
    },
  });
  const { accounts } = gateway.domain;
  return {
    gateway,
    received,
    refusals,
    recipients: () => received.map(({ to }) => to),
    send: (to: string) => sendMail(accounts, { to, subject: 'Hello', text: 'Hello' }),
    deliver: () => deliverMail(accounts),
  };
}

test("the server's job hands mail to SMTP", async () => {
  const { gateway, received } = await withSmtp();
  await accountClient(gateway).askForReset('ada@example.com');
  await gateway.runJobs();
  expect(received).toEqual([
    {
      from: 'mail@hexgate.example',
      to: 'ada@example.com',
      source: expect.stringContaining('Subject: No account has this address'),
    },
  ]);
});

test('a passing failure is tried again later, and holds up no other mail', async () => {
  const { gateway, refusals, recipients, send, deliver } = await withSmtp();
  refusals.set('busy@example.com', 451);
  await send('busy@example.com');
  await send('free@example.com');
  await expect(deliver()).rejects.toThrow(
    'Undelivered mails: 1. The first: EENVELOPE RCPT TO 451; it will be tried again.',
  );
  refusals.clear();
  await deliver();
  expect(recipients()).toEqual(['free@example.com']);
  gateway.clock.advance(MINUTE);
  await deliver();
  expect(recipients()).toEqual(['free@example.com', 'busy@example.com']);
});

test.each([
  ['its recipient is refused for good', 550, 0],
  ['three days have passed', 451, 3 * DAY],
])('a mail is dropped when %s', async (_, status, age) => {
  const { gateway, refusals, received, send, deliver } = await withSmtp();
  refusals.set('gone@example.com', status);
  await send('gone@example.com');
  gateway.clock.advance(age);
  await expect(deliver()).rejects.toThrow('it was dropped');
  refusals.clear();
  gateway.clock.advance(2 * HOUR);
  await deliver();
  expect(received).toEqual([]);
});

test('each mail goes once when several instances deliver', async () => {
  const { gateway, recipients, send } = await withSmtp();
  const addresses = Array.from({ length: 9 }, (_, index) => `${index}@example.com`);
  for (const address of addresses) await send(address);
  const others = await Promise.all([1, 2].map(() => openDomain(readSettings(gateway.env), gateway.clock)));
  await Promise.all([gateway.domain, ...others].map(({ accounts }) => deliverMail(accounts)));
  await Promise.all(others.map(({ storage }) => storage.close()));
  expect(recipients().sort()).toEqual(addresses);
});

test('without SMTP a mail is a file, whose subject cannot add a header', async () => {
  const gateway = await gatewayForTest();
  const body = `Olá\n\n${'long '.repeat(30)}line`;
  await sendMail(gateway.domain.accounts, { to: 'ada@example.com', subject: 'Hi\r\nTo: eve@example.com', text: body });
  expect(await sentMail(gateway)).toEqual([{ to: 'ada@example.com', subject: 'Hi To: eve@example.com', text: body }]);
});

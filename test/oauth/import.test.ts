import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { OneClientDocument } from '../generated/graphql.ts';
import { gatewayForSuite } from '../support/gateway.ts';
import { signedInUser } from '../support/users.ts';
import { actingAs, CALLBACK, statusFor } from './support.ts';

const IMPORT = ['import', 'oauth-clients', '-'];

const gateway = gatewayForSuite();

async function newcomer() {
  const owner = await signedInUser(gateway);
  const clientId = `client-${owner.id}`;
  return {
    app: actingAs(gateway, { clientId, owner, secret: 'old-secret' }),
    record: { clientId, name: 'Old', owner: owner.email, redirectUris: [CALLBACK], secret: 'old-secret' },
    stored: async () => (await gateway.data(OneClientDocument, { clientId }, owner.headers)).oauthClient,
  };
}

describe('hexgate import oauth-clients', () => {
  it("keeps a client's id and secret, says that it is legacy, and can be repeated", async () => {
    const { app, record, stored } = await newcomer();
    const file = JSON.stringify([{ ...record, scopes: ['READ_BOOKING', 'READ_PROFILE'] }]);
    expect(await gateway.run(IMPORT, file)).toBe(
      '1 added, 0 changed, 0 unchanged, 0 skipped\nAdded as legacy clients, whose tokens no scope limits: 1.',
    );
    expect(await gateway.run(IMPORT, file)).toBe('0 added, 0 changed, 1 unchanged, 0 skipped');
    expect(await stored()).toMatchObject({
      status: 'APPROVED',
      type: 'CONFIDENTIAL',
      isLegacy: true,
      secrets: [{ hint: null }],
    });
    expect(await statusFor(gateway, await app.tokens())).toBe(200);
  });

  it("reads a spreadsheet's table, with lists in its cells and a hashed secret", async () => {
    const { app, record, stored } = await newcomer();
    const digest = createHash('sha256').update('old-secret').digest('hex').toUpperCase();
    const lines = [
      'Our clients',
      'Client ID;Name;Owner email;Redirect URIs;Scopes;Secret hash;Status',
      `${record.clientId};Old;${record.owner.toUpperCase()};${CALLBACK}, ${CALLBACK}?a=1,2;profile_read, READ_BOOKING;${digest};Pending`,
    ];
    await gateway.run(IMPORT, lines.join('\r\n'));
    const redirectUris = [CALLBACK, `${CALLBACK}?a=1,2`];
    expect(await stored()).toMatchObject({
      redirectUris,
      scopes: ['PROFILE_READ'],
      isLegacy: false,
      status: 'PENDING',
    });
    expect(await statusFor(gateway, await app.tokens())).toBe(200);
  });

  it('never makes a migrated client legacy again', async () => {
    const { app, record, stored } = await newcomer();
    await gateway.run(IMPORT, JSON.stringify(record));
    await app.edit({ scopes: ['BOOKING_READ'] });
    expect(await gateway.run(IMPORT, JSON.stringify(record))).toContain('an import overwrites none');
    expect((await stored()).scopes).toEqual(['BOOKING_READ']);
  });

  it.each([
    [{ owner: 'nobody@example.com' }, 'owner: no user has this verified email'],
    [{ scopes: ['BOOKING_RAED'] }, 'scopes.0: not a recognized scope'],
    [{ rights: ['BOOKING_READ'] }, 'scopes: missing, although another property names a scope'],
    [{ type: 'public' }, 'a public client cannot have a secret'],
    [{ secret: null }, 'type: needed for a client with no secret'],
    [{ secrets: ['a', 'b', 'c'] }, 'a client can have at most 2 secrets'],
    [{ redirectUris: 'http://app.example' }, 'redirectUris: A redirect URI must use https'],
  ])('skips an entry with %j, and says why', async (fault, reason) => {
    const [good, bad] = [await newcomer(), await newcomer()];
    const report = await gateway.run(IMPORT, JSON.stringify([good.record, { ...bad.record, ...fault }]));
    expect(report).toContain(`1 added, 0 changed, 0 unchanged, 1 skipped\n  entry 2: ${reason}`);
    expect(await bad.stored()).toBeNull();
  });

  it.each([
    ['[{"Name":"Adobe"}, 7, null]', 'This is not a list of OAuth clients'],
    [`client_id,name,owner,redirect_uris,rights\na,A,a@example.com,${CALLBACK},BOOKING_READ`, 'has no header row'],
  ])('refuses the file %s', async (stdin, words) => {
    expect(await gateway.cli(IMPORT, { stdin })).toMatchObject({ code: 1, stderr: expect.stringContaining(words) });
  });
});

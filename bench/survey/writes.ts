import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { publishedBreach } from '../../test/support/catalogue.ts';
import type { Bench } from '../support/bench.ts';
import { USER } from '../support/breaches.ts';
import { type BenchMiner, shareOf } from '../support/mining.ts';
import type { TimeCommand } from './commands.ts';
import { REDIRECT_URI } from './crowd.ts';
import { MINER_IP } from './data.ts';
import type { Neighbours } from './neighbours.ts';
import { bearer, type Turn } from './turn.ts';

const LOGO = Buffer.from('89504e470d0a1a0a', 'hex').toString('base64');

/** Takes the token out of the next mail that the server writes to `address`. */
async function mailedToken(bench: Bench, address: string): Promise<string> {
  const folder = join(String(bench.env.HEXGATE_DATA), 'outbox');
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(50)) {
    for (const name of (await readdir(folder).catch(() => [])).filter((file) => file.endsWith('.eml'))) {
      const mail = await readFile(join(folder, name), 'utf8');
      await rm(join(folder, name));
      const [, token] = /\?token=([\w-]+)/.exec(mail) ?? [];
      if (token && mail.includes(`To: ${address}`)) return token;
    }
  }
  throw new Error(`No link was mailed to ${address}.`);
}

async function timeOAuth(turn: Turn, user: Record<string, string>): Promise<void> {
  const input = { name: 'App', type: 'CONFIDENTIAL', redirectUris: [REDIRECT_URI], scopes: ['PROFILE_READ'] };
  const { client, secret } = await turn.mutate('oauthClientCreate', { input: { ...input, logo: LOGO } }, user);
  const { clientId } = client;
  const digest = client.logoUrl.split('/').at(-1);
  await turn.rest('GET /auth/oauth2/logos/:clientId/:digest', { values: { clientId, digest } });
  await turn.mutate('oauthClientReject', { clientId });
  await turn.mutate('oauthClientUpdate', { clientId, input: { name: 'Better app' } }, user);
  await turn.mutate('oauthClientApprove', { clientId });

  const request = `client_id=${clientId}&redirect_uri=${REDIRECT_URI}&scope=PROFILE_READ`;
  await turn.mutate('oauthAuthorizationDeny', { request }, user);
  const { redirectTo } = await turn.mutate('oauthAuthorizationAllow', { request }, user);
  const post = async (name: string, body: object) => {
    const route = `POST /v2/auth/oauth2/${name}`;
    return JSON.parse((await turn.rest(route, { body: { client_id: clientId, client_secret: secret, ...body } })).text);
  };
  const code = new URL(redirectTo).searchParams.get('code');
  const { refresh_token } = await post('token', { grant_type: 'authorization_code', code, redirect_uri: REDIRECT_URI });
  const { access_token: token } = await post('token (refresh)', { grant_type: 'refresh_token', refresh_token });
  await post('introspect', { token });
  await post('revoke', { token });
  await turn.mutate('oauthAuthorizationAllow', { request }, user);
  await turn.mutate('authorizedAppRevoke', { clientId }, user);

  await turn.mutate('oauthClientSecretCreate', { clientId }, user);
  const { oauthClient } = await turn.ask(`{ oauthClient(clientId: "${clientId}") { secrets { id } } }`, user);
  await turn.mutate('oauthClientSecretRevoke', { clientId, secretId: oauthClient.secrets[0].id }, user);
  await turn.mutate('oauthClientDelete', { clientId }, user);
}

/** A user signs up, does all that a user can, and leaves. A call that is not theirs is an administrator's. */
export async function timeUserLife(turn: Turn, bench: Bench, { dns }: Neighbours, miner: BenchMiner): Promise<void> {
  const { password } = USER;
  const [first, email] = [`first${turn.id}@example.com`, `second${turn.id}@example.com`];
  const created = await turn.mutate('userCreate', { input: { email: first, password, sendVerification: false } });
  const user = bearer(created.token);
  const mutate = (field: string, args = {}) => turn.mutate(field, args, user);
  const renewSession = async (field: string, input: object): Promise<void> =>
    void Object.assign(user, bearer((await mutate(field, { input })).token));

  await mutate('emailVerificationSend');
  await mutate('emailVerify', { token: await mailedToken(bench, first) });
  await mutate('emailChange', { input: { email, password } });
  await mutate('emailVerify', { token: await mailedToken(bench, email) });
  await mutate('passwordResetSend', { email });
  await renewSession('passwordReset', { token: await mailedToken(bench, email), password });
  await renewSession('passwordChange', { currentPassword: password, newPassword: password });
  await mutate('sessionDelete');
  await renewSession('sessionCreate', { email, password });
  await mutate('profileUpdate', { input: { username: `user${turn.id}` } });
  await mutate('apiKeyRevoke', { id: (await mutate('apiKeyCreate')).apiKey.id });

  const domain = `turn${turn.id}.example`;
  dns.records.set(domain, [(await mutate('domainAdd', { domain })).domain.txtRecord]);
  const { sentTo } = await mutate('domainVerificationSend', { domain, mailbox: 'POSTMASTER' });
  await mutate('domainVerifyByMail', { token: await mailedToken(bench, sentTo) });
  await mutate('domainVerifyByDns', { domain });
  const { users } = await turn.ask(`{ users(search: "${email}") { nodes { id } } }`);
  await turn.mutate('planAssign', { input: { userId: users.nodes[0].id, level: 1 } });
  await turn.mutate('planUpdate', { input: { level: 1, description: domain } });
  await mutate('domainRemove', { domain });

  const { coin, address } = miner;
  await mutate('minerWatch', { coin, address });
  await mutate('minerUnwatch', { coin, address });
  await mutate('minerThresholdUpdate', { input: { coin, address, threshold: '2', ipAddress: MINER_IP } });

  const { id } = (await mutate('repoSubmit', { input: { url: `https://github.com/bench/${domain}` } })).repo;
  await mutate('repoUpvote', { id });
  await mutate('repoUpvoteWithdraw', { id });
  await turn.mutate('repoBoost', { id, hours: 1 });
  await turn.mutate('repoRemove', { id });

  await timeOAuth(turn, user);
  await mutate('userDelete', { password });
}

/** What an app does with a user's token. */
export async function timeAppWrites(turn: Turn, token: string): Promise<void> {
  await turn.mutate('meUpdate', { input: { bio: `${turn.id}` } }, bearer(token));
  await turn.mutate('bookingLimitsUpdate', { input: { perDay: 3 } }, bearer(token));
  await turn.mutate('bookingLimitsClear', {}, bearer(token));
  await turn.rest('PATCH /v2/me', { body: { bio: `${turn.id}` } });
  await turn.rest('PATCH /v2/me/booking-limits', { body: { perDay: 3 } });
  await turn.rest('DELETE /v2/me/booking-limits');
  for (const [route, rest] of Object.entries({
    'POST /v2/*': 'event-types',
    'PUT /v2/*': 'destination-calendars',
    'PATCH /v2/*': 'event-types/1',
    'DELETE /v2/*': 'event-types/1',
    'POST /v2/insights/*': 'bookings/kpi-stats',
  })) {
    await turn.rest(route, { values: { '*': rest }, body: { scope: 'user' } });
  }
}

export async function timeOutsideSignIn(turn: Turn, { provider }: Neighbours): Promise<void> {
  provider.claims = { sub: `${turn.id}`, email: `outside${turn.id}@example.com`, email_verified: true };
  const { headers } = await turn.rest('GET /auth/oidc/start', { status: 302 });
  const answer = await fetch(String(headers.get('location')), { redirect: 'manual' });
  const back = await turn.rest('GET /auth/oidc/callback', {
    query: new URL(String(answer.headers.get('location'))).search.slice(1),
    headers: { cookie: String(headers.get('set-cookie')?.split(';')[0]) },
    status: 302,
  });
  if (back.headers.get('location')?.includes('error')) throw new Error('The outside sign-in failed.');
}

/** The feeds' writes, and the subscriptions that follow them. */
export async function timeFeeds(turn: Turn, time: TimeCommand, miner: BenchMiner): Promise<void> {
  const { coin, address } = miner;
  await turn.rest('POST /feeds/mining', { body: { ...shareOf(miner, 0, turn.id), ip: MINER_IP } });
  const body = { threshold: '3', ip_address: MINER_IP };
  await turn.rest('POST /:coin/api/v1/miner/settings/:address', { values: { coin, address }, body });
  await turn.subscribe('poolUpdated', { coin });
  await turn.subscribe('minerUpdated', { coin, address });
  const block = { type: 'block', coin, hash: `${turn.id}`, height: 1, reward: '1', status: 'pending' };
  const findBlock = () => turn.rest('POST /feeds/mining (block)', { body: { ...block, time: new Date() } });
  await turn.subscribe('blockFound', {}, findBlock);
  const catalogue = JSON.stringify([publishedBreach(`New${turn.id}`)]);
  await turn.subscribe('breachAdded', {}, () => time('import breaches', '-', [catalogue]));
}

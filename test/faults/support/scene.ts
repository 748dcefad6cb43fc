import { updatePlan } from '../../../src/domain/accounts/plans.ts';
import { operator } from '../../../src/domain/caller.ts';
import { publishedBreach } from '../../support/catalogue.ts';
import { keyFor, signedInUser } from '../../support/users.ts';
import { times } from './dice.ts';
import type { Site } from './site.ts';

export type Scene = Awaited<ReturnType<typeof setScene>>;

export const APP = { client_id: 'notes', client_secret: 'a-secret', redirect_uri: 'https://notes.example/back' };
export const VICTIM = 'ann@victims.example';
export const REPO_COUNT = 300;

const AN_HOUR_AGO = Math.floor(Date.now() / 1000) - 3600;
const POOL = {
  type: 'pool',
  coin: 'ore',
  ticker: 'ORE',
  name: 'Ore',
  feeType: 'prop',
  fee: 0.01,
  minpay: 1,
  defpay: 2,
  maxpay: 9,
};

export const eventsText = (events: object[]) => events.map((event) => JSON.stringify(event)).join('\n');
export const eventOf = (type: string, address: string, fields: object) => ({
  type,
  coin: 'ore',
  address,
  time: AN_HOUR_AGO,
  ...fields,
});
export const shareOf = (address: string, worker: string) => eventOf('share', address, { worker, difficulty: 1.5 });
export const idOf = (type: string, key: unknown) => Buffer.from(`${type}:${key}`).toString('base64url');

/** Gives every service some data, and returns the people who may use it. */
export async function setScene(site: Site) {
  const scene = await site.withDomain(async (holder) => {
    await updatePlan(holder.domain.accounts, operator, { level: 5, rpm: 1_000_000 });
    const admin = await signedInUser(holder, { admin: true, plan: 5 });
    return {
      admin: { ...admin, key: await keyFor(holder, admin, { feed: true }) },
      users: await Promise.all(times(20, () => signedInUser(holder))),
    };
  });
  const load = (kind: string, content: string, ...options: string[]) =>
    site.run(['import', kind, '-', ...options], content);
  const app = {
    clientId: APP.client_id,
    secret: APP.client_secret,
    redirectUris: [APP.redirect_uri],
    scopes: ['PROFILE_READ'],
  };
  await load('breaches', JSON.stringify([publishedBreach('Shop'), publishedBreach('Logs', { IsStealerLog: true })]));
  await load('accounts', VICTIM, '--breach', 'Shop');
  await load('stealer-logs', `https://bank.example/:${VICTIM}:secret`, '--breach', 'Logs');
  await load('paste', VICTIM, '--source', 'Pastebin', '--id', 'first');
  await load('passwords', 'password\nletmein\n', '--plain');
  await load(
    'repos',
    ['url,stars', ...times(REPO_COUNT, (index) => `https://code.example/scene/r${index},1`)].join('\n'),
  );
  await load('mining', eventsText([POOL, { ...shareOf('oldtimer', 'rig'), ip: '192.0.2.1' }]));
  await load('oauth-clients', JSON.stringify([{ ...app, name: 'Notes', owner: scene.admin.email }]));
  await site.run(['domain', 'verify', 'victims.example', '--user', scene.admin.email]);
  return scene;
}

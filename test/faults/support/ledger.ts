import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { bearer } from '../../support/users.ts';
import { type Client, outcomeOf } from './client.ts';
import { inParallel, times } from './dice.ts';
import { APP, eventOf, eventsText, idOf, REPO_COUNT, type Scene, shareOf } from './scene.ts';
import { PATIENCE } from './sizes.ts';

const MINER = 'ledgerminer';
/** More records than one transaction applies, so that a fault can fall between the steps of a post. */
const LARGE_POST = 1100;

const UPVOTE = 'mutation ($id: ID!) { repoUpvote(id: $id) { repo { id } } }';
const ALLOW = 'mutation ($request: String!) { oauthAuthorizationAllow(request: $request) { redirectTo } }';
const AUTHORIZATION = `${new URLSearchParams({ client_id: APP.client_id, redirect_uri: APP.redirect_uri, scope: 'PROFILE_READ' })}`;
const VOTES = `query ($after: String) {
  repos(search: "scene", sort: NEW, first: 100, after: $after) { nodes { id upvoteCount viewerHasUpvoted } pageInfo { endCursor } }
}`;

const redeem = (client: Client, grant: object) => client.post('/v2/auth/oauth2/token', { ...APP, ...grant });
const sizeOfPost = (number: number) => (number % 20 === 2 ? LARGE_POST : 3);

/**
 * Makes feed posts, votes and token exchanges, and remembers which were acknowledged.
 * One that was not may have been stored or not, but never in part.
 */
export class Ledger {
  /** `cut` stands for a request that got no answer. */
  readonly outcomes = new Set<string>();
  readonly #scene: Scene;
  readonly #pauseMs: number;
  readonly #posts = { sent: 0, acknowledged: new Set<number>() };
  readonly #votes = { sent: 0, acknowledged: [] as string[] };
  readonly #grants = { sent: 0, acknowledged: [] as { spent: object; accessToken: string }[] };

  /** `pauseMs` is the least time between two writes of a kind. */
  constructor(scene: Scene, { pauseMs = 20 } = {}) {
    this.#pauseMs = pauseMs;
    this.#scene = scene;
  }

  /** Keeps writing through `client` for as long as `work` takes. */
  async during<Result>(client: Client, work: () => Promise<Result>): Promise<Result> {
    let isDone = false;
    const writers = [this.#post, this.#vote, this.#exchange].map(async (write) => {
      while (!isDone) await Promise.all([write.call(this, client), sleep(this.#pauseMs)]);
    });
    return work().finally(() => {
      isDone = true;
      return Promise.all(writers);
    });
  }

  /** Resolves when one more write of each kind has been acknowledged. */
  async progress() {
    const counts = () => [
      this.#posts.acknowledged.size,
      this.#votes.acknowledged.length,
      this.#grants.acknowledged.length,
    ];
    const before = counts();
    await expect.poll(() => counts().every((count, kind) => count > before[kind]), PATIENCE).toBe(true);
  }

  /** For a copy of the store that is begun now. The function returned gives ledgers of what that copy must hold. */
  freeze() {
    const [posts, votes, grants] = structuredClone([this.#posts, this.#votes, this.#grants]);
    return () => {
      const ledger = new Ledger(this.#scene);
      Object.assign(ledger.#posts, posts, { sent: this.#posts.sent });
      Object.assign(ledger.#votes, votes);
      Object.assign(ledger.#grants, grants);
      return ledger;
    };
  }

  /** Compares what `client` is served with what was acknowledged. */
  async verify(client: Client) {
    await Promise.all([this.#verifyPosts(client), this.#verifyVotes(client), this.#verifyGrants(client)]);
  }

  /** A code for the scene's app, if the server gives one. */
  async authorize(client: Client, { headers }) {
    const allowed = await this.#attempt(client.graphql(ALLOW, { request: AUTHORIZATION }, headers));
    return allowed && new URL(allowed.data.oauthAuthorizationAllow.redirectTo).searchParams.get('code');
  }

  /** The body of the answer, if it acknowledges the request. */
  async #attempt(request: ReturnType<Client['send']>) {
    const response = await request.catch(() => undefined);
    const outcome = response ? outcomeOf(response) : 'cut';
    this.outcomes.add(outcome);
    return outcome === 'ok' ? response.body : undefined;
  }

  #sendPost(client: Client, number: number) {
    const events = times(sizeOfPost(number), (index) => [
      shareOf(MINER, `rig${index % 7}`),
      eventOf('reward', MINER, { id: `${number}.${index}`, amount: '1' }),
    ]);
    const headers = { 'x-api-key': this.#scene.admin.key, 'idempotency-key': `post ${number}` };
    return client.send('/feeds/mining', { method: 'POST', headers, body: eventsText(events.flat()) });
  }

  async #post(client: Client) {
    const number = this.#posts.sent++;
    if (await this.#attempt(this.#sendPost(client, number))) this.#posts.acknowledged.add(number);
  }

  async #vote(client: Client) {
    const { users } = this.#scene;
    const number = this.#votes.sent++;
    const [user, id] = [
      users[number % users.length],
      idOf('Repo', 1 + (Math.floor(number / users.length) % REPO_COUNT)),
    ];
    const answer = await this.#attempt(client.graphql(UPVOTE, { id }, user.headers));
    if (answer) this.#votes.acknowledged.push(`${user.id} ${answer.data.repoUpvote.repo.id}`);
  }

  async #exchange(client: Client) {
    const { users } = this.#scene;
    const code = await this.authorize(client, users[this.#grants.sent++ % users.length]);
    if (!code) return;
    const spend = async (spent: object) => {
      const tokens = await this.#attempt(redeem(client, spent));
      if (tokens) this.#grants.acknowledged.push({ spent, accessToken: tokens.access_token });
      return tokens;
    };
    const tokens = await spend({ grant_type: 'authorization_code', code });
    if (tokens) await spend({ grant_type: 'refresh_token', refresh_token: tokens.refresh_token });
  }

  /** Sends every post again, as a feed would. An acknowledged one must be known, and none may count twice. */
  async #verifyPosts(client: Client) {
    const { sent, acknowledged } = this.#posts;
    await inParallel(sent, 4, async (number) => {
      const { status, body } = await this.#sendPost(client, number);
      expect(status).toBe(200);
      if (acknowledged.has(number)) expect(body.repeated, `post ${number}`).toBe(true);
    });
    const total = times(sent, sizeOfPost).reduce((sum, size) => sum + size);
    await expect
      .poll(
        () =>
          client.data(`{ miner(coin: "ore", address: "${MINER}") { balance { total } summary { acceptedShares } } }`),
        PATIENCE,
      )
      .toEqual({ miner: { balance: { total: String(total) }, summary: { acceptedShares: total } } });
  }

  async #verifyVotes(client: Client) {
    const [stored, counts] = [new Set<string>(), new Map<string, number>()];
    for (const user of this.#scene.users) {
      for (let after: string | null; after !== null; ) {
        const { nodes, pageInfo } = (await client.data(VOTES, { after }, user.headers)).repos;
        for (const { id, upvoteCount, viewerHasUpvoted } of nodes) {
          counts.set(id, upvoteCount);
          if (viewerHasUpvoted) stored.add(`${user.id} ${id}`);
        }
        after = pageInfo.endCursor;
      }
    }
    expect(this.#votes.acknowledged.filter((vote) => !stored.has(vote))).toEqual([]);
    expect([...counts.values()].reduce((sum, count) => sum + count)).toBe(stored.size);
  }

  /** A second use of a code ends its tokens, so those are checked first, and then forgotten. */
  async #verifyGrants(client: Client) {
    const grants = this.#grants.acknowledged;
    this.#grants.acknowledged = [];
    await inParallel(grants.length, 4, async (index) => {
      expect((await client.get('/v2/me', bearer(grants[index].accessToken))).status).toBe(200);
    });
    for (const { spent } of grants.toReversed()) expect((await redeem(client, spent)).body.error).toBe('invalid_grant');
  }
}

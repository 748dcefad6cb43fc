import { USER } from './breaches.ts';
import { graphqlCall, send } from './load.ts';

/** Few enough to stay within the throttles on signing in and on mail. */
const TURNS = 3;

type Values = Record<string, unknown>;

const CREATE_CLIENT = `oauthClientCreate(input: { name: "App #", type: CONFIDENTIAL, redirectUris: ["https://app.example/"], scopes: [PROFILE_READ] })
     { client { clientId } }`;

/**
 * Mutations in an order in which each finds what it needs. `$name` stands for a value given to `timeMutations`, or for
 * one that an earlier mutation selected under that alias, and `#` for the turn.
 */
const STEPS = [
  'apiKeyCreate(input: { name: "k#" }) { apiKey { keyId: id } }',
  'apiKeyRevoke(id: $keyId)',
  'profileUpdate(input: { name: "Turn #" })',
  'planAssign(input: { userId: $userId, level: 5 })',
  'planUpdate(input: { level: 1, rpm: 1# })',
  'domainAdd(domain: "turn#.example")',
  'domainVerificationSend(domain: "turn#.example", mailbox: POSTMASTER)',
  'domainRemove(domain: "turn#.example")',
  'minerThresholdUpdate(input: { coin: $coin, address: $address, threshold: "1#" })',
  'minerUnwatch(coin: $coin, address: $address)',
  'minerWatch(coin: $coin, address: $address)',
  'repoSubmit(input: { url: "https://github.com/bench/turn#" }) { repo { repoId: id } }',
  'repoUpvote(id: $repoId)',
  'repoUpvoteWithdraw(id: $repoId)',
  'repoBoost(id: $repoId, hours: 1)',
  'repoRemove(id: $repoId)',
  CREATE_CLIENT,
  'oauthClientSecretCreate(clientId: $clientId)',
  'oauthClientReject(clientId: $clientId)',
  'oauthClientUpdate(clientId: $clientId, input: { name: "Better app #" })',
  'oauthClientApprove(clientId: $clientId)',
  'oauthAuthorizationDeny(request: $request)',
  'oauthAuthorizationAllow(request: $request)',
  'authorizedAppRevoke(clientId: $clientId)',
  'oauthClientDelete(clientId: $clientId)',
  // Once more, to leave a client for the reads to find.
  CREATE_CLIENT,
  'passwordResetSend(email: "nobody#@example.com")',
  `sessionCreate(input: { email: "${USER.email}", password: "${USER.password}" })`,
  `userCreate(input: { email: "turn#@example.com", password: "${USER.password}" })`,
];

function leavesOf(value: object): [string, unknown][] {
  return Object.entries(value).flatMap(([name, inner]) =>
    inner && typeof inner === 'object' ? leavesOf(inner) : [[name, inner]],
  );
}

/** Runs all the steps several times over, and resolves to how long each took. It adds what they select to `values`. */
export async function timeMutations(
  url: string,
  headers: object,
  values: Values,
): Promise<{ name: string; ms: number[] }[]> {
  const times = STEPS.map((step) => ({ name: step.slice(0, step.indexOf('(')), ms: [] as number[] }));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, step] of STEPS.entries()) {
      const filled = step.replaceAll('#', String(turn)).replace(/\$(\w+)/g, (_, name) => JSON.stringify(values[name]));
      const field = filled.endsWith('}') ? filled.slice(0, -1) : `${filled} {`;
      const began = performance.now();
      const body = await (
        await send(url, graphqlCall(`mutation { ${field} userErrors { message } } }`, {}, headers))
      ).text();
      times[index]?.ms.push(performance.now() - began);
      if (body.includes('"message"')) throw new Error(`${step} failed: ${body}`);
      Object.assign(values, Object.fromEntries(leavesOf(JSON.parse(body).data)));
      values.request = `client_id=${values.clientId}&redirect_uri=https://app.example/&scope=PROFILE_READ`;
    }
  }
  return times;
}

/* eslint-disable */
import * as types from './graphql.ts';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';

/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "mutation SignIn($email: String!, $password: String!) {\n  sessionCreate(input: {email: $email, password: $password}) {\n    user {\n      email\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}": typeof types.SignInDocument,
    "query AccountExposure($account: String!) {\n  exposure(account: $account) {\n    breaches {\n      name\n      title\n    }\n    pastes {\n      source\n      pasteId\n    }\n  }\n}": typeof types.AccountExposureDocument,
    "query LatestBreach {\n  latestBreach {\n    name\n  }\n}\n\nquery Catalogue {\n  breaches(first: 100) {\n    totalCount\n    nodes {\n      name\n      title\n      domain\n      breachDate\n      pwnCount\n      dataClasses\n    }\n  }\n}": typeof types.LatestBreachDocument,
    "query Overview {\n  pools {\n    coin {\n      slug\n      ticker\n      name\n    }\n    hashrate\n    workerCount\n    fee\n    topMiners(first: 10) {\n      address\n      hashrate\n    }\n  }\n}\n\nquery MinerDashboard($coin: String!, $address: String!) {\n  miner(coin: $coin, address: $address) {\n    address\n    hashrate\n    balance {\n      total\n      confirmed\n      threshold\n    }\n    workers(first: 20) {\n      totalCount\n      nodes {\n        name\n        scheme\n        hashrate\n        chart(last: 24) {\n          timestamp\n          hashrate\n          shares\n        }\n      }\n    }\n    payouts(first: 15) {\n      nodes {\n        paidAt\n        amount\n        txid\n        status\n      }\n    }\n  }\n}": typeof types.OverviewDocument,
    "mutation CreateClient($name: String!, $type: OAuthClientType!, $redirectUris: [String!]!, $scopes: [OAuthScope!]!) {\n  oauthClientCreate(\n    input: {name: $name, type: $type, redirectUris: $redirectUris, scopes: $scopes}\n  ) {\n    client {\n      clientId\n      status\n    }\n    secret\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nmutation ApproveClient($clientId: ID!) {\n  oauthClientApprove(clientId: $clientId) {\n    client {\n      status\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nmutation Allow($request: String!) {\n  oauthAuthorizationAllow(request: $request) {\n    redirectTo\n    userErrors {\n      field\n      message\n    }\n  }\n}": typeof types.CreateClientDocument,
    "query PasswordRange($prefix: String!, $type: PasswordHashType) {\n  passwordRange(prefix: $prefix, type: $type) {\n    suffix\n    count\n  }\n}": typeof types.PasswordRangeDocument,
    "query PublicLookups($breach: String!, $prefix: String!, $address: String!, $search: String) {\n  breach(name: $breach) {\n    name\n    title\n    pwnCount\n    dataClasses\n    addedAt\n  }\n  passwordRange(prefix: $prefix) {\n    suffix\n    count\n  }\n  detectAddress(address: $address) {\n    rawForm\n    testOnly\n    bounceable {\n      b64\n      b64url\n    }\n    nonBounceable {\n      b64\n      b64url\n    }\n  }\n  repos(search: $search, sort: TOP, first: 5) {\n    totalCount\n    nodes {\n      owner\n      name\n      stars\n      language\n    }\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n  }\n}": typeof types.PublicLookupsDocument,
};
const documents: Documents = {
    "mutation SignIn($email: String!, $password: String!) {\n  sessionCreate(input: {email: $email, password: $password}) {\n    user {\n      email\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}": types.SignInDocument,
    "query AccountExposure($account: String!) {\n  exposure(account: $account) {\n    breaches {\n      name\n      title\n    }\n    pastes {\n      source\n      pasteId\n    }\n  }\n}": types.AccountExposureDocument,
    "query LatestBreach {\n  latestBreach {\n    name\n  }\n}\n\nquery Catalogue {\n  breaches(first: 100) {\n    totalCount\n    nodes {\n      name\n      title\n      domain\n      breachDate\n      pwnCount\n      dataClasses\n    }\n  }\n}": types.LatestBreachDocument,
    "query Overview {\n  pools {\n    coin {\n      slug\n      ticker\n      name\n    }\n    hashrate\n    workerCount\n    fee\n    topMiners(first: 10) {\n      address\n      hashrate\n    }\n  }\n}\n\nquery MinerDashboard($coin: String!, $address: String!) {\n  miner(coin: $coin, address: $address) {\n    address\n    hashrate\n    balance {\n      total\n      confirmed\n      threshold\n    }\n    workers(first: 20) {\n      totalCount\n      nodes {\n        name\n        scheme\n        hashrate\n        chart(last: 24) {\n          timestamp\n          hashrate\n          shares\n        }\n      }\n    }\n    payouts(first: 15) {\n      nodes {\n        paidAt\n        amount\n        txid\n        status\n      }\n    }\n  }\n}": types.OverviewDocument,
    "mutation CreateClient($name: String!, $type: OAuthClientType!, $redirectUris: [String!]!, $scopes: [OAuthScope!]!) {\n  oauthClientCreate(\n    input: {name: $name, type: $type, redirectUris: $redirectUris, scopes: $scopes}\n  ) {\n    client {\n      clientId\n      status\n    }\n    secret\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nmutation ApproveClient($clientId: ID!) {\n  oauthClientApprove(clientId: $clientId) {\n    client {\n      status\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nmutation Allow($request: String!) {\n  oauthAuthorizationAllow(request: $request) {\n    redirectTo\n    userErrors {\n      field\n      message\n    }\n  }\n}": types.CreateClientDocument,
    "query PasswordRange($prefix: String!, $type: PasswordHashType) {\n  passwordRange(prefix: $prefix, type: $type) {\n    suffix\n    count\n  }\n}": types.PasswordRangeDocument,
    "query PublicLookups($breach: String!, $prefix: String!, $address: String!, $search: String) {\n  breach(name: $breach) {\n    name\n    title\n    pwnCount\n    dataClasses\n    addedAt\n  }\n  passwordRange(prefix: $prefix) {\n    suffix\n    count\n  }\n  detectAddress(address: $address) {\n    rawForm\n    testOnly\n    bounceable {\n      b64\n      b64url\n    }\n    nonBounceable {\n      b64\n      b64url\n    }\n  }\n  repos(search: $search, sort: TOP, first: 5) {\n    totalCount\n    nodes {\n      owner\n      name\n      stars\n      language\n    }\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n  }\n}": types.PublicLookupsDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 *
 *
 * @example
 * ```ts
 * const query = graphql(`query GetUser($id: ID!) { user(id: $id) { name } }`);
 * ```
 *
 * The query argument is unknown!
 * Please regenerate the types.
 */
export function graphql(source: string): unknown;

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "mutation SignIn($email: String!, $password: String!) {\n  sessionCreate(input: {email: $email, password: $password}) {\n    user {\n      email\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}"): (typeof documents)["mutation SignIn($email: String!, $password: String!) {\n  sessionCreate(input: {email: $email, password: $password}) {\n    user {\n      email\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query AccountExposure($account: String!) {\n  exposure(account: $account) {\n    breaches {\n      name\n      title\n    }\n    pastes {\n      source\n      pasteId\n    }\n  }\n}"): (typeof documents)["query AccountExposure($account: String!) {\n  exposure(account: $account) {\n    breaches {\n      name\n      title\n    }\n    pastes {\n      source\n      pasteId\n    }\n  }\n}"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query LatestBreach {\n  latestBreach {\n    name\n  }\n}\n\nquery Catalogue {\n  breaches(first: 100) {\n    totalCount\n    nodes {\n      name\n      title\n      domain\n      breachDate\n      pwnCount\n      dataClasses\n    }\n  }\n}"): (typeof documents)["query LatestBreach {\n  latestBreach {\n    name\n  }\n}\n\nquery Catalogue {\n  breaches(first: 100) {\n    totalCount\n    nodes {\n      name\n      title\n      domain\n      breachDate\n      pwnCount\n      dataClasses\n    }\n  }\n}"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query Overview {\n  pools {\n    coin {\n      slug\n      ticker\n      name\n    }\n    hashrate\n    workerCount\n    fee\n    topMiners(first: 10) {\n      address\n      hashrate\n    }\n  }\n}\n\nquery MinerDashboard($coin: String!, $address: String!) {\n  miner(coin: $coin, address: $address) {\n    address\n    hashrate\n    balance {\n      total\n      confirmed\n      threshold\n    }\n    workers(first: 20) {\n      totalCount\n      nodes {\n        name\n        scheme\n        hashrate\n        chart(last: 24) {\n          timestamp\n          hashrate\n          shares\n        }\n      }\n    }\n    payouts(first: 15) {\n      nodes {\n        paidAt\n        amount\n        txid\n        status\n      }\n    }\n  }\n}"): (typeof documents)["query Overview {\n  pools {\n    coin {\n      slug\n      ticker\n      name\n    }\n    hashrate\n    workerCount\n    fee\n    topMiners(first: 10) {\n      address\n      hashrate\n    }\n  }\n}\n\nquery MinerDashboard($coin: String!, $address: String!) {\n  miner(coin: $coin, address: $address) {\n    address\n    hashrate\n    balance {\n      total\n      confirmed\n      threshold\n    }\n    workers(first: 20) {\n      totalCount\n      nodes {\n        name\n        scheme\n        hashrate\n        chart(last: 24) {\n          timestamp\n          hashrate\n          shares\n        }\n      }\n    }\n    payouts(first: 15) {\n      nodes {\n        paidAt\n        amount\n        txid\n        status\n      }\n    }\n  }\n}"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "mutation CreateClient($name: String!, $type: OAuthClientType!, $redirectUris: [String!]!, $scopes: [OAuthScope!]!) {\n  oauthClientCreate(\n    input: {name: $name, type: $type, redirectUris: $redirectUris, scopes: $scopes}\n  ) {\n    client {\n      clientId\n      status\n    }\n    secret\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nmutation ApproveClient($clientId: ID!) {\n  oauthClientApprove(clientId: $clientId) {\n    client {\n      status\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nmutation Allow($request: String!) {\n  oauthAuthorizationAllow(request: $request) {\n    redirectTo\n    userErrors {\n      field\n      message\n    }\n  }\n}"): (typeof documents)["mutation CreateClient($name: String!, $type: OAuthClientType!, $redirectUris: [String!]!, $scopes: [OAuthScope!]!) {\n  oauthClientCreate(\n    input: {name: $name, type: $type, redirectUris: $redirectUris, scopes: $scopes}\n  ) {\n    client {\n      clientId\n      status\n    }\n    secret\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nmutation ApproveClient($clientId: ID!) {\n  oauthClientApprove(clientId: $clientId) {\n    client {\n      status\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n\nmutation Allow($request: String!) {\n  oauthAuthorizationAllow(request: $request) {\n    redirectTo\n    userErrors {\n      field\n      message\n    }\n  }\n}"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query PasswordRange($prefix: String!, $type: PasswordHashType) {\n  passwordRange(prefix: $prefix, type: $type) {\n    suffix\n    count\n  }\n}"): (typeof documents)["query PasswordRange($prefix: String!, $type: PasswordHashType) {\n  passwordRange(prefix: $prefix, type: $type) {\n    suffix\n    count\n  }\n}"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query PublicLookups($breach: String!, $prefix: String!, $address: String!, $search: String) {\n  breach(name: $breach) {\n    name\n    title\n    pwnCount\n    dataClasses\n    addedAt\n  }\n  passwordRange(prefix: $prefix) {\n    suffix\n    count\n  }\n  detectAddress(address: $address) {\n    rawForm\n    testOnly\n    bounceable {\n      b64\n      b64url\n    }\n    nonBounceable {\n      b64\n      b64url\n    }\n  }\n  repos(search: $search, sort: TOP, first: 5) {\n    totalCount\n    nodes {\n      owner\n      name\n      stars\n      language\n    }\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n  }\n}"): (typeof documents)["query PublicLookups($breach: String!, $prefix: String!, $address: String!, $search: String) {\n  breach(name: $breach) {\n    name\n    title\n    pwnCount\n    dataClasses\n    addedAt\n  }\n  passwordRange(prefix: $prefix) {\n    suffix\n    count\n  }\n  detectAddress(address: $address) {\n    rawForm\n    testOnly\n    bounceable {\n      b64\n      b64url\n    }\n    nonBounceable {\n      b64\n      b64url\n    }\n  }\n  repos(search: $search, sort: TOP, first: 5) {\n    totalCount\n    nodes {\n      owner\n      name\n      stars\n      language\n    }\n    pageInfo {\n      hasNextPage\n      endCursor\n    }\n  }\n}"];

export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}

export type DocumentType<TDocumentNode extends DocumentNode<any, any>> = TDocumentNode extends DocumentNode<  infer TType,  any>  ? TType  : never;
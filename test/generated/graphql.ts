/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Where a client stands in review. */
export type OAuthClientStatus =
  /** Anyone can authorize it. */
  | 'APPROVED'
  /** Only its owner can authorize it. Grants from before an edit keep working. */
  | 'PENDING'
  /** No one can authorize it, and its tokens have ended. */
  | 'REJECTED';

/** How a client proves itself at the token endpoint. */
export type OAuthClientType =
  /** With a secret, which its server keeps. */
  | 'CONFIDENTIAL'
  /** With PKCE alone, as an app in a browser or on a device must. */
  | 'PUBLIC';

/** What a token may do. An `ORG_` scope grants the `TEAM_` one too; `_WRITE` does not grant `_READ`. */
export type OAuthScope =
  /** See your connected calendars, their events and busy times, and your conferencing apps. */
  | 'APPS_READ'
  /** Connect and disconnect your calendars and conferencing apps, and change calendar events. */
  | 'APPS_WRITE'
  /** See your bookings, with their attendees, recordings and transcripts. */
  | 'BOOKING_READ'
  /** Confirm, decline, reassign and change your bookings. */
  | 'BOOKING_WRITE'
  /** See how many credits you have. */
  | 'CREDITS_READ'
  /** Spend your credits. */
  | 'CREDITS_WRITE'
  /** See your event types, with their private links and webhooks. */
  | 'EVENT_TYPE_READ'
  /** Create, change and delete your event types, with their private links and webhooks. */
  | 'EVENT_TYPE_WRITE'
  /** See statistics about your bookings and routing forms. */
  | 'INSIGHTS_READ'
  /** See the bookings of your organization, its teams and its members. */
  | 'ORG_BOOKING_READ'
  /** See the event types of all teams in your organization. */
  | 'ORG_EVENT_TYPE_READ'
  /** See statistics about the bookings and routing forms of your organization and teams. */
  | 'ORG_INSIGHTS_READ'
  /** See who belongs to your organization and teams. */
  | 'ORG_MEMBERSHIP_READ'
  /** Add, change and remove the users and members of your organization and teams. */
  | 'ORG_MEMBERSHIP_WRITE'
  /** See your teams, and all teams in your organization. */
  | 'ORG_PROFILE_READ'
  /** Create, change and delete teams, in your organization too. */
  | 'ORG_PROFILE_WRITE'
  /** See the routing forms of your organization and teams, and their responses. */
  | 'ORG_ROUTING_FORM_READ'
  /** Submit and change responses to the routing forms of your organization and teams. */
  | 'ORG_ROUTING_FORM_WRITE'
  /** See the availability and time off of everyone in your organization and teams. */
  | 'ORG_SCHEDULE_READ'
  /** Change the availability and time off of everyone in your organization and teams. */
  | 'ORG_SCHEDULE_WRITE'
  /** See your organization’s webhooks. */
  | 'ORG_WEBHOOK_READ'
  /** Create, change and delete your organization’s webhooks. */
  | 'ORG_WEBHOOK_WRITE'
  /** See your profile, email address and booking limits. */
  | 'PROFILE_READ'
  /** Change your profile and booking limits. */
  | 'PROFILE_WRITE'
  /** See your availability and time off. */
  | 'SCHEDULE_READ'
  /** Change your availability and time off. */
  | 'SCHEDULE_WRITE'
  /** See your teams’ conferencing apps. */
  | 'TEAM_APPS_READ'
  /** Connect and disconnect your teams’ conferencing apps. */
  | 'TEAM_APPS_WRITE'
  /** See your teams’ bookings. */
  | 'TEAM_BOOKING_READ'
  /** See your teams’ event types, with their private links and webhooks. */
  | 'TEAM_EVENT_TYPE_READ'
  /** Create, change and delete your teams’ event types, and start phone calls for them. */
  | 'TEAM_EVENT_TYPE_WRITE'
  /** See statistics about your teams’ bookings and routing forms. */
  | 'TEAM_INSIGHTS_READ'
  /** See who belongs to your teams. */
  | 'TEAM_MEMBERSHIP_READ'
  /** Invite, change and remove members of your teams. */
  | 'TEAM_MEMBERSHIP_WRITE'
  /** See your teams. */
  | 'TEAM_PROFILE_READ'
  /** Create, change and delete teams. */
  | 'TEAM_PROFILE_WRITE'
  /** See your teams’ routing forms and their responses. */
  | 'TEAM_ROUTING_FORM_READ'
  /** Submit and change responses to your teams’ routing forms. */
  | 'TEAM_ROUTING_FORM_WRITE'
  /** See your team members’ availability and time off. */
  | 'TEAM_SCHEDULE_READ'
  /** Change your team members’ time off. */
  | 'TEAM_SCHEDULE_WRITE'
  /** See your teams’ verified email addresses and phone numbers. */
  | 'TEAM_VERIFIED_RESOURCES_READ'
  /** Verify email addresses and phone numbers for your teams. */
  | 'TEAM_VERIFIED_RESOURCES_WRITE'
  /** See your teams’ workflows. */
  | 'TEAM_WORKFLOW_READ'
  /** Create, change and delete your teams’ workflows. */
  | 'TEAM_WORKFLOW_WRITE'
  /** See your verified email addresses and phone numbers. */
  | 'VERIFIED_RESOURCES_READ'
  /** Verify email addresses and phone numbers for you. */
  | 'VERIFIED_RESOURCES_WRITE'
  /** See your webhooks. */
  | 'WEBHOOK_READ'
  /** Create, change and delete your webhooks. */
  | 'WEBHOOK_WRITE';

/** The ways in which exposed passwords are hashed. */
export type PasswordHashType =
  /** MD4 of the UTF-16LE password: 32 hex digits. */
  | 'NTLM'
  /** SHA-1 of the UTF-8 password: 40 hex digits. */
  | 'SHA1';

/** How a pool pays for shares. */
export type PayoutScheme =
  /** PPS+: a fixed price for each share, and a part of the transaction fees. */
  | 'PPS'
  /** Each block is divided in proportion to the shares. */
  | 'PROP'
  /** Whoever finds a block keeps it. */
  | 'SOLO';

/** How far a payout has come. */
export type PayoutStatus =
  /** It did not arrive, and is back in the balance. */
  | 'FAILED'
  /** It has arrived. */
  | 'FINISHED'
  /** It has left the balance, and waits for the chain. */
  | 'PENDING';

export type SignInMutationVariables = Exact<{
  email: string;
  password: string;
}>;


export type SignInMutation = { sessionCreate: { user: { email: string } | null, userErrors: Array<{ field: string | null, message: string }> } };

export type AccountExposureQueryVariables = Exact<{
  account: string;
}>;


export type AccountExposureQuery = { exposure: { breaches: Array<{ name: string, title: string }> | null, pastes: Array<{ source: string, pasteId: string }> | null } | null };

export type LatestBreachQueryVariables = Exact<{ [key: string]: never; }>;


export type LatestBreachQuery = { latestBreach: { name: string } | null };

export type CatalogueQueryVariables = Exact<{ [key: string]: never; }>;


export type CatalogueQuery = { breaches: { totalCount: number, nodes: Array<{ name: string, title: string, domain: string | null, breachDate: string, pwnCount: number, dataClasses: Array<string> }> } | null };

export type OverviewQueryVariables = Exact<{ [key: string]: never; }>;


export type OverviewQuery = { pools: Array<{ hashrate: number, workerCount: number, fee: number, coin: { slug: string, ticker: string, name: string }, topMiners: Array<{ address: string, hashrate: number }> | null }> | null };

export type MinerDashboardQueryVariables = Exact<{
  coin: string;
  address: string;
}>;


export type MinerDashboardQuery = { miner: { address: string, hashrate: number, balance: { total: string, confirmed: string, threshold: string }, workers: { totalCount: number, nodes: Array<{ name: string, scheme: PayoutScheme, hashrate: number, chart: Array<{ timestamp: number, hashrate: number, shares: number | null }> | null }> }, payouts: { nodes: Array<{ paidAt: string, amount: string, txid: string, status: PayoutStatus }> } | null } | null };

export type CreateClientMutationVariables = Exact<{
  name: string;
  type: OAuthClientType;
  redirectUris: Array<string> | string;
  scopes: Array<OAuthScope> | OAuthScope;
}>;


export type CreateClientMutation = { oauthClientCreate: { secret: string | null, client: { clientId: string, status: OAuthClientStatus } | null, userErrors: Array<{ field: string | null, message: string }> } };

export type ApproveClientMutationVariables = Exact<{
  clientId: string | number;
}>;


export type ApproveClientMutation = { oauthClientApprove: { client: { status: OAuthClientStatus } | null, userErrors: Array<{ field: string | null, message: string }> } };

export type AllowMutationVariables = Exact<{
  request: string;
}>;


export type AllowMutation = { oauthAuthorizationAllow: { redirectTo: string | null, userErrors: Array<{ field: string | null, message: string }> } };

export type PasswordRangeQueryVariables = Exact<{
  prefix: string;
  type?: PasswordHashType | null | undefined;
}>;


export type PasswordRangeQuery = { passwordRange: Array<{ suffix: string, count: number }> | null };

export type PublicLookupsQueryVariables = Exact<{
  breach: string;
  prefix: string;
  address: string;
  search?: string | null | undefined;
}>;


export type PublicLookupsQuery = { breach: { name: string, title: string, pwnCount: number, dataClasses: Array<string>, addedAt: string } | null, passwordRange: Array<{ suffix: string, count: number }> | null, detectAddress: { rawForm: string, testOnly: boolean, bounceable: { b64: string, b64url: string }, nonBounceable: { b64: string, b64url: string } } | null, repos: { totalCount: number, nodes: Array<{ owner: string, name: string, stars: number, language: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } | null };


export const SignInDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SignIn"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"email"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"password"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"sessionCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"email"},"value":{"kind":"Variable","name":{"kind":"Name","value":"email"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"password"},"value":{"kind":"Variable","name":{"kind":"Name","value":"password"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"email"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]}}]} as unknown as DocumentNode<SignInMutation, SignInMutationVariables>;
export const AccountExposureDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AccountExposure"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"account"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"exposure"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"account"},"value":{"kind":"Variable","name":{"kind":"Name","value":"account"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"breaches"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"title"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pastes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"pasteId"}}]}}]}}]}}]} as unknown as DocumentNode<AccountExposureQuery, AccountExposureQueryVariables>;
export const LatestBreachDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LatestBreach"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"latestBreach"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<LatestBreachQuery, LatestBreachQueryVariables>;
export const CatalogueDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Catalogue"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"breaches"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"100"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"domain"}},{"kind":"Field","name":{"kind":"Name","value":"breachDate"}},{"kind":"Field","name":{"kind":"Name","value":"pwnCount"}},{"kind":"Field","name":{"kind":"Name","value":"dataClasses"}}]}}]}}]}}]} as unknown as DocumentNode<CatalogueQuery, CatalogueQueryVariables>;
export const OverviewDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Overview"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pools"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"coin"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"slug"}},{"kind":"Field","name":{"kind":"Name","value":"ticker"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"hashrate"}},{"kind":"Field","name":{"kind":"Name","value":"workerCount"}},{"kind":"Field","name":{"kind":"Name","value":"fee"}},{"kind":"Field","name":{"kind":"Name","value":"topMiners"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"10"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"hashrate"}}]}}]}}]}}]} as unknown as DocumentNode<OverviewQuery, OverviewQueryVariables>;
export const MinerDashboardDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MinerDashboard"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"coin"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"address"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"miner"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"coin"},"value":{"kind":"Variable","name":{"kind":"Name","value":"coin"}}},{"kind":"Argument","name":{"kind":"Name","value":"address"},"value":{"kind":"Variable","name":{"kind":"Name","value":"address"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"address"}},{"kind":"Field","name":{"kind":"Name","value":"hashrate"}},{"kind":"Field","name":{"kind":"Name","value":"balance"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"total"}},{"kind":"Field","name":{"kind":"Name","value":"confirmed"}},{"kind":"Field","name":{"kind":"Name","value":"threshold"}}]}},{"kind":"Field","name":{"kind":"Name","value":"workers"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"20"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"scheme"}},{"kind":"Field","name":{"kind":"Name","value":"hashrate"}},{"kind":"Field","name":{"kind":"Name","value":"chart"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"last"},"value":{"kind":"IntValue","value":"24"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"timestamp"}},{"kind":"Field","name":{"kind":"Name","value":"hashrate"}},{"kind":"Field","name":{"kind":"Name","value":"shares"}}]}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"payouts"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"15"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"paidAt"}},{"kind":"Field","name":{"kind":"Name","value":"amount"}},{"kind":"Field","name":{"kind":"Name","value":"txid"}},{"kind":"Field","name":{"kind":"Name","value":"status"}}]}}]}}]}}]}}]} as unknown as DocumentNode<MinerDashboardQuery, MinerDashboardQueryVariables>;
export const CreateClientDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateClient"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"type"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"OAuthClientType"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"redirectUris"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"scopes"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"OAuthScope"}}}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"oauthClientCreate"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"type"},"value":{"kind":"Variable","name":{"kind":"Name","value":"type"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"redirectUris"},"value":{"kind":"Variable","name":{"kind":"Name","value":"redirectUris"}}},{"kind":"ObjectField","name":{"kind":"Name","value":"scopes"},"value":{"kind":"Variable","name":{"kind":"Name","value":"scopes"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"client"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"clientId"}},{"kind":"Field","name":{"kind":"Name","value":"status"}}]}},{"kind":"Field","name":{"kind":"Name","value":"secret"}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]}}]} as unknown as DocumentNode<CreateClientMutation, CreateClientMutationVariables>;
export const ApproveClientDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ApproveClient"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"clientId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"oauthClientApprove"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"clientId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"clientId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"client"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}}]}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]}}]} as unknown as DocumentNode<ApproveClientMutation, ApproveClientMutationVariables>;
export const AllowDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Allow"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"request"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"oauthAuthorizationAllow"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"request"},"value":{"kind":"Variable","name":{"kind":"Name","value":"request"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"redirectTo"}},{"kind":"Field","name":{"kind":"Name","value":"userErrors"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"field"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]}}]} as unknown as DocumentNode<AllowMutation, AllowMutationVariables>;
export const PasswordRangeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PasswordRange"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"prefix"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"type"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"PasswordHashType"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"passwordRange"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"prefix"},"value":{"kind":"Variable","name":{"kind":"Name","value":"prefix"}}},{"kind":"Argument","name":{"kind":"Name","value":"type"},"value":{"kind":"Variable","name":{"kind":"Name","value":"type"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"suffix"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}}]}}]} as unknown as DocumentNode<PasswordRangeQuery, PasswordRangeQueryVariables>;
export const PublicLookupsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PublicLookups"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"breach"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"prefix"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"address"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"breach"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"breach"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"title"}},{"kind":"Field","name":{"kind":"Name","value":"pwnCount"}},{"kind":"Field","name":{"kind":"Name","value":"dataClasses"}},{"kind":"Field","name":{"kind":"Name","value":"addedAt"}}]}},{"kind":"Field","name":{"kind":"Name","value":"passwordRange"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"prefix"},"value":{"kind":"Variable","name":{"kind":"Name","value":"prefix"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"suffix"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"detectAddress"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"address"},"value":{"kind":"Variable","name":{"kind":"Name","value":"address"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"rawForm"}},{"kind":"Field","name":{"kind":"Name","value":"testOnly"}},{"kind":"Field","name":{"kind":"Name","value":"bounceable"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"b64"}},{"kind":"Field","name":{"kind":"Name","value":"b64url"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nonBounceable"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"b64"}},{"kind":"Field","name":{"kind":"Name","value":"b64url"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"repos"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"sort"},"value":{"kind":"EnumValue","value":"TOP"}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"5"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"owner"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"stars"}},{"kind":"Field","name":{"kind":"Name","value":"language"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]}}]}}]} as unknown as DocumentNode<PublicLookupsQuery, PublicLookupsQueryVariables>;
/** Every scope, with the words in which the consent page explains it. */
export const SCOPE_DESCRIPTIONS = {
  EVENT_TYPE_READ: 'See your event types, with their private links and webhooks',
  EVENT_TYPE_WRITE: 'Create, change and delete your event types, with their private links and webhooks',
  BOOKING_READ: 'See your bookings, with their attendees, recordings and transcripts',
  BOOKING_WRITE: 'Confirm, decline, reassign and change your bookings',
  SCHEDULE_READ: 'See your availability and time off',
  SCHEDULE_WRITE: 'Change your availability and time off',
  APPS_READ: 'See your connected calendars, their events and busy times, and your conferencing apps',
  APPS_WRITE: 'Connect and disconnect your calendars and conferencing apps, and change calendar events',
  PROFILE_READ: 'See your profile, email address and booking limits',
  PROFILE_WRITE: 'Change your profile and booking limits',
  WEBHOOK_READ: 'See your webhooks',
  WEBHOOK_WRITE: 'Create, change and delete your webhooks',
  VERIFIED_RESOURCES_READ: 'See your verified email addresses and phone numbers',
  VERIFIED_RESOURCES_WRITE: 'Verify email addresses and phone numbers for you',
  CREDITS_READ: 'See how many credits you have',
  CREDITS_WRITE: 'Spend your credits',
  INSIGHTS_READ: 'See statistics about your bookings and routing forms',

  TEAM_EVENT_TYPE_READ: "See your teams' event types, with their private links and webhooks",
  TEAM_EVENT_TYPE_WRITE: "Create, change and delete your teams' event types, and start phone calls for them",
  TEAM_BOOKING_READ: "See your teams' bookings",
  TEAM_SCHEDULE_READ: "See your team members' availability and time off",
  TEAM_SCHEDULE_WRITE: "Change your team members' time off",
  TEAM_PROFILE_READ: 'See your teams',
  TEAM_PROFILE_WRITE: 'Create, change and delete teams',
  TEAM_MEMBERSHIP_READ: 'See who belongs to your teams',
  TEAM_MEMBERSHIP_WRITE: 'Invite, change and remove members of your teams',
  TEAM_APPS_READ: "See your teams' conferencing apps",
  TEAM_APPS_WRITE: "Connect and disconnect your teams' conferencing apps",
  TEAM_ROUTING_FORM_READ: "See your teams' routing forms and their responses",
  TEAM_ROUTING_FORM_WRITE: "Submit and change responses to your teams' routing forms",
  TEAM_WORKFLOW_READ: "See your teams' workflows",
  TEAM_WORKFLOW_WRITE: "Create, change and delete your teams' workflows",
  TEAM_VERIFIED_RESOURCES_READ: "See your teams' verified email addresses and phone numbers",
  TEAM_VERIFIED_RESOURCES_WRITE: 'Verify email addresses and phone numbers for your teams',
  TEAM_INSIGHTS_READ: "See statistics about your teams' bookings and routing forms",

  ORG_EVENT_TYPE_READ: 'See the event types of all teams in your organization',
  ORG_BOOKING_READ: 'See the bookings of your organization, its teams and its members',
  ORG_SCHEDULE_READ: 'See the availability and time off of everyone in your organization and teams',
  ORG_SCHEDULE_WRITE: 'Change the availability and time off of everyone in your organization and teams',
  ORG_PROFILE_READ: 'See your teams, and all teams in your organization',
  ORG_PROFILE_WRITE: 'Create, change and delete teams, in your organization too',
  ORG_MEMBERSHIP_READ: 'See who belongs to your organization and teams',
  ORG_MEMBERSHIP_WRITE: 'Add, change and remove the users and members of your organization and teams',
  ORG_ROUTING_FORM_READ: 'See the routing forms of your organization and teams, and their responses',
  ORG_ROUTING_FORM_WRITE: 'Submit and change responses to the routing forms of your organization and teams',
  ORG_WEBHOOK_READ: "See your organization's webhooks",
  ORG_WEBHOOK_WRITE: "Create, change and delete your organization's webhooks",
  ORG_INSIGHTS_READ: 'See statistics about the bookings and routing forms of your organization and teams',
} as const;

export type Scope = keyof typeof SCOPE_DESCRIPTIONS;
export type ScopeLevel = 'USER' | 'TEAM' | 'ORG';

export const SCOPES = Object.keys(SCOPE_DESCRIPTIONS) as Scope[];

export function isScope(name: string): name is Scope {
  return Object.hasOwn(SCOPE_DESCRIPTIONS, name);
}

/** A scope, or one of the two values that clients carried before there were scopes. Those grant nothing. */
export function isRecognized(name: string): boolean {
  return isScope(name) || name === 'READ_BOOKING' || name === 'READ_PROFILE';
}

export function levelOf(scope: Scope): ScopeLevel {
  if (scope.startsWith('TEAM_')) return 'TEAM';
  return scope.startsWith('ORG_') ? 'ORG' : 'USER';
}

/** The distinct names in a list that is separated by spaces or commas. */
export function splitScopes(text: string): string[] {
  return [...new Set(text.match(/[^\s,]+/g))];
}

export function covers(held: readonly string[], needed: Scope): boolean {
  return held.includes(needed) || held.includes(needed.replace(/^TEAM_/, 'ORG_'));
}

import { z } from 'zod';
import { type Caller, requireAdmin } from '../caller.ts';
import { refuse } from '../errors.ts';
import { line, validate, withoutUndefined } from '../validate.ts';
import { recordAct } from './acts.ts';
import type { Accounts } from './service.ts';
import type { AccountTables } from './tables.ts';

/** What a key may do in the breach service. */
export interface Plan {
  readonly level: number;
  readonly name: string;
  readonly description: string;
  /** Searches a minute, for each key. */
  readonly rpm: number;
  /** In breached accounts. Null for no limit. */
  readonly maxDomainSize: number | null;
  readonly hasStealerLogs: boolean;
}

/** A user's hold on a plan. */
export interface Subscription {
  readonly plan: Plan;
  readonly renewedAt: number;
  readonly expiresAt: number;
  readonly renewsItself: boolean;
}

export type PlanChanges = { readonly [Name in keyof Plan]?: Plan[Name] | null | undefined } & Pick<Plan, 'level'>;

/** For a query that joins `subscriptions` and `plans`. */
export const SUBSCRIPTION_COLUMNS = [
  'plans.level',
  'plan_name',
  'description',
  'rpm',
  'max_domain_size',
  'has_stealer_logs',
  'renewed_at',
  'expires_at',
  'renews_itself',
] as const;

type SubscriptionRow = AccountTables['plans'] & Omit<AccountTables['subscriptions'], 'user_id'>;
export type JoinedSubscription = { [Column in keyof SubscriptionRow]: SubscriptionRow[Column] | null };

function amount(noun: string): z.ZodInt {
  const error = `${noun} must be a whole number from 1 to 1,000,000,000.`;
  return z.int(error).min(1, error).max(1e9, error);
}

const planChanges = z.object({
  name: line('The name', 50).min(1, 'The name cannot be empty.').optional(),
  description: line('The description', 500).optional(),
  rpm: amount('The rate').optional(),
  maxDomainSize: amount('The domain size').nullish(),
  hasStealerLogs: z.boolean('Say whether the plan has stealer logs.').optional(),
});

function planOf(row: AccountTables['plans']): Plan {
  return {
    level: row.level,
    name: row.plan_name,
    description: row.description,
    rpm: row.rpm,
    maxDomainSize: row.max_domain_size,
    hasStealerLogs: row.has_stealer_logs === 1,
  };
}

export function subscriptionOf(joined: JoinedSubscription): Subscription | null {
  if (joined.level === null) return null;
  const row = joined as SubscriptionRow;
  return {
    plan: planOf(row),
    renewedAt: row.renewed_at,
    expiresAt: row.expires_at,
    renewsItself: row.renews_itself === 1,
  };
}

/** Null if there is none, or it has lapsed. */
export function activePlan(subscription: Subscription | null, now: number): Plan | null {
  return subscription && (subscription.renewsItself || subscription.expiresAt > now) ? subscription.plan : null;
}

export async function listPlans({ store }: Accounts): Promise<Plan[]> {
  return (await store.db.selectFrom('plans').selectAll().orderBy('level').execute()).map(planOf);
}

export async function planAt(accounts: Accounts, level: number): Promise<Plan> {
  const plans = await listPlans(accounts);
  return (
    plans.find((plan) => plan.level === level) ??
    refuse('NOT_FOUND', `No plan has that level. The levels are 1 to ${plans.length}.`, { field: 'level' })
  );
}

/** Takes effect on every holder's next request. */
export async function updatePlan(accounts: Accounts, caller: Caller, input: PlanChanges): Promise<Plan> {
  requireAdmin(caller);
  const { level } = input;
  const plan = await planAt(accounts, level);
  const changes = withoutUndefined(validate(planChanges, input));
  const { name, description, rpm, maxDomainSize, hasStealerLogs } = changes;
  const columns = {
    plan_name: name,
    description,
    rpm,
    max_domain_size: maxDomainSize,
    has_stealer_logs: hasStealerLogs === undefined ? undefined : Number(hasStealerLogs),
  };
  if (Object.keys(changes).length === 0) return plan;
  await accounts.store.write(({ db }) => db.updateTable('plans').set(columns).where('level', '=', level).execute());
  await recordAct(accounts, caller, 'plan.update', `level ${level}: ${JSON.stringify(changes)}`);
  return planAt(accounts, level);
}

import { z } from 'zod';
import type { Person } from '../accounts/person.ts';
import { saveProfile } from '../accounts/profiles.ts';
import type { Caller } from '../caller.ts';
import { refuse } from '../errors.ts';
import { validate } from '../validate.ts';
import { type ActiveToken, allows, refuseToken, requireScope } from './bearer.ts';
import type { OAuth } from './service.ts';

// The operations of the platform that Hexgate serves itself, for the user of an access token.

const LIMIT_RULE = 'A booking limit is null, or a whole number from 1 to 1,000,000.';
const limit = z.int(LIMIT_RULE).min(1, LIMIT_RULE).max(1_000_000, LIMIT_RULE).nullable();

export const bookingLimits = z.strictObject({ perDay: limit, perWeek: limit, perMonth: limit, perYear: limit });
export type BookingLimits = z.infer<typeof bookingLimits>;

const NO_LIMITS: BookingLimits = { perDay: null, perWeek: null, perMonth: null, perYear: null };
const LIMIT_COLUMNS = [
  'per_day as perDay',
  'per_week as perWeek',
  'per_month as perMonth',
  'per_year as perYear',
] as const;

const limitChanges = bookingLimits.partial();
const anyChanges = z.looseObject({}, 'Send the changes as a JSON object.');

/** A write scope does not imply the read scope, so without the latter a change shows only what it set. */
function shownAfter<Value extends object>(token: ActiveToken, changes: object, value: Value): Partial<Value> {
  if (allows(token, 'PROFILE_READ')) return value;
  return Object.fromEntries(Object.entries(value).filter(([name]) => name in changes)) as Partial<Value>;
}

export async function readMe({ accounts }: OAuth, caller: Caller): Promise<Person> {
  return (await accounts.lookUpPerson(requireScope(caller, 'PROFILE_READ').userId)) ?? refuseToken();
}

/** An app that may read the email may send it back unchanged. Any other could test guesses that way. */
export async function updateMe({ accounts }: OAuth, caller: Caller, input: unknown): Promise<Partial<Person>> {
  const token = requireScope(caller, 'PROFILE_WRITE');
  const user = (await accounts.lookUpPerson(token.userId)) ?? refuseToken();
  const { email, ...changes } = validate(anyChanges, input);
  if (email !== undefined && !(email === user.email && allows(token, 'PROFILE_READ'))) {
    refuse('INVALID_INPUT', 'An app cannot change the email address.', { field: 'email' });
  }
  return shownAfter(token, changes, await saveProfile(accounts, user.id, changes));
}

export async function readBookingLimits({ store }: OAuth, caller: Caller): Promise<BookingLimits> {
  const { userId } = requireScope(caller, 'PROFILE_READ');
  const query = store.db.selectFrom('oauth_booking_limits').select(LIMIT_COLUMNS).where('user_id', '=', userId);
  return (await query.executeTakeFirst()) ?? NO_LIMITS;
}

/** Changes the limits that `input` names. */
export async function updateBookingLimits(
  { store }: OAuth,
  caller: Caller,
  input: unknown,
): Promise<Partial<BookingLimits>> {
  const token = requireScope(caller, 'PROFILE_WRITE');
  const changes = validate(limitChanges, input);
  const { perDay, perWeek, perMonth, perYear } = changes;
  const row = { user_id: token.userId, per_day: perDay, per_week: perWeek, per_month: perMonth, per_year: perYear };
  const limits = await store.write(({ db }) =>
    db
      .insertInto('oauth_booking_limits')
      .values(row)
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(row))
      .returning(LIMIT_COLUMNS)
      .executeTakeFirstOrThrow(),
  );
  return shownAfter(token, changes, limits);
}

export function clearBookingLimits(oauth: OAuth, caller: Caller): Promise<Partial<BookingLimits>> {
  return updateBookingLimits(oauth, caller, NO_LIMITS);
}

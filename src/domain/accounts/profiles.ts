import { z } from 'zod';
import { refuse } from '../errors.ts';
import { clearable, line, paragraph, validate } from '../validate.ts';
import type { Accounts } from './service.ts';
import { type User, userWithId } from './users.ts';

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'] as const;
export type Weekday = (typeof WEEKDAYS)[number];
export type TimeFormat = 12 | 24;

/** All that others may see of a user. */
export interface Profile {
  readonly id: number;
  readonly username: string | null;
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** What is absent stays as it is. */
export const profileChanges = z.object({
  username: clearable(
    line('A username', 39)
      .toLowerCase()
      .regex(
        /^([a-z0-9][a-z0-9._-]+)?$/,
        'A username is two or more of a-z, 0-9, ".", "_" and "-", from a letter or digit on.',
      ),
  ).optional(),
  name: clearable(line('The name', 100)).optional(),
  bio: clearable(paragraph('The bio', 2000)).optional(),
  avatarUrl: clearable(
    line('The address of the avatar', 2000).refine(
      (url) => url === '' || (url.startsWith('https://') && URL.canParse(url)),
      'The address of the avatar must start with https://.',
    ),
  ).optional(),
  timeZone: line('The time zone', 64).refine(isTimeZone, 'Name a time zone, such as Europe/Lisbon.').optional(),
  weekStart: z.enum(WEEKDAYS, 'The week starts on a day from Monday to Sunday.').optional(),
  timeFormat: z.literal([12, 24], 'The time format is 12 or 24.').optional(),
});

/** In the order of `ids`. */
export async function findProfiles({ store }: Accounts, ids: readonly number[]): Promise<(Profile | null)[]> {
  const rows = await store.db.selectFrom('users').select(['id', 'username']).where(store.oneOf('id', ids)).execute();
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.map((id) => byId.get(id) ?? null);
}

/** `userId` comes from a session, or from an OAuth token whose scope has been checked. */
export async function saveProfile(accounts: Accounts, userId: number, changes: unknown): Promise<User> {
  const { username, name, bio, avatarUrl, timeZone, weekStart, timeFormat } = validate(profileChanges, changes);
  const columns = {
    username,
    name,
    bio,
    avatar_url: avatarUrl,
    time_zone: timeZone,
    week_start: weekStart,
    time_format: timeFormat,
  };
  await accounts.store.write(async ({ db, lock, changed }) => {
    if (username) {
      await lock(`username ${username}`);
      const holder = await db.selectFrom('users').select('id').where('username', '=', username).executeTakeFirst();
      if (holder && holder.id !== userId) refuse('CONFLICT', 'That username is taken.', { field: 'username' });
    }
    if (Object.values(columns).every((value) => value === undefined)) return;
    await db.updateTable('users').set(columns).where('id', '=', userId).execute();
    changed(accounts.personChanges);
    if (username !== undefined) changed(accounts.profileChanges);
  });
  return userWithId(accounts, userId);
}

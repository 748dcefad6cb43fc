import { LRUCache } from 'lru-cache';
import type { Slot, Store } from '../../storage/store.ts';
import type { Versioned } from '../../storage/topic.ts';
import type { Profile, TimeFormat, Weekday } from './profiles.ts';
import type { AccountTables } from './tables.ts';
import type { UserRow } from './users.ts';

/** Who a user is, without their role or plan: what an OAuth client may be told. */
export interface Person extends Profile {
  /** Until it is verified, it is only a claim, and other accounts may make the same one. */
  readonly email: string;
  readonly isEmailVerified: boolean;
  readonly name: string | null;
  readonly bio: string | null;
  readonly avatarUrl: string | null;
  readonly timeZone: string;
  readonly weekStart: Weekday;
  readonly timeFormat: TimeFormat;
}

const MAX_KEPT_BYTES = 16 * 2 ** 20;
const COLUMNS = [
  'id',
  'email',
  'verified_email',
  'username',
  'name',
  'bio',
  'avatar_url',
  'time_zone',
  'week_start',
  'time_format',
] as const;

export function personOf(row: Pick<UserRow, (typeof COLUMNS)[number]>): Person {
  return {
    id: row.id,
    email: row.email,
    isEmailVerified: row.verified_email !== null,
    username: row.username,
    name: row.name,
    bio: row.bio,
    avatarUrl: row.avatar_url,
    timeZone: row.time_zone,
    weekStart: row.week_start,
    timeFormat: row.time_format,
  };
}

/** Every call of an app reads its user, so people are kept until `changes` changes. `rememberByKey` is slower here. */
export function preparePersonLookup(
  store: Store<AccountTables>,
  changes: Versioned,
): (id: number) => Promise<Person | undefined> {
  const byId = store.prepare((id: Slot<number>) => store.db.selectFrom('users').select(COLUMNS).where('id', '=', id));
  const kept = new LRUCache<number, { version: number; person: Person }>({
    maxSize: MAX_KEPT_BYTES,
    sizeCalculation: ({ person }) => 2 * JSON.stringify(person).length,
  });
  return async (id) => {
    const { version } = changes;
    const known = kept.get(id);
    if (known?.version === version) return known.person;
    const [person] = (await byId(id)).map(personOf);
    if (person) kept.set(id, { version, person });
    return person;
  };
}

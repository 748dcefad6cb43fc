import type { Dice } from './dice.ts';
import { APP, idOf, VICTIM } from './scene.ts';

const cursorOf = (position: unknown) => Buffer.from(JSON.stringify(position)).toString('base64url');
/** Does not compress, so that it is too long for a PostgreSQL index. */
const noise = (length: number) =>
  Array.from({ length }, (_, index) => ((index * index * 7919) % 104_729).toString(36).at(-1)).join('');

const NUMBERS = [
  0,
  -1,
  0.5,
  2 ** 31 - 1,
  -(2 ** 31),
  2 ** 31,
  2 ** 53,
  2 ** 63,
  1e21,
  1e308,
  -1e308,
  5e-324,
  8.64e15 + 1,
];
const TEXTS = [
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud800',
    '\udfff\ud800',
    '\uffff',
    '\u202e',
    '\r\n',
    'İß',
    '🦉'.repeat(300),
    noise(1900),
    noise(9000),
  ],
  ...[
    '%',
    '%00',
    '_',
    '*',
    '\\',
    "'",
    '"',
    "' or ''='",
    '(',
    '{',
    ':*',
    '&|!',
    '.',
    '..',
    '/',
    '@',
    '<b>',
    '$1',
    'a b',
  ],
  ...['__proto__', 'constructor', 'toString', 'null', 'NaN', 'Infinity', '1e999', '0x10', '9'.repeat(400), '٣'],
  ...[
    '0000-00-00',
    '0000-01-01T00:00:00Z',
    '9999-12-31T23:59:60Z',
    '+275760-09-13T00:00:00Z',
    'https://',
    'https://[',
    'xn--',
    'data:image/png;base64,',
  ],
  ...NUMBERS.map(String),
  ...['Repo', 'User', 'ApiKey', 'OAuthClientSecret'].flatMap((type) =>
    ['9'.repeat(15), '\0', '-1'].map((key) => idOf(type, key)),
  ),
  ...[1, 2, 3, 4].flatMap((length) =>
    ['\0', 'x', 0.5, -1, 2 ** 40, 1e300].map((part) => cursorOf(Array(length).fill(part))),
  ),
  ...[
    [1e300, 'x'],
    [0.5, '\0'],
    [1, '\0'],
    ['x', 1e300],
  ].map(cursorOf),
];
const MISTYPED = [null, true, [], [[]], [null], ['a', 'b'], {}, { toString: null }, { length: 2 ** 32 }];

/** For a URL, where they are not encoded again. */
export const BROKEN_ENCODINGS = ['%', '%zz', '%ff%fe', '%c0%80', '%ed%a0%80', '%e2%82', '%00', '%2e%2e', 'ÿ'];

const AUTHORIZATION = `client_id=${APP.client_id}&redirect_uri=${APP.redirect_uri}&scope=PROFILE_READ`;

/** Values that pass the first checks, by the name of the argument, so that a bad one beside them gets far. */
export const GOOD_VALUES = {
  ...{
    coin: 'ore',
    slug: 'ore',
    address: 'oldtimer',
    worker: 'rig',
    scheme: 'prop',
    ip: '192.0.2.1',
    threshold: '3',
    time_range: 'day',
  },
  ...{ account: VICTIM, email: VICTIM, domain: 'victims.example', name: 'Shop', prefix: '5BAA6', search: 'tool' },
  ...{ url: 'some/tool', websiteUrl: 'https://app.example', avatarUrl: 'https://app.example/a.png' },
  ...{
    redirectUris: 'https://app.example/back',
    timeZone: 'UTC',
    timeFormat: 24,
    clientId: 'spare',
    request: AUTHORIZATION,
  },
  ...{ ...APP, grant_type: 'authorization_code', id: idOf('Repo', 301), userId: idOf('User', 1), password: 'short' },
};

function isPlain(value: unknown) {
  return typeof value !== 'object' || value === null || Object.keys(value).length === 0;
}

/** `value` with one part of it replaced, mostly by a bad value of the same type. */
export function spoil(dice: Dice, value) {
  const kind = dice.roll(10);
  if (kind === 0) return dice.pick([...MISTYPED, ...NUMBERS]);
  if (!isPlain(value)) {
    const key = dice.pick(Object.keys(value));
    return Object.assign(structuredClone(value), { [key]: spoil(dice, value[key]) });
  }
  if (typeof value === 'number' && kind > 1) return dice.pick(NUMBERS);
  if (typeof value !== 'string' || kind > 3) return dice.pick(TEXTS);
  const at = dice.roll(value.length + 1);
  return value.slice(0, at) + dice.pick(TEXTS) + value.slice(at);
}

import type { Counters } from '../../storage/counters.ts';
import type { Caller } from '../caller.ts';
import { defineQuota } from '../quota.ts';
import { digestOf } from '../secrets.ts';
import type { Accounts } from './service.ts';

const RULES = {
  signUp: { what: 'sign-ups', minutes: 60, perCaller: 30, perAddress: 5 },
  password: { what: 'attempts', minutes: 10, perCaller: 100, perAddress: 20 },
  key: { what: 'new keys', minutes: 60, perCaller: 100, perAddress: 20 },
  mail: { what: 'mails', minutes: 60, perCaller: 60, perAddress: 5 },
} as const;

/** Counts against the caller and against a user or an email address, whether or not that is registered. */
type Throttle = (caller: Caller, email: string) => Promise<void>;
export type Throttles = Record<keyof typeof RULES, Throttle>;

export function defineThrottles(counters: Counters): Throttles {
  function throttle(name: keyof typeof RULES): Throttle {
    const { what, minutes, perCaller, perAddress } = RULES[name];
    const quota = defineQuota(counters, {
      name: `accounts.${name}`,
      windowSeconds: minutes * 60,
      refusal: (seconds) => `Too many ${what}. Try again in ${Math.ceil(seconds / 60)} min.`,
    });
    return async (caller, email) => {
      if (caller.isOperator) return;
      await quota.spend(caller.address, perCaller);
      await quota.spend(digestOf(email), perAddress);
    };
  }
  return { signUp: throttle('signUp'), password: throttle('password'), key: throttle('key'), mail: throttle('mail') };
}

/** Each `kind` has its own count at an address, so that a flood of one cannot keep a password reset out. */
export function throttleMail(accounts: Accounts, caller: Caller, kind: string, to: string): Promise<void> {
  return accounts.throttles.mail(caller, `${kind} ${to}`);
}

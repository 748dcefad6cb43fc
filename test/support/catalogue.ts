import type { Gateway } from './gateway.ts';

/** A breach as catalogues publish it. */
export function publishedBreach(name: string, overrides = {}) {
  return {
    Name: name,
    Title: name,
    Domain: `${name.toLowerCase()}.example`,
    BreachDate: '2020-03-01',
    AddedDate: '2020-06-01T10:30:00Z',
    ModifiedDate: '2020-07-01T10:30:15Z',
    PwnCount: 1000,
    Description: `About <em>${name}</em>.`,
    LogoPath: `https://logos.example/${name}.png`,
    Attribution: null,
    DataClasses: ['Email addresses', 'Passwords'],
    IsVerified: true,
    IsFabricated: false,
    IsSensitive: false,
    IsRetired: false,
    IsSpamList: false,
    IsMalware: false,
    IsSubscriptionFree: false,
    IsStealerLog: false,
    ...overrides,
  };
}

export function importBreaches(gateway: Gateway, breaches: unknown[]) {
  return gateway.run(['import', 'breaches', '-'], JSON.stringify(breaches));
}

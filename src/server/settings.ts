import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import type { DomainSettings } from '../domain/environment.ts';
import { refuse } from '../domain/errors.ts';
import type { StorageLocation } from '../storage/storage.ts';

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `expected a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function url(schemes: string[]): z.ZodURL {
  return z.url({
    protocol: new RegExp(`^(${schemes.join('|')})$`),
    error: `expected a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
  });
}

const baseUrl = url(['http', 'https']).transform((text) => text.replace(/\/+$/, ''));
const list = z.string().transform((text) => text.split(',').map((item) => item.trim()));
const port = wholeNumber(1, 65_535);
const rate = wholeNumber(1, 1e9);

/** Each is read from `HEXGATE_` and its name in upper snake case. */
const variables = z.object({
  host: z.string().default('127.0.0.1'),
  port: port.default(4000),
  publicUrl: baseUrl.optional(),
  data: z.string().default('./data'),
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'expected a URL that starts with postgres://')
    .optional(),
  redisUrl: url(['redis', 'rediss']).optional(),
  workers: wholeNumber(1, 256).default(1),
  tlsCert: z.string().optional(),
  tlsKey: z.string().optional(),
  redirectPort: port.optional(),
  metricsPort: port.optional(),
  trustProxy: list
    .pipe(
      z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], { error: 'expected IP addresses or CIDR ranges' })),
    )
    .optional(),
  logLevel: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  signup: z.enum(['open', 'closed']).default('open'),
  smtpUrl: url(['smtp', 'smtps']).optional(),
  mailFrom: z.string().optional(),
  dnsServers: list.optional(),
  oidcIssuer: z
    .string()
    .regex(/^(https:\/\/.|http:\/\/(localhost|127\.0\.0\.1|\[::1\])([:/]|$))/, 'expected an https:// URL')
    .pipe(url(['https', 'http']))
    .optional(),
  oidcClientId: z.string().optional(),
  oidcClientSecret: z.string().optional(),
  oidcName: z.string().optional(),
  miningUpstream: baseUrl.optional(),
  breachesUpstream: baseUrl.optional(),
  breachesUpstreamKey: z
    .string()
    .regex(/^[0-9a-f]{32}$/i, 'expected 32 hexadecimal digits')
    .optional(),
  passwordsUpstream: baseUrl.optional(),
  reposUpstream: baseUrl.optional(),
  upstreamTimeoutSeconds: wholeNumber(1, 600).default(10),
  platformUrl: baseUrl.optional(),
  platformSecret: z.string().min(32, 'expected at least 32 characters').optional(),
  platformTimeoutSeconds: wholeNumber(1, 600).default(30),
  testDomain: z.hostname('expected a domain name').toLowerCase().default('integration-tests.example'),
  tonNetwork: z.enum(['mainnet', 'testnet']).default('mainnet'),
  reposPerMinute: rate.default(60),
  addressPerSecond: rate.default(1),
});

/** The first of each pair means nothing without the second. */
const NEEDS = [
  ['tlsCert', 'tlsKey'],
  ['tlsKey', 'tlsCert'],
  ['oidcIssuer', 'oidcClientId'],
  ['breachesUpstreamKey', 'breachesUpstream'],
] as const;

export type Settings = z.infer<typeof variables> & DomainSettings & StorageLocation;

function variableName(setting: PropertyKey | undefined): string {
  return `HEXGATE_${String(setting).replace(/[A-Z]/g, '_$&').toUpperCase()}`;
}

/** An empty variable counts as unset. A bad one is named, but never shown: it may hold a password. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.keys(variables.shape).map((name) => [name, env[variableName(name)]?.trim() || undefined]);
  const { data: settings, error } = variables.safeParse(Object.fromEntries(given));
  if (error) {
    refuse('INVALID_INPUT', error.issues.map(({ path, message }) => `${variableName(path[0])}: ${message}`).join('\n'));
  }
  for (const [given, needed] of NEEDS) {
    if (settings[given] && !settings[needed])
      refuse('INVALID_INPUT', `${variableName(needed)}: needed with ${variableName(given)}`);
  }
  const host = isIPv6(settings.host) ? `[${settings.host}]` : settings.host;
  const publicUrl = settings.publicUrl ?? `${settings.tlsCert ? 'https' : 'http'}://${host}:${settings.port}`;
  if (settings.redirectPort && !publicUrl.startsWith('https:')) {
    refuse('INVALID_INPUT', 'HEXGATE_REDIRECT_PORT: needs HEXGATE_TLS_CERT or an https:// HEXGATE_PUBLIC_URL');
  }
  return { ...settings, publicUrl, dataFolder: resolve(settings.data) };
}

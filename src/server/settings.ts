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
const rate = wholeNumber(1, 1e9);

/** Each is read from `HEXGATE_` and its name in upper snake case. */
const variables = z.object({
  host: z.string().default('127.0.0.1'),
  port: wholeNumber(1, 65_535).default(4000),
  publicUrl: baseUrl.optional(),
  data: z.string().default('./data'),
  databaseUrl: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'expected a URL that starts with postgres://')
    .optional(),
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
  oidcIssuer: url(['https', 'http']).optional(),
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
  if (settings.oidcIssuer && !settings.oidcClientId) {
    refuse('INVALID_INPUT', 'HEXGATE_OIDC_CLIENT_ID: needed with HEXGATE_OIDC_ISSUER');
  }
  const { host, port } = settings;
  return {
    ...settings,
    publicUrl: settings.publicUrl ?? `http://${isIPv6(host) ? `[${host}]` : host}:${port}`,
    dataFolder: resolve(settings.data),
  };
}

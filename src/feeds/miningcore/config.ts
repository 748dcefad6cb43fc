import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import JSON5 from 'json5';
import { z } from 'zod';
import { refuse } from '../../domain/errors.ts';
import { fromUnits, toUnits } from '../../domain/mining/amount.ts';
import { address, amount, field, numberRule } from '../../domain/mining/ingest/fields.ts';
import type { StoredPool } from '../../domain/mining/stored/pools.ts';
import { firstProblem } from '../../domain/validate.ts';

const SCHEMES = { pplns: 'prop', prop: 'prop', solo: 'solo', pps: 'pps' } as const;
/** Miningcore has no largest threshold. */
const MAXPAY_IN_MINIMUMS = 1000n;
const ZCASH_DIFF1 = 2 ** 243;

// Miningcore reads names in any letter case, so they are all lowered before these shapes see them.
const coinShape = z.object({
  name: z.string(),
  symbol: z.string(),
  family: z.string().toLowerCase(),
  hashratemultiplier: z.number().positive().nullish(),
  networks: z.object({ main: z.object({ diff1: z.string().optional() }).optional() }).nullish(),
});

const poolShape = z.object({
  id: z.string(),
  coin: z.string().toLowerCase(),
  rewardrecipients: z.array(z.object({ address, percentage: field(numberRule(0, 100)) })).default([]),
  paymentprocessing: z.object({
    minimumpayment: amount,
    payoutscheme: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['pplns', 'prop', 'solo', 'pps'])),
  }),
});

const configShape = z.object({ pools: z.array(z.looseObject({ enabled: z.boolean().default(false) })) });

type Coin = z.infer<typeof coinShape>;
export type ConfiguredPool = z.infer<typeof poolShape> & { readonly template: Coin };

function withLowerNames(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name.toLowerCase(), member]));
}

function check<Value>(shape: z.ZodType<Value>, value: unknown, place: string): Value {
  const { data, error } = shape.safeParse(value);
  return error ? refuse('INVALID_INPUT', `${place} is not as Miningcore writes it (${firstProblem(error)}).`) : data;
}

async function readSettings<Value>(path: string, shape: z.ZodType<Value>): Promise<Value> {
  const text = await readFile(path, 'utf8');
  try {
    return check(shape, JSON5.parse(text, withLowerNames), path);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // The parser's message quotes the file, which holds passwords.
    return refuse('INVALID_INPUT', `${path} is not JSON (line ${Reflect.get(error, 'lineNumber')}).`);
  }
}

/** The enabled pools of Miningcore's `config.json`, by id, each with its coin's entry in `coins.json`. */
export async function readConfig(
  path: string,
  coinsPath = join(dirname(path), 'coins.json'),
): Promise<Map<string, ConfiguredPool>> {
  const { pools } = await readSettings(path, configShape);
  const coins = await readSettings(coinsPath, z.record(z.string(), z.unknown()));
  return new Map(
    pools.flatMap((entry, index) => {
      if (!entry.enabled) return [];
      const pool = check(poolShape, entry, `Pool ${index + 1} of ${path}`);
      const coin = coins[pool.coin] ?? refuse('INVALID_INPUT', `${coinsPath} has no coin named ${pool.coin}.`);
      return [[pool.id, { ...pool, template: check(coinShape, coin, `The coin ${pool.coin} in ${coinsPath}`) }]];
    }),
  );
}

/** Each family's `HashrateFromShares`. A coin's `shareMultiplier` plays no part: stored shares are already divided by it. */
function hashesPerDifficulty({ family, hashratemultiplier, networks }: Coin): number | null | undefined {
  switch (family) {
    case 'bitcoin':
    case 'progpow':
      return 2 ** 32 * (hashratemultiplier ?? 1);
    case 'cryptonote':
    case 'ethereum':
    case 'xelis':
      return 1;
    case 'equihash':
      return networks?.main?.diff1 ? ((2 ** 33 / 1e6) * ZCASH_DIFF1) / Number.parseInt(networks.main.diff1, 16) : null;
    case 'ergo':
      return 2 ** 32 * 256 * 1.15;
    case 'kaspa':
      return hashratemultiplier;
    default:
      return null;
  }
}

/** The config decides what Miningcore acts on. An earlier pool event keeps the rest, such as the name and the servers. */
export function poolEventOf(configured: ConfiguredPool, coin: string, declared: StoredPool | undefined): object {
  const { template, rewardrecipients: recipients, paymentprocessing: payments } = configured;
  const minimum = payments.minimumpayment;
  const percentage = recipients.reduce((sum, recipient) => sum + recipient.percentage, 0);
  const keepsMaxpay = declared && toUnits(declared.maxpay) >= toUnits(minimum);
  return {
    ticker: template.symbol,
    name: template.name,
    operatorAddresses: recipients.map((recipient) => recipient.address),
    ...declared,
    coin,
    feeType: SCHEMES[payments.payoutscheme],
    fee: Number((percentage / 100).toPrecision(12)),
    commission: null,
    modes: null,
    minpay: minimum,
    defpay: minimum,
    maxpay: keepsMaxpay ? declared.maxpay : fromUnits(toUnits(minimum) * MAXPAY_IN_MINIMUMS),
    hashesPerDifficulty:
      hashesPerDifficulty(template) ??
      declared?.hashesPerDifficulty ??
      refuse(
        'INVALID_INPUT',
        `The formula of the ${template.family} family is unknown. Import a pool event for ${coin} with hashesPerDifficulty.`,
      ),
  };
}

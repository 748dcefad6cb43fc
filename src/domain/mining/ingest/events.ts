import { z } from 'zod';
import { toUnits } from '../amount.ts';
import { PAYOUT_STATUSES } from '../miner.ts';
import { BLOCK_STATUSES, type Scheme } from '../pool.ts';
import {
  address,
  amount,
  coin,
  field,
  fraction,
  ip,
  label,
  name,
  numberRule,
  optional,
  scheme,
  schemeRule,
  signedAmount,
  text,
  time,
  wordRule,
} from './fields.ts';

export const magnitudeRule = numberRule(0, 1e40);

const magnitude = field(magnitudeRule);
const whole = field(numberRule(0, Number.MAX_SAFE_INTEGER, { isWhole: true }));
const id = label.refine((value) => value !== '', 'expected some text');
const keyed = { coin, updatedAt: optional(time) };

const commission = z
  .record(z.string(), fraction)
  .refine((rates) => Object.keys(rates).every(schemeRule.read), `${schemeRule.expected} as each key`)
  .transform(
    (rates): Partial<Record<Scheme, number>> =>
      Object.fromEntries(Object.entries(rates).map(([key, rate]) => [schemeRule.read(key), rate])),
  );

export const poolEvent = z
  .object({
    ...keyed,
    ticker: name,
    name,
    feeType: scheme,
    fee: fraction,
    minpay: amount,
    defpay: amount,
    maxpay: amount,
    algo: optional(name),
    launchYear: optional(field(numberRule(1970, 9999, { isWhole: true }))),
    commission: optional(commission),
    modes: optional(z.array(name).max(20)),
    servers: optional(
      z
        .array(
          z.object({ host: name, port: field(numberRule(1, 65_535, { isWhole: true })), region: optional(text, '') }),
        )
        .max(200),
      [],
    ),
    blockTime: optional(magnitude),
    blocksForMaturation: optional(field(numberRule(0, 1e9, { isWhole: true }))),
    directMining: optional(z.boolean(), false),
    nhForceSolo: optional(z.boolean(), false),
    operatorAddresses: optional(z.array(address).max(1000), []),
    hashesPerDifficulty: optional(field(numberRule(1e-20, 1e40)), 2 ** 32),
  })
  .transform((event, context) => {
    if (toUnits(event.defpay) < toUnits(event.minpay) || toUnits(event.defpay) > toUnits(event.maxpay)) {
      context.addIssue({ code: 'custom', path: ['defpay'], message: 'expected an amount from minpay to maxpay' });
    }
    const rates = { [event.feeType]: event.fee, ...event.commission };
    return { ...event, commission: rates, modes: event.modes ?? Object.keys(rates) };
  });

/** What the shares of one rig have in common. It is checked once for all of them. */
export const senderShape = z.object({
  coin,
  address,
  worker: optional(label),
  scheme: optional(scheme),
  software: optional(text),
  ip: optional(ip),
});

export const recordEvents = {
  block: z.object({
    ...keyed,
    id: optional(id),
    hash: name,
    height: whole,
    time,
    reward: amount,
    status: field(wordRule(BLOCK_STATUSES)),
    address: optional(address),
    worker: optional(label),
    scheme: optional(scheme),
    effort: optional(magnitude),
  }),
  reward: z.object({ ...keyed, id, address, time, amount: signedAmount, block: optional(id) }),
  payout: z.object({
    ...keyed,
    address,
    txid: name,
    time,
    amount,
    status: field(wordRule(PAYOUT_STATUSES)),
    id: optional(id),
  }),
  price: z.object({ ...keyed, time, price: magnitude }),
  network: z.object({ ...keyed, time, hashrate: magnitude, difficulty: magnitude, height: whole }),
};

/** The fields of each type of event. */
export const FIELDS = {
  pool: Object.keys(poolEvent.in.shape),
  share: [...Object.keys(senderShape.shape), 'time', 'difficulty', 'count', 'result'],
  hashrate: [...Object.keys(senderShape.shape), 'time', 'hashrate', 'updatedAt'],
  ...Object.fromEntries(Object.entries(recordEvents).map(([type, { shape }]) => [type, Object.keys(shape)])),
} as Record<EventType, string[]>;

export type EventType = 'pool' | 'share' | 'hashrate' | RecordType;
export type PoolEvent = z.infer<typeof poolEvent>;
export type RecordType = keyof typeof recordEvents;
/** Events that have a key, other than pools and hashrates, by type. */
export type Records = { [Type in RecordType]: z.infer<(typeof recordEvents)[Type]>[] };

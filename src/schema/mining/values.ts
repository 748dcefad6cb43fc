import type { FieldRef } from '@pothos/core';
import { GraphQLError, Kind } from 'graphql';
import { AMOUNT_RULE, parseAmount } from '../../domain/mining/amount.ts';
import type { ChartPoint } from '../../domain/mining/miner.ts';
import { builder, type Types } from '../builder.ts';

function readDecimal(value: unknown): string {
  const amount = parseAmount(value);
  if (amount === null) throw new GraphQLError(`Decimal: ${AMOUNT_RULE}.`);
  return amount;
}

builder.scalarType('Decimal', {
  description: 'An exact decimal number of up to 18 places, as a string such as `"0.25"`.',
  serialize: (amount) => amount,
  parseValue: readDecimal,
  parseLiteral: (node) =>
    readDecimal(node.kind === Kind.STRING || node.kind === Kind.INT || node.kind === Kind.FLOAT ? node.value : null),
});

export const SchemeType = builder.enumType('PayoutScheme', {
  description: 'How a pool pays for shares.',
  values: {
    PPS: { value: 'pps', description: 'PPS+: a fixed price for each share, and a part of the transaction fees.' },
    PROP: { value: 'prop', description: 'Each block is divided in proportion to the shares.' },
    SOLO: { value: 'solo', description: 'Whoever finds a block keeps it.' },
  } as const,
});

export const TimeRangeType = builder.enumType('TimeRange', {
  description: 'How far a chart of readings reaches back.',
  values: {
    DAY: { value: 'day', description: '24 hours, with at most a point a minute.' },
    WEEK: { value: 'week', description: '7 days, with at most a point in 10 minutes.' },
    MONTH: { value: 'month', description: '31 days, with at most a point an hour.' },
    YEAR: { value: 'year', description: '365 days, with at most a point a day.' },
  } as const,
});

export function timestampField<Point extends { timestamp: number }>(
  t: PothosSchemaTypes.ObjectFieldBuilder<Types, Point>,
  moment: string,
): FieldRef<Types, unknown, 'Object'> {
  return (t as PothosSchemaTypes.ObjectFieldBuilder<Types, { timestamp: number }>).expose('timestamp', {
    description: `${moment}, in milliseconds since 1970.`,
    type: 'SafeInt',
  });
}

export const ChartPointType = builder.objectRef<ChartPoint>('ChartPoint').implement({
  description: 'The work of ten minutes.',
  fields: (t) => {
    const count = { type: 'SafeInt', nullable: true } as const;
    return {
      timestamp: timestampField(t, 'When the ten minutes began'),
      hashrate: t.exposeFloat('hashrate', { description: 'Hashes a second.' }),
      shares: t.expose('shares', { description: 'The number of accepted shares, if known.', ...count }),
      staleShares: t.expose('staleShares', {
        description: 'The number of shares that came too late, if known.',
        ...count,
      }),
      invalidShares: t.expose('invalidShares', { description: 'The number of wrong shares, if known.', ...count }),
    };
  },
});

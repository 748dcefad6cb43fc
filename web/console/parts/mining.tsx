import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { BlockRowFragment, PayoutScheme } from '../../generated/graphql.ts';
import { amount, count, percent } from '../format.ts';
import { paths } from '../paths.ts';
import { Table } from './table.tsx';
import { Ago, Shortened, Status } from './values.tsx';

export const SCHEMES: Record<PayoutScheme, string> = { PPS: 'PPS+', PROP: 'PROP', SOLO: 'SOLO' };

export function MinerLink({ coin, address }: { coin: string; address: string }): ReactNode {
  return (
    <Link href={paths.miner(coin, address)}>
      <Shortened text={address} />
    </Link>
  );
}

export function BlockTable({ rows, ticker }: { rows: readonly BlockRowFragment[]; ticker: string }): ReactNode {
  return (
    <Table
      rows={rows}
      empty="No block has been found yet."
      figures={['Effort', 'Reward']}
      columns={{
        Block: ({ height, hash }) => (
          <>
            <span className="name">{count(height)}</span>{' '}
            <span className="muted">
              <Shortened text={hash} />
            </span>
          </>
        ),
        Found: ({ foundAt }) => <Ago time={foundAt} />,
        Status: ({ status }) => <Status of={status} />,
        Effort: ({ effort }) => (effort === null ? null : percent(effort)),
        Reward: ({ reward }) => amount(reward, ticker),
      }}
    />
  );
}

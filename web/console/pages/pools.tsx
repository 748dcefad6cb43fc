import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PoolsDocument } from '../../generated/graphql.ts';
import { amount, count, counted, dollars, hashrate, percent } from '../format.ts';
import { SCHEMES } from '../parts/mining.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { paths } from '../paths.ts';

export default function Pools(): ReactNode {
  return (
    <Page
      title="Mining pools"
      lede="One pool for each coin. Hashrates are means over the last half hour."
      query={PoolsDocument}
      variables={{}}
    >
      {({ pools }) =>
        pools && (
          <Section title={counted(pools.length, 'pool')}>
            <Table
              rows={pools}
              empty="No pool has been fed in yet."
              figures={['Hashrate', 'Miners', 'Workers', 'Fee', 'Pays from', 'Price']}
              columns={{
                Coin: ({ coin }) => (
                  <>
                    <Link className="name" href={paths.pool(coin.slug)}>
                      {coin.name}
                    </Link>
                    <span className="detail">
                      {coin.ticker} {coin.algo && `· ${coin.algo}`}
                    </span>
                  </>
                ),
                Hashrate: (pool) => hashrate(pool.hashrate),
                Miners: ({ minerCount }) => (minerCount === null ? null : count(minerCount)),
                Workers: ({ workerCount }) => count(workerCount),
                Fee: ({ fee, feeType }) =>
                  fee === null || feeType === null ? null : `${percent(fee)} ${SCHEMES[feeType]}`,
                'Pays from': ({ minPayout, coin }) => amount(minPayout, coin.ticker),
                Price: ({ coin }) => (coin.price === null ? null : dollars(coin.price)),
              }}
            />
          </Section>
        )
      }
    </Page>
  );
}

import type { ReactNode } from 'react';
import {
  MinerDocument,
  MinerUnwatchDocument,
  MinerUpdatedDocument,
  MinerWatchDocument,
} from '../../generated/graphql.ts';
import { ActionButton } from '../../kit/form.tsx';
import { usePathValues, useUrlQuery } from '../address-bar.ts';
import { amount, hashrate } from '../format.ts';
import { HashrateSection, useChartLength } from '../parts/hashrate.tsx';
import { Live } from '../parts/live.tsx';
import { type MinerProps, Payouts, Rewards, Threshold, Workers } from '../parts/miner-sections.tsx';
import { BlockTable } from '../parts/mining.tsx';
import { Absent, Page, Section } from '../parts/page.tsx';
import { Pager } from '../parts/table.tsx';
import { Copyable, Facts } from '../parts/values.tsx';
import { paths } from '../paths.ts';

function Dashboard({ miner }: MinerProps): ReactNode {
  const { address, balance, blocks, earnings, summary, viewerIsWatching } = miner;
  const { slug, ticker } = miner.pool.coin;
  return (
    <>
      <div className="row spread">
        <Copyable text={address} label="address" />
        {viewerIsWatching !== null && (
          <ActionButton
            mutation={viewerIsWatching ? MinerUnwatchDocument : MinerWatchDocument}
            variables={{ coin: slug, address }}
          >
            {viewerIsWatching ? 'Stop watching' : 'Watch'}
          </ActionButton>
        )}
      </div>
      <Facts
        look="stats"
        of={{
          Hashrate: (
            <>
              {hashrate(miner.hashrate)}{' '}
              {summary && <span className="detail">{hashrate(summary.hashrate24h)} over 24 hours</span>}
            </>
          ),
          Confirmed: amount(balance.confirmed, ticker),
          Unconfirmed: amount(balance.unconfirmed, ticker),
          Paid: earnings && amount(earnings.paid, ticker),
        }}
      />
      <HashrateSection chart={miner.chart} />
      <Workers miner={miner} />
      <div className="columns">
        <Rewards miner={miner} />
        <Threshold miner={miner} />
      </div>
      <Payouts miner={miner} />
      {blocks?.nodes[0] && (
        <Section title="Blocks found">
          <BlockTable rows={blocks.nodes} ticker={ticker} />
          <Pager of={blocks} cursor="blocks" />
        </Section>
      )}
    </>
  );
}

export default function Miner(): ReactNode {
  const { coin, address } = usePathValues<'coin' | 'address'>();
  const url = useUrlQuery();
  return (
    <Page
      title="Miner"
      titleOf={({ pool }) => (pool ? `${pool.coin.name} miner` : undefined)}
      status={({ pool }, reload) =>
        pool && <Live subscription={MinerUpdatedDocument} variables={{ coin, address }} onChange={reload} />
      }
      up={{ href: paths.pool(coin), label: 'Pool' }}
      query={MinerDocument}
      variables={{
        coin,
        address,
        points: useChartLength(),
        workersAfter: url.get('workers'),
        payoutsAfter: url.get('payouts'),
        blocksAfter: url.get('blocks'),
      }}
      steady
    >
      {({ pool, miner }) => {
        if (miner) return <Dashboard miner={miner} />;
        return (
          <Absent>
            {pool ? (
              <>
                The pool does not know <code>{address}</code>. It will show here with its first share.
              </>
            ) : (
              `No pool mines “${coin}”.`
            )}
          </Absent>
        );
      }}
    </Page>
  );
}

import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { PoolDocument, type PoolQuery, PoolUpdatedDocument } from '../../generated/graphql.ts';
import { Field } from '../../kit/fields.tsx';
import { usePathValues, useUrlQuery } from '../address-bar.ts';
import { amount, count, dollars, hashrate, percent } from '../format.ts';
import { Lookup } from '../parts/filters.tsx';
import { HashrateSection, useChartLength } from '../parts/hashrate.tsx';
import { Live } from '../parts/live.tsx';
import { BlockTable, MinerLink, SCHEMES } from '../parts/mining.tsx';
import { Absent, Page, Section } from '../parts/page.tsx';
import { Pager, Table } from '../parts/table.tsx';
import { Copyable, Facts } from '../parts/values.tsx';
import { paths } from '../paths.ts';

type Found = NonNullable<PoolQuery['pool']>;

function Terms({ pool: { coin, commissions, minPayout, servers } }: { pool: Found }): ReactNode {
  return (
    <Section title="Mining here">
      <Facts
        of={{
          Fees: commissions.map(({ scheme, rate }) => `${SCHEMES[scheme]} ${percent(rate)}`).join(' · '),
          'Pays from': amount(minPayout, coin.ticker),
          Servers:
            servers?.[0] &&
            servers.map(({ host, port, region }) => (
              <p key={`${host}:${port}`}>
                <Copyable text={`${host}:${port}`} label={host} /> <small>{region}</small>
              </p>
            )),
        }}
      />
    </Section>
  );
}

function Dashboard({ pool }: { pool: Found }): ReactNode {
  const { coin, blocks } = pool;
  return (
    <>
      <Facts
        look="stats"
        of={{
          'Pool hashrate': hashrate(pool.hashrate),
          Miners: pool.minerCount !== null && count(pool.minerCount),
          Workers: count(pool.workerCount),
          Network: coin.network && hashrate(coin.network.hashrate),
          Price: coin.price !== null && dollars(coin.price),
        }}
      />
      <HashrateSection chart={pool.chart} />
      <div className="columns">
        <Section title="Top miners">
          <Lookup
            submit="Open"
            onSubmit={(entered) => navigate(paths.miner(coin.slug, entered.text('address').trim()))}
          >
            <Field
              name="address"
              label="Your wallet address"
              autoCapitalize="none"
              spellCheck={false}
              pattern=".*\S.*"
              required
            />
          </Lookup>
          <Table
            rows={pool.topMiners}
            empty="Nobody is mining now."
            figures={['Hashrate']}
            columns={{
              Miner: ({ address }) => <MinerLink coin={coin.slug} address={address} />,
              Hashrate: (miner) => hashrate(miner.hashrate),
            }}
          />
        </Section>
        <div className="stack">
          <Terms pool={pool} />
          <Section title="Software">
            <Table
              rows={pool.topSoftware}
              empty="No worker has named its software."
              figures={['Share']}
              columns={{ Program: ({ name }) => name, Share: ({ share }) => percent(share) }}
            />
          </Section>
        </div>
      </div>
      {blocks && (
        <Section title="Blocks">
          <BlockTable rows={blocks.nodes} ticker={coin.ticker} />
          <Pager of={blocks} />
        </Section>
      )}
    </>
  );
}

export default function Pool(): ReactNode {
  const { coin } = usePathValues<'coin'>();
  return (
    <Page
      title="Pool"
      titleOf={({ pool }) => (pool ? `${pool.coin.name} pool` : undefined)}
      status={({ pool }, reload) =>
        pool && <Live subscription={PoolUpdatedDocument} variables={{ coin }} onChange={reload} />
      }
      up={{ href: '/pools', label: 'Mining pools' }}
      query={PoolDocument}
      variables={{ coin, points: useChartLength(), after: useUrlQuery().get('after') }}
      steady
    >
      {({ pool }) => (pool ? <Dashboard pool={pool} /> : <Absent>No pool mines “{coin}”.</Absent>)}
    </Page>
  );
}

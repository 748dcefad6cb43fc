import { type ReactNode, use } from 'react';
import { type MinerQuery, MinerThresholdUpdateDocument } from '../../generated/graphql.ts';
import { Field } from '../../kit/fields.tsx';
import { Form } from '../../kit/form.tsx';
import { amount, counted, dateTime, hashrate, percent, significant } from '../format.ts';
import { Viewer } from '../session.tsx';
import { Chart } from './chart.tsx';
import { SCHEMES } from './mining.tsx';
import { Section } from './page.tsx';
import { Pager, Table } from './table.tsx';
import { Ago, Shortened, Status } from './values.tsx';

export interface MinerProps {
  miner: NonNullable<MinerQuery['miner']>;
}

function rejected({ summary }: MinerProps['miner']['workers']['nodes'][number]): string | null {
  const bad = (summary?.staleShares ?? 0) + (summary?.invalidShares ?? 0);
  const all = bad + (summary?.acceptedShares ?? 0);
  return all > 0 ? percent(bad / all) : null;
}

export function Workers({ miner: { workers } }: MinerProps): ReactNode {
  return (
    <Section title={counted(workers.totalCount, 'worker')}>
      <Table
        rows={workers.nodes}
        empty="No worker has sent a share in 31 days."
        figures={['Now', '30 minutes', '24 hours', 'Rejected']}
        columns={{
          Worker: ({ name, scheme, software }) => (
            <>
              <span className="name">{name}</span>{' '}
              <small>
                {SCHEMES[scheme]} {software && `· ${software}`}
              </small>
            </>
          ),
          State: ({ isActive }) => <Status of={isActive ? 'ACTIVE' : 'OFFLINE'} />,
          'Last share': ({ lastShareAt }) => lastShareAt && <Ago time={lastShareAt} />,
          Now: ({ summary }) => summary && hashrate(summary.currentHashrate),
          '30 minutes': (worker) => hashrate(worker.hashrate),
          '24 hours': ({ summary }) => summary && hashrate(summary.hashrate24h),
          Rejected: rejected,
        }}
      />
      <Pager of={workers} cursor="workers" />
    </Section>
  );
}

export function Rewards({ miner: { rewardChart, earnings, pool } }: MinerProps): ReactNode {
  const { ticker } = pool.coin;
  return (
    <Section
      title={`Daily rewards in ${ticker}`}
      aside={earnings && <small>{amount(earnings.month, ticker)} in 30 days</small>}
    >
      <Chart
        label="Rewards of each day"
        points={rewardChart?.map((day) => [day.timestamp, Number(day.amount)])}
        format={significant}
        daily
      />
    </Section>
  );
}

export function Threshold({ miner: { address, balance, pool } }: MinerProps): ReactNode {
  const { slug, ticker } = pool.coin;
  return (
    <Section title="Next payout">
      <label className="progress">
        <progress max={100} value={balance.reachedPercent} />
        <small>
          {amount(balance.confirmed, ticker)} of {amount(balance.threshold, ticker)}
        </small>
      </label>
      <Form
        mutation={MinerThresholdUpdateDocument}
        variables={(entered) => ({
          input: {
            coin: slug,
            address,
            threshold: entered.text('threshold'),
            ipAddress: entered.optional('ipAddress'),
          },
        })}
        submit="Set threshold"
        look="plain"
        success="The threshold is set."
      >
        <Field
          name="threshold"
          label="Threshold"
          type="number"
          step="any"
          required
          defaultValue={balance.threshold}
          hint={`From ${amount(pool.minPayout, ticker)}${pool.maxPayout ? ` to ${amount(pool.maxPayout, ticker)}` : ''}.`}
        />
        {!use(Viewer)?.isAdmin && (
          <Field
            name="ipAddress"
            label="IP address of your busiest worker"
            hint="It proves that this miner is yours."
            required
          />
        )}
      </Form>
    </Section>
  );
}

export function Payouts({ miner: { address, payouts, pool } }: MinerProps): ReactNode {
  const csv = `/${pool.coin.slug}/api/v1/miner/payouts/${encodeURIComponent(address)}/csv`;
  return (
    payouts && (
      <Section
        title="Payouts"
        aside={
          <a className="button" href={csv} download>
            Download CSV
          </a>
        }
      >
        <Table
          rows={payouts.nodes}
          empty="Nothing has been paid yet."
          figures={['Amount']}
          wide={['Transaction']}
          columns={{
            Sent: ({ paidAt }) => dateTime(paidAt),
            Transaction: ({ txid }) => <Shortened text={txid} />,
            Status: ({ status }) => <Status of={status} />,
            Amount: (payout) => amount(payout.amount, pool.coin.ticker),
          }}
        />
        <Pager of={payouts} cursor="payouts" />
      </Section>
    )
  );
}

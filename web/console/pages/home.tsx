import { type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { HomeDocument, type HomeQuery } from '../../generated/graphql.ts';
import { amount, count, date, dollars, hashrate } from '../format.ts';
import { BreachLinks, BreachTable } from '../parts/breaches.tsx';
import { MinerLink } from '../parts/mining.tsx';
import { Page, Section } from '../parts/page.tsx';
import { RepoLink } from '../parts/repo-link.tsx';
import { Table } from '../parts/table.tsx';
import { Unverified } from '../parts/unverified.tsx';
import { Facts, Status, Tags } from '../parts/values.tsx';
import { paths } from '../paths.ts';
import { Viewer } from '../session.tsx';

type Overview = NonNullable<HomeQuery['viewer']>;

/** A list that could not be read is left out: an empty one would say that the user is safe. */
function Exposure({ of: { breaches, pastes, stealerWebsites } }: { of: NonNullable<Overview['exposure']> }): ReactNode {
  return (
    <Section title="Where your email was exposed">
      {breaches && <BreachTable rows={breaches} empty="It is in no known breach." />}
      <Facts
        of={{
          Pastes:
            pastes &&
            (pastes[0] ? (
              <Tags
                of={pastes.map(({ source, title, postedAt }) =>
                  [source, title, postedAt && date(postedAt)].filter(Boolean).join(' · '),
                )}
              />
            ) : (
              'None'
            )),
          'Stolen logins': stealerWebsites && (stealerWebsites[0] ? <Tags of={stealerWebsites} /> : 'None'),
        }}
      />
    </Section>
  );
}

function Summary({ viewer }: { viewer: Overview }): ReactNode {
  const { exposure, watchedMiners, oauthClients, submittedRepos } = viewer;
  return (
    <>
      {!viewer.isEmailVerified && <Unverified email={viewer.email} />}
      <Facts
        look="stats"
        of={{
          Breaches: exposure?.breaches?.length,
          'Watched miners': watchedMiners?.totalCount,
          'OAuth clients': oauthClients?.totalCount,
          Repositories: submittedRepos?.totalCount,
        }}
      />
      {exposure && <Exposure of={exposure} />}
      {watchedMiners && (
        <Section title="Watched miners">
          <Table
            rows={watchedMiners.nodes}
            empty={
              <>
                Open a miner in one of the <Link href="/pools">pools</Link> to watch it here.
              </>
            }
            figures={['Hashrate', 'Balance', 'Worth']}
            columns={{
              Miner: ({ address, pool }) => <MinerLink coin={pool.coin.slug} address={address} />,
              Coin: ({ pool }) => pool.coin.name,
              Hashrate: (miner) => hashrate(miner.hashrate),
              Balance: ({ balance, pool }) => amount(balance.total, pool.coin.ticker),
              Worth: ({ balance }) => (balance.totalUsd === null ? null : dollars(balance.totalUsd)),
            }}
          />
        </Section>
      )}
      <div className="columns">
        {oauthClients && (
          <Section title="OAuth clients" aside={<Link href="/account/clients">Manage</Link>}>
            <Table
              rows={oauthClients.nodes}
              empty="You have registered no client."
              figures={['State']}
              columns={{
                Client: ({ clientId, name, websiteBreaches }) => (
                  <>
                    <Link className="name" href={paths.client(clientId)}>
                      {name}
                    </Link>
                    {websiteBreaches?.[0] && (
                      <span className="detail">
                        Its website was breached: <BreachLinks of={websiteBreaches} />
                      </span>
                    )}
                  </>
                ),
                State: ({ status }) => <Status of={status} />,
              }}
            />
          </Section>
        )}
        {submittedRepos && (
          <Section title="Your repositories" aside={<Link href="/repositories">Browse</Link>}>
            <Table
              rows={submittedRepos.nodes}
              empty="You have submitted no repository."
              figures={['Upvotes']}
              columns={{
                Repository: (repo) => <RepoLink repo={repo} />,
                Upvotes: ({ upvoteCount }) => count(upvoteCount),
              }}
            />
          </Section>
        )}
      </div>
    </>
  );
}

export default function Home(): ReactNode {
  return (
    <Page
      title="Your overview"
      lede={`What each service knows of ${use(Viewer)?.email}.`}
      query={HomeDocument}
      variables={{}}
    >
      {({ viewer }) => viewer && <Summary viewer={viewer} />}
    </Page>
  );
}

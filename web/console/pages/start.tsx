import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { StartDocument, type StartQuery } from '../../generated/graphql.ts';
import { compact, count, counted, hashrate } from '../format.ts';
import { Icon, type IconName } from '../parts/icon.tsx';
import { Page } from '../parts/page.tsx';

interface ServiceProps {
  href: string;
  icon: IconName;
  title: string;
  /** A few labelled figures. */
  glance?: readonly (readonly [string, string])[];
  children: string;
}

function Service({ href, icon, title, glance, children }: ServiceProps): ReactNode {
  return (
    <Link className="card service" href={href}>
      <h2>
        <Icon name={icon} /> {title}
      </h2>
      <p className="muted">{children}</p>
      {glance?.[0] && (
        <dl>
          {glance.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </Link>
  );
}

function Services({ pools, breaches, latestBreach, repos }: StartQuery): ReactNode {
  const catalogue: ServiceProps['glance'] =
    breaches && latestBreach
      ? [
          ['In the catalogue', count(breaches.totalCount)],
          ['Latest', latestBreach.title],
          ['Its accounts', compact(latestBreach.pwnCount)],
        ]
      : undefined;
  return (
    <div className="services">
      <Service
        href="/pools"
        icon="pools"
        title="Mining pools"
        glance={pools?.slice(0, 3).map((pool) => [pool.coin.name, hashrate(pool.hashrate)])}
      >
        Hashrates, workers, blocks and payouts, as they happen.
      </Service>
      <Service href="/breaches" icon="shield" title="Breaches" glance={catalogue}>
        Who was breached, when, and what it exposed.
      </Service>
      <Service
        href="/repositories"
        icon="book"
        title="Repositories"
        glance={repos?.nodes.map((repo) => [`${repo.owner}/${repo.name}`, counted(repo.upvoteCount, 'vote')])}
      >
        Projects that people submit, search and vote on.
      </Service>
      <Service href="/passwords" icon="lock" title="Password check">
        See whether a password has leaked, without sending it.
      </Service>
      <Service href="/addresses" icon="swap" title="TON addresses">
        Check an address and get all its spellings.
      </Service>
      <Service href="/account/clients" icon="plug" title="OAuth">
        Register an app that acts for its users.
      </Service>
    </div>
  );
}

export default function Start(): ReactNode {
  return (
    <Page
      title="Six services, one graph"
      lede="Every page here loads with one GraphQL operation. Open it in GraphiQL to see how, and to start your own frontend from it."
      query={StartDocument}
      variables={{}}
    >
      {(data) => <Services {...data} />}
    </Page>
  );
}

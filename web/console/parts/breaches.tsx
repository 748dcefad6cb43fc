import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { BreachRowFragment } from '../../generated/graphql.ts';
import { calendarDay, count } from '../format.ts';
import { paths } from '../paths.ts';
import { Table } from './table.tsx';

const CLASSES_SHOWN = 3;

export function BreachLink({ breach }: { breach: { name: string; title: string } }): ReactNode {
  return (
    <Link className="name" href={paths.breach(breach.name)}>
      {breach.title}
    </Link>
  );
}

export function BreachLinks({ of }: { of: readonly { name: string; title: string }[] }): ReactNode {
  return (
    <span className="row tags">
      {of.map(({ name, title }) => (
        <Link key={name} className="badge bad" href={paths.breach(name)}>
          {title}
        </Link>
      ))}
    </span>
  );
}

function summary(dataClasses: readonly string[]): string {
  const more = dataClasses.length - CLASSES_SHOWN;
  return more > 1 ? `${dataClasses.slice(0, CLASSES_SHOWN).join(', ')} and ${more} more` : dataClasses.join(', ');
}

export function BreachTable({ rows, empty }: { rows: readonly BreachRowFragment[]; empty: ReactNode }): ReactNode {
  return (
    <Table
      rows={rows}
      empty={empty}
      figures={['Date', 'Accounts']}
      wide={['Exposed']}
      columns={{
        Breach: (breach) => (
          <>
            <BreachLink breach={breach} /> <span className="detail">{breach.domain}</span>
          </>
        ),
        Exposed: ({ dataClasses }) => summary(dataClasses),
        Date: ({ breachDate }) => calendarDay(breachDate),
        Accounts: ({ pwnCount }) => count(pwnCount),
      }}
    />
  );
}

import type { ReactNode } from 'react';
import { BreachesDocument } from '../../generated/graphql.ts';
import { useUrlQuery } from '../address-bar.ts';
import { counted } from '../format.ts';
import { BreachTable } from '../parts/breaches.tsx';
import { Lookup, LookupField } from '../parts/filters.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Pager } from '../parts/table.tsx';

export default function Breaches(): ReactNode {
  const url = useUrlQuery();
  const search = url.get('search');
  return (
    <Page
      title="Breaches"
      lede="Every incident in the catalogue, and what it exposed."
      query={BreachesDocument}
      variables={{ search, after: url.get('after') }}
      controls={
        <Lookup submit="Search">
          <LookupField name="search" label="Title or domain" type="search" />
        </Lookup>
      }
    >
      {({ breaches }) =>
        breaches && (
          <Section title={counted(breaches.totalCount, 'breach', 'breaches')}>
            <BreachTable
              rows={breaches.nodes}
              empty={search ? 'No breach matches that search.' : 'The catalogue is empty.'}
            />
            <Pager of={breaches} />
          </Section>
        )
      }
    </Page>
  );
}

import type { ReactNode } from 'react';
import { ActivityDocument } from '../../generated/graphql.ts';
import { useUrlQuery } from '../address-bar.ts';
import { Page, Section } from '../parts/page.tsx';
import { Pager, Table } from '../parts/table.tsx';
import { Ago, Status } from '../parts/values.tsx';

export default function Activity(): ReactNode {
  return (
    <Page
      title="Feeds and activity"
      lede="Whether data is arriving, and what administrators have done."
      query={ActivityDocument}
      variables={{ after: useUrlQuery().get('after') }}
    >
      {({ feeds, administrativeActs: acts }) => (
        <>
          {feeds && (
            <Section title="Feeds">
              <Table
                rows={feeds}
                empty="No import or sync has run yet."
                wide={['Last error']}
                columns={{
                  Feed: ({ name }) => <span className="name">{name}</span>,
                  State: ({ lastSuccessAt, lastErrorAt }) => (
                    <Status of={(lastErrorAt ?? '') > (lastSuccessAt ?? '') ? 'FAILED' : 'WORKING'} />
                  ),
                  'Last success': ({ lastSuccessAt }) => lastSuccessAt && <Ago time={lastSuccessAt} />,
                  'Last error': ({ lastError, lastErrorAt }) =>
                    lastErrorAt && (
                      <>
                        <Ago time={lastErrorAt} /> <span className="detail">{lastError}</span>
                      </>
                    ),
                }}
              />
            </Section>
          )}
          {acts && (
            <Section title="Administrative acts">
              <Table
                rows={acts.nodes}
                empty="Nothing has been done yet."
                wide={['Subject', 'By']}
                columns={{
                  Act: ({ action }) => <code>{action}</code>,
                  Subject: ({ subject }) => subject,
                  By: ({ actor }) => actor,
                  When: ({ at }) => <Ago time={at} />,
                }}
              />
              <Pager of={acts} />
            </Section>
          )}
        </>
      )}
    </Page>
  );
}

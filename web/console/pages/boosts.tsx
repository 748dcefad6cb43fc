import type { ReactNode } from 'react';
import { BoostsDocument, type BoostsQuery, RepoBoostDocument, RepoRemoveDocument } from '../../generated/graphql.ts';
import { Field } from '../../kit/fields.tsx';
import { ActionButton, Form } from '../../kit/form.tsx';
import { Badge } from '../../kit/notice.tsx';
import { useUrlQuery } from '../address-bar.ts';
import { count, counted } from '../format.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Lookup, LookupField } from '../parts/filters.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Pager, Table } from '../parts/table.tsx';
import { Ago } from '../parts/values.tsx';

function Moderation({
  repo: { id, name, isBoosted },
}: {
  repo: NonNullable<BoostsQuery['repos']>['nodes'][number];
}): ReactNode {
  return (
    <>
      {isBoosted ? (
        <ActionButton mutation={RepoBoostDocument} variables={{ id, hours: 0 }}>
          End boost
        </ActionButton>
      ) : (
        <Dialog opener="Boost" title={`Boost ${name}`}>
          {(close) => (
            <Form
              mutation={RepoBoostDocument}
              variables={(entered) => ({ id, hours: Number(entered.text('hours')) })}
              onDone={close}
              submit="Start boost"
              inline
            >
              <Field name="hours" label="Hours" type="number" min={1} defaultValue={24} required />
            </Form>
          )}
        </Dialog>
      )}
      <ActionButton
        look="danger"
        mutation={RepoRemoveDocument}
        variables={{ id }}
        confirm={`Remove “${name}” and its votes?`}
      >
        Remove
      </ActionButton>
    </>
  );
}

export default function Boosts(): ReactNode {
  const url = useUrlQuery();
  return (
    <Page
      title="Boosts"
      lede="A boosted repository leads the trending list until its boost ends."
      query={BoostsDocument}
      variables={{ search: url.get('search'), after: url.get('after') }}
      controls={
        <Lookup submit="Search">
          <LookupField name="search" label="Name or description" type="search" />
        </Lookup>
      }
    >
      {({ repos }) =>
        repos && (
          <Section title={counted(repos.totalCount, 'repository', 'repositories')}>
            <Table
              rows={repos.nodes}
              empty="No repository was found."
              figures={['Upvotes']}
              columns={{
                Repository: ({ url, owner, name, isBoosted }) => (
                  <>
                    <a className="name" href={url}>
                      {owner}/{name}
                    </a>{' '}
                    {isBoosted && <Badge tone="warning">Boosted</Badge>}
                  </>
                ),
                Submitted: ({ submittedAt }) => <Ago time={submittedAt} />,
                Upvotes: ({ upvoteCount }) => count(upvoteCount),
              }}
              actions={(repo) => <Moderation repo={repo} />}
            />
            <Pager of={repos} />
          </Section>
        )
      }
    </Page>
  );
}

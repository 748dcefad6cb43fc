import type { ReactNode } from 'react';
import { BoostsDocument, type BoostsQuery, RepoBoostDocument, RepoRemoveDocument } from '../../generated/graphql.ts';
import { Field } from '../../kit/fields.tsx';
import { ActionButton, Form } from '../../kit/form.tsx';
import { useUrlQuery } from '../address-bar.ts';
import { count, counted } from '../format.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Lookup, LookupField } from '../parts/filters.tsx';
import { Page, Section } from '../parts/page.tsx';
import { RepoLink } from '../parts/repo-link.tsx';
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
                Repository: (repo) => <RepoLink repo={repo} />,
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

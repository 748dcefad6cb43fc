import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { DomainAddDocument, DomainRemoveDocument, DomainsDocument } from '../../generated/graphql.ts';
import { Field } from '../../kit/fields.tsx';
import { ActionButton, Form } from '../../kit/form.tsx';
import { useUrlQuery } from '../address-bar.ts';
import { count, date } from '../format.ts';
import { Page, Section } from '../parts/page.tsx';
import { Pager, Table } from '../parts/table.tsx';
import { Status } from '../parts/values.tsx';
import { paths } from '../paths.ts';

export default function Domains(): ReactNode {
  return (
    <Page
      title="Domains"
      lede="Prove that you control a domain, and see which of its addresses were breached."
      query={DomainsDocument}
      variables={{ after: useUrlQuery().get('after') }}
      controls={
        <Form
          mutation={DomainAddDocument}
          variables={(entered) => ({ domain: entered.text('domain') })}
          onDone={({ domain }) => domain && navigate(paths.domain(domain.name))}
          submit="Add domain"
          inline
        >
          <Field name="domain" label="Domain" placeholder="example.com" autoCapitalize="none" required />
        </Form>
      }
    >
      {({ viewer }) =>
        viewer?.domains && (
          <Section title="Your domains">
            <Table
              rows={viewer.domains.nodes}
              empty="You have added no domain."
              columns={{
                Domain: ({ name }) => (
                  <Link className="name" href={paths.domain(name)}>
                    {name}
                  </Link>
                ),
                State: ({ isVerified }) => <Status of={isVerified ? 'VERIFIED' : 'UNVERIFIED'} />,
                'Proof ends': ({ verifiedUntil }) => verifiedUntil && date(verifiedUntil),
                'Breached addresses': ({ pwnCount }) => (pwnCount === null ? null : count(pwnCount)),
              }}
              actions={({ name }) => (
                <ActionButton
                  look="danger"
                  mutation={DomainRemoveDocument}
                  variables={{ domain: name }}
                  confirm={`Remove ${name} and its proof?`}
                >
                  Remove
                </ActionButton>
              )}
            />
            <Pager of={viewer.domains} />
          </Section>
        )
      }
    </Page>
  );
}

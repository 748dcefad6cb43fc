import type { ReactNode } from 'react';
import {
  type AdministrativeMailbox,
  DomainDocument,
  type DomainProof,
  type DomainQuery,
  DomainVerificationSendDocument,
  DomainVerifyByDnsDocument,
} from '../../generated/graphql.ts';
import { Select } from '../../kit/fields.tsx';
import { Form } from '../../kit/form.tsx';
import { Notice } from '../../kit/notice.tsx';
import { usePathValues, useUrlQuery } from '../address-bar.ts';
import { counted, date } from '../format.ts';
import { BreachLinks } from '../parts/breaches.tsx';
import { Absent, Page, Section } from '../parts/page.tsx';
import { Pager, Table } from '../parts/table.tsx';
import { Copyable } from '../parts/values.tsx';

type Added = NonNullable<NonNullable<DomainQuery['viewer']>['domain']>;

const MAILBOXES: readonly AdministrativeMailbox[] = [
  'ADMIN',
  'ADMINISTRATOR',
  'HOSTMASTER',
  'POSTMASTER',
  'SECURITY',
  'WEBMASTER',
];
const PROOFS: Record<DomainProof, string> = { DNS: 'a DNS record', MAIL: 'a mailed link', OPERATOR: 'the operator' };

function Verification({ domain: { name, txtRecord } }: { domain: Added }): ReactNode {
  const addresses = Object.fromEntries(MAILBOXES.map((mailbox) => [mailbox, `${mailbox.toLowerCase()}@${name}`]));
  return (
    <div className="columns">
      <Section title="Verify by DNS">
        <p className="muted">Publish this as a TXT record of {name}, and leave it there.</p>
        <Copyable text={txtRecord} label="TXT record" />
        <Form mutation={DomainVerifyByDnsDocument} variables={() => ({ domain: name })} submit="Check the record" />
      </Section>
      <Section title="Verify by mail">
        <Form
          mutation={DomainVerificationSendDocument}
          variables={(entered) => ({ domain: name, mailbox: entered.text('mailbox') as AdministrativeMailbox })}
          submit="Send the link"
          look="plain"
          success="The link is on its way. Open it within a day, signed in to this account."
        >
          <Select name="mailbox" label="Send a link to" options={addresses} />
        </Form>
      </Section>
    </div>
  );
}

function Results({ domain: { name, exposure } }: { domain: Added }): ReactNode {
  return (
    exposure && (
      <Section title={counted(exposure.aliases.totalCount, 'breached address', 'breached addresses')}>
        {exposure.isCut && (
          <Notice tone="warning">
            This domain is larger than your plan allows, so only the breaches that need no plan are shown.
          </Notice>
        )}
        <Table
          wide={['Breaches']}
          rows={exposure.aliases.nodes}
          empty={
            exposure.isCut ? 'No address is in those breaches.' : 'No address on this domain is in a known breach.'
          }
          columns={{
            Address: ({ alias }) => `${alias}@${name}`,
            Breaches: ({ breaches }) => <BreachLinks of={breaches} />,
          }}
        />
        <Pager of={exposure.aliases} />
      </Section>
    )
  );
}

function Dashboard({ domain }: { domain: Added }): ReactNode {
  const { isVerified, proof, verifiedUntil } = domain;
  return (
    <>
      {isVerified && proof ? (
        <Notice tone="good">
          Verified by {PROOFS[proof]}
          {verifiedUntil && `, until ${date(verifiedUntil)}`}.
        </Notice>
      ) : (
        <Notice tone="warning">Prove that you control this domain, in either way, to see its results.</Notice>
      )}
      <Results domain={domain} />
      {/* A mailed proof is the one kind that does not renew itself. */}
      {(!isVerified || proof === 'MAIL') && <Verification domain={domain} />}
    </>
  );
}

export default function Domain(): ReactNode {
  const { domain } = usePathValues<'domain'>();
  return (
    <Page
      title={domain}
      up={{ href: '/account/domains', label: 'Domains' }}
      query={DomainDocument}
      variables={{ domain, after: useUrlQuery().get('after') }}
    >
      {({ viewer }) =>
        viewer?.domain ? <Dashboard domain={viewer.domain} /> : <Absent>You have not added this domain.</Absent>
      }
    </Page>
  );
}

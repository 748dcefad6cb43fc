import type { ReactNode } from 'react';
import {
  ClientApproveDocument,
  ClientRejectDocument,
  type OAuthClientStatus,
  ReviewDocument,
  type ReviewQuery,
} from '../../generated/graphql.ts';
import { TextArea } from '../../kit/fields.tsx';
import { ActionButton, Form } from '../../kit/form.tsx';
import { useUrlQuery } from '../address-bar.ts';
import { words } from '../format.ts';
import { App } from '../parts/apps.tsx';
import { BreachLinks } from '../parts/breaches.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Choice, chosen } from '../parts/filters.tsx';
import { Empty, Page } from '../parts/page.tsx';
import { Pager } from '../parts/table.tsx';
import { Ago, Facts, Status, Tags } from '../parts/values.tsx';

const STATES: Record<OAuthClientStatus, string> = { PENDING: 'Pending', APPROVED: 'Approved', REJECTED: 'Rejected' };

/** A verdict names the revision on screen, so that it never covers an edit that the reviewer has not seen. */
function Application({ client }: { client: NonNullable<ReviewQuery['oauthClients']>['nodes'][number] }): ReactNode {
  const { clientId, revision, status, owner, websiteBreaches } = client;
  return (
    <section className="card" aria-label={client.name}>
      <App of={client}>
        <h2>{client.name}</h2>
        <span className="detail">
          {words(client.type)} client, registered <Ago time={client.createdAt} />
        </span>
      </App>
      <Facts
        of={{
          Owner: owner && (
            <>
              {owner.email} {!owner.isEmailVerified && <Status of="UNVERIFIED" />}
            </>
          ),
          Purpose: client.purpose,
          Website: client.websiteUrl,
          'Its breaches': websiteBreaches?.[0] && <BreachLinks of={websiteBreaches} />,
          'Redirect URIs': client.redirectUris.map((uri) => (
            <p key={uri}>
              <code>{uri}</code>
            </p>
          )),
          Scopes: client.isLegacy ? 'All: it is a legacy client' : <Tags of={client.scopes} />,
          'Rejected for': client.rejectionReason,
        }}
      />
      <div className="row">
        {status !== 'APPROVED' && (
          <ActionButton look="primary" mutation={ClientApproveDocument} variables={{ clientId, revision }}>
            Approve
          </ActionButton>
        )}
        {status !== 'REJECTED' && (
          <Dialog opener="Reject" look="danger" title={`Reject ${client.name}`}>
            {(close) => (
              <Form
                mutation={ClientRejectDocument}
                variables={(entered) => ({ clientId, revision, reason: entered.optional('reason') })}
                onDone={close}
                submit="Reject client"
                look="danger"
              >
                <TextArea
                  name="reason"
                  label="Reason"
                  hint="It is mailed to the owner. Every token of the client stops working."
                />
              </Form>
            )}
          </Dialog>
        )}
      </div>
    </section>
  );
}

export default function Review(): ReactNode {
  const url = useUrlQuery();
  const status = chosen(STATES, url.get('state'));
  return (
    <Page
      title="Review queue"
      lede="An OAuth client needs approval before other users can authorize it."
      query={ReviewDocument}
      variables={{ status, after: url.get('after') }}
      controls={<Choice name="state" label="State" options={STATES} value={status} />}
    >
      {({ oauthClients: clients }) =>
        clients && (
          <>
            {clients.nodes.length === 0 && <Empty>No client is {status.toLowerCase()}.</Empty>}
            {clients.nodes.map((client) => (
              <Application key={client.id} client={client} />
            ))}
            <Pager of={clients} />
          </>
        )
      }
    </Page>
  );
}

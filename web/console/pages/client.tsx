import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import {
  ClientDeleteDocument,
  ClientDocument,
  type ClientQuery,
  ClientSecretCreateDocument,
  ClientSecretRevokeDocument,
  ClientUpdateDocument,
  type ClientUpdateMutationVariables,
  type PermissionFragment,
} from '../../generated/graphql.ts';
import { ActionButton, type Entered, Form } from '../../kit/form.tsx';
import { Notice } from '../../kit/notice.tsx';
import { usePathValues } from '../address-bar.ts';
import { date, words } from '../format.ts';
import { ClientFields, clientInput } from '../parts/client-form.tsx';
import { Absent, Page, Section } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { Ago, Copyable, Facts, NewSecret, Status } from '../parts/values.tsx';

type OAuthClient = NonNullable<ClientQuery['oauthClient']>;

function Summary({ client }: { client: OAuthClient }): ReactNode {
  const { clientId, status } = client;
  const remove = (
    <ActionButton
      look="danger"
      mutation={ClientDeleteDocument}
      variables={{ clientId }}
      confirm={`Delete “${client.name}”? All its tokens stop working.`}
      onDone={() => navigate('/account/clients')}
    >
      Delete client
    </ActionButton>
  );
  return (
    <Section title="Registration" aside={remove}>
      {status === 'REJECTED' && (
        <Notice tone="bad">
          It was rejected, and its tokens do not work. Edit it to have it reviewed again.{' '}
          {client.rejectionReason && <q>{client.rejectionReason}</q>}
        </Notice>
      )}
      {client.isLegacy && (
        <Notice tone="warning">This legacy client has no scopes. Choose some below to migrate it.</Notice>
      )}
      <Facts
        of={{
          State: <Status of={status} />,
          'Client ID': <Copyable text={clientId} label="client ID" />,
          Type: words(client.type),
          Registered: date(client.createdAt),
        }}
      />
    </Section>
  );
}

function Secrets({ client: { clientId, secrets } }: { client: OAuthClient }): ReactNode {
  const [secret, setSecret] = useState<string | null>();
  const create = (
    <ActionButton
      mutation={ClientSecretCreateDocument}
      variables={{ clientId }}
      onDone={(payload) => setSecret(payload.secret)}
    >
      New secret
    </ActionButton>
  );
  return (
    <Section title="Secrets" aside={create}>
      <p className="muted">Two can work at once, so that you can deploy a new one before you revoke the old.</p>
      <NewSecret secret={secret} label="client secret" />
      <Table
        rows={secrets}
        empty="It has no secret."
        columns={{
          Secret: ({ hint }) => (hint ? <code>…{hint}</code> : 'Imported'),
          Created: ({ createdAt }) => <Ago time={createdAt} />,
        }}
        actions={({ id }) => (
          <ActionButton
            look="danger"
            mutation={ClientSecretRevokeDocument}
            variables={{ clientId, secretId: id }}
            confirm="Revoke this secret? It stops working at once."
          >
            Revoke
          </ActionButton>
        )}
      />
    </Section>
  );
}

function Settings({ client, permissions }: { client: OAuthClient; permissions: PermissionFragment[] }): ReactNode {
  function changes(entered: Entered): ClientUpdateMutationVariables {
    const { scopes, ...input } = clientInput(entered);
    const staysLegacy = client.isLegacy && scopes.length === 0;
    return { clientId: client.clientId, input: staysLegacy ? input : { ...input, scopes } };
  }
  return (
    <Section title="Settings">
      {client.status === 'APPROVED' && (
        <p className="muted">
          A change to what users see or grant sends the client back to review. Existing authorizations keep working.
        </p>
      )}
      <Form mutation={ClientUpdateDocument} variables={changes} submit="Save changes" success="The client is saved.">
        <ClientFields client={client} permissions={permissions} />
      </Form>
    </Section>
  );
}

export default function Client(): ReactNode {
  return (
    <Page
      title="OAuth client"
      titleOf={({ oauthClient }) => oauthClient?.name}
      up={{ href: '/account/clients', label: 'OAuth clients' }}
      query={ClientDocument}
      variables={usePathValues<'clientId'>()}
    >
      {({ oauthClient: client, oauthPermissions }) =>
        client ? (
          <>
            <Summary client={client} />
            {client.type === 'CONFIDENTIAL' && <Secrets client={client} />}
            <Settings client={client} permissions={oauthPermissions} />
          </>
        ) : (
          <Absent>You have no client with this ID.</Absent>
        )
      }
    </Page>
  );
}

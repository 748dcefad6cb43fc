import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import {
  ClientCreateDocument,
  ClientsDocument,
  type OAuthClientType,
  type PermissionFragment,
} from '../../generated/graphql.ts';
import { Select } from '../../kit/fields.tsx';
import { Form } from '../../kit/form.tsx';
import { useUrlQuery } from '../address-bar.ts';
import { words } from '../format.ts';
import { App } from '../parts/apps.tsx';
import { ClientFields, clientInput } from '../parts/client-form.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Pager, Table } from '../parts/table.tsx';
import { Ago, NewSecret, Status } from '../parts/values.tsx';
import { paths } from '../paths.ts';

const TYPES: Record<OAuthClientType, string> = {
  CONFIDENTIAL: 'Confidential: a server that keeps a secret',
  PUBLIC: 'Public: a browser or native app that uses PKCE',
};

function Register({
  permissions,
  onSecret,
}: {
  permissions: PermissionFragment[];
  onSecret(secret: string | null): void;
}): ReactNode {
  return (
    <Dialog opener="Register a client" look="primary" title="Register a client">
      {(close) => (
        <Form
          mutation={ClientCreateDocument}
          variables={(entered) => ({
            input: { ...clientInput(entered), type: entered.text('type') as OAuthClientType },
          })}
          onDone={({ secret }) => {
            onSecret(secret);
            close();
          }}
          submit="Register"
        >
          <Select name="type" label="Type" options={TYPES} />
          <ClientFields permissions={permissions} />
        </Form>
      )}
    </Dialog>
  );
}

export default function Clients(): ReactNode {
  const [secret, setSecret] = useState<string | null>();
  return (
    <Page
      title="OAuth clients"
      lede="Apps of yours that act for other users. Until one is approved, only you can authorize it."
      query={ClientsDocument}
      variables={{ after: useUrlQuery().get('after') }}
      controls={<NewSecret secret={secret} label="client secret" />}
    >
      {({ viewer, oauthPermissions }) =>
        viewer?.oauthClients && (
          <Section title="Your clients" aside={<Register permissions={oauthPermissions} onSecret={setSecret} />}>
            <Table
              rows={viewer.oauthClients.nodes}
              empty="You have registered no client."
              columns={{
                Client: (client) => (
                  <App of={client}>
                    <Link className="name" href={paths.client(client.clientId)}>
                      {client.name}
                    </Link>
                    <code className="muted">{client.clientId}</code>
                  </App>
                ),
                Type: ({ type }) => words(type),
                State: ({ status }) => <Status of={status} />,
                Registered: ({ createdAt }) => <Ago time={createdAt} />,
              }}
            />
            <Pager of={viewer.oauthClients} />
          </Section>
        )
      }
    </Page>
  );
}

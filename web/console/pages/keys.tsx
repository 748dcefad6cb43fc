import { type ReactNode, useState } from 'react';
import {
  ApiKeyCreateDocument,
  ApiKeyRevokeDocument,
  KeysDocument,
  type KeysQuery,
  type TonNetwork,
} from '../../generated/graphql.ts';
import { Field, Select } from '../../kit/fields.tsx';
import { ActionButton, Form } from '../../kit/form.tsx';
import { Badge, Notice } from '../../kit/notice.tsx';
import { count, date, words } from '../format.ts';
import { Page, Section } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { Ago, Facts, NewSecret, Status } from '../parts/values.tsx';

type Viewer = NonNullable<KeysQuery['viewer']>;

const NETWORKS = { '': 'As this server', MAINNET: 'Mainnet', TESTNET: 'Testnet' };

function Plan({ subscription }: Pick<Viewer, 'subscription'>): ReactNode {
  if (!subscription)
    return <Notice>You have no plan, so your keys cannot search breaches. An administrator can give you one.</Notice>;
  const { plan, isActive, expiresAt, renewsItself } = subscription;
  return (
    <Facts
      look="stats"
      of={{
        Plan: (
          <>
            {plan.name} {!isActive && <Status of="LAPSED" />}
          </>
        ),
        'Searches a minute': count(plan.rpm),
        'Accounts a domain': plan.maxDomainSize === null ? 'Unlimited' : count(plan.maxDomainSize),
        'Stealer logs': plan.hasStealerLogs ? 'Included' : 'Not included',
        [renewsItself ? 'Renews' : 'Valid until']: date(expiresAt),
      }}
    />
  );
}

export default function Keys(): ReactNode {
  const [secret, setSecret] = useState<string | null>();
  return (
    <Page
      title="API keys and plan"
      lede={
        <>
          Send a key in the <code>svc-api-key</code> header, to GraphQL or to a REST path.
        </>
      }
      query={KeysDocument}
      variables={{}}
    >
      {({ viewer }) =>
        viewer && (
          <>
            <Plan subscription={viewer.subscription} />
            <Section title="Keys">
              <Table
                rows={viewer.apiKeys}
                empty="You have no keys yet."
                columns={{
                  Name: ({ name, mayFeed }) => (
                    <>
                      <span className="name">{name}</span> {mayFeed && <Badge>Feeds mining events</Badge>}
                    </>
                  ),
                  Key: ({ hint }) => <code>…{hint}</code>,
                  'TON network': ({ network }) => words(network),
                  Created: ({ createdAt }) => <Ago time={createdAt} />,
                }}
                actions={({ id, name }) => (
                  <ActionButton
                    look="danger"
                    mutation={ApiKeyRevokeDocument}
                    variables={{ id }}
                    confirm={`Revoke “${name}”? It stops working at once.`}
                    onDone={() => setSecret(null)}
                  >
                    Revoke
                  </ActionButton>
                )}
              />
            </Section>
            <Section title="New key">
              <Form
                mutation={ApiKeyCreateDocument}
                variables={(entered) => ({
                  input: { name: entered.text('name'), network: entered.optional('network') as TonNetwork | null },
                })}
                onDone={(payload) => setSecret(payload.secret)}
                submit="Create key"
                inline
                resets
              >
                <Field name="name" label="Name" placeholder="What will use it" required />
                <Select name="network" label="TON network" options={NETWORKS} />
              </Form>
              <NewSecret secret={secret} label="key" />
            </Section>
          </>
        )
      }
    </Page>
  );
}

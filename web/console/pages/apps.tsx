import type { ReactNode } from 'react';
import { AuthorizedAppRevokeDocument, AuthorizedAppsDocument } from '../../generated/graphql.ts';
import { ActionButton } from '../../kit/form.tsx';
import { Badge } from '../../kit/notice.tsx';
import { useUrlQuery } from '../address-bar.ts';
import { App } from '../parts/apps.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Pager, Table } from '../parts/table.tsx';
import { Ago } from '../parts/values.tsx';

export default function Apps(): ReactNode {
  return (
    <Page
      title="Authorized apps"
      lede="Apps that you have allowed to act for you."
      query={AuthorizedAppsDocument}
      variables={{ after: useUrlQuery().get('after') }}
    >
      {({ viewer }) =>
        viewer?.authorizedApps && (
          <Section title="Apps with access">
            <Table
              rows={viewer.authorizedApps.nodes}
              empty="No app has access to your account."
              wide={['Permissions']}
              columns={{
                App: ({ app }) => (
                  <App of={app}>
                    <span className="name">{app.name}</span>
                    <span className="detail">{app.websiteUrl}</span>
                  </App>
                ),
                Permissions: ({ isLegacy, permissions }) =>
                  isLegacy ? (
                    <Badge tone="warning">Do anything on the platform</Badge>
                  ) : (
                    permissions.map(({ description }) => <p key={description}>{description}</p>)
                  ),
                Since: ({ authorizedAt }) => <Ago time={authorizedAt} />,
              }}
              actions={({ app: { clientId, name } }) => (
                <ActionButton
                  look="danger"
                  mutation={AuthorizedAppRevokeDocument}
                  variables={{ clientId }}
                  confirm={`Revoke the access of “${name}”?`}
                >
                  Revoke
                </ActionButton>
              )}
            />
            <Pager of={viewer.authorizedApps} />
          </Section>
        )
      }
    </Page>
  );
}

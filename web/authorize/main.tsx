import { type ReactNode, useEffect } from 'react';
import { AuthorizationDocument, type AuthorizationQuery, SessionDeleteDocument } from '../generated/graphql.ts';
import { createClient } from '../kit/client.ts';
import { ActionButton } from '../kit/form.tsx';
import { mount } from '../kit/mount.tsx';
import { Notice } from '../kit/notice.tsx';
import { Panel } from '../kit/panel.tsx';
import { Loading, Query } from '../kit/query.tsx';
import { SignInOrUp } from '../kit/sign-in.tsx';
import { Consent, Invitation, request } from './consent.tsx';
import './authorize.css';

function Redirect({ to }: { to: string }): ReactNode {
  useEffect(() => location.replace(to), [to]);
  return <Loading />;
}

function Authorization({ viewer, oauthAuthorization }: AuthorizationQuery): ReactNode {
  if (!oauthAuthorization) return null;
  const { consent, problem } = oauthAuthorization;
  // The server redirects these itself, except for a client in review, whose owner it did not know at the time.
  if (problem?.redirectTo) return <Redirect to={problem.redirectTo} />;
  if (!viewer && (consent || problem?.code === 'CLIENT_IN_REVIEW')) {
    return (
      <SignInOrUp returnTo={location.pathname + request}>
        <Invitation consent={consent} />
      </SignInOrUp>
    );
  }
  const account = viewer && (
    <>
      Signed in as {viewer.email}.{' '}
      <ActionButton mutation={SessionDeleteDocument} variables={{}} look="link">
        Not you?
      </ActionButton>
    </>
  );
  if (consent) return <Consent consent={consent} account={account} onAnswer={(to) => location.replace(to)} />;
  return (
    <Panel title="This app cannot be authorized">
      <Notice tone="bad">{problem?.message}</Notice>
      <p className="muted">Nothing was shared with it. {account}</p>
    </Panel>
  );
}

mount(
  createClient(),
  <main>
    <Query query={AuthorizationDocument} variables={{ request }}>
      {(data) => <Authorization {...data} />}
    </Query>
  </main>,
);

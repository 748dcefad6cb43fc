import type { ReactNode } from 'react';
import { AuthorizationAllowDocument, AuthorizationDenyDocument, type ConsentFragment } from '../generated/graphql.ts';
import { ActionButton } from '../kit/form.tsx';
import { Notice } from '../kit/notice.tsx';
import { Panel } from '../kit/panel.tsx';
import './consent.css';

/** The query string of the authorization URL. */
export const request = location.search;

interface ConsentProps {
  consent: ConsentFragment;
  /** Says whose account it is. */
  account: ReactNode;
  mayAllow?: boolean;
  onAnswer(redirectTo: string): void;
  /** Shown below the buttons. */
  children?: ReactNode;
}

/** A site by its host, and a native app by its scheme. */
function placeOf(uri: string): string {
  const { protocol, host } = new URL(uri);
  return protocol === 'https:' || protocol === 'http:' ? host : `the app that opens ${protocol} links`;
}

export function Consent({ consent, account, mayAllow = true, onAnswer, children }: ConsentProps): ReactNode {
  const { app, permissions, isLegacy, redirectUri } = consent;
  const answering = {
    variables: { request },
    onDone: ({ redirectTo }: { redirectTo: string | null }) => redirectTo && onAnswer(redirectTo),
  };
  return (
    <Panel title={`Allow ${app.name} to use your account?`}>
      <div className="consent-app">
        {app.logoUrl && <img src={new URL(app.logoUrl).pathname} alt="" width={44} height={44} />}
        <div className="muted">
          {app.websiteUrl && (
            <a href={app.websiteUrl} target="_blank" rel="noreferrer">
              {placeOf(app.websiteUrl)}
            </a>
          )}
          <p>{account}</p>
        </div>
      </div>
      {app.status === 'PENDING' && <Notice tone="warning">This app is in review. Only you can authorize it.</Notice>}
      <h2>It will be able to</h2>
      <ul className="consent-permissions">
        {isLegacy ? (
          <li>See and change everything in your scheduling account, and in your teams and organization</li>
        ) : (
          permissions.map(({ scope, description }) => <li key={scope}>{description}</li>)
        )}
      </ul>
      <div className="consent-answers">
        <ActionButton mutation={AuthorizationDenyDocument} {...answering}>
          Deny
        </ActionButton>
        <ActionButton mutation={AuthorizationAllowDocument} {...answering} look="primary" disabled={!mayAllow}>
          Allow
        </ActionButton>
      </div>
      {children}
      <small>
        You will go back to {placeOf(redirectUri)}. You can end its access at any time, under Authorized apps.
      </small>
    </Panel>
  );
}

/** Stands above the sign-in form. */
export function Invitation({ consent }: { consent: ConsentFragment | null }): ReactNode {
  return consent ? (
    <p className="muted">to continue to {consent.app.name}</p>
  ) : (
    <Notice tone="warning">Client not approved: this app is in review. Only its developer can sign in to it.</Notice>
  );
}

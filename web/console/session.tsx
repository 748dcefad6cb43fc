import { createContext, type ReactNode, use } from 'react';
import type { SessionQuery } from '../generated/graphql.ts';
import { Notice } from '../kit/notice.tsx';
import { Panel } from '../kit/panel.tsx';
import { SignInOrUp } from '../kit/sign-in.tsx';
import { withQuery } from './address-bar.ts';

/** Null for a visitor, and undefined until the server has said. */
export const Viewer = createContext<SessionQuery['viewer'] | undefined>(undefined);

interface SignedInProps {
  asAdmin: boolean;
  /** Shown until the server has said who is there. */
  fallback: ReactNode;
  children: ReactNode;
}

/** A visitor signs in on the spot, so that a link from a mail or a bookmark is not lost. */
export function SignedIn({ asAdmin, fallback, children }: SignedInProps): ReactNode {
  const viewer = use(Viewer);
  if (viewer === undefined) return fallback;
  if (viewer === null) return <SignInOrUp returnTo={withQuery({})} />;
  if (viewer.isAdmin || !asAdmin) return children;
  return (
    <Panel title="Administrators only">
      <Notice tone="warning">Your account does not administer this installation.</Notice>
    </Panel>
  );
}

/** The address of the sign-in page, from which the user comes back here. */
export function signInPath(): string {
  return `/sign-in?${new URLSearchParams({ returnTo: withQuery({}) })}`;
}

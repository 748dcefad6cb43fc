import { type ReactNode, use } from 'react';
import { Redirect } from 'wouter';
import { Notice } from '../../kit/notice.tsx';
import { SignInOrUp } from '../../kit/sign-in.tsx';
import { useUrlQuery } from '../address-bar.ts';
import { Viewer } from '../session.tsx';

/** Why a sign-in through the outside provider came back without a session. */
const FAILURES = new Map([
  ['FORBIDDEN', 'You have no account here, and sign-up is closed.'],
  ['UNAUTHENTICATED', 'The sign-in was cancelled, or took too long.'],
  ['INVALID_INPUT', 'The provider did not share an email address.'],
  ['RATE_LIMITED', 'There were too many attempts. Try again in a while.'],
]);

/** One slash, then no more of them in any spelling: anything else could lead to another site. */
const OWN_PATH = /^\/(?![/\\])\S*$/;

export default function SignIn(): ReactNode {
  const url = useUrlQuery();
  const failure = url.get('error');
  const returnTo = url.get('returnTo')?.match(OWN_PATH)?.[0] ?? '/account';
  if (use(Viewer)) return <Redirect to={returnTo} replace />;
  return (
    <SignInOrUp returnTo={returnTo}>
      {failure && <Notice tone="bad">{FAILURES.get(failure) ?? 'The provider could not sign you in.'}</Notice>}
    </SignInOrUp>
  );
}

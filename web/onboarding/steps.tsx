import { type ReactNode, useEffect } from 'react';
import { Consent, Invitation } from '../authorize/consent.tsx';
import { errorOfProblem } from '../embed/protocol.ts';
import { type AuthorizationQuery, OnboardingProfileDocument } from '../generated/graphql.ts';
import { Field } from '../kit/fields.tsx';
import { type Entered, Form } from '../kit/form.tsx';
import { Notice } from '../kit/notice.tsx';
import { Panel } from '../kit/panel.tsx';
import { Loading } from '../kit/query.tsx';
import { SignInOrUp } from '../kit/sign-in.tsx';
import { answerOf, preferences } from './host-page.ts';
import { InFullView } from './in-full-view.tsx';
import { finish } from './session.ts';

function Profile({ username }: { username: string | null }): ReactNode {
  const variables = (entered: Entered) => ({
    input: { name: entered.text('name'), username: entered.optional('username'), timeZone: entered.text('timeZone') },
  });
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <Panel title="Your profile">
      <Form mutation={OnboardingProfileDocument} variables={variables} submit="Continue">
        <Field name="name" label="Name" autoComplete="name" required pattern=".*\S.*" defaultValue={preferences.name} />
        <Field
          name="username"
          label="Username"
          hint="Optional. Others see only this."
          defaultValue={username ?? preferences.username}
        />
        <Field name="timeZone" label="Time zone" required defaultValue={timeZone} />
      </Form>
    </Panel>
  );
}

/** Sign-up or sign-in, then the profile if it has no name yet, then consent. */
export function Steps({ viewer, oauthAuthorization }: AuthorizationQuery): ReactNode {
  const { consent = null, problem = null } = oauthAuthorization ?? {};
  const fatal = problem?.code === 'CLIENT_IN_REVIEW' && !viewer ? null : problem;
  useEffect(() => {
    if (fatal) void finish({ type: 'error', error: errorOfProblem(fatal) });
  }, [fatal]);

  if (!oauthAuthorization) return null;
  if (!viewer && !fatal) {
    return (
      <SignInOrUp start={consent ? 'signUp' : 'signIn'} email={preferences.email} sendVerification={false}>
        <Invitation consent={consent} />
      </SignInOrUp>
    );
  }
  if (!(viewer && consent)) return <Loading />;
  if (!viewer.name) return <Profile username={viewer.username} />;
  return (
    <InFullView>
      {(isInFullView) => (
        <Consent
          consent={consent}
          account={`Signed in as ${viewer.email}.`}
          mayAllow={isInFullView === true}
          onAnswer={(redirectTo) => finish(answerOf(redirectTo))}
        >
          {isInFullView === false && <Notice tone="warning">You can allow this once nothing hides this window.</Notice>}
        </Consent>
      )}
    </InFullView>
  );
}

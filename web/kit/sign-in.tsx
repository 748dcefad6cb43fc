import { type ReactNode, useState } from 'react';
import {
  PasswordResetSendDocument,
  SessionCreateDocument,
  SignInOptionsDocument,
  UserCreateDocument,
} from '../generated/graphql.ts';
import { Button } from './button.tsx';
import { Field } from './fields.tsx';
import { type Entered, Form } from './form.tsx';
import { Panel } from './panel.tsx';
import { Query } from './query.tsx';

const TITLES = { signIn: 'Sign in', signUp: 'Create your account', recover: 'Reset your password' } as const;

type Step = keyof typeof TITLES;

interface SignInProps {
  start?: Step;
  email?: string;
  /** Whether signing up sends the verification mail at once. */
  sendVerification?: boolean;
  /** Where the outside provider sends the user back to. Without it, the provider is not offered. */
  returnTo?: string;
  /** Shown above the form. */
  children?: ReactNode;
}

export function NewPassword({ name = 'password', label = 'New password' }): ReactNode {
  const hint = 'A long phrase is best. One that is known from a breach is refused.';
  return <Field name={name} label={label} hint={hint} type="password" autoComplete="new-password" required />;
}

function credentials(entered: Entered): { email: string; password: string } {
  return { email: entered.text('email'), password: entered.text('password') };
}

/** Signing in, signing up and asking for a password reset, in one panel. */
export function SignInOrUp(props: SignInProps): ReactNode {
  const { start = 'signIn', sendVerification = true, returnTo, children } = props;
  const [wanted, setStep] = useState(start);
  const [email, setEmail] = useState(props.email ?? '');

  const stepLink = (step: Step, text: string): ReactNode => (
    <Button look="link" onClick={() => setStep(step)}>
      {text}
    </Button>
  );
  // Not `type="email"`: browsers refuse some international addresses, and rewrite others.
  const emailField = (
    <Field
      name="email"
      label="Email"
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      required
      value={email}
      onChange={({ target }) => setEmail(target.value)}
    />
  );
  const forms: Record<Step, ReactNode> = {
    signIn: (
      <Form mutation={SessionCreateDocument} variables={credentials} submit="Sign in">
        {emailField}
        <Field
          name="password"
          label="Password"
          type="password"
          autoComplete="current-password"
          required
          hint={stepLink('recover', 'Forgot it?')}
        />
      </Form>
    ),
    signUp: (
      <Form
        mutation={UserCreateDocument}
        variables={(entered) => ({ ...credentials(entered), sendVerification })}
        submit="Create account"
      >
        {emailField}
        <NewPassword label="Password" />
      </Form>
    ),
    recover: (
      <Form
        mutation={PasswordResetSendDocument}
        variables={() => ({ email })}
        submit="Send a reset link"
        success="If that address has an account, a link is on its way to it."
      >
        {emailField}
      </Form>
    ),
  };

  return (
    <Query query={SignInOptionsDocument} variables={{}}>
      {({ signInOptions: { isSignUpOpen, provider } }) => {
        const step = wanted === 'signUp' && !isSignUpOpen ? 'signIn' : wanted;
        return (
          <Panel key={step} title={TITLES[step]}>
            {children}
            {forms[step]}
            {provider && returnTo && step !== 'recover' && (
              <a className="button" href={`${provider.url}?${new URLSearchParams({ returnTo })}`}>
                Continue with {provider.name}
              </a>
            )}
            {step !== 'signIn' && <p className="muted">Have an account? {stepLink('signIn', 'Sign in instead')}</p>}
            {step === 'signIn' && isSignUpOpen && (
              <p className="muted">New here? {stepLink('signUp', 'Create an account')}</p>
            )}
          </Panel>
        );
      }}
    </Query>
  );
}

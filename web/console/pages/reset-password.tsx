import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { PasswordResetDocument } from '../../generated/graphql.ts';
import { Form } from '../../kit/form.tsx';
import { Panel } from '../../kit/panel.tsx';
import { NewPassword } from '../../kit/sign-in.tsx';
import { useUrlQuery } from '../address-bar.ts';

export default function ResetPassword(): ReactNode {
  const token = useUrlQuery().get('token') ?? '';
  return (
    <Panel title="Choose a new password">
      <p className="muted">This signs you out everywhere else.</p>
      <Form
        mutation={PasswordResetDocument}
        variables={(entered) => ({ token, password: entered.text('password') })}
        onDone={() => navigate('/account', { replace: true })}
        submit="Set password"
      >
        <NewPassword />
      </Form>
    </Panel>
  );
}

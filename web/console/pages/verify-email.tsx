import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { EmailVerifyDocument } from '../../generated/graphql.ts';
import { Form } from '../../kit/form.tsx';
import { Panel } from '../../kit/panel.tsx';
import { useUrlQuery } from '../address-bar.ts';

/** It takes a press, because mail scanners open links. */
export default function VerifyEmail(): ReactNode {
  const token = useUrlQuery().get('token') ?? '';
  return (
    <Panel title="Confirm your email">
      <p className="muted">Confirm that the address which received this link is yours.</p>
      <Form
        mutation={EmailVerifyDocument}
        variables={() => ({ token })}
        onDone={() => navigate('/account', { replace: true })}
        submit="Confirm"
      />
    </Panel>
  );
}

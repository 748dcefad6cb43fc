import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { DomainVerifyByMailDocument } from '../../generated/graphql.ts';
import { Form } from '../../kit/form.tsx';
import { Panel } from '../../kit/panel.tsx';
import { useUrlQuery } from '../address-bar.ts';
import { paths } from '../paths.ts';

export default function VerifyDomain(): ReactNode {
  const token = useUrlQuery().get('token') ?? '';
  return (
    <Panel title="Verify your domain">
      <p className="muted">Confirm that you control the domain which received this link.</p>
      <Form
        mutation={DomainVerifyByMailDocument}
        variables={() => ({ token })}
        onDone={({ domain }) => domain && navigate(paths.domain(domain.name), { replace: true })}
        submit="Verify"
      />
    </Panel>
  );
}

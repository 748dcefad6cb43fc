import { type ReactNode, useState } from 'react';
import { EmailVerificationSendDocument } from '../../generated/graphql.ts';
import { ActionButton } from '../../kit/form.tsx';
import { Notice } from '../../kit/notice.tsx';

export function Unverified({ email }: { email: string }): ReactNode {
  const [isSent, setSent] = useState(false);
  return (
    <Notice tone="warning">
      Open the link that was mailed to <strong>{email}</strong> to confirm that address.{' '}
      {isSent ? (
        'A new one is on its way.'
      ) : (
        <ActionButton look="link" mutation={EmailVerificationSendDocument} variables={{}} onDone={() => setSent(true)}>
          Send it again
        </ActionButton>
      )}
    </Notice>
  );
}

import type { ReactNode } from 'react';
import { DetectAddressDocument, type TonAddressForm } from '../../generated/graphql.ts';
import { Badge } from '../../kit/notice.tsx';
import { useUrlQuery } from '../address-bar.ts';
import { Lookup, LookupField } from '../parts/filters.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Copyable, Facts } from '../parts/values.tsx';

const FORMS: Record<TonAddressForm, string> = {
  RAW_FORM: 'A valid raw address',
  FRIENDLY_BOUNCEABLE: 'A valid bounceable address',
  FRIENDLY_NON_BOUNCEABLE: 'A valid non-bounceable address',
};

function copyable(spellings: Record<string, string>): Record<string, ReactNode> {
  return Object.fromEntries(
    Object.entries(spellings).map(([label, text]) => [label, <Copyable key={label} label={label} text={text} />]),
  );
}

export default function Addresses(): ReactNode {
  const address = useUrlQuery().get('address') ?? '';
  return (
    <Page
      title="TON addresses"
      lede="Check an address and get all its spellings. Wallets take the non-bounceable ones, and contracts the bounceable ones."
      query={DetectAddressDocument}
      variables={{ address }}
      waiting={!address}
      controls={
        <Lookup submit="Convert">
          <LookupField name="address" label="Address" placeholder="EQ…, UQ… or 0:…" required />
        </Lookup>
      }
    >
      {({ detectAddress: found }) =>
        found && (
          <Section
            title={FORMS[found.givenType]}
            aside={found.testOnly && <Badge tone="warning">Test network only</Badge>}
          >
            <Facts
              of={copyable({
                Raw: found.rawForm,
                Bounceable: found.bounceable.b64url,
                'Bounceable, base64': found.bounceable.b64,
                'Non-bounceable': found.nonBounceable.b64url,
                'Non-bounceable, base64': found.nonBounceable.b64,
              })}
            />
          </Section>
        )
      }
    </Page>
  );
}

// `crypto.subtle` does not exist on a plain-HTTP origin, where many installations start out.
import { sha1 } from 'hash-wasm';
import { type ReactNode, useState } from 'react';
import { PasswordRangeDocument } from '../../generated/graphql.ts';
import { Field } from '../../kit/fields.tsx';
import { Notice } from '../../kit/notice.tsx';
import { counted } from '../format.ts';
import { Lookup } from '../parts/filters.tsx';
import { Page, Section } from '../parts/page.tsx';
import { Facts } from '../parts/values.tsx';

const PREFIX_LENGTH = 5;

function Verdict({ times }: { times?: number }): ReactNode {
  return times ? (
    <Notice tone="bad">
      <strong>This password has been seen {counted(times, 'time')} in breaches.</strong> Change it wherever you use it.
    </Notice>
  ) : (
    <Notice tone="good">
      <strong>This password is in none of the lists here.</strong> That alone does not make it a strong one.
    </Notice>
  );
}

export default function Passwords(): ReactNode {
  const [hash, setHash] = useState('');
  const [prefix, suffix] = [hash.slice(0, PREFIX_LENGTH), hash.slice(PREFIX_LENGTH)];
  return (
    <Page
      title="Password check"
      lede="Your browser hashes the password and sends only the first five characters of the hash. It finds the rest in the answer itself."
      query={PasswordRangeDocument}
      variables={{ prefix }}
      waiting={!hash}
      controls={
        <Lookup
          submit="Check"
          onSubmit={async (entered) => setHash((await sha1(entered.text('password'))).toUpperCase())}
        >
          {/* An edit takes the verdict away, so that one password's is never shown for another. */}
          <Field
            name="password"
            label="Password"
            type="password"
            autoComplete="off"
            required
            onChange={() => setHash('')}
          />
        </Lookup>
      }
    >
      {({ passwordRange: range }) =>
        range && (
          <>
            <Verdict times={range.find((entry) => entry.suffix === suffix)?.count} />
            <Section title="What was exchanged">
              <Facts
                of={{
                  Sent: <code>{prefix}</code>,
                  'Kept in the browser': <code>{suffix}</code>,
                  Received: counted(range.length, 'hash', 'hashes'),
                }}
              />
            </Section>
          </>
        )
      }
    </Page>
  );
}

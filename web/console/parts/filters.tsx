import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Link } from 'wouter';
import { Button } from '../../kit/button.tsx';
import { Field } from '../../kit/fields.tsx';
import { Entered } from '../../kit/form.tsx';
import { filterBy, useUrlQuery, withQuery } from '../address-bar.ts';

interface LookupProps {
  submit: string;
  /** By default the fields go into the address, under their names. */
  onSubmit?(entered: Entered): void;
  children: ReactNode;
}

function filterByFields(entered: Entered): void {
  filterBy(Object.fromEntries([...entered.keys()].map((name) => [name, entered.optional(name)])));
}

/** A form that changes what a page reads, and nothing on the server. */
export function Lookup({ submit, onSubmit = filterByFields, children }: LookupProps): ReactNode {
  return (
    <form
      className="form inline"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new Entered(event.currentTarget));
      }}
    >
      {children}
      <Button type="submit" look="primary">
        {submit}
      </Button>
    </form>
  );
}

interface ChoiceProps {
  /** Its name in the address. */
  name: string;
  label: string;
  options: Readonly<Record<string, string>>;
  value: string;
}

export function Choice({ name, label, options, value }: ChoiceProps): ReactNode {
  return (
    <nav className="choice" aria-label={label}>
      {Object.entries(options).map(([option, text]) => (
        <Link key={option} href={withQuery({ [name]: option, after: null })} aria-current={option === value} replace>
          {text}
        </Link>
      ))}
    </nav>
  );
}

/** The option that the address names, or else the first. */
export function chosen<Option extends string>(options: Readonly<Record<Option, string>>, value: string | null): Option {
  const known = Object.keys(options) as [Option];
  return known.find((option) => option === value) ?? known[0];
}

/** A field of a `Lookup` that starts from the address, and starts again when that changes. */
export function LookupField(props: ComponentProps<typeof Field>): ReactNode {
  const value = useUrlQuery().get(props.name) ?? '';
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    (input.current as HTMLInputElement).value = value;
  }, [value]);
  return <Field ref={input} autoCapitalize="none" spellCheck={false} {...props} />;
}

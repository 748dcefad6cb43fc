import { type ComponentProps, createContext, type ReactNode, use, useId } from 'react';
import type { UserError } from './action.ts';

/** The errors of the form around a field. */
export const FormErrors = createContext<readonly UserError[]>([]);

/** The control that an error belongs to: `redirectUris` for `input.redirectUris.0`. */
export function controlOf({ field }: UserError): string | undefined {
  return field?.replace(/^input\./, '').split('.')[0];
}

interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'name' | 'aria-invalid' | 'aria-describedby'>;

function Labelled({ name, label, hint, control }: FieldProps & { control(props: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  const error = use(FormErrors).find((each) => controlOf(each) === name)?.message;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, name, 'aria-invalid': error !== undefined, 'aria-describedby': `${id}-error ${id}-hint` })}
      {error && (
        <small id={`${id}-error`} role="alert">
          {error}
        </small>
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Field({ name, label, hint, ...input }: FieldProps & ComponentProps<'input'>): ReactNode {
  return <Labelled name={name} label={label} hint={hint} control={(props) => <input {...props} {...input} />} />;
}

export function TextArea({ name, label, hint, ...area }: FieldProps & ComponentProps<'textarea'>): ReactNode {
  return <Labelled name={name} label={label} hint={hint} control={(props) => <textarea {...props} {...area} />} />;
}

interface SelectProps extends FieldProps, ComponentProps<'select'> {
  name: string;
  /** The label of each value. */
  options: Readonly<Record<string, string>>;
}

export function Select({ name, label, hint, options, ...select }: SelectProps): ReactNode {
  const choices = Object.entries(options).map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
  const control = (props: ControlProps): ReactNode => (
    <select {...props} {...select}>
      {choices}
    </select>
  );
  return <Labelled name={name} label={label} hint={hint} control={control} />;
}

export function Checkbox({ label, ...input }: { label: ReactNode } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} /> {label}
    </label>
  );
}

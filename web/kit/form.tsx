import { type ReactNode, useRef } from 'react';
import { type ActionProps, type Mutated, type UserError, useAction } from './action.ts';
import { Button, type ButtonProps } from './button.tsx';
import type { Variables } from './client.ts';
import { controlOf, FormErrors } from './fields.tsx';
import { Notice } from './notice.tsx';

/** What was entered in a form, by the names of its controls. */
export class Entered extends FormData {
  text(name: string): string {
    return String(this.get(name) ?? '');
  }

  /** Null if it was left blank. */
  optional(name: string): string | null {
    return this.text(name).trim() || null;
  }
}

interface FormProps<Data extends Mutated, Vars extends Variables> extends ActionProps<Data, Vars> {
  variables(entered: Entered): NoInfer<Vars>;
  /** The label of the button. */
  submit: string;
  look?: ButtonProps['look'];
  /** Shown once it has succeeded. */
  success?: ReactNode;
  /** Whether success empties the fields. */
  resets?: boolean;
  /** Lays the fields and the button out in one row. */
  inline?: boolean;
  children?: ReactNode;
}

/** A form that runs a mutation. An error is shown under the field that it names, or else above the button. */
export function Form<Data extends Mutated, Vars extends Variables>(props: FormProps<Data, Vars>): ReactNode {
  const { run, busy, succeeded, errors } = useAction(props);
  const ref = useRef<HTMLFormElement>(null);
  const hasField = (error: UserError): boolean =>
    Boolean(ref.current?.querySelector(`.field > [name="${controlOf(error)}"]`));

  async function send(form: HTMLFormElement): Promise<void> {
    if ((await run(props.variables(new Entered(form)))) && props.resets) form.reset();
  }

  return (
    <form
      ref={ref}
      className={props.inline ? 'form inline' : 'form'}
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget);
      }}
    >
      <FormErrors value={errors}>{props.children}</FormErrors>
      <Errors errors={errors.filter((error) => !hasField(error))} />
      {succeeded && props.success && <Notice tone="good">{props.success}</Notice>}
      <Button type="submit" look={props.look ?? 'primary'} busy={busy}>
        {props.submit}
      </Button>
    </form>
  );
}

interface ActionButtonProps<Data extends Mutated, Vars extends Variables> extends ActionProps<Data, Vars>, ButtonProps {
  variables: NoInfer<Vars>;
}

/** A button that runs a mutation. */
export function ActionButton<Data extends Mutated, Vars extends Variables>({
  mutation,
  onDone,
  variables,
  confirm,
  ...button
}: ActionButtonProps<Data, Vars>): ReactNode {
  const { run, busy, errors } = useAction({ mutation, onDone, confirm });
  return (
    <>
      <Button {...button} busy={busy} onClick={() => run(variables)} />
      <Errors errors={errors} />
    </>
  );
}

function Errors({ errors }: { errors: readonly UserError[] }): ReactNode {
  return errors.length > 0 && <Notice tone="bad">{errors.map(({ message }) => message).join(' ')}</Notice>;
}

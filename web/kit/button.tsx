import type { ComponentProps, ReactNode } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'plain' | 'danger' | 'link';
  /** Ignores presses without `disabled`, which would throw the keyboard's focus away. */
  busy?: boolean;
}

export function Button({ look = 'plain', busy = false, onClick, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${look}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

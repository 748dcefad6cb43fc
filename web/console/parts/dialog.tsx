import { type ReactNode, useEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Button, type ButtonProps } from '../../kit/button.tsx';
import { Icon } from './icon.tsx';

interface DialogProps {
  /** The label of the button that opens it. */
  opener: string;
  look?: ButtonProps['look'];
  title: string;
  children(close: () => void): ReactNode;
}

/** A modal dialog and its button. The content starts afresh each time that it opens. */
export function Dialog({ opener, look, title, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => dialog.current?.close();
  useEffect(() => {
    if (isOpen) dialog.current?.showModal();
  }, [isOpen]);
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        {opener}
      </Button>
      {isOpen &&
        createPortal(
          <dialog ref={dialog} className="card" aria-label={title} onClose={() => setOpen(false)}>
            <h2>{title}</h2>
            {children(close)}
            <button type="button" className="icon-button" aria-label="Close" onClick={close}>
              <Icon name="close" />
            </button>
          </dialog>,
          document.body,
        )}
    </>
  );
}

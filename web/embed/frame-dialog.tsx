import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { PATIENCE_MS } from './frame-address.ts';
import type { FrameEvent, FrameMessage, OnboardingError } from './protocol.ts';

const NOT_LOADED: OnboardingError = { code: 'UNKNOWN', message: 'The sign-in page did not load.' };
const STATE_MISMATCH: OnboardingError = {
  code: 'STATE_MISMATCH',
  message: 'The dialog’s state is not authorization.state, which must not change while the dialog is open.',
};

export const THEMES = {
  light: { colorScheme: 'light', background: '#fff', color: '#141c24', border: '1px solid #b9c2ca' },
  dark: { colorScheme: 'dark', background: '#151b21', color: '#e7edf2', border: '1px solid #45525f' },
} satisfies Record<string, CSSProperties>;

// Nothing here may overlap, fade or transform the frame, whose Allow button works only while it is in full view.
const STYLES = {
  dialog: {
    width: 430,
    maxWidth: 'calc(100vw - 16px)',
    maxHeight: 'none',
    margin: 'auto',
    padding: '0 0 12px',
    borderRadius: 12,
  },
  close: {
    display: 'block',
    width: 40,
    height: 40,
    marginLeft: 'auto',
    padding: 0,
    border: 0,
    background: 'none',
    color: 'inherit',
    font: '22px system-ui',
    cursor: 'pointer',
  },
  // One size for every step: Chromium loses presses on a frame that has just moved or changed its size.
  frame: { display: 'block', width: '100%', height: 480, maxHeight: 'calc(100dvh - 72px)', border: 0 },
} satisfies Record<string, CSSProperties>;

/** How the dialog ended. */
export type Outcome = Exclude<FrameEvent, { type: 'ready' }>;

interface FrameDialogProps {
  readonly address: URL;
  readonly state: string;
  readonly theme: keyof typeof THEMES;
  onEnd(outcome: Outcome): void;
}

export function FrameDialog({ address, state, theme, onEnd }: FrameDialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const [hasLoaded, setLoaded] = useState(false);

  const latest = useRef({ state, onEnd });
  useEffect(() => {
    latest.current = { state, onEnd };
  });

  useEffect(() => {
    function receive({ origin, source, data }: MessageEvent<FrameMessage>): void {
      if (origin !== address.origin || source !== frame.current?.contentWindow) return;
      if (!['ready', 'answer', 'error', 'close'].includes(data?.type)) return;
      const { state, onEnd } = latest.current;
      if (data.state !== state) onEnd({ type: 'error', error: STATE_MISMATCH });
      else if (data.type === 'ready') setLoaded(true);
      else onEnd(data);
    }
    addEventListener('message', receive);
    return () => removeEventListener('message', receive);
  }, [address]);

  useEffect(() => {
    dialog.current?.showModal();
    frame.current?.focus();
  }, []);

  useEffect(() => {
    if (hasLoaded) return undefined;
    const timer = setTimeout(() => latest.current.onEnd({ type: 'error', error: NOT_LOADED }), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [hasLoaded]);

  const close = (): void => onEnd({ type: 'close' });
  return (
    <dialog
      ref={dialog}
      aria-label="Continue with Hexgate"
      style={{ ...THEMES[theme], ...STYLES.dialog }}
      onClose={close}
    >
      <button type="button" aria-label="Close" style={STYLES.close} onClick={close}>
        ×
      </button>
      <iframe ref={frame} title="Hexgate" src={address.href} style={STYLES.frame} />
    </dialog>
  );
}

'use client';

import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { frameAddress, type OnboardingAuthorization } from './frame-address.ts';
import { FrameDialog, type Outcome, THEMES } from './frame-dialog.tsx';
import type { OnboardingError, OnboardingErrorCode } from './protocol.ts';

export type { OnboardingAuthorization, OnboardingError, OnboardingErrorCode };

const DEFAULT_HOST = 'http://127.0.0.1:4000';
const BUTTON: CSSProperties = { padding: '10px 18px', borderRadius: 8, font: '500 15px system-ui', cursor: 'pointer' };

export interface OnboardingEmbedProps {
  readonly oAuthClientId: string;
  /** Hexgate's public URL. The default is that of a Hexgate with no settings, on this machine. */
  readonly host?: string;
  readonly theme?: 'light' | 'dark';
  /** Fills in the sign-up and profile steps. */
  readonly user?: { readonly email?: string; readonly name?: string; readonly username?: string };
  readonly authorization: OnboardingAuthorization;
  /** Without it, the browser goes to the redirect URI with `code` and `state`. */
  readonly onAuthorizationAllowed?: (result: { code: string }) => void;
  /** Without it, the browser goes to the redirect URI with `error=access_denied` and `state`. */
  readonly onAuthorizationDenied?: () => void;
  /** The dialog has closed, and trying again will not help. Without it, the message is shown after the trigger. */
  readonly onError?: (error: OnboardingError) => void;
  /** The user dismissed the dialog before answering. */
  readonly onClose?: () => void;
  /** A click on it opens the dialog. Make it a button, for those who use a keyboard. */
  readonly trigger?: ReactNode;
}

/** Signs a user up or in, and asks for their consent, in a dialog on your own page. */
export function OnboardingEmbed(props: OnboardingEmbedProps): ReactNode {
  const { oAuthClientId: clientId, host = DEFAULT_HOST, theme = 'light', user, authorization, trigger } = props;
  const { onAuthorizationAllowed, onAuthorizationDenied, onClose } = props;
  const [address, setAddress] = useState<URL>();
  const [unhandled, setUnhandled] = useState<OnboardingError>();
  const onError = props.onError ?? setUnhandled;
  /** What had the focus, from a click on the trigger until the dialog has closed. */
  const opener = useRef<Element | null>(null);

  useEffect(() => {
    if (address) return;
    if (opener.current instanceof HTMLElement) opener.current.focus();
    opener.current = null;
  }, [address]);

  async function open(): Promise<void> {
    if (opener.current) return;
    opener.current = document.activeElement;
    setUnhandled(undefined);
    const preferences = { theme, email: user?.email, name: user?.name, username: user?.username };
    const found = await frameAddress({ host, clientId, authorization, preferences });
    if (found instanceof URL) return setAddress(found);
    opener.current = null;
    onError(found);
  }

  function deliver(added: string): void {
    const answer = new URLSearchParams(added.slice(1));
    const code = answer.get('code');
    if (code && onAuthorizationAllowed) onAuthorizationAllowed({ code });
    else if (answer.get('error') === 'access_denied' && onAuthorizationDenied) onAuthorizationDenied();
    else location.assign(authorization.redirectUri + added);
  }

  function end(outcome: Outcome): void {
    setAddress(undefined);
    if (outcome.type === 'answer') deliver(outcome.added);
    else if (outcome.type === 'error') onError(outcome.error);
    else onClose?.();
  }

  return (
    <>
      {/* biome-ignore lint/a11y: it only hears the clicks, also from the keyboard, of the control inside it */}
      <span style={{ display: 'contents' }} onClick={open}>
        {trigger ?? (
          <button type="button" style={{ ...THEMES[theme], ...BUTTON }}>
            Continue with Hexgate
          </button>
        )}
      </span>
      {unhandled && <span role="alert"> {unhandled.message}</span>}
      {address && <FrameDialog address={address} state={authorization.state} theme={theme} onEnd={end} />}
    </>
  );
}

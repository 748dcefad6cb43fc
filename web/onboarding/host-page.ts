import type { FrameEvent, FrameMessage, Preferences } from '../embed/protocol.ts';

const parameters = new URLSearchParams(location.search);
const redirectUri = parameters.get('redirect_uri') ?? '';

export const preferences: Preferences = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** The browser delivers it only to a page on the redirect URI's origin. */
export function tell(event: FrameEvent): void {
  const message: FrameMessage = { ...event, state: parameters.get('state') };
  parent.postMessage(message, new URL(redirectUri).origin);
}

export function answerOf(redirectTo: string): FrameEvent {
  return { type: 'answer', added: redirectTo.slice(redirectUri.length) };
}

// What the component and the page that it frames agree on.

export type OnboardingErrorCode =
  'INVALID_PROPS' | 'SIGNUP_FAILED' | 'ONBOARDING_FAILED' | 'AUTHORIZATION_FAILED' | 'STATE_MISMATCH' | 'UNKNOWN';

export interface OnboardingError {
  readonly code: OnboardingErrorCode;
  readonly message: string;
}

/** Travels in the frame's fragment, which no server sees or logs. */
export interface Preferences {
  readonly theme?: 'light' | 'dark' | undefined;
  readonly email?: string | undefined;
  readonly name?: string | undefined;
  readonly username?: string | undefined;
}

export type FrameEvent =
  | { readonly type: 'ready' }
  /** `added` is what the server added to the redirect URI, from its `?` or `&` on. */
  | { readonly type: 'answer'; readonly added: string }
  | { readonly type: 'error'; readonly error: OnboardingError }
  | { readonly type: 'close' };

/** Messages go one way, from the frame to the page around it. */
export type FrameMessage = FrameEvent & { readonly state: string | null };

/** The error for an `OAuthProblem`: a client that is not approved is no fault of the props. */
export function errorOfProblem({ code, message }: { code: string; message: string }): OnboardingError {
  const isUnapproved = code === 'CLIENT_NOT_APPROVED' || code === 'CLIENT_IN_REVIEW';
  return { code: isUnapproved ? 'AUTHORIZATION_FAILED' : 'INVALID_PROPS', message };
}

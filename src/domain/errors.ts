/** Stable names for the ways a request can be refused. GraphQL shows them as `extensions.code`. */
export type ErrorCode =
  | 'INVALID_INPUT'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'RATE_LIMITED'
  /** Nothing has been loaded, and an empty answer would read as "you are safe". */
  | 'NOT_LOADED'
  /** The upstream server that stands behind this service has no way to supply it. */
  | 'UNSUPPORTED'
  | 'UNAVAILABLE'
  | 'UPSTREAM_FAILED'
  | 'UPSTREAM_TIMEOUT';

export interface ErrorDetails {
  /** The input that is at fault. */
  readonly field?: string | undefined;
  readonly retryAfterSeconds?: number;
}

/** A refusal whose message is written for the caller. Any other error is a fault, and is masked. */
export class DomainError extends Error {
  override readonly name = 'DomainError';
  readonly code: ErrorCode;
  readonly details: ErrorDetails;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.details = details;
  }
}

export function refuse(code: ErrorCode, message: string, details?: ErrorDetails): never {
  throw new DomainError(code, message, details);
}

/** Says that a store cannot serve just now. The cause is for the log alone. */
export function outage(cause: unknown): DomainError {
  return new DomainError(
    'UNAVAILABLE',
    'The store cannot be used just now. Try again shortly.',
    { retryAfterSeconds: 5 },
    { cause },
  );
}

/** For the operator's eyes. A connection that failed at several addresses has a code but no message. */
export function messageOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || String(code);
}

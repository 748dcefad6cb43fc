import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

/** Drivers attach the offending row or statement to their errors, so only these parts are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: error.message,
    stack: error.stack,
  };
}

/** JSON lines. URLs, headers and bodies are never logged: they carry keys, passwords and searched accounts. */
export function createLog({ logLevel }: Settings, destination: DestinationStream): Logger {
  return pino(
    { level: logLevel, serializers: { err: describeError, req: () => undefined, res: () => undefined } },
    destination,
  );
}

import { setFlagsFromString } from 'node:v8';

/**
 * For work that is done once, such as loading modules. V8 would take it for a sign of load, and grow its young
 * generation to 32 MB, which an idle process never gives back.
 */
export async function frugally<Result>(work: () => Promise<Result>): Promise<Result> {
  setFlagsFromString('--semi-space-growth-factor=1');
  try {
    return await work();
  } finally {
    setFlagsFromString('--semi-space-growth-factor=2');
  }
}

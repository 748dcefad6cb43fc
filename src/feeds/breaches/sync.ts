import { z } from 'zod';
import { importCatalogue } from '../../domain/breaches/import-catalogue.ts';
import { operator } from '../../domain/caller.ts';
import type { Domain } from '../../domain/domain.ts';
import { entriesOf, type ImportReport } from '../../domain/import-report.ts';
import { withRetries } from '../../domain/upstream/retry.ts';
import { Upstream } from '../../domain/upstream/upstream.ts';

/** People give the base URL, the API's root or the catalogue's own address. */
const API_PATH = /\/api\/v3(\/breaches)?\/?$/i;

/** Imports the catalogue of any server that answers `/api/v3/breaches`. */
export async function mirrorCatalogue(domain: Domain, from: string, signal: AbortSignal): Promise<ImportReport> {
  const source = new Upstream(domain, 'The source', from.replace(API_PATH, ''));
  const values = await withRetries(
    async () => source.parse(await source.call({ path: '/api/v3/breaches' }), z.array(z.unknown())),
    signal,
  );
  return importCatalogue(domain.breaches, operator, entriesOf(values));
}

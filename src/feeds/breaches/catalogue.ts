import { type CatalogueOptions, importCatalogue } from '../../domain/breaches/import-catalogue.ts';
import type { Breaches } from '../../domain/breaches/service.ts';
import { operator } from '../../domain/caller.ts';
import type { ImportReport } from '../../domain/import-report.ts';
import type { Input } from '../input.ts';
import { readJson } from '../text.ts';

/** Takes what `/api/v3/breaches` returns, or the single breach of `/api/v3/breach/{name}`. */
export async function importCatalogueFile(
  breaches: Breaches,
  input: Input,
  options: CatalogueOptions,
): Promise<ImportReport> {
  const values = [await readJson(input)].flat();
  const entries = values.map((value, index) => ({ place: `entry ${index + 1}`, value }));
  return importCatalogue(breaches, operator, entries, options);
}

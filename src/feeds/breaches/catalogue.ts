import { type CatalogueOptions, importCatalogue } from '../../domain/breaches/import-catalogue.ts';
import type { Breaches } from '../../domain/breaches/service.ts';
import { operator } from '../../domain/caller.ts';
import { entriesOf, type ImportReport } from '../../domain/import-report.ts';
import type { Input } from '../input.ts';
import { readJson } from '../text.ts';

/** Takes what `/api/v3/breaches` returns, or the single breach of `/api/v3/breach/{name}`. */
export async function importCatalogueFile(
  breaches: Breaches,
  input: Input,
  options: CatalogueOptions,
): Promise<ImportReport> {
  return importCatalogue(breaches, operator, entriesOf([await readJson(input)].flat()), options);
}

import { pipeline } from 'node:stream';
import { type Options, type Parser, parse } from 'csv-parse';
import { parse as parseWhole } from 'csv-parse/sync';
import { refuse } from '../domain/errors.ts';
import type { Entry, ImportReport } from '../domain/import-report.ts';
import type { Input } from './input.ts';
import { peek } from './peek.ts';
import { LINE_END, MAX_LINE_LENGTH, readText } from './text.ts';

const HEADER_WITHIN_LINES = 30;
export const SEPARATORS = [',', ';', '\t', '|'];
const DIALECT: Options = {
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: ['\r\n', '\n', '\r'],
};

type Source = Pick<Input, 'name' | 'chunks'>;

export interface Layout<Column extends string> {
  /** The titles that each column goes by, best first. Letter case, spaces and punctuation do not matter. */
  readonly columns: Readonly<Record<Column, readonly string[]>>;
  /** A header has every column of at least one of these sets. */
  readonly required: readonly (readonly NoInfer<Column>[])[];
}

export interface Header<Column extends string> {
  readonly line: number;
  readonly separator: string;
  readonly titles: readonly string[];
  readonly positions: readonly (readonly [Column, number])[];
}

export interface Row<Column extends string> {
  readonly line: number;
  /** Later than `line` where a quoted cell holds line breaks. */
  readonly lastLine: number;
  /** Trimmed. An empty cell is absent, and so is a column that the file lacks. */
  readonly cells: Partial<Record<Column, string>>;
  /** It has more cells than the header, so some may stand in the wrong column. */
  readonly isOverfull: boolean;
}

/** What is left of a title when letter case, spaces and punctuation do not matter. */
export function titleKey(title: string): string {
  return title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export function splitLine(text: string, separator: string): string[] {
  if (!text.includes('"')) return text.split(separator);
  return parseWhole(text, { ...DIALECT, delimiter: separator, skip_records_with_error: true })[0] ?? [];
}

/** The line and separator that give the most known columns. Whatever stands above it is a title. */
export function findHeader<Column extends string>(head: string, layout: Layout<Column>): Header<Column> | undefined {
  const declared = /^"?sep=(.)/i.exec(head)?.[1];
  const candidates = head.split(LINE_END, HEADER_WITHIN_LINES).flatMap((text, index) =>
    (declared ? [declared] : SEPARATORS).map((separator) => {
      const titles = splitLine(text, separator);
      const keys = titles.map(titleKey);
      const positions = (Object.keys(layout.columns) as Column[]).flatMap((column) => {
        const position = layout.columns[column].map((title) => keys.indexOf(titleKey(title))).find((at) => at >= 0);
        return position === undefined ? [] : [[column, position] as const];
      });
      return { line: index + 1, separator, titles, positions };
    }),
  );
  const width = ({ titles }: Header<Column>): number => titles.filter(Boolean).length;
  return candidates
    .filter(({ positions }) =>
      layout.required.some((set) => set.every((needed) => positions.some(([column]) => column === needed))),
    )
    .sort((a, b) => b.positions.length - a.positions.length || width(b) - width(a))[0];
}

async function* textBelow(line: number, input: Source): AsyncGenerator<string> {
  let above: RegExp | undefined = new RegExp(`^(?:[^\\r\\n]*(?:${LINE_END.source}|$)){${line}}`);
  for await (const piece of readText(input)) {
    yield above ? piece.replace(above, '') : piece;
    above = undefined;
  }
}

/** Nothing for a row that is empty, or that repeats the header, as in files that were joined. */
function cellsOf<Column extends string>(
  record: readonly string[],
  { positions, titles }: Header<Column>,
): Row<Column>['cells'] | undefined {
  if (record.every((cell) => cell.trim() === '') || titles.every((title, at) => title === record[at])) return undefined;
  const cells: Row<Column>['cells'] = {};
  for (const [column, position] of positions) {
    const cell = record[position]?.trim();
    if (cell) cells[column] = cell;
  }
  return cells;
}

/** The rows of a CSV or TSV file, many at a time. No refusal quotes a cell: it may hold a password. */
export async function* readTable<Column extends string>(
  source: Source,
  layout: Layout<Column>,
): AsyncGenerator<Row<Column>[]> {
  const { head, input } = await peek(source);
  const header = findHeader(head, layout);
  if (!header) {
    const sets = layout.required.map((set) => set.map((column) => `"${layout.columns[column][0]}"`).join(' and '));
    refuse('INVALID_INPUT', `${input.name} has no header row with ${sets.join(', or ')}. Nothing was changed.`);
  }
  const parser: Parser = parse({
    ...DIALECT,
    delimiter: header.separator,
    max_record_size: MAX_LINE_LENGTH,
    // A fault takes its place among the records, as an empty one, so that its line is known.
    skip_records_with_error: true,
    on_skip: () => void parser.push([]),
  });
  // Lines are counted here because the parser's own count takes more time than its parsing.
  let lastLine = header.line;
  // A failure to read reaches this loop through the parser, so the callback has nothing to add.
  for await (const first of pipeline(textBelow(header.line, input), parser, () => undefined)) {
    const rows: Row<Column>[] = [];
    for (let record: string[] | null = first; record; record = parser.read()) {
      const line = ++lastLine;
      if (record.length === 0) {
        const cause = `a quote is never closed, or the row is over ${MAX_LINE_LENGTH} characters`;
        refuse('INVALID_INPUT', `${input.name}, line ${line}: ${cause}.`);
      }
      for (const cell of record) if (LINE_END.test(cell)) lastLine += cell.split(LINE_END).length - 1;
      const cells = cellsOf(record, header);
      const isOverfull = record.findLastIndex((cell) => cell.trim() !== '') >= header.titles.length;
      if (cells) rows.push({ line, lastLine, cells, isOverfull });
    }
    if (rows.length > 0) yield rows;
  }
}

/** The same, a row at a time. A row whose cells may stand in the wrong columns is skipped in `report`. */
export async function* readEntries<Column extends string>(
  source: Source,
  layout: Layout<Column>,
  report: ImportReport,
): AsyncGenerator<Entry<Row<Column>['cells']>> {
  for await (const rows of readTable(source, layout)) {
    for (const { line, cells, isOverfull } of rows) {
      if (isOverfull) report.skip(`line ${line}`, 'has more cells than the header');
      else yield { place: `line ${line}`, value: cells };
    }
  }
}

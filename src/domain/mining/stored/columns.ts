// Columns of numbers as bytes, each in the narrowest type that holds all its values exactly.
// Layout: the row count (4 bytes), the column count, a type for each column, then the columns.

const [ALL_ZERO, UINT8, UINT16, UINT32, FLOAT32, FLOAT64] = [0, 1, 2, 3, 4, 5];
/** Bytes a value, by type. */
const WIDTHS = Uint8Array.of(0, 1, 2, 4, 4, 8);
const COUNT_AT = 4;
const TYPES_AT = 5;

function sizeOf(type: number, rows: number): number {
  return (WIDTHS[type] as number) * rows;
}

function narrowestFloat(values: Float64Array, rows: number): number {
  for (let row = 0; row < rows; row++) if (Math.fround(values[row] as number) !== values[row]) return FLOAT64;
  return FLOAT32;
}

function narrowestType(values: Float64Array, rows: number): number {
  let bits = 0;
  for (let row = 0; row < rows; row++) {
    const value = values[row] as number;
    if (value >>> 0 !== value) return narrowestFloat(values, rows);
    bits |= value;
  }
  if (bits === 0) return ALL_ZERO;
  if (bits >>> 8 === 0) return UINT8;
  return bits >>> 16 === 0 ? UINT16 : UINT32;
}

function writeColumn(view: DataView, start: number, type: number, values: Float64Array, rows: number): void {
  for (let row = 0; row < rows; row++) {
    const value = values[row] as number;
    if (type === UINT8) view.setUint8(start + row, value);
    else if (type === UINT16) view.setUint16(start + 2 * row, value, true);
    else if (type === UINT32) view.setUint32(start + 4 * row, value, true);
    else if (type === FLOAT32) view.setFloat32(start + 4 * row, value, true);
    else view.setFloat64(start + 8 * row, value, true);
  }
}

/** Packs the first `rows` values of each column. */
export function packColumns(columns: readonly Float64Array[], rows: number): Buffer {
  const types = columns.map((values) => narrowestType(values, rows));
  let start = TYPES_AT + columns.length;
  const bytes = Buffer.allocUnsafe(types.reduce((size, type) => size + sizeOf(type, rows), start));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  view.setUint32(0, rows, true);
  view.setUint8(COUNT_AT, columns.length);
  types.forEach((type, column) => {
    view.setUint8(TYPES_AT + column, type);
    if (type !== ALL_ZERO) writeColumn(view, start, type, columns[column] as Float64Array, rows);
    start += sizeOf(type, rows);
  });
  return bytes;
}

/** Reads packed columns in place. */
export class PackedColumns {
  readonly rows: number;
  readonly #view: DataView;
  readonly #starts: number[];

  constructor(bytes: Buffer) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const count = view.getUint8(COUNT_AT);
    this.rows = view.getUint32(0, true);
    this.#view = view;
    this.#starts = new Array(count);
    for (let column = 0, start = TYPES_AT + count; column < count; column++) {
      this.#starts[column] = start;
      start += sizeOf(view.getUint8(TYPES_AT + column), this.rows);
    }
  }

  at(column: number, row: number): number {
    const view = this.#view;
    const start = this.#starts[column] as number;
    const type = view.getUint8(TYPES_AT + column);
    if (type === ALL_ZERO) return 0;
    if (type === UINT8) return view.getUint8(start + row);
    if (type === UINT16) return view.getUint16(start + 2 * row, true);
    if (type === UINT32) return view.getUint32(start + 4 * row, true);
    return type === FLOAT32 ? view.getFloat32(start + 4 * row, true) : view.getFloat64(start + 8 * row, true);
  }
}

// Columns of numbers as bytes, each in the narrowest type that holds all its values exactly.
// Layout: the row count (4 bytes), the column count, a type for each column, then the columns, each aligned to 8.

const TYPES = [Uint8Array, Uint16Array, Uint32Array, Float32Array, Float64Array] as const;
/** The type of a column that takes no bytes. */
const ALL_ZERO = 255;
const TYPES_AT = 5;

export type Column = InstanceType<(typeof TYPES)[number]>;

let zeros = new Uint8Array(1024);

function aligned(offset: number): number {
  return (offset + 7) & ~7;
}

function narrowestType(values: Float64Array, rows: number): number {
  let bits = 0;
  let row = 0;
  for (; row < rows && (values[row] as number) >>> 0 === values[row]; row++) bits |= values[row] as number;
  if (row === rows) return bits === 0 ? ALL_ZERO : bits >>> 16 ? 2 : bits >>> 8 ? 1 : 0;
  for (row = 0; row < rows; row++) if (Math.fround(values[row] as number) !== values[row]) return 4;
  return 3;
}

/** Packs the first `rows` values of each column. */
export function packColumns(columns: readonly Float64Array[], rows: number): Buffer {
  const types = columns.map((values) => narrowestType(values, rows));
  const sizes = types.map((type) => aligned(rows * (TYPES[type]?.BYTES_PER_ELEMENT ?? 0)));
  let offset = aligned(TYPES_AT + columns.length);
  const bytes = Buffer.allocUnsafe(sizes.reduce((sum, size) => sum + size, offset)).fill(0);
  const { buffer, byteOffset } = bytes;
  bytes.writeUInt32LE(rows);
  bytes[TYPES_AT - 1] = columns.length;
  columns.forEach((values, index) => {
    const type = types[index] as number;
    bytes[TYPES_AT + index] = type;
    if (type === ALL_ZERO) return;
    new (TYPES[type] as typeof Float64Array)(buffer as ArrayBuffer, byteOffset + offset, rows).set(
      values.subarray(0, rows),
    );
    offset += sizes[index] as number;
  });
  return bytes;
}

/** Views of the packed columns. An all-zero one may be longer than `rows`. */
export function unpackColumns(packed: Buffer): { rows: number; columns: Column[] } {
  const { buffer, byteOffset } = packed.byteOffset % 8 === 0 ? packed : new Uint8Array(packed);
  const rows = packed.readUInt32LE();
  const count = packed[TYPES_AT - 1] as number;
  if (zeros.length < rows) zeros = new Uint8Array(2 * rows);
  const columns: Column[] = [];
  let offset = aligned(TYPES_AT + count);
  for (let index = 0; index < count; index++) {
    const Type = TYPES[packed[TYPES_AT + index] as number];
    columns.push(Type ? new Type(buffer as ArrayBuffer, byteOffset + offset, rows) : zeros);
    offset += aligned(rows * (Type?.BYTES_PER_ELEMENT ?? 0));
  }
  return { rows, columns };
}

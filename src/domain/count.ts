/** Whole numbers have no fraction, so any mark before three digits groups thousands. */
const GROUPED = /^\d{1,3}([,.'’\s]\d{3})+$/;
const WHOLE = /^\d+([.,]0{1,2})?$/;
const SCIENTIFIC = /^\d([.,]\d+)?e\+?\d+$/i;

/** A whole number as people and spreadsheets write it, such as `1,234`, `1.234`, `1234.0` or `1.234E+03`. */
export function readCount(given: string): number | undefined {
  const text = given.normalize('NFKC').trim();
  if (GROUPED.test(text)) return Number(text.replace(/\D/g, ''));
  const count = WHOLE.test(text) || SCIENTIFIC.test(text) ? Number(text.replace(',', '.')) : undefined;
  return Number.isInteger(count) ? count : undefined;
}

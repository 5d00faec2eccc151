/** @file Numbers in text. */

const grouped = new Intl.NumberFormat("en");
const twoPlaces = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const signedTwoPlaces = new Intl.NumberFormat("en", { ...twoPlaces.resolvedOptions(), signDisplay: "exceptZero" });

/** @param {number | string} value a string of digits is shown exactly, however long */
export const whole = (value) => grouped.format(BigInt(value));

/**
 * A count with its English noun.
 * @type {(count: number | string, one: string, many?: string) => string}
 */
export const some = (count, one, many = `${one}s`) => `${whole(count)} ${String(count) === "1" ? one : many}`;

/** @param {number | null} value */
export const decimal = (value) => (value === null ? "–" : twoPlaces.format(value));

/** @param {number | null} value */
export const signed = (value) => (value === null ? "–" : signedTwoPlaces.format(value).replace("-", "−"));

/**
 * Rounding never turns a chance into a certainty, either way.
 * @param {number} chance from 0 to 1
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  return `${Math.min(Math.round(chance * 1000), chance < 1 ? 999 : 1000) / 10}%`;
}

/**
 * Marks an estimate, unless it is only a bound or a dash.
 * @type {(value: string, isProven: boolean) => string}
 */
export const hedged = (value, isProven) => (isProven || /^[<–]/.test(value) ? value : `≈${value}`);

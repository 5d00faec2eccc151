/** @file Numbers, which both languages write alike. */

const grouped = new Intl.NumberFormat("en");
const twoPlaces = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const signedTwoPlaces = new Intl.NumberFormat("en", { ...twoPlaces.resolvedOptions(), signDisplay: "exceptZero" });

/** @param {number | string} value a string of digits is shown exactly, however long */
export const whole = (value) => grouped.format(BigInt(value));

/** @param {number | null} value */
export const decimal = (value) => (value === null ? "–" : twoPlaces.format(value));

/** @param {number | null} value */
export const signed = (value) => (value === null ? "–" : signedTwoPlaces.format(value).replace("-", "−"));

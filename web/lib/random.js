/** @file Randomness that also works over plain HTTP, where `crypto.randomUUID` is missing. */

/** @param {Uint8Array} bytes */
export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {number} byteCount */
export const randomHex = (byteCount) => toHex(crypto.getRandomValues(new Uint8Array(byteCount)));

/** @param {number} count */
export const below = (count) => Number(crypto.getRandomValues(new Uint32Array(1))[0]) % count;

/**
 * @template T
 * @param {T[]} items not empty
 */
export const pick = (items) => /** @type {T} */ (items[below(items.length)]);

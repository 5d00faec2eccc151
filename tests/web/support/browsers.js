/** @file Where the browsers are. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The browser that a variable names, or else the first of these programs on PATH.
 * @type {(variable: string, ...programs: string[]) => string}
 */
export function findBrowser(variable, ...programs) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const path = process.env[variable] ?? paths.find(existsSync);
  if (!path) throw new Error(`Put ${programs[0]} on PATH, or name a browser in ${variable}.`);
  return path;
}

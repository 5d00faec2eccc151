/** @file Which symbols stand for colours. Each keeps its digit or its name too. */

/** @import { Rules } from "../api/types" */

/** Each colour in board.css, with its other names. The first eight are Mastermind's digits. */
const COLOURS = Object.entries({
  red: "红 赤 crimson scarlet vermilion",
  blue: "蓝 navy ultramarine",
  green: "绿 lime",
  yellow: "黄 金 gold",
  purple: "紫 violet indigo",
  orange: "橙 橘 ochre",
  cyan: "青 teal turquoise",
  pink: "粉 粉红 magenta",
  brown: "棕 褐",
  black: "黑",
  white: "白",
  grey: "灰 银 gray silver",
});

/** @type {(rules: Rules, symbol: string) => string | undefined} */
export function colourOf(rules, symbol) {
  if (rules.repeats && rules.symbols.every((each) => /^[1-8]$/.test(each))) return COLOURS[Number(symbol) - 1]?.[0];
  const name = symbol.toLowerCase().replace(/色$/, "");
  return COLOURS.find(([colour, others]) => colour === name || others.split(" ").includes(name))?.[0];
}

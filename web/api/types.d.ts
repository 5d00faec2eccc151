/** The API's types, generated from openapi.yaml by `npm run typecheck` in tests/web. Never served. */

import type { components } from "../../tests/web/generated/openapi.js";

type Schemas = components["schemas"];

export type Advice = Schemas["Advice"];
export type Analysis = Schemas["Analysis"];
export type AnalyzeRequest = Schemas["AnalyzeRequest"];
export type CandidatePage = Schemas["Candidates"];
export type Clue = Schemas["Clue"];
export type Duel = Schemas["Duel"];
export type DuelReview = Schemas["DuelReview"];
export type DuelSeat = Schemas["Seat"];
export type DuelSide = Schemas["Side"];
export type Game = Schemas["Game"];
export type Hosting = Schemas["Hosting"];
export type NewDuel = Schemas["NewDuel"];
export type NewGame = Schemas["NewGame"];
export type Preset = Schemas["Preset"];
export type Problem = Schemas["Problem"];
export type ProblemCode = Schemas["ProblemCode"];
export type Puzzle = Schemas["Puzzle"];
export type RatedGuess = Schemas["RatedGuess"];
export type Review = Schemas["Review"];
export type ReviewedTurn = Schemas["ReviewedTurn"];
export type Room = Schemas["Room"];
export type Rules = Schemas["Rules"];
export type Score = Schemas["Score"];
export type Solution = Schemas["Solution"];
export type Standing = Schemas["Standing"];
export type Strategy = Schemas["Strategy"];
export type Suspect = Schemas["Suspect"];
export type Turn = Schemas["Turn"];

/** `T` as hats.js parses it: with each number as a string of its digits. */
type Exact<T> = T extends number ? string : T extends object ? { [Key in keyof T]: Exact<T[Key]> } : T;

export type HatExplanation = Exact<Schemas["HatExplanation"]>;
export type Hats = Exact<Schemas["Hats"]>;
export type HatSolutions = Exact<Schemas["HatSolutions"]>;
export type HatStep = Exact<Schemas["HatStep"]>;

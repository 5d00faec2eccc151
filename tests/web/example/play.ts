// A game through the generated types: the server holds a secret, and its solver finds it.
//
//   npm run build:example && node generated/example/play.js http://127.0.0.1:8080

import { answer, api, solve } from "./client.js";

const game = await solve(
  await answer(api.POST("/games", { body: { rules: { preset: "mastermind", max_guesses: 6 } } })),
);

for (const { guess, score, remaining } of game.turns) console.log(`${guess}  ${score.text}  ${remaining} left`);
console.log(`${game.status} in ${game.turns.length}: the secret was ${game.secret}`);

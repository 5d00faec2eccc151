// A race in a room, through the generated types: Ann asks the solver, and Bo gives up.
//
//   npm run build:example && node generated/example/race.js http://127.0.0.1:8080

import { answer, api, solve } from "./client.js";

const { room, token, invite } = await answer(api.POST("/rooms", { body: { rules: "numeron", start: "host" } }));
const params = { path: { id: room.id } };

const join = (player: string) => answer(api.POST("/rooms/{id}/join", { params, body: { invite, player } }));
const [ann, bo] = [await join("Ann"), await join("Bo")];
await answer(api.POST("/rooms/{id}/start", { params, headers: { Authorization: `Bearer ${token}` } }));

await Promise.all([solve(ann), answer(api.POST("/games/{id}/resign", { params: { path: { id: bo.id } } }))]);

// Nobody else can join and every game is over, so the room is finished and shows each member's guesses.
const { standings } = await answer(api.GET("/rooms/{id}/standings", { params }));
for (const { rank, player, status, turns } of standings) {
  console.log([rank ?? "-", player, status, ...turns.map((turn) => turn.guess)].join(" "));
}
console.log(`the secret was ${(await answer(api.GET("/rooms/{id}", { params }))).secret}`);

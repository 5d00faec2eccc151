import { expect, test } from "../support/fixtures.js";
import { accept, expectPrompt, invite, move, rivalAccepts, rivalInvites, side } from "../support/duels.js";
import {
  choose,
  confirm,
  expectHeading,
  follow,
  idOf,
  notice,
  post,
  press,
  read,
  rows,
  visit,
} from "../support/moves.js";

test("two browsers duel live, while a third watches and sees no secret", async ({ page: host, newVisitor }) => {
  const [guest, spectator] = [await newVisitor(), await newVisitor()];
  const link = await invite(host, "1234");
  await accept(guest, link, "5678");
  await expectPrompt(guest, "Your opponent is thinking");
  await expect(guest.getByRole("button", { name: "Guess", exact: true })).toBeDisabled();
  await visit(spectator, link);
  await expect(spectator.getByText("You are watching.")).toBeVisible();
  await expect(guest.getByText("You are watching.")).toHaveCount(0);

  await move(host, "5687");
  await expect(rows(side(guest, "Opponent"))).toContainText("2 bulls, 2 cows");
  await expectPrompt(spectator, "Player 2 to move");
  await expect(spectator.getByRole("img", { name: "a hidden secret" })).toHaveCount(2);
  await expect(side(guest, "Opponent").locator(".reveal")).toContainText("5678");

  await guest.reload();
  await move(guest, "0987");
  await move(host, "5678");
  await expectPrompt(guest, /solve it now to draw/);
  await move(guest, "1243");

  await expectHeading(host, "You win!");
  await expectHeading(guest, "You lose");
  await expectHeading(spectator, "Player 1 wins");
  await expect(side(guest, "You").locator(".reveal")).toContainText("1234");
  await expect(guest.getByText("the secret was fixed")).toBeVisible();
});

test("the equalising turn makes a draw", async ({ page: host, newVisitor }) => {
  const guest = await newVisitor();
  await accept(guest, await invite(host, "1234"), "5678");
  await move(host, "5678");
  await move(guest, "1234");
  for (const page of [host, guest]) await expectHeading(page, "A draw");
});

test("the server answers each guess, and takes a resignation", async ({ page }) => {
  await visit(page, "/#/duel");
  await choose(page, /^Ox/);
  await choose(page, "120 s");
  await page.getByLabel("Your secret").fill("9876");
  await press(page, "Start the duel");
  await expect(page.getByRole("timer")).toHaveText(/^[12]:\d\d$/);
  await move(page, "0123");
  await expect(rows(side(page, "Ox"))).toHaveCount(1);
  // One time in 5,040 that guess has won, and there is nothing left to give up.
  if (await page.getByRole("heading", { name: "You win!" }).isVisible()) return;
  await confirm(page, "Give up");
  await expectHeading(page, "You lose");
  await page.getByRole("link", { name: "Duel", exact: true }).click();
  await press(page, "Pick for me");
  await expect(page.getByLabel("Your secret")).toHaveValue(/^\d{4}$/);
});

test("a side that lets its clock run out loses", async ({ page }) => {
  const { duel, invite } = await post(page, "/duels", { secret: "1234", turn_seconds: 1 });
  await accept(page, `/#/duel/${duel.id}?invite=${invite}`, "5678");
  await expectHeading(page, "You win!");
  await expect(page.getByText("The clock ran out.")).toBeVisible();
});

test("a wrong invite and an illegal secret are explained", async ({ page, audit }) => {
  audit.tolerate(/401/, /422/);
  const { duel, invite } = await post(page, "/duels", { secret: "1234" });
  await accept(page, `/#/duel/${duel.id}?invite=wrong`, "5678");
  await expect(notice(page)).toContainText("not valid for this duel");
  await accept(page, `/#/duel/${duel.id}?invite=${invite}`, "5578");
  await expect(notice(page)).toContainText("5 appears twice");
});

test("behind a path prefix, a duel catches up after an outage", async ({ page: host, newVisitor, gateway, audit }) => {
  audit.tolerate(/502/, /net::ERR_/);
  const link = await invite(host, "1234", gateway.url);
  expect(link).toContain(gateway.url);

  gateway.fail();
  await expect(host.getByText("Reconnecting")).toBeVisible();
  const guest = await newVisitor();
  await accept(guest, link.replace(gateway.url, "/"), "5678");
  await expectPrompt(guest, "Your opponent is thinking");

  gateway.recover();
  await expectPrompt(host, "Your turn");
  await expect(host.getByText("Reconnecting")).toBeHidden();
});

test("an invitation names its sender, the limit and the clock", async ({ page }) => {
  await visit(page, (await rivalInvites(page, { player: "Ada", turn_seconds: 60, rules: { max_guesses: 7 } })).link);
  await expectHeading(page, "Ada challenges you");
  await expect(page.getByRole("definition")).toHaveText(["4 of 0–9, no repeats", "7", "60 s"]);
});

test("a waiting duel can be called off, and its link then says so", async ({ page, audit }) => {
  audit.tolerate(/404/);
  const link = await invite(page, "1234");
  await confirm(page, "Call it off");
  await expect(page.getByRole("button", { name: "Start the duel" })).toBeVisible();
  await follow(page, "My games");
  await expect(page.getByRole("region", { name: "In play" })).toHaveCount(0);
  await visit(page, link);
  await expectHeading(page, "This game is gone");
});

test("each opponent of the server's plays by its own strategy", async ({ page }) => {
  const strategies = { Calf: "beginner", Yearling: "casual", Bull: "first-candidate", Ox: "optimal" };
  for (const [name, strategy] of Object.entries(strategies)) {
    await visit(page, "/#/duel/new");
    await choose(page, new RegExp(`^${name} (A|Never|Plays) `));
    await press(page, "Pick for me");
    const [request] = await Promise.all([page.waitForRequest("**/duels"), press(page, "Start the duel")]);
    expect(request.postDataJSON()).toMatchObject({ opponent: "server", strategy });
    await expect(side(page, name)).toBeVisible();
  }
});

test("named players review their duel, and swap sides in a rematch", async ({ page: host, newVisitor }) => {
  const guest = await newVisitor();
  await visit(host, "/#/duel");
  await host.getByLabel("Your name").fill("Ada");
  await accept(guest, await invite(host, "1234"), "5678");
  await move(host, "5678");
  await move(guest, "1243");
  await follow(guest, "Review");
  await expect(side(guest, "You").locator(".reviewed")).toHaveText([/1243.*2 bulls, 2 cows/]);
  await expect(side(guest, "Ada").locator(".reviewed")).toHaveText([/5678.*4 bulls/]);
  await follow(guest, "Back to the game");

  for (const page of [host, guest]) {
    if (page === guest) await expect(guest.getByText("Ada wants a rematch")).toBeVisible();
    await press(page, "Rematch");
    await page.getByLabel("Your secret").fill("9012");
    await press(page, "Start");
  }
  await expectPrompt(guest, "Your turn");
  await expectPrompt(host, "Your opponent is thinking");
  await expect(side(guest, "Ada")).toBeVisible();
});

test("the server agrees to a rematch at once", async ({ page }) => {
  await visit(page, "/#/duel");
  await choose(page, /^Calf/);
  await press(page, "Pick for me");
  await press(page, "Start the duel");
  await confirm(page, "Give up");
  const first = idOf(page);
  await press(page, "Rematch");
  await press(page, "Pick for me");
  await press(page, "Start");
  await expect(rows(side(page, "Calf"))).toHaveCount(1);
  expect(idOf(page)).toBe((await read(page, `/duels/${first}`)).rematch);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the opponent's progress stays on screen with the keypad", async ({ page }) => {
    const rival = await rivalAccepts(page, await invite(page, "1234"), "Grace");
    for (const guess of ["0123", "1456", "7158", "1243", "2134", "3214", "4231", "1324"]) {
      await move(page, guess);
      await rival.act("guesses", { guess });
    }
    await expectPrompt(page, "Your turn");
    await page.getByRole("button", { name: "0", exact: true }).tap();
    const standing = page.locator(".standing", { hasText: "Grace" });
    await expect(standing).toContainText("8 guesses");
    await expect(standing).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("button", { name: "Guess", exact: true })).toBeInViewport({ ratio: 1 });
  });
});

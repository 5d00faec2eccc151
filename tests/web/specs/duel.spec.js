import { expect, test } from "../support/fixtures.js";
import { choose, enter, expectHeading, notice, post, press, rows, visit } from "../support/moves.js";

/** @import { Page } from "@playwright/test" */

/** @type {(page: Page, name: string) => import("@playwright/test").Locator} */
const side = (page, name) => page.getByRole("region", { name, exact: true });

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
const expectPrompt = (page, text) => expect(page.locator(".turn [role=status]")).toHaveText(text);

/** @type {(page: Page, secret: string, root?: string) => Promise<string>} */
async function invite(page, secret, root = "/") {
  await visit(page, `${root}#/duel`);
  await page.getByLabel("Your secret").fill(secret);
  await press(page, "Start the duel");
  await expectPrompt(page, "Waiting for an opponent");
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

/** @type {(page: Page, link: string, secret: string) => Promise<void>} */
async function accept(page, link, secret) {
  await visit(page, link);
  await page.getByLabel("Your secret").fill(secret);
  await press(page, "Accept");
}

/** @type {(page: Page, guess: string) => Promise<void>} */
async function move(page, guess) {
  await expectPrompt(page, /^Your turn/);
  await enter(page, guess);
}

test("two browsers duel live, while a third watches and sees no secret", async ({ page: host, newVisitor }) => {
  const [guest, spectator] = [await newVisitor(), await newVisitor()];
  const link = await invite(host, "1234");
  await accept(guest, link, "5678");
  await expectPrompt(guest, "Your opponent is thinking");
  await expect(guest.getByRole("button", { name: "Guess", exact: true })).toBeDisabled();
  await visit(spectator, link);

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
  await expect(rows(side(page, "Opponent"))).toHaveCount(1);
  // One time in 5,040 that guess has won, and there is nothing left to give up.
  if (await page.getByRole("heading", { name: "You win!" }).isVisible()) return;
  await press(page, "Give up");
  await press(page.getByRole("dialog"), "Give up");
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
  await expect(notice(page)).toContainText("does not follow the rules");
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

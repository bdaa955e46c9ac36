// Files and links, into the page and out of it.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { HALL, lines, PROJECT, terminalGame, test } from "./harness.js";

test("a dropped map is played, downloaded unchanged, and sent as a link", async ({ player }) => {
  const map = `\ufeff; mine\n${HALL}`.replaceAll("\n", "\r\n");
  await player.visit();
  await player.drop("my hall.map", map);
  await player.sees("my hall");
  await player.press("Enter");
  await player.sees("turn 0");
  expect(readFileSync(await player.download("my hall.map"), "utf8")).toBe(map);

  await player.useFile("my hall.map", "Link");
  const link = await player.page.locator("#message pre").innerText();
  await player.page.evaluate(() => indexedDB.deleteDatabase("lampblack"));
  await player.page.goto("about:blank");
  await player.page.goto(link);
  await player.sees("my hall");
  await player.sees("go in");
});

test("a save goes from the terminal to the page, is played on, and goes back", async ({
  player,
}) => {
  const [save, heist] = [test.info().outputPath("game.lampblack"), ["--seed", "7", "--level", "3"]];
  terminalGame("sim", ...heist, "--commands", "wait wait", "--save", save);
  await player.visit();
  await player.pick(save);
  await player.sees("playing, turn 2");
  await player.press("c", ".");
  await player.sees("turn 3");
  const back = await player.download("game.lampblack");
  expect(lines("replay", back, "--json")).toEqual(
    lines("sim", ...heist, "--commands", "wait wait wait"),
  );
});

test("a save of the first release and a series are opened by the picker", async ({ player }) => {
  await player.visit();
  await player.pick(`${PROJECT}/saves/format-1-campaign.lampblack`);
  await player.sees("format-1-campaign.lampblack");
  const names = ["salt.series", "customs-house.map", "tide-tower.map", "commissioners-house.map"];
  await player.pick(...names.map((name) => `${PROJECT}/maps/salt/${name}`));
  await player.sees("Series 1/3");
});

test("text from a file or a link stays text", async ({ player }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await player.visit(`#seed=${encodeURIComponent(markup)}`);
  await player.reads(markup);
  await player.drop(`${markup}.map`, "#@$@#");
  await player.reads(`${markup}.map:1:4`);
  await player.drop(`${markup}.map`, `${HALL}[map]\nname = "Hall\\u001b[2J\\u001b]8;;x\\u0007"`);
  await player.sees("Hall\ufffd[2J");
  await player.page.getByRole("button", { name: "Download or share" }).click();
  await expect(player.page.getByRole("listitem")).toContainText(markup);
  await expect(player.page.locator("img")).toHaveCount(0);
});

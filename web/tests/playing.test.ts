// The game's screens, by keyboard and mouse.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { lines, type Player, PROJECT, terminalGame, test } from "./harness.js";

const KEYS: Record<string, string[]> = {
  n: ["ArrowUp"],
  e: ["ArrowRight"],
  s: ["ArrowDown"],
  w: ["ArrowLeft"],
  wait: ["."],
  creep: ["c"],
  walk: ["c"],
  run: ["r"],
};

/** Presses again when the game takes a quick key for a held one, and goes through its warnings. */
async function insist(player: Player, key: string): Promise<void> {
  await player.press(key);
  while ((await player.text()).includes("Let go of the key")) {
    await player.page.waitForTimeout(700);
    await player.press(key);
  }
  if ((await player.text()).includes("do it anyway")) {
    await player.page.waitForTimeout(700);
    await player.press("y");
  }
}

test("the tutorial is played to its end", async ({ player }) => {
  await player.visit();
  await player.press("t");
  for (const word of readFileSync(`${PROJECT}/tests/wins/tutorial.txt`, "utf8").split(/\s+/)) {
    if (word.startsWith("stone")) {
      // From [11, 11] to [17, 9].
      await player.press("t");
      await player.click("@", 12, -2);
    }
    for (const key of KEYS[word] ?? []) {
      await insist(player, key);
    }
  }
  await player.sees("You have escaped.");
  await player.page.waitForTimeout(700);
  await player.press("Enter");
  await player.sees("start the campaign");
  const save = await player.download(".lampblack");
  expect(terminalGame("replay", save, "--verify")).toContain("verified");
  expect(lines("replay", save, "--json").at(-1)?.outcome).toBe("escaped");
});

test("a campaign, a mission and a replay are opened with the mouse", async ({ player }) => {
  await player.visit();
  await player.click("New campaign");
  await player.press("Enter", "Enter");
  await player.sees("Campaign 1/8");
  await player.sees("Tools");
  await player.press("Enter");
  await player.sees("turn 0");
  await player.press("Control+c");
  await player.click("Missions");
  await player.click("The Night Mill");
  await player.sees("go in");
  await player.press("Escape", "Escape");
  await player.click("Replays and saves");
  await player.sees("Showcase");
  await player.press("End", "Enter", "Escape");
  await player.sees("turn");
});

test("a lost heist gets its par and its last safe moment", async ({ player }) => {
  await player.visit();
  const sentry = "[[guard]]\nat = [6, 2]\nroute = []\nfacing = 'n'\n[map]\nambient = 90";
  await player.drop("trap.map", `#########\n#>$@,,,,#\n######G##\n#########\n${sentry}`);
  await player.sees("Tools");
  await player.press("Enter");
  while (!(await player.text()).includes("You are dead")) {
    await insist(player, (await player.text()).includes("ghost") ? "ArrowRight" : ".");
  }
  await player.page.waitForTimeout(700);
  await player.press("Enter");
  await player.sees("could still be done unnoticed");
  await player.sees(", par 2");
});

test("the editor draws, proves and saves, and a reload keeps what was not saved", async ({
  player,
}) => {
  await player.visit();
  await player.press("e", "@", "ArrowRight", "ArrowRight", "&");
  await player.page.mouse.move(...(await player.spot("@", 8, 3)));
  await player.page.mouse.down();
  await player.page.mouse.up();
  await player.press("Tab", "Tab", "Tab", "Tab", "Tab");
  await player.sees("A ghost can do it");
  await player.page.reload();
  await player.settle();
  await player.press("e");
  await player.sees("Unsaved work");
  await player.press("k", "Control+s");
  await player.page.keyboard.type("mine\n");
  await player.sees("Saved /maps/mine.map");
  const map = await player.download("mine.map");
  expect(readFileSync(map, "utf8").match(/&/g)).toHaveLength(2);
  expect(terminalGame("check", map)).toContain("ok");
});

test("the game answers keys while a heist is being proved", async ({ player }) => {
  await player.page.route("**/worker.js", (route) => route.fulfill({ body: "" }));
  await player.visit("#seed=1&level=8");
  await player.sees("Casing the place");
  await player.press("Escape");
  await player.sees("New campaign");
});

test("a heist is proved even where a worker cannot be started", async ({ player }) => {
  await player.page.route("**/worker.js", (route) => route.abort());
  await player.visit("#seed=1&level=2");
  await player.sees("unseen and unheard");
});

test("the whole game fits any window, with nothing to scroll", async ({ player }) => {
  await player.visit();
  await player.enterTheHall();
  for (const [width, height] of [
    [1920, 1080],
    [640, 400],
    [390, 700],
    [1366, 650],
  ] as const) {
    await player.page.setViewportSize({ width, height });
    const fits = async (): Promise<boolean> => {
      const box = await player.page.locator(".xterm-screen").boundingBox();
      const isInside = !!box && box.x + box.width <= width && box.y + box.height <= height;
      return isInside && (box.width > 0.9 * width || box.height > 0.85 * height);
    };
    await expect.poll(fits).toBe(true);
    await expect.poll(() => player.text()).toMatch(/^ hall .*turn 0.*\? help *$/s);
  }
});

test("the download is at most 2 MB compressed", () => {
  const folder = `${PROJECT}/web/dist`;
  const sizes = readdirSync(folder).map(
    (name) => gzipSync(readFileSync(`${folder}/${name}`)).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(2_000_000);
});

test("the editor starts from a generated heist", async ({ player }) => {
  await player.visit();
  await player.press("e", "Escape", "g");
  await player.page.keyboard.type("5 3\n");
  await player.sees("no faults");
});

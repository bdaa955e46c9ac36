// The page and the terminal play the same game.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import type * as Game from "../generated/lampblack.js";
import { lines, PROJECT, terminalGame, test } from "./harness.js";

/** Of 9 March 2027. `daily.rs` has a test of the same. */
const DAILY_LEVEL = "3";

test("recorded heists give the same hashes in the browser", async ({ player }) => {
  const showcases = ["ghost-run", "masking-trick", "second-act", "spoiled-plan", "squad-search"];
  const saves = showcases.map((name) => `${PROJECT}/saves/${name}.lampblack`);
  const maps = [
    "tutorial",
    "mill",
    "storm",
    "kennels",
    "lighthouse",
    "barracks",
    "salt/tide-tower",
  ];
  for (const map of maps) {
    const name = map.replace("/", "-");
    const words = readFileSync(`${PROJECT}/tests/wins/${name}.txt`, "utf8");
    const save = test.info().outputPath(`${name}.lampblack`);
    terminalGame("sim", `${PROJECT}/maps/${map}.map`, "--commands", words, "--save", save);
    saves.push(save);
  }
  await player.page.route("**/bindings.js", (route) =>
    route.fulfill({ path: `${PROJECT}/web/generated/lampblack.js` }),
  );
  await player.visit();
  for (const save of saves) {
    // It plays every command again, and compares each state with the one that was recorded.
    const verdict = await player.page.evaluate(
      async (bytes) => {
        const game: typeof Game = await import(`${location.href}bindings.js`);
        await game.default({ module_or_path: "lampblack.wasm" });
        return game.verify(new Uint8Array(bytes));
      },
      [...readFileSync(save)],
    );
    const last = lines("replay", save, "--json").at(-1);
    expect(verdict, save).toBe(`verified: ${last?.turn} turns\n${last?.hash}`);
  }
});

test("a link's seed gives the terminal's estate at every level", async ({ player }) => {
  for (let level = 1; level <= 8; level++) {
    const seed = `${2n ** BigInt(8 * level) - 1n}`;
    await player.visit(`#seed=${seed}&level=${level}`);
    await player.sees(`seed ${seed}`);
    await player.sees("unseen and unheard");
    await player.press("Enter");
    await player.sees("turn 0");
    const [start] = lines("replay", await player.download(".lampblack"), "--json");
    expect(start).toEqual(lines("sim", "--seed", seed, "--level", `${level}`)[0]);
  }
});

test("a day's daily heist is the terminal's", async ({ player }) => {
  await player.page.clock.setSystemTime("2027-03-09T23:30:00Z");
  await player.visit();
  await player.press("d");
  await player.sees("the same for everyone");
  await player.press("Enter");
  await player.sees("turn 0");
  const [start] = lines("replay", await player.download(".lampblack"), "--json");
  expect(start).toEqual(lines("sim", "--seed", "20270309", "--level", DAILY_LEVEL)[0]);
});

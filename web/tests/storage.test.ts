// Nothing is lost, and what cannot be stored is said.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Player, PROJECT, terminalGame, test } from "./harness.js";

test("a reload or a closed tab in mid-heist loses no turn", async ({ player, context }) => {
  await player.visit("#seed=7&level=3");
  await player.sees("unseen and unheard");
  await player.press("Enter", ".", ".", ".");
  await player.sees("turn 3");
  await player.page.reload();
  await player.sees("turn 3.");
  await player.press("Enter", ".");
  await player.sees("turn 4");
  await player.page.close();

  const next = new Player(await context.newPage(), player.site);
  await next.visit();
  await next.sees("turn 4.");
  expect(terminalGame("replay", await next.download(".lampblack"), "--verify")).toContain(
    "4 turns",
  );
});

test("a turn is not drawn until it has been stored", async ({ player }) => {
  await player.visit();
  await player.enterTheHall();
  // A transaction that is kept busy holds up the game's.
  const hold = await player.page.evaluateHandle(async () => {
    const opening = indexedDB.open("lampblack");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const store = opening.result.transaction("heads", "readwrite").objectStore("heads");
    const hold = { isOn: true };
    const spin = (): void => {
      if (hold.isOn) {
        store.count().onsuccess = spin;
      }
    };
    spin();
    return hold;
  });
  await player.page.keyboard.press(".");
  await player.page.waitForTimeout(500);
  expect(await player.text()).toContain("turn 0");
  await hold.evaluate((held) => {
    held.isOn = false;
  });
  await player.sees("turn 1");
});

test("full storage is reported, and all is saved once there is room", async ({
  player,
  context,
}) => {
  const browser = await context.newCDPSession(player.page);
  const origin = new URL(player.site).origin;
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.visit();
  await player.enterTheHall();
  await player.press(".");
  await expect(player.page.getByRole("alert")).toContainText("storage is full");
  expect(terminalGame("replay", await player.download(".lampblack"), "--verify")).toContain(
    "1 turn",
  );

  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await player.press(".");
  await expect(player.page.getByRole("alert")).toBeHidden();
  await player.page.reload();
  await player.sees("turn 2.");
});

test("forbidden storage is reported, and the game still plays", async ({ player }) => {
  await player.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await player.visit();
  await expect(player.page.getByRole("alert")).toContainText("does not let the page store");
  await player.enterTheHall();
});

test("a second tab is told of the first, and can take the game over", async ({
  player,
  context,
}) => {
  await player.visit();
  await player.enterTheHall();
  await player.press(".");
  const second = new Player(await context.newPage(), player.site);
  await second.page.goto(player.site);
  await second.reads("open in another tab");
  await second.page.getByRole("button", { name: "Play here instead" }).click();
  await second.sees("turn 1.");
  await player.reads("moved to another tab");
});

test("a tab that slept through a takeover can write nothing", async ({ player, context }) => {
  await player.page.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set: () => {} });
  });
  await player.visit();
  await player.enterTheHall();
  const second = new Player(await context.newPage(), player.site);
  await second.visit();
  await player.page.keyboard.press(".");
  await player.reads("moved to another tab");
  await second.page.reload();
  await second.sees("turn 0.");
});

// Players' files are in this form, so it is frozen.
test("storage of the first form still opens", async ({ player }) => {
  const original = `${PROJECT}/saves/format-1-campaign.lampblack`;
  await player.page.goto(`${player.site}icon.svg`);
  await player.page.evaluate(
    async (bytes) => {
      const [opening, path] = [indexedDB.open("lampblack", 1), "/saves/old.lampblack"];
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("tabs").put("a tab", "owner");
        opening.result.createObjectStore("heads").put({ size: bytes.length, modified: 1e12 }, path);
        const blocks = opening.result.createObjectStore("blocks");
        for (let index = 0; index * 16384 < bytes.length; index++) {
          blocks.put(new Uint8Array(bytes.slice(index * 16384, (index + 1) * 16384)), [
            path,
            index,
          ]);
        }
      };
      await new Promise((opened) => opening.addEventListener("success", opened));
    },
    [...readFileSync(original)],
  );
  await player.visit();
  expect(readFileSync(await player.download("old.lampblack"))).toEqual(readFileSync(original));
});

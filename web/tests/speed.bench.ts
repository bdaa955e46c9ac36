// How long a key takes to reach the screen, and a heist to be proved: `npm run bench`.

import { test } from "./harness.js";

const MOVES = 150;

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string =>
    (sorted[Math.floor(share * (sorted.length - 1))] ?? 0).toFixed(1);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms, most ${at(1)} ms`;
}

test("from a key until its turn is stored and in the terminal", async ({ player }) => {
  await player.visit("#seed=1&level=6");
  await player.sees("unseen and unheard");
  await player.press("Enter");
  const times = await player.page.evaluateHandle(() => {
    const [times, box] = [[] as number[], document.querySelector("#screen") ?? document.body];
    let pressed: number | undefined;
    const note = (): void => {
      pressed = performance.now();
    };
    addEventListener("keydown", note, { capture: true });
    new MutationObserver(() => {
      if (box.ariaBusy === "false" && pressed !== undefined) {
        times.push(performance.now() - pressed);
        pressed = undefined;
      }
    }).observe(box, { attributeFilter: ["aria-busy"] });
    return times;
  });
  const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
  for (let move = 0; move < MOVES; move++) {
    await player.press(keys[move % keys.length] ?? ".");
  }
  console.log(`key: ${spread(await times.jsonValue())}`);
  console.log((await player.text()).split("\n")[0]);
});

test("from a link until a heist of level 8 is proved", async ({ player }) => {
  await player.visit();
  const times = [];
  for (let seed = 100; seed < 120; seed++) {
    const start = performance.now();
    await player.visit(`#seed=${seed}&level=8`);
    await player.sees(`seed ${seed}`);
    await player.sees("unseen and unheard");
    times.push(performance.now() - start);
  }
  console.log(`proof: ${spread(times)}`);
});

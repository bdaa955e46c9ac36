// Starts the game in the page.

import type { Terminal } from "@xterm/xterm";
import init, { blockSize, restoreFile } from "../generated/lampblack.js";
import { find, say, sayRefusal } from "./elements.js";
import { offerFiles } from "./files.js";
import { Game } from "./game.js";
import { FileStorage } from "./storage.js";
import { holdTheGame, isOpenElsewhere } from "./tabs.js";
import { Tasks } from "./tasks.js";
import { openTerminal } from "./terminal.js";

async function start(): Promise<void> {
  const box = find("#screen", HTMLElement);
  const [program, terminal, isSecond] = await Promise.all([
    loadProgram(),
    openTerminal(box).then(showLoading),
    isOpenElsewhere(),
  ]);
  if (isSecond) {
    await say("Lampblack is open in another tab, and only one can play.", "Play here instead");
  }
  const storage = new FileStorage(blockSize());
  for (const { path, bytes, modified } of await storage.claim()) {
    restoreFile(path, bytes, modified);
  }
  const game = new Game(terminal, box, storage, new Tasks(program));
  holdTheGame(() => game.giveWay());
  offerFiles(game);
  passFocus(terminal);
  followLink(game);
  addEventListener("hashchange", () => followLink(game));
}

/** From bytes and not from a stream, since not every host knows the type of a .wasm file. */
async function loadProgram(): Promise<WebAssembly.Module> {
  const response = await fetch("lampblack.wasm");
  if (!response.ok) {
    throw new Error(`lampblack.wasm: ${response.status} ${response.statusText}`);
  }
  const program = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: program });
  return program;
}

function showLoading(terminal: Terminal): Terminal {
  terminal.write("\r\n  Lighting the lamps...");
  return terminal;
}

/** The game takes Tab, so the buttons need a key of their own. */
function passFocus(terminal: Terminal): void {
  terminal.focus();
  addEventListener("keydown", (event) => {
    if (event.key === "F10") {
      event.preventDefault();
      find("#open", HTMLElement).focus();
    } else if (event.key === "Escape") {
      terminal.focus();
    }
  });
  addEventListener("click", () => terminal.focus());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => terminal.focus());
  }
}

/** The link is then taken out of the address, so that a reload does not start its heist again. */
function followLink(game: Game): void {
  const query = `${location.search.slice(1)}&${location.hash.slice(1)}`;
  game.act((screens) => {
    try {
      if (screens.follow(query)) {
        history.replaceState(null, "", location.pathname);
      }
    } catch (refusal) {
      sayRefusal(refusal);
    }
  });
}

start().catch((error: unknown) => {
  const advice = location.protocol === "file:" ? " It has to be served over HTTP." : "";
  void say(`Lampblack could not start.${advice}\n\n${error}`, "Reload").then(() =>
    location.reload(),
  );
});

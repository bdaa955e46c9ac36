// The terminal that the game is drawn in, which fits its window.

import { FitAddon } from "@xterm/addon-fit";
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { WebglAddon } from "@xterm/addon-webgl";
import { Terminal } from "@xterm/xterm";

const FONT = '"Lampblack Mono", monospace';
const ALTERNATE_SCREEN = "\x1b[?1049h";
const [LEAST_COLUMNS, LEAST_ROWS] = [80, 24];
const [SMALLEST_TYPE, LARGEST_TYPE] = [4, 18];

export async function openTerminal(box: HTMLElement): Promise<Terminal> {
  await document.fonts.load(`${LARGEST_TYPE}px ${FONT}`);
  const terminal = new Terminal({
    allowProposedApi: true,
    cursorInactiveStyle: "none",
    cursorStyle: "underline",
    drawBoldTextInBrightColors: false,
    fontFamily: FONT,
    scrollback: 0,
    theme: { background: "#08090d" },
  });
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  terminal.attachCustomKeyEventHandler((event) => !isForTheBrowser(event));
  terminal.open(box);
  // On the main screen, a change of size would move rows about.
  terminal.write(ALTERNATE_SCREEN);
  drawWithWebgl(terminal);
  box.addEventListener("contextmenu", (event) => event.preventDefault());
  fitWindow(terminal, fit);
  new ResizeObserver(() => fitWindow(terminal, fit)).observe(box);
  return terminal;
}

/** Without it the terminal is drawn as text, which is slower and leaves seams in walls. */
function drawWithWebgl(terminal: Terminal): void {
  try {
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
  } catch {
    console.info("There is no WebGL, so the game is drawn as text.");
  }
}

/** Reloading, full screen, zoom and the address bar stay the browser's, and F10 is the page's. */
function isForTheBrowser({ key, ctrlKey, altKey }: KeyboardEvent): boolean {
  const isShortcut = ctrlKey && !altKey && ["l", "+", "=", "-", "0"].includes(key);
  return isShortcut || ["F5", "F10", "F11", "F12"].includes(key);
}

/** Takes the largest type that leaves room for the whole game. */
function fitWindow(terminal: Terminal, fit: FitAddon): void {
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size -= 0.5) {
    terminal.options.fontSize = size;
    const room = fit.proposeDimensions();
    if (room && room.cols >= LEAST_COLUMNS && room.rows >= LEAST_ROWS) {
      break;
    }
  }
  fit.fit();
}

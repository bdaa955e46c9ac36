// Joins the game to its terminal and its storage. Nothing is drawn until it has been stored.

import type { Terminal } from "@xterm/xterm";
import { Screens } from "../generated/lampblack.js";
import { say, warnOfStorage } from "./elements.js";
import type { FileStorage, Outcome } from "./storage.js";
import type { Tasks } from "./tasks.js";

const KEEP_IT = "Use Download or share to keep a game or a map.";

const WARNINGS: Record<Exclude<Outcome, "taken">, string> = {
  stored: "",
  forbidden: `Not saved: this browser does not let the page store anything. ${KEEP_IT}`,
  full: `Not saved: the browser's storage is full. Deleting old saves makes room. ${KEEP_IT}`,
  failed: `Not saved: the browser's storage has failed. ${KEEP_IT}`,
};

export class Game {
  private readonly screens: Screens;
  private isDrawing = false;
  /** There has been input since the last picture was made. */
  private isStale = false;
  private isStopped = false;
  private tick?: { due: number; timeout: number };

  constructor(
    private readonly terminal: Terminal,
    private readonly box: HTMLElement,
    private readonly storage: FileStorage,
    tasks: Tasks,
  ) {
    this.screens = new Screens({
      fileChanged: storage.fileChanged.bind(storage),
      blockChanged: storage.blockChanged.bind(storage),
      fileRemoved: storage.fileRemoved.bind(storage),
      startTask: tasks.start.bind(tasks),
      cancelTask: tasks.cancel.bind(tasks),
      crashed: (cause) => this.stop(`Lampblack has stopped on a fault.\n\n${cause}`, "Reload"),
    });
    terminal.onData((text) => this.act((screens) => screens.receive(text)));
    terminal.onResize(({ cols, rows }) => this.act((screens) => screens.resize(cols, rows)));
    this.act((screens) => screens.resize(terminal.cols, terminal.rows));
  }

  /** Does something to the game, and then shows what has come of it. */
  act(deed: (screens: Screens) => void): void {
    if (this.isStopped) {
      return;
    }
    deed(this.screens);
    const farewells = this.screens.takeFarewells();
    if (farewells.length > 0) {
      void say(farewells.join("\n"));
    }
    this.isStale = true;
    void this.draw();
  }

  giveWay(): void {
    this.stop("Your game has moved to another tab.", "Play here instead");
  }

  private stop(why: string, button: string): void {
    this.isStopped = true;
    void say(why, button).then(() => location.reload());
  }

  private async draw(): Promise<void> {
    if (this.isDrawing) {
      return;
    }
    this.isDrawing = true;
    this.box.ariaBusy = "true";
    while (this.isStale && !this.isStopped) {
      this.isStale = false;
      const picture = this.screens.draw();
      const outcome = await this.storage.flush();
      if (outcome === "taken") {
        return this.giveWay();
      }
      warnOfStorage(WARNINGS[outcome]);
      await new Promise<void>((written) => this.terminal.write(picture, written));
    }
    this.isDrawing = false;
    this.box.ariaBusy = "false";
    this.setTimer();
  }

  /** Input does not put a tick off. */
  private setTimer(): void {
    const delay = this.isStopped ? undefined : this.screens.timer();
    clearTimeout(this.tick?.timeout);
    if (delay === undefined) {
      this.tick = undefined;
      return;
    }
    const due = Math.min(performance.now() + delay, this.tick?.due ?? Number.POSITIVE_INFINITY);
    const onTime = (): void => {
      this.tick = undefined;
      this.act((screens) => screens.tick());
    };
    this.tick = { due, timeout: window.setTimeout(onTime, due - performance.now()) };
  }
}

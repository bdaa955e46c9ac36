// Serves web/dist as a plain host would, and drives the page and the terminal's binary.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, resolve } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";

export const PROJECT = resolve(import.meta.dirname, "../..");
export const HALL = "########\n#@..$.>#\n########\n";

const BINARY = process.env.LAMPBLACK ?? `${PROJECT}/target/debug/lampblack`;
/** It knows no type for .wasm, and serves from a folder that is not the root. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface Line {
  turn: number;
  hash: string;
  outcome: string;
}

export function terminalGame(...args: string[]): string {
  const env = { ...process.env, LAMPBLACK_HOME: test.info().outputPath("home") };
  return execFileSync(BINARY, args, { encoding: "utf8", env, maxBuffer: 1 << 28, stdio: "pipe" });
}

export function lines(...args: string[]): Line[] {
  const printed = terminalGame(...args).trim();
  return printed.split("\n").map((line) => JSON.parse(line));
}

export class Player {
  constructor(
    readonly page: Page,
    readonly site: string,
  ) {}

  async visit(link = ""): Promise<void> {
    await this.page.goto(this.site + link);
    await this.settle();
  }

  /** Waits until all input has been stored and drawn. */
  async settle(): Promise<void> {
    await this.page.waitForSelector('#screen[aria-busy="false"]');
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
  }

  async text(): Promise<string> {
    const rows = await this.page.locator(".xterm-rows > div").allTextContents();
    return rows.join("\n").replaceAll("\u00a0", " ");
  }

  async sees(wanted: string): Promise<void> {
    await expect.poll(() => this.text(), { intervals: [20] }).toContain(wanted);
  }

  async reads(wanted: string): Promise<void> {
    await expect(this.page.locator("#message[open] pre")).toContainText(wanted);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  /** The middle of the cell that some text starts in, or of one so many columns and rows from it. */
  async spot(text: string, right = 0, down = 0): Promise<[number, number]> {
    const rows = (await this.text()).split("\n");
    const row = rows.findIndex((line) => line.includes(text));
    const column = rows[row]?.indexOf(text) ?? 0;
    const box = await this.page.locator(".xterm-screen").boundingBox();
    const { x = 0, y = 0, width = 0, height = 0 } = box ?? {};
    const columns = Math.max(...rows.map((line) => line.length));
    return [
      x + ((column + right + 0.5) * width) / columns,
      y + ((row + down + 0.5) * height) / rows.length,
    ];
  }

  async click(text: string, right = 0, down = 0): Promise<void> {
    await this.page.mouse.click(...(await this.spot(text, right, down)));
    await this.settle();
  }

  async drop(name: string, text: string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await this.page.dispatchEvent("#screen", "drop", { dataTransfer });
  }

  async pick(...paths: string[]): Promise<void> {
    const choosing = this.page.waitForEvent("filechooser");
    await this.page.getByRole("button", { name: "Open a map" }).click();
    await (await choosing).setFiles(paths);
  }

  async useFile(name: string, button: "Link" | "Download"): Promise<void> {
    await this.page.getByRole("button", { name: "Download or share" }).click();
    const row = this.page.getByRole("listitem").filter({ hasText: name }).first();
    await row.getByRole("button", { name: button }).click();
  }

  /** Gives where the newest file with this in its name was put. */
  async download(name: string): Promise<string> {
    const coming = this.page.waitForEvent("download");
    await this.useFile(name, "Download");
    const download = await coming;
    const path = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    await this.page.getByRole("button", { name: "Close" }).click();
    return path;
  }

  /** From the title menu to the first turn of a small map. */
  async enterTheHall(): Promise<void> {
    await this.drop("hall.map", HALL);
    await this.sees("go in");
    await this.press("Enter");
    await this.sees("turn 0");
  }
}

export const test = base.extend<{ player: Player }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = createServer(async (request, response) => {
        const path = new URL(request.url ?? "", "http://host").pathname;
        const name = path.endsWith("/") ? "index.html" : basename(path);
        const body = await readFile(`${PROJECT}/web/dist/${name}`).catch(() => undefined);
        const type = TYPES[extname(name)] ?? "application/octet-stream";
        response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
      });
      await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/games/lampblack/`);
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
  player: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!request.url().startsWith(site) && !request.url().startsWith("blob:")) {
        faults.push(`fetched ${request.url()}`);
      }
    });
    await use(new Player(page, site));
    expect(faults).toEqual([]);
  },
});

// Files coming into the page, and files and links going out.

import { linkTo, listFiles, longestFile, readFile } from "../generated/lampblack.js";
import { find, say, sayRefusal } from "./elements.js";
import type { Game } from "./game.js";

const MOST_AT_ONCE = 100;

export function offerFiles(game: Game): void {
  const picker = find("#picker", HTMLInputElement);
  enable("#open", () => picker.click());
  enable("#files", showShelf);
  picker.addEventListener("change", () => {
    void open([...(picker.files ?? [])], game);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open([...(event.dataTransfer?.files ?? [])], game);
  });
}

function enable(selector: string, action: () => void): void {
  const button = find(selector, HTMLButtonElement);
  button.disabled = false;
  button.addEventListener("click", action);
}

async function open(files: File[], game: Game): Promise<void> {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  if (files.length > MOST_AT_ONCE || total > longestFile()) {
    return say("That is more than the game can open at once, and larger than any map or save.");
  }
  const read: [name: string, bytes: Uint8Array][] = [];
  for (const file of files) {
    try {
      read.push([file.name, new Uint8Array(await file.arrayBuffer())]);
    } catch {
      return say(`${file.name} cannot be read. If it is a folder, open the files that are in it.`);
    }
  }
  if (read.length === 0) {
    return;
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
  game.act((screens) => {
    for (const [name, bytes] of read) {
      screens.offer(name, bytes);
    }
    try {
      screens.open();
    } catch (refusal) {
      sayRefusal(refusal);
    }
  });
}

function showShelf(): void {
  const rows = listFiles().map(row);
  find("#shelf ul", HTMLElement).replaceChildren(...(rows.length > 0 ? rows : ["Nothing yet."]));
  find("#shelf", HTMLDialogElement).showModal();
}

function row(path: string): HTMLElement {
  const [item, name] = [document.createElement("li"), document.createElement("span")];
  name.textContent = path.slice(1);
  item.append(name);
  if (/\.(lampblack|map|txt)$/i.test(path)) {
    item.append(button("Link", () => share(path)));
  }
  item.append(button("Download", () => download(path)));
  return item;
}

function button(label: string, action: () => void): HTMLButtonElement {
  const made = document.createElement("button");
  made.textContent = label;
  made.addEventListener("click", () => {
    try {
      action();
    } catch (refusal) {
      sayRefusal(refusal);
    }
  });
  return made;
}

function download(path: string): void {
  const anchor = document.createElement("a");
  const blob = new Blob([readFile(path).slice()], { type: "application/octet-stream" });
  anchor.href = URL.createObjectURL(blob);
  anchor.download = path.slice(path.lastIndexOf("/") + 1);
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

function share(path: string): void {
  const link = `${location.origin}${location.pathname}#${linkTo(path)}`;
  void say(link, navigator.clipboard ? "Copy" : "OK").then(() =>
    navigator.clipboard?.writeText(link),
  );
  getSelection()?.selectAllChildren(find("#message pre", HTMLElement));
}

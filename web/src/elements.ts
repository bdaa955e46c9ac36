// The parts of index.html, and its dialog for messages.

export function find<T extends Element>(selector: string, kind: new () => T): T {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no ${selector}`);
  }
  return found;
}

/** Shows text as text, and waits until it has been dismissed. */
export function say(text: string, button = "OK"): Promise<void> {
  const dialog = find("#message", HTMLDialogElement);
  find("#message pre", HTMLElement).textContent = text;
  find("#message button", HTMLElement).textContent = button;
  if (!dialog.open) {
    dialog.showModal();
  }
  return new Promise((done) => dialog.addEventListener("close", () => done(), { once: true }));
}

/** The game's refusals are strings. Anything else that it throws is a crash, which it has reported. */
export function sayRefusal(thrown: unknown): void {
  if (typeof thrown !== "string") {
    throw thrown;
  }
  void say(thrown);
}

/** Shows a line above the game for as long as it is not empty. */
export function warnOfStorage(text: string): void {
  const line = find("#storage", HTMLElement);
  if (line.textContent !== text) {
    line.textContent = text;
    line.hidden = text === "";
  }
}

// Runs the game's long tasks, such as proving a heist, in web workers.

import { deliverAnswer } from "../generated/lampblack.js";

export interface Order {
  program: WebAssembly.Module;
  name: string;
  task: Uint8Array;
}

export class Tasks {
  private readonly busy = new Map<number, Worker>();
  private idle?: Worker;

  constructor(private readonly program: WebAssembly.Module) {}

  start(id: number, name: string, task: Uint8Array): void {
    const worker = this.idle ?? new Worker("worker.js");
    this.idle = undefined;
    this.busy.set(id, worker);
    worker.onmessage = ({ data }: MessageEvent<Uint8Array>): void => {
      this.busy.delete(id);
      this.idle?.terminate();
      this.idle = worker;
      deliverAnswer(id, data);
    };
    // With no answer, the game does the work itself.
    worker.onerror = (): void => {
      this.cancel(id);
      deliverAnswer(id, new Uint8Array());
    };
    worker.postMessage({ program: this.program, name, task } satisfies Order);
  }

  cancel(id: number): void {
    this.busy.get(id)?.terminate();
    this.busy.delete(id);
  }
}

// Another copy of the game, which only answers tasks.

import { answerTask, initSync } from "../generated/lampblack.js";
import type { Order } from "./tasks.js";

self.onmessage = ({ data }: MessageEvent<Order>): void => {
  initSync({ module: data.program });
  postMessage(answerTask(data.name, data.task));
};

import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests",
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "bench", testMatch: "*.bench.ts" },
  ],
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 1,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: {
      executablePath: chromium,
      // Without WebGL the screen is text, which a test can read.
      args: ["--disable-gpu", "--disable-3d-apis", "--disable-quic"],
    },
  },
});

// Cuts the font down to Latin-1 and the glyphs in the game's source. The system's fonts have the rest.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

const sources = readdirSync("../src", { recursive: true, encoding: "utf8" });
const drawn = sources
  .filter((name) => name.endsWith(".rs"))
  .map((name) => readFileSync(`../src/${name}`, "utf8"));
const latin = String.fromCodePoint(...Array(0x100).keys(), 0xfffd);
const glyphs = [...new Set(latin + drawn.join(""))].join("");

const whole = readFileSync("node_modules/dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf");
writeFileSync("generated/mono.woff2", await subsetFont(whole, glyphs, { targetFormat: "woff2" }));

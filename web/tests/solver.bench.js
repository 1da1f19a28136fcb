// Times the solvers in a web worker against the release build, on work that is the same in both:
// the generator counts in steps. SITE is the built folder, COMMAND the release build of the command
// line, and CHROMIUM the browser.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchChromium } from "./browsers.js";
import { Host } from "./host.js";

const { COMMAND } = process.env;
const SCRATCH = mkdtempSync(join(tmpdir(), "solver-bench-"));
const TASK = "rpg_extreme::app::menus::endless::Generate";
const SEEDS = [1, 2, 3, 4];
const RECIPES = [
  { rules: "Sokoban", cols: 16, rows: 16 },
  { rules: "Dungeon", cols: 19, rows: 13 },
  { rules: "Dungeon", cols: 13, rows: 11, floors: 4 },
  { rules: "Classic", cols: 13, rows: 13, floors: 3 },
];

function secondsOfCommand({ rules, cols, rows, floors }, seed) {
  const flags = ["--rules", rules.toLowerCase(), "--size", `${cols}x${rows}`, "--difficulty", "hard", "--seed", seed];
  if (floors) {
    flags.push("--floors", floors);
  }
  const begun = performance.now();
  execFileSync(COMMAND, ["generate", join(SCRATCH, "level.ron"), "--force", ...flags], { stdio: "ignore" });
  return (performance.now() - begun) / 1000;
}

function taskFor({ rules, cols, rows, floors }, seed) {
  const height = floors ? `Some(${floors})` : "None";
  return `(recipe:(rules:${rules},difficulty:Hard,seed:${seed},cols:${cols},rows:${rows},floors:${height}),tries:1)`;
}

/** Runs in the page. The first task of a worker also starts it, as it does for a player. */
async function secondsOfWorker({ folder, kind, tasks }) {
  const packed = await fetch(`${folder}/game.bin`);
  const unpacked = new Response(packed.body.pipeThrough(new DecompressionStream("deflate-raw")));
  const worker = new Worker(`${folder}/worker.js`, { type: "module" });
  worker.postMessage(await WebAssembly.compile(await unpacked.arrayBuffer()));
  let seconds = 0;
  for (const task of tasks) {
    worker.postMessage({ kind, task, memory: 512 << 20 });
    const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
    if (data.failure) {
      throw new Error(data.failure);
    }
    seconds += data.seconds;
  }
  worker.terminate();
  return seconds;
}

const host = await Host.start();
const browser = await launchChromium();
const page = await browser.newPage();
const folder = host.address + host.release;
// A page of the same host on which no game is being drawn.
await page.goto(`${folder}/worker.js`);
for (const recipe of RECIPES) {
  const tasks = SEEDS.map((seed) => taskFor(recipe, seed));
  const inBrowser = await page.evaluate(secondsOfWorker, { folder, kind: TASK, tasks });
  const native = SEEDS.reduce((sum, seed) => sum + secondsOfCommand(recipe, seed), 0);
  const ratio = (inBrowser / native).toFixed(2);
  console.log(`${JSON.stringify(recipe)}: ${inBrowser.toFixed(2)} s against ${native.toFixed(2)} s, ${ratio} times`);
}
await browser.close();
host.stop();
rmSync(SCRATCH, { recursive: true });

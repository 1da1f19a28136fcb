// Picked files, pictures, drafts and exports.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { CORRIDOR, SHAFT, linkTo } from "./levels.js";
import { DESKTOP, inBrowser } from "./support.js";

const PICTURES = ["sprites/icon.png", "icons/app-192.png"].map((path) => readFileSync(new URL(`../../assets/${path}`, import.meta.url)));

/** A row of monsters, each with the picture at one of `paths`. */
function gallery(paths) {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"].slice(0, paths.length);
  const legend = paths.map((path, index) => `'${letters[index]}': Monster(name: "Imp ${index}", attack: 1, defense: 0, hp: 1, exp: 1, look: "${path}")`);
  const boss = `'K': Boss(name: "King", attack: 1, defense: 0, hp: 1, exp: 1)`;
  return `(version: 2, title: "Gallery", rules: Dungeon, map: ["@${letters.join("")}K"], legend: {${[...legend, boss]}})`;
}

async function edit(open, files) {
  const player = await open();
  await player.see("First Steps");
  await player.pick(files);
  await player.see("Undo");
  await player.keys("e");
  await player.see(Object.keys(files)[0]);
  return player;
}

/** The names of the files in a zip file's directory. */
function namesIn(zip) {
  return [...zip.toString("latin1").matchAll(/PK\x01\x02[^]{42}([\w/.-]+\.(?:png|ron))/g)].map(([, name]) => name);
}

function exportZip(player) {
  return player.download(() => player.keys("Control+e", "Enter"));
}

inBrowser("a picked file is edited, its draft survives a reload, and saving downloads it", DESKTOP, async (open) => {
  const player = await edit(open, { "mine.xsb": CORRIDOR });
  await player.keys("n");
  await player.see("● mine.xsb");
  await player.pause(500);
  await player.page.reload();
  assert.ok(player.wasAsked);
  await player.see("without saving “mine.xsb”");
  await player.press("Recover");
  await player.see("● mine.xsb");
  assert.match((await player.download(() => player.keys("Control+s"))).toString(), /#\. \$@#/);
  await player.pause(500);
  player.wasAsked = false;
  await player.page.reload();
  await player.see("Settings");
  assert.ok(!player.wasAsked);
  assert.doesNotMatch(await player.words(), /Recover/);
});

inBrowser("what release 0.3 has stored opens, with its draft", DESKTOP, async (open) => {
  const draft = readFileSync(new URL("../../tests/data/home-59a0ba4/drafts/1798887098060818-8377.ron", import.meta.url), "utf8");
  const player = await open();
  await player.see("First Steps");
  const storeAsOfOld = async ([draft, level]) => {
    localStorage.setItem("rpg-extreme/drafts/1-1.ron", draft);
    localStorage.setItem("rpg-extreme/recent.ron", '(version: 1, data: (last: Some((File("/opened/old.xsb"), 0))))');
    const database = await new Promise((resolve) => (indexedDB.open("rpg-extreme", 1).onsuccess = ({ target }) => resolve(target.result)));
    const transaction = database.transaction("files", "readwrite");
    transaction.objectStore("files").put({ path: "/opened/old.xsb", bytes: new TextEncoder().encode(level), time: 1 });
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  };
  await player.page.evaluate(storeAsOfOld, [draft, SHAFT]);
  for (let start = 0; start < 2; start += 1) {
    await player.page.reload();
    await player.see("Recover");
    await player.see("Continue\nShaft");
  }
  assert.equal(await player.page.evaluate(() => localStorage.getItem("rpg-extreme/drafts/1-1.ron")), null);
});

inBrowser("two picked files of one name are two files", DESKTOP, async (open) => {
  const player = await edit(open, { "pack.xsb": CORRIDOR });
  await player.keys("c");
  await player.pick({ "pack.xsb": SHAFT }, () => player.keys("Control+i"));
  await player.see("Shaft");
  const saved = (await player.download(() => player.keys("Control+s"))).toString();
  assert.deepEqual(saved.match(/Corridor|Shaft/g), ["Corridor", "Shaft"]);
});

inBrowser("a level keeps its 26 pictures after a reload, and finds one that it names in a folder", DESKTOP, async (open) => {
  const paths = Array.from({ length: 26 }, (_, index) => `${index % 2 ? "art/" : ""}imp${index}.png`);
  const pictures = paths.map((path) => [path.replace("art/", ""), PICTURES[0]]);
  const player = await open();
  await player.see("First Steps");
  await player.pick({ "gallery.ron": gallery(paths), ...Object.fromEntries(pictures) });
  await player.see("Gallery");
  await player.pause(1500);
  await player.page.reload();
  await player.see("Continue\nGallery");
  await player.keys("Enter");
  await player.see("0 turns");
  await player.keys("e");
  assert.deepEqual(namesIn(await exportZip(player)).sort(), ["gallery.ron", ...paths].sort());
});

inBrowser("a level that is dropped with its folders tells two pictures of one name apart", DESKTOP, async (open, context) => {
  const folder = mkdtempSync(join(tmpdir(), "dropped-"));
  const names = ["day", "night"];
  const paths = names.map((name) => `${name}/imp.png`);
  writeFileSync(join(folder, "gallery.ron"), gallery(paths));
  for (const [index, name] of names.entries()) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, paths[index]), PICTURES[index]);
  }
  const player = await open();
  await player.see("First Steps");
  const pointer = await context.newCDPSession(player.page);
  const files = [...names, "gallery.ron"].map((name) => join(folder, name));
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await pointer.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
  }
  await player.see("0 turns");
  rmSync(folder, { recursive: true });
  await player.keys("e");
  assert.deepEqual(namesIn(await exportZip(player)).sort(), [...paths, "gallery.ron"].sort());
});

inBrowser("a chosen picture replaces no other of its name, and is not downloaded", DESKTOP, async (open) => {
  const player = await edit(open, { "gallery.ron": gallery(["imp.png", "imp.png"]), "imp.png": PICTURES[0] });
  await player.keys("6", "ArrowRight", "ArrowRight", "Enter");
  await player.press("Looks");
  await player.pick({ "imp.png": PICTURES[1] }, () => player.press("Choose…"));
  await player.see("imp-2.png");
  assert.equal(player.downloads.length, 0);
  assert.deepEqual(namesIn(await exportZip(player)).sort(), ["gallery.ron", "imp-2.png", "imp.png"]);
});

/** Types the name into "Save as", and presses Enter. */
async function saveAs(player, name) {
  await player.keys("Control+Shift+s");
  await player.see("saved as a download");
  await player.keys("Control+a", ...name, "Enter");
}

inBrowser("saved levels keep their own pictures of one name, and a download opens as its level", DESKTOP, async (open) => {
  const levels = PICTURES.map((picture, index) => ({ [`in${index}.ron`]: gallery(["art/imp.png"]), "imp.png": picture }));
  const player = await edit(open, levels[0]);
  const download = await player.download(() => saveAs(player, "a"));
  await player.see("That download has no pictures");
  const first = await exportZip(player);
  await player.pick(levels[1]);
  await player.see("in1.ron");
  await player.download(() => saveAs(player, "b"));
  assert.notEqual((await exportZip(player)).length, first.length);

  await saveAs(player, "a");
  await player.see("“My levels” has another a.ron, with the level “Gallery”");
  await player.keys("Escape", "Escape");
  await player.pick({ "a (1).ron": download });
  await player.until("the saved level", async () => /^a\.ron$/m.test(await player.words()));
  assert.equal((await exportZip(player)).length, first.length);
});

inBrowser("an export has the saved level and the draft, and opening it imports them", DESKTOP, async (open) => {
  const author = await edit(open, { "mine.xsb": CORRIDOR });
  await author.download(() => author.keys("n", "Control+s"));
  await author.keys("o", "Escape");
  await author.press("Settings");
  await author.press("Export…");
  const exported = await author.download(() => author.keys("Enter"));
  await author.page.evaluate(() => {
    localStorage.clear();
    indexedDB.deleteDatabase("rpg-extreme");
  });
  await author.page.close();

  const player = await open(linkTo(SHAFT));
  await player.see("Shaft");
  await player.pick({ "rpg-extreme-progress.ron": exported });
  await player.see("1 file is new in “My levels”. There is 1 draft to recover.");
  await player.press("Recover");
  await player.see("● mine.xsb");
});

inBrowser("storage that is full is reported, and the editor says to save the level", DESKTOP, async (open, context) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("no room", "QuotaExceededError");
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  });
  const player = await open(linkTo(CORRIDOR));
  await player.see("new progress lasts only until you leave");
  await player.keys("e", "n");
  await player.see("Save the level to keep it");
});

// Small levels, and what the command line makes of them.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { COMMAND } = process.env;

export const CORRIDOR = "; Corridor\n######\n#@$ .#\n######\n";
export const SHAFT = "; Shaft\n###\n#@#\n#$#\n#.#\n###\n";
/** The boss kills a hero who has not fetched the sword on the left. */
export const HALL = "1 3\nB@M\n1 3 King 20 0 10 1\n1 1 W 8\n";
/** The gem behind the bat makes the ogre 20 HP cheaper. */
export const YARD = `(version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0), map: ["ab@oK"], legend: {
  'a': Box(AttackGem(10)), 'b': Monster(name: "Bat", attack: 2, defense: 0, hp: 30),
  'o': Monster(name: "Ogre", attack: 10, defense: 0, hp: 40), 'K': Boss(name: "King", attack: 0, defense: 0, hp: 1) })`;

export function builtIn(path) {
  return readFileSync(new URL(`../../levels/${path}`, import.meta.url), "utf8");
}

/** The keys that win the campaign's first level. */
export function firstSteps() {
  const moves = [...builtIn("1-crypt/01-first-steps.ron").match(/moves: "(\w+)"/)[1].toUpperCase()];
  return moves.map((move) => ({ L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" })[move]);
}

export function linkTo(level, ...flags) {
  const options = { input: level, encoding: "utf8", stdio: "pipe" };
  return execFileSync(COMMAND, ["link", "-", ...flags], options).trim().split("#").pop();
}

/** The most HP that the command line finds from the start of a level. */
export function bestHpOf(level) {
  return JSON.parse(execFileSync(COMMAND, ["review", "-", "--json"], { input: level, encoding: "utf8" })).best.hp;
}

// The Korean typeface, which most players never need.

import { tell, warn } from "./news.js";
import { keepExtra } from "./offline.js";

const WEIGHTS = ["fonts/korean-regular.otf", "fonts/korean-bold.otf"];

let isAskedFor = false;

/**
 * @param {string} address
 * @returns {Promise<Uint8Array>}
 */
async function fetchFont(address) {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`${response.status} ${response.statusText}`);
  }
  keepExtra(address, response.clone());
  return new Uint8Array(await response.arrayBuffer());
}

/** @returns {Promise<void>} */
async function fetchKorean() {
  try {
    for (const bytes of await Promise.all(WEIGHTS.map(fetchFont))) {
      tell("font", { bytes });
    }
  } catch (error) {
    warn("browser-font", error);
    addEventListener("online", fetchKorean, { once: true });
  }
}

export function loadKorean() {
  if (!isAskedFor) {
    isAskedFor = true;
    fetchKorean();
  }
}

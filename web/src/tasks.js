// Runs the solver and the generator in workers. A busy worker hears nothing, so cancelling a task
// ends its worker.

import { hasTouchScreen } from "./page.js";

/** @typedef {{ route: string } | { answer: string, seconds: number } | { failure: string }} Reply */

/** A worker never gives memory back, so one that has searched for longer than this is not kept. */
const SHORT_SECONDS = 1;
/** For a search's tables. A phone kills a tab that takes too much, and the editor runs three searches. */
const PHONE_MEMORY = 96 << 20;
const USUAL_MEMORY = 512 << 20;

/** @type {WebAssembly.Module | undefined} */
let game;
/** @type {Worker | undefined} */
let idle;
/** @type {Map<number, Worker>} */
const busy = new Map();
let lastId = 0;

/** @param {WebAssembly.Module} module */
export function useModule(module) {
  game = module;
}

/** @returns {Worker} */
function newWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(game);
  return worker;
}

/**
 * @param {string} kind
 * @param {string} task
 * @param {(kind: "route" | "answer" | "failure", text: string) => void} hear A failure with no
 *   text is a worker that could not be fetched.
 * @returns {number} The task's id. It throws where no worker can be made.
 */
export function startTask(kind, task, hear) {
  const id = ++lastId;
  const worker = idle ?? newWorker();
  idle = undefined;
  busy.set(id, worker);
  const fail = (/** @type {string} */ cause) => {
    cancelTask(id);
    hear("failure", cause);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message ?? "");
  };
  worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
    if ("failure" in data) {
      fail(data.failure);
    } else if ("route" in data) {
      hear("route", data.route);
    } else {
      if (data.seconds < SHORT_SECONDS && !idle && busy.delete(id)) {
        idle = worker;
      }
      cancelTask(id);
      hear("answer", data.answer);
    }
  };
  worker.postMessage({ kind, task, memory: hasTouchScreen() ? PHONE_MEMORY : USUAL_MEMORY });
  return id;
}

/** @param {number} id */
export function cancelTask(id) {
  busy.get(id)?.terminate();
  busy.delete(id);
}

// The rest is the worker's side.

/** @type {(kind: string, task: string, memory: number) => string} */
let run;

/** @returns {boolean} */
export function isWorker() {
  return typeof document === "undefined";
}

/** @param {typeof run} runner */
export function serveTasks(runner) {
  run = runner;
}

/** @param {Reply} reply */
function send(reply) {
  postMessage(reply);
}

/** @param {string} route */
export function reportRoute(route) {
  send({ route });
}

/**
 * @param {Promise<unknown>} started
 * @param {{ kind: string, task: string, memory: number }} request
 * @returns {Promise<void>}
 */
export async function answer(started, { kind, task, memory }) {
  try {
    await started;
    const begun = performance.now();
    send({ answer: run(kind, task, memory), seconds: (performance.now() - begun) / 1000 });
  } catch (error) {
    send({ failure: String(error) });
  }
}

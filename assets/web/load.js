// @ts-check
// Loads the game behind a cover that shows the progress, and runs it.

import { copy, paste } from "./clipboard.js";
import { guardInput } from "./input.js";
import * as seat from "./seat.js";
import { language, words } from "./words.js";

/** @typedef {{stamp: string, size: number}} Build */
/** @typedef {{importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void>}} Runtime */

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const retry = /** @type {HTMLButtonElement} */ (document.getElementById("retry"));

/**
 * @param {string} address
 * @param {RequestCache} cache
 * @returns {Promise<Response>}
 */
async function get(address, cache) {
  const response = await fetch(address, { cache });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/**
 * @param {Build} build
 * @returns {Promise<WebAssembly.Module>}
 */
async function download(build) {
  const response = await get(`quintet.wasmz?${build.stamp}`, "default");
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value = (received += chunk.length) / build.size;
      status.textContent = received < build.size ? `${words.loading} ${Math.floor(100 * progress.value)}%` : words.starting;
      next.enqueue(chunk);
    },
  });
  const wasm = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

function uncover() {
  cover.hidden = true;
  performance.mark("first frame");
}

async function play() {
  // Only this small file is asked for afresh. It names the rest, so an upgrade never mixes old and new.
  /** @type {Build} */
  const build = await (await get("quintet.json", "no-cache")).json();
  const [module] = await Promise.all([download(build), import(`./wasm_exec.js?${build.stamp}`)]);
  /** @type {Runtime} */
  const go = new (Reflect.get(globalThis, "Go"))();

  // What scenes/browser calls.
  Reflect.set(globalThis, "quintet", {
    ...seat, copy, paste,
    byTouch: matchMedia("(pointer: coarse)").matches,
    started: () => requestAnimationFrame(uncover),
  });
  guardInput();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

/** @param {string} text */
function fail(text) {
  status.textContent = text;
  retry.textContent = words.retry;
  retry.onclick = () => location.reload();
  progress.hidden = true;
  cover.hidden = retry.hidden = false;
}

document.documentElement.lang = language;
status.textContent = words.loading;
play().then(() => fail(words.stopped), (cause) => fail(`${words.failed}\n${cause}`));

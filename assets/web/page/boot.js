// Downloads the game with a progress bar, and starts it. Nothing here needs a
// secure context, because a host serves the page from a plain http:// address.
"use strict";

const element = id => document.getElementById(id);
const stallLimit = 30000; // ms without a byte

function fail(text) {
  element("boot").hidden = false;
  element("progress").hidden = true;
  element("status").textContent = text;
  element("retry").hidden = false;
  element("retry").onclick = () => location.reload();
}

// lack says what this browser cannot do, if anything.
function lack() {
  if (!window.WebAssembly || !window.DecompressionStream) {
    return "This browser is too old for Wilco. Update it, or try another.";
  }
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) {
    return "Wilco needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.";
  }
  gl.getExtension("WEBGL_lose_context")?.loseContext();
}

async function download() {
  const abort = new AbortController();
  let timer = setTimeout(() => abort.abort(), stallLimit);
  const response = await fetch("wilco.wasm.gz", { signal: abort.signal });
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  const total = Number(response.headers.get("Content-Length"));
  const reader = response.body.getReader();
  const parts = [];
  for (let size = 0, part; !(part = await reader.read()).done; ) {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), stallLimit);
    parts.push(part.value);
    size += part.value.length;
    element("progress").value = size / Math.max(total, size + 1e5);
    element("status").textContent = `Receiving, ${(size / 1e6).toFixed(1)} MB`;
  }
  clearTimeout(timer);

  // Some file servers have the browser unpack a .gz on the way.
  const file = new Blob(parts);
  const packed = new Uint8Array(await file.slice(0, 1).arrayBuffer())[0] === 0x1f;
  return new Response(packed ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file).arrayBuffer();
}

// A browser drops its requests when its network changes, as a phone's does just after joining a Wi-Fi.
async function downloadPatiently(tries = 3) {
  try {
    return await download();
  } catch (error) {
    if (!(error instanceof TypeError) || tries === 1) {
      throw error;
    }
    await new Promise(resume => setTimeout(resume, 1000));
    return downloadPatiently(tries - 1);
  }
}

// startWorker starts a second copy of the game, to paint for the first, which does without if it fails.
function startWorker(program) {
  try {
    const worker = new Worker("worker.js");
    window.wilcoWorkerFailed = new Promise(failed => (worker.onerror = failed));
    worker.postMessage(program);
    window.wilcoWorker = worker;
  } catch (error) {
    console.warn("wilco has no worker:", error);
  }
}

async function boot() {
  const missing = lack();
  if (missing) {
    return fail(missing);
  }
  let go, program;
  try {
    go = new Go();
    program = await WebAssembly.instantiate(await downloadPatiently(), go.importObject);
  } catch (error) {
    return fail(`The game did not arrive (${error.message}). Check that you are still on the same network as the page.`);
  }
  startWorker(program.module);
  element("progress").value = 1;
  element("status").textContent = "Warming up the set";
  // The game calls this when it has drawn its first frame.
  window.wilcoDrawn = () => {
    element("boot").hidden = true;
    console.log(`wilco first frame after ${Math.round(performance.now())} ms`);
  };
  await go.run(program.instance);
  fail("Wilco has stopped. The browser's console says why.");
}

document.addEventListener("contextmenu", event => event.target.tagName === "INPUT" || event.preventDefault());
// Ebitengine asks on every frame, and warns on every frame where a plain http:// page may not. Wilco uses none.
navigator.getGamepads = () => null;
boot();

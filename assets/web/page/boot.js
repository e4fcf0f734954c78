// Downloads the game with a progress bar, and starts it. Nothing here needs a
// secure context, because a host serves the page from a plain http:// address.
"use strict";

const element = id => document.getElementById(id);
const stallLimit = 30000; // A download fails after this many milliseconds without a byte.
const workerLimit = 1500; // The page waits this many milliseconds for its worker to start.

// The bar is this full when the game has arrived, and when it has been compiled. The game fills the rest as it starts.
const arrived = 0.8, compiled = 0.85;

// status returns the line under the bar. It is a function, so that it can be worded again in another language.
let status = () => "";

function show(wording) {
  status = wording;
  element("status").textContent = status();
  element("retry").textContent = say("loader.retry");
}

// fail shows the first thing that has gone wrong.
function fail(wording) {
  if (!element("retry").hidden) {
    return;
  }
  element("boot").hidden = false;
  element("progress").hidden = true;
  show(wording);
  element("retry").hidden = false;
  element("retry").onclick = () => location.reload();
}

// lack says what this browser cannot do, if anything.
function lack() {
  if (!window.WebAssembly) {
    return () => say("loader.too-old");
  }
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) {
    return () => say("loader.no-webgl");
  }
  if (gl.isContextLost()) {
    return () => say("loader.lost-graphics");
  }
  gl.getExtension("WEBGL_lose_context")?.loseContext();
}

// nextTask lets the browser draw and answer its user. It sends a message, because a hidden page's timers run only once a second.
function nextTask() {
  return new Promise(resume => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => {
      channel.port1.close();
      resume();
    };
    channel.port2.postMessage(null);
  });
}

async function download() {
  const abort = new AbortController();
  let timer = setTimeout(() => abort.abort(), stallLimit);
  // iOS before 16.4 cannot unpack in a script, so it asks the host to have the browser unpack on the way.
  const response = await fetch(`wilco.wasm.gz?v=${built.version}${window.DecompressionStream ? "" : "&unpacked"}`, { signal: abort.signal });
  if (!response.ok) {
    throw new Error(say("loader.answered", { status: response.status }));
  }
  const total = Number(response.headers.get("Unpacked-Length") ?? response.headers.get("Content-Length"));
  const reader = response.body.getReader();
  const parts = [];
  for (let size = 0, part; !(part = await reader.read()).done; ) {
    clearTimeout(timer);
    timer = setTimeout(() => abort.abort(), stallLimit);
    parts.push(part.value);
    size += part.value.length;
    element("progress").value = (arrived * size) / Math.max(total, size + 1e5);
    show(() => say("loader.receiving", { megabytes: (size / 1e6).toFixed(1) }));
  }
  clearTimeout(timer);

  // Some file servers have the browser unpack a .gz on the way.
  const packed = parts[0]?.[0] === 0x1f;
  if (packed && !window.DecompressionStream) {
    fail(() => say("loader.too-old"));
    throw new Error(say("loader.too-old"));
  }
  const file = new ReadableStream({
    async pull(stream) {
      await nextTask();
      return parts.length > 0 ? stream.enqueue(parts.shift()) : stream.close();
    },
  });
  return new Response(packed ? file.pipeThrough(new DecompressionStream("gzip")) : file).arrayBuffer();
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
// It waits until that copy runs. A browser compiles each function when it is first called, and the copies share what is compiled,
// so the page's own thread is then spared most of the work of starting.
async function startWorker(program) {
  try {
    const worker = new Worker("worker.js"), { port1: news, port2: started } = new MessageChannel();
    window.wilcoWorkerFailed = new Promise(failed => (worker.onerror = failed));
    worker.postMessage({ program, started }, [started]);
    window.wilcoWorker = worker;
    await new Promise(resume => {
      news.onmessage = resume;
      wilcoWorkerFailed.then(resume);
      setTimeout(resume, workerLimit);
    });
  } catch (error) {
    console.warn("wilco has no worker:", error);
  }
}

// keepForOffline installs the site. A plain http:// page has no service workers, and a private window may refuse one.
function keepForOffline() {
  navigator.serviceWorker?.register("offline.js", { updateViaCache: "none" }).catch(error => console.warn("wilco will not work offline:", error));
}

async function boot() {
  offerLanguages(element("languages"), () => show(status));
  const missing = lack();
  if (missing) {
    return fail(missing);
  }
  let go, program;
  try {
    go = new Go();
    program = await WebAssembly.instantiate(await downloadPatiently(), go.importObject);
  } catch (error) {
    return fail(() => say("loader.not-arrived", { cause: error.message }));
  }
  element("languages").hidden = true; // The game is about to read the choice, and has a button of its own.
  show(() => say("loader.starting"));
  window.wilcoLoading = share => {
    element("progress").value = compiled + (1 - compiled) * share;
    return nextTask();
  };
  await wilcoLoading(0);
  await startWorker(program.module);
  // The game calls this when it has drawn its first frame.
  window.wilcoDrawn = () => {
    element("boot").hidden = true;
    console.log(`wilco first frame after ${Math.round(performance.now())} ms`);
    keepForOffline();
  };
  await go.run(program.instance);
  fail(() => say("loader.stopped"));
}

document.addEventListener("contextmenu", event => event.target.tagName === "INPUT" || event.preventDefault());
boot();

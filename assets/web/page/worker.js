// A second copy of the game, which paints and makes sounds for the first. It is
// sent the compiled program, and then jobs.
"use strict";

importScripts("wasm_exec.js", "ebitengine.js");

standInForPage();

const waiting = [];
const stop = error => setTimeout(() => { throw error; }); // The page hears of the error.

// serve does the most urgent job that waits, and lets more come in before the next.
function serve(work) {
  const turns = new MessageChannel();
  turns.port1.onmessage = () => {
    const next = waiting.reduce((best, job, i) => (job.urgency > waiting[best].urgency ? i : best), 0);
    const [{ number, job, request }] = waiting.splice(next, 1);
    const result = work(job, request);
    postMessage([number, result], [result.buffer]);
    waiting.length > 0 && turns.port2.postMessage(0);
  };
  waiting.length > 0 && turns.port2.postMessage(0);
  onmessage = ({ data }) => waiting.push(data) === 1 && turns.port2.postMessage(0);
}

onmessage = async ({ data: { program, started } }) => {
  onmessage = ({ data }) => waiting.push(data);
  self.wilcoServe = work => {
    serve(work);
    started.postMessage(null);
  };
  const go = new Go();
  await WebAssembly.instantiate(program, go.importObject).then(instance => go.run(instance)).catch(stop);
  stop(new Error("the worker has stopped"));
};

// A second copy of the game, which paints and makes sounds for the first. It is
// sent the compiled program, and then jobs, which it answers in order.
"use strict";

importScripts("wasm_exec.js");

// Ebitengine looks for a page as it is initialised. This stands for whatever it asks about.
const anything = new Proxy(() => {}, {
  get: (_, name) => (name === Symbol.toPrimitive ? () => 0 : anything),
  set: () => true,
  apply: () => anything,
});
self.window = self.document = self.screen = anything;
self.Document = class { get hidden() { return true; } };

const waiting = [];
const stop = error => setTimeout(() => { throw error; }); // which the page hears of

onmessage = async ({ data: program }) => {
  onmessage = ({ data }) => waiting.push(data);
  self.wilcoServe = work => setTimeout(() => {
    const answer = ([job, request]) => {
      const result = work(job, request);
      postMessage(result, [result.buffer]);
    };
    waiting.forEach(answer);
    onmessage = ({ data }) => answer(data);
  });
  const go = new Go();
  await WebAssembly.instantiate(program, go.importObject).then(instance => go.run(instance)).catch(stop);
  stop(new Error("the worker has stopped"));
};

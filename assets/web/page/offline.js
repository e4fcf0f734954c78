// The service worker, which keeps one whole version of the site for when there is no network.
//
// A page that is open has all that it needs in memory, so a new version never changes a match that is under
// way. It is used from the next time that the page is opened, and is kept only once all of it has arrived.
"use strict";

importScripts("built.js");

const prefix = `wilco ${registration.scope} `;
const ours = prefix + built.version;
const programAddress = new URL(`wilco.wasm.gz?v=${built.version}`, location).href;
const patience = 4000; // A server that has not answered in this many milliseconds counts as gone.

// isOffline is decided once each time the page is opened, so that all its files come from one place.
let isOffline = false;

oninstall = event => event.waitUntil((async () => {
  const cache = await caches.open(ours);
  // The page has just downloaded the program, so that comes from the browser's own cache.
  await cache.addAll([programAddress, ...["./", ...built.files].map(name => new Request(name, { cache: "no-cache" }))]);
  await skipWaiting();
})());

onactivate = event => event.waitUntil((async () => {
  const older = (await caches.keys()).filter(name => name.startsWith(prefix) && name !== ours);
  await Promise.all(older.map(name => caches.delete(name)));
})());

const kept = (request, ignoreSearch) => caches.match(request, { cacheName: ours, ignoreSearch, ignoreVary: true });

async function openPage(request) {
  const late = new Promise(resolve => setTimeout(resolve, patience));
  const response = await Promise.race([fetch(request).catch(() => {}), late]);
  // A proxy answers with an error of its own when the server behind it has stopped.
  isOffline = !response || response.status >= 500;
  return (isOffline && (await kept("./"))) || response || fetch(request);
}

async function getFile(request) {
  const copy = await kept(request, true);
  if (copy && (isOffline || request.url === programAddress)) {
    return copy;
  }
  return fetch(request, { cache: request.url.includes("?v=") ? "default" : "no-cache" }).catch(() => copy ?? Response.error());
}

onfetch = event => {
  const address = new URL(event.request.url);
  const name = (address.origin + address.pathname).replace(registration.scope, "");
  if (event.request.mode === "navigate" && ["", "index.html"].includes(name)) {
    event.respondWith(openPage(event.request));
  } else if (name === "wilco.wasm.gz" || built.files.includes(name)) {
    event.respondWith(getFile(event.request));
  }
};

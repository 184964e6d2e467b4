// A service worker, so that the page itself loads with no network. The package needs only its two files.

const files = ['./', 'main.js', 'node_modules/puzzled/dist/browser.js', 'node_modules/puzzled/dist/engine.wasm'];

self.addEventListener('install', (event) => event.waitUntil(caches.open('page').then((cache) => cache.addAll(files))));

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin || pathname.startsWith('/v1/')) return;
  event.respondWith(fetch(event.request).catch(() => caches.match(event.request, { ignoreSearch: true })));
});

// Talks to the release's Web Worker as the app does, and times its answers inside the page.

function connect() {
  const folder = document.querySelector("meta[name=release]").content;
  let worker;
  const hear = (word) => new Promise((heard) => (worker.onmessage = ({ data }) => data.includes(word) && heard(JSON.parse(data))));
  const timed = async (work) => {
    const start = performance.now();
    const reply = await work();
    return { reply, ms: performance.now() - start };
  };
  window.restart = (withBook) =>
    timed(async () => {
      worker?.terminate();
      worker = new Worker(`${folder}/worker/app.js`, { type: "module" });
      await hear("Listening");
      if (!withBook) return;
      worker.postMessage(new Uint8Array(await (await fetch(`${folder}/book.bin`)).arrayBuffer()));
      await hear("Book");
    });
  window.ask = (request) =>
    timed(async () => {
      worker.postMessage(JSON.stringify({ Start: [0, request] }));
      return (await hear("Done")).Done[1];
    });
  // The worker reads its messages each time that it reports.
  window.gaps = (request) =>
    new Promise((done) => {
      const times = [];
      worker.onmessage = ({ data }) => {
        times.push(performance.now());
        if (data.includes("Done")) done(times.slice(1).map((time, index) => time - times[index]));
      };
      worker.postMessage(JSON.stringify({ Start: [0, request] }));
    });
}

/** The WebAssembly memory of a worker. A module that has started gives its exports when asked again. */
export function mebibytesOf(worker) {
  return worker.evaluate(async () => (await (await import(location.href)).default()).memory.buffer.byteLength / 2 ** 20);
}

export async function workerOf({ app, page }) {
  await app.open();
  await page.evaluate(connect);
  return {
    restart: ({ book = true } = {}) => page.evaluate((book) => window.restart(book), book),
    ask: (request) => page.evaluate((request) => window.ask(request), request),
    mebibytes: () => mebibytesOf(page.workers().at(-1)),
    gaps: (request) => page.evaluate((request) => window.gaps(request), request),
  };
}

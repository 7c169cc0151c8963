// Runs the worker's code on the page, for a browser that will not run it as a worker.

let starts = 0;

/**
 * @param {string} script
 * @returns {MessagePort & { terminate(): void }} As much of a Worker as the app uses.
 */
function startWorkerOnPage(script) {
  const { port1: ours, port2: theirs } = new MessageChannel();
  Object.assign(globalThis, { workerPort: theirs });
  for (const port of [ours, theirs]) port.start();
  // A module is run once for each address, and its failure is remembered too.
  import(new URL(`${script}#${starts++}`, document.baseURI).href).catch(() => ours.dispatchEvent(new Event("error")));
  const terminate = () => {
    ours.postMessage(JSON.stringify("Stop"));
    ours.close();
  };
  return Object.assign(ours, { terminate });
}

Object.assign(globalThis, { startWorkerOnPage });

// What socket.js uses of the interpreter that Dioxus adds to the native page.

interface Window {
  interpreter: {
    waitForRequest(url: string, key: string): void;
    run_from_bytes(batch: ArrayBuffer): void;
  };
}

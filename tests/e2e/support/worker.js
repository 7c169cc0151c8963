/** Holds back the worker's answers until `window.releaseReplies()`. */
export function holdReplies() {
  const held = [];
  window.releaseReplies = () => held.splice(0).map((deliver) => deliver()).length;
  window.heldReplies = held;
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", (event) => {
        if (!event.isTrusted || !event.data.includes("Done")) return;
        event.stopImmediatePropagation();
        held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }
  };
}

const TICK_MS = 40;
const REST_TICKS = 100;

/** Nobody scrolls a TV, so a pane that holds too much rolls down and starts over. @param {HTMLElement} pane */
export function drift(pane) {
  let tick = 0;
  const timer = setInterval(() => {
    if (!pane.isConnected) return clearInterval(timer);
    const hidden = pane.scrollHeight - pane.clientHeight;
    tick = hidden > 0 ? (tick + 1) % (hidden / 2 + 2 * REST_TICKS) : 0;
    pane.scrollTop = 2 * (tick - REST_TICKS);
  }, TICK_MS);
  pane.addEventListener("pointerenter", () => clearInterval(timer));
}

// @ts-check
// Mends the input on its way to Ebitengine, which swallows every key, looks at
// the fingers only once a frame, and does not hear of a touch that is cancelled.

export function guardInput() {
  keepShortcuts();
  keepTaps();
}

/** Leaves reloading, pasting and the like to the browser. */
function keepShortcuts() {
  addEventListener("keydown", (event) => {
    const chord = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.length === 1;
    if (chord || event.key === "F5" || event.key === "F12") event.stopPropagation();
  }, { capture: true });
}

/** Holds a finger down until the game has had a tick in which to see it. */
function keepTaps() {
  /** @type {TouchEvent} */
  let latest;
  let seen = Promise.resolve();
  let unseen = 0;

  /** @param {TouchEvent} event */
  function follow(event) {
    if (!event.isTrusted || !(event.target instanceof HTMLCanvasElement)) return;
    latest = event;
    if (event.type === "touchstart") {
      unseen++;
      seen = nextTick().then(() => void unseen--);
    } else if (event.type === "touchcancel" || event.type === "touchend" && unseen > 0) {
      event.stopPropagation();
      seen.then(() => event.target?.dispatchEvent(Object.assign(new Event("touchend"), { targetTouches: latest.targetTouches })));
    }
  }
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
    addEventListener(type, follow, { capture: true });
  }
}

/** @returns {Promise<void>} settled after a whole frame, and more than a tick's time on a fast display */
async function nextTick() {
  const tickMilliseconds = 20;
  await new Promise((done) => setTimeout(done, tickMilliseconds));
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

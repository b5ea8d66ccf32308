// @ts-check
// Keeps the room in the page's address and the seat's token in the tab, so that
// a reload regains the seat. A closed tab leaves its token to the next one.

const key = "quintet-seat";

/** The Quintet server that sent this page, or "" on a static site. Only a server sets a base. */
export const server = document.querySelector("base") ? location.origin : "";

/** The invitation that the page was opened with, or "". */
export const invitation = server
  ? (location.pathname === "/" ? "" : server + location.pathname)
  : location.hash.slice(1);

/**
 * Where storage is forbidden or full, the game still plays, and a reload joins afresh.
 * @param {() => string | null | void} use
 * @returns {string}
 */
function withStorage(use) {
  try {
    return use() ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} link
 * @returns {string} the token last used in a room, or ""
 */
export function token(link) {
  const [room, secret] = withStorage(() => sessionStorage.getItem(key) ?? localStorage.getItem(key)).split(" ");
  return room === link ? secret : "";
}

/** Takes back what this tab, or a closed one, left for the next. */
function claim() {
  withStorage(() => {
    if (localStorage.getItem(key) === sessionStorage.getItem(key)) localStorage.removeItem(key);
  });
}

/**
 * @param {string} link
 * @param {string} secret
 */
export function enter(link, secret) {
  withStorage(() => sessionStorage.setItem(key, `${link} ${secret}`));
  claim();
  history.replaceState(null, "", server ? link : `#${link}`);
}

export function leave() {
  withStorage(() => sessionStorage.removeItem(key));
  history.replaceState(null, "", server ? "/" : location.pathname);
}

addEventListener("pageshow", claim);
addEventListener("pagehide", () => withStorage(() => {
  const held = sessionStorage.getItem(key);
  if (held) localStorage.setItem(key, held);
}));

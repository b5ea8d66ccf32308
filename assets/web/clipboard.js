// @ts-check
// A page on a local network is plain HTTP, where navigator.clipboard does not exist.

import { words } from "./words.js";

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copy(text) {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(field);
  field.select();
  // In fullscreen nothing outside the canvas can be selected, so the text is also handed over.
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const copied = document.execCommand("copy");
  document.oncopy = null;
  field.remove();
  document.querySelector("canvas")?.focus();
  if (!copied) throw new Error("the browser does not allow it");
}

/** @returns {Promise<string>} */
export async function paste() {
  return isSecureContext ? navigator.clipboard.readText() : prompt(words.paste) ?? "";
}

// The controls that every screen is made of.

import { fill, h, part } from "./dom.js";
import { say } from "./words.js";

/** @import { Attributes, Child } from "./dom.js" */

const TOAST_MILLISECONDS = 5000;
let toastTimer = 0;

/** Says something briefly, above everything else. @param {unknown} message a sentence, or an error */
export function toast(message) {
  const box = part("#toast");
  box.textContent = message instanceof Error ? message.message : String(message);
  // Showing it again lifts it above any dialog that has opened since.
  box.togglePopover?.(false);
  box.togglePopover?.(true);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, TOAST_MILLISECONDS);
}

export function hideToast() {
  part("#toast").togglePopover?.(false);
  part("#toast").textContent = "";
}

/** @param {string} label @param {() => void} onclick @param {Attributes} attributes */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", "data-key": label, onclick, ...attributes }, label);
}

/**
 * A button that says why it cannot be used, where a disabled one would only be silent.
 * @param {string} label
 * @param {string | null | undefined} refusal
 * @param {() => void} onclick
 * @param {Attributes} attributes
 */
export function refusable(label, refusal, onclick, attributes = {}) {
  if (!refusal) return button(label, onclick, attributes);
  const refused = { "aria-disabled": true, "aria-description": refusal, title: refusal };
  return button(label, () => toast(refusal), { ...attributes, ...refused });
}

/** @param {string} label @param {Child} control @param {Child} help */
export function field(label, control, help = null) {
  return h("label", { class: "field" }, h("span", {}, label), control, help && h("small", {}, help));
}

/**
 * @template {string | number | null} Value
 * @param {string} key
 * @param {[Value, string][]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 * @param {Attributes} attributes
 */
export function select(key, options, chosen, choose, attributes = {}) {
  const list = options.map(([value, label]) => h("option", { selected: value === chosen }, label));
  const element = h("select", { "data-key": key, ...attributes }, list);
  element.addEventListener("change", () => {
    const option = options[element.selectedIndex];
    if (option) choose(option[0]);
  });
  return element;
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} set @param {Attributes} attributes */
export function checkbox(label, checked, set, attributes = {}) {
  const box = h("input", { type: "checkbox", "data-key": label, checked, ...attributes });
  box.addEventListener("change", () => set(box.checked));
  return h("label", { class: "check" }, box, label);
}

/** A box for a whole number. @param {string} key @param {number | string} value @param {Attributes} attributes */
export function numberBox(key, value, attributes = {}) {
  return h("input", { type: "number", inputmode: "numeric", min: 0, "data-key": key, value, ...attributes });
}

/** What is in a `numberBox`: 0 if it is empty, and null unless it is whole and in range. @param {HTMLInputElement} box */
export function numberIn(box) {
  const number = Number(box.value);
  return box.validity.valid && Number.isSafeInteger(number) ? number : null;
}

/** A link, with a button that copies it. @param {string} link @param {string} label */
export function linkBox(link, label) {
  const box = h("input", { readonly: true, value: link, "aria-label": label });
  async function copy() {
    box.select();
    // Browsers give the clipboard only to pages from this machine or over TLS.
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    toast(
      isCopied || document.execCommand("copy") ? say("the-link-is-copied") : say("copy-the-selected-link"),
    );
  }
  return [box, button(say("copy-the-link"), copy)];
}

/** A player's round marker. Its letter tells it from the others where its colour cannot. @param {number} player @param {string} letter */
export function token(player, letter) {
  return h("span", { class: `token p${player}`, "aria-hidden": true }, letter);
}

/** A dialog over the page, until it is closed. @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const body = h("div", { class: "body" }, children);
  const close = button("×", () => dialog.close(), { class: "quiet close", "aria-label": say("close") });
  const dialog = h("dialog", { "aria-label": title }, h("header", {}, h("h2", {}, title), close), body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, body };
}

/** Puts a message in place of the whole screen. @param {string} title @param {unknown} problem */
export function showDeadEnd(title, problem) {
  const message = problem instanceof Error ? problem.message : String(problem);
  const home = h("a", { class: "button primary", href: "/" }, say("go-to-the-start"));
  part("main").className = "narrow";
  fill(part("#tools"));
  fill(
    part("main"),
    h("section", { class: "panel" }, h("h1", {}, title), h("p", { role: "alert" }, message), home),
  );
}

/** @type {[string, string][]} */
export const LEVELS = [
  ["easy", say("easy")],
  ["hard", say("hard")],
  ["hardest", say("hardest")],
];

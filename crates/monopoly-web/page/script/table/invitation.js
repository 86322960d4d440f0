// A table's link, and its QR code.

import { linkBox } from "../controls.js";
import { fill, h, svg } from "../dom.js";
import { fetchJson } from "../server.js";
import { say } from "../words.js";

/** The blank squares that a scanner needs round a code. */
const MARGIN = 4;

/** @param {string} id */
export function invitation(id) {
  const element = h("div", { class: "invitation" });
  fetchJson(`tables/${id}/invitation`).then(
    (answer) => fill(element, draw(answer)),
    (error) => fill(element, h("p", {}, error.message)),
  );
  return element;
}

/** @param {Invitation} invitation */
function draw({ link, is_local, code }) {
  const advice = is_local ? say("local-link") : say("about-invitation");
  return [qrCode(code), h("div", { class: "stack" }, h("p", {}, advice), linkBox(link, say("table-link")))];
}

/** @param {string[]} rows */
function qrCode(rows) {
  const size = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) =>
    [...row].map((mark, x) => (mark === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const frame = {
    class: "qr",
    viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`,
    role: "img",
    "aria-label": say("qr-code"),
  };
  return svg("svg", frame, svg("path", { d: squares.join("") }));
}

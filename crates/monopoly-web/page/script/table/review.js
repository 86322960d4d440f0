// The review of a finished game: everyone's chances through it, its turning points and its mistakes.

import { button, token } from "../controls.js";
import { at, fill, h, svg } from "../dom.js";
import { fetchJson } from "../server.js";
import { say } from "../words.js";

/** The chart's size, and the room round its plot for labels. */
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 180, 36, 10, 12, 22];

/** @param {string} id @param {Player[]} players @param {(round: number, step: number) => void} visit */
export function review(id, players, visit) {
  const body = h("div", { class: "stack" });
  async function load() {
    fill(body, h("p", { class: "thinking" }, say("going-over-the-game")));
    const content = await fetchJson(`tables/${id}/review`).then(
      (answer) => draw(answer, players, visit),
      (error) => [h("p", {}, error.message), button(say("try-again"), load)],
    );
    fill(body, content);
  }
  load();
  return h("section", { class: "review panel" }, h("h2", {}, say("the-review")), body);
}

/** @param {Review} review @param {Player[]} players @param {(round: number, step: number) => void} visit */
function draw({ chances, fortunes, turning_points, mistakes }, players, visit) {
  const marker = (/** @type {number} */ player) => token(player, at(players, player).letter);
  /** @param {Remark} remark */
  const remark = ({ player, round, step, text }) =>
    h(
      "li",
      {},
      h(
        "button",
        { type: "button", class: "remark", onclick: () => visit(round, step) },
        marker(player),
        h("span", {}, text),
      ),
    );
  /** @param {Remark[]} remarks */
  const list = (remarks) =>
    remarks.length
      ? h("ul", { class: "stack" }, remarks.map(remark))
      : h("p", { class: "faint" }, say("none-was-found"));
  return [
    h("h3", {}, say("chances-of-winning")),
    chart(chances, players),
    h("h3", {}, say("luck-and-choices")),
    h(
      "ul",
      { class: "stack" },
      fortunes.map((text, player) => h("li", { class: "remark" }, marker(player), h("span", {}, text))),
    ),
    h("h3", {}, say("turning-points")),
    h("small", {}, say("about-turning-points")),
    list(turning_points),
    h("h3", {}, say("mistakes")),
    list(mistakes),
  ];
}

/** A line for each player, with his letter where it is highest. @param {number[][]} chances @param {Player[]} players */
function chart(chances, players) {
  const x = (/** @type {number} */ round) =>
    LEFT + ((WIDTH - LEFT - RIGHT) * round) / Math.max(1, chances.length - 1);
  const y = (/** @type {number} */ chance) => HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * chance;
  const grid = [0, 0.5, 1].map((chance) => [
    svg("path", { class: "grid", d: `M${LEFT} ${y(chance)}H${WIDTH - RIGHT}` }),
    svg("text", { x: LEFT - 6, y: y(chance) + 4, "text-anchor": "end" }, `${100 * chance}%`),
  ]);
  const series = players.map((_, player) => chances.map((round) => at(round, player)));
  const peaks = series.map((own) => own.indexOf(Math.max(...own)));
  const lines = series.map((own, player) =>
    svg("polyline", {
      class: `p${player}`,
      points: own.map((chance, round) => `${x(round)},${y(chance)}`).join(" "),
    }),
  );
  const labels = peaks.map((round, player) =>
    svg(
      "g",
      { class: `p${player}`, transform: `translate(${x(round)} ${y(at(at(series, player), round))})` },
      svg("circle", { r: 8 }),
      svg("text", { y: 4, "text-anchor": "middle" }, at(players, player).letter),
    ),
  );
  const summary = peaks.map((round, player) =>
    say("stood-best", {
      name: at(players, player).name,
      round: round + 1,
      chance: Math.round(100 * at(at(series, player), round)),
    }),
  );
  const rounds = [
    svg("text", { x: LEFT, y: HEIGHT - 4 }, say("round-number", { round: 1 })),
    svg(
      "text",
      { x: WIDTH - RIGHT, y: HEIGHT - 4, "text-anchor": "end" },
      say("round-number", { round: chances.length }),
    ),
  ];
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary.join(" ") },
    grid,
    rounds,
    lines,
    labels,
  );
}

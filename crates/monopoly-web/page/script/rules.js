// The form for an edition, a preset and house rules. The server says what is on it.

import { checkbox, field, numberBox, select } from "./controls.js";
import { h, refill } from "./dom.js";
import { say } from "./words.js";

export class RulesEditor {
  #choices = h("div", { class: "stack" });
  #summary = h("summary");
  #settings = h("div", { class: "settings" });
  element = h("div", { class: "stack" }, this.#choices, h("details", {}, this.#summary, this.#settings));

  /** @param {RulesForm} form @param {((choice: RuleChoice) => void) | null} change null if it is only to be read */
  show(form, change) {
    const { choice } = form;
    const disabled = !change;
    const changed = form.settings.filter((setting) => setting.is_changed).length;
    this.#summary.textContent = changed ? say("house-rules-changed", { changed }) : say("house-rules");

    /** @param {string} label @param {RulesEntry[]} entries @param {string | null} chosen @param {(key: string | null) => RuleChoice} choose */
    const list = (label, entries, chosen, choose) => {
      const options = entries.map(
        (entry) => /** @type {[string | null, string]} */ ([entry.key, entry.title]),
      );
      const control = select(label, options, chosen, (key) => change?.(choose(key)), { disabled });
      return field(label, control, entries.find((entry) => entry.key === chosen)?.summary);
    };
    refill(this.#choices, [choice.edition, choice.preset, disabled], () => [
      list(say("edition"), form.editions, choice.edition, (edition) => ({
        edition,
        preset: null,
        settings: {},
      })),
      list(say("way-to-play"), form.presets, choice.preset, (preset) => ({
        edition: choice.edition,
        preset,
        settings: {},
      })),
    ]);

    /** @param {string} key @param {string} value */
    const set = (key, value) => change?.({ ...choice, settings: { ...choice.settings, [key]: value } });
    refill(this.#settings, [form, disabled], () =>
      form.settings.map((setting) => row(setting, disabled, set)),
    );
  }
}

/** @param {RulesField} setting @param {boolean} disabled @param {(key: string, value: string) => void} set */
function row({ key, label, meaning, value, range, is_changed }, disabled, set) {
  const help = h("small", {}, is_changed && h("b", {}, say("changed"), " "), meaning);
  if (!range) {
    const box = checkbox(label, value === true, (on) => set(key, on ? "yes" : "no"), { disabled });
    return h("div", { class: "setting" }, box, help);
  }
  const box = numberBox(key, Number(value), { min: range[0], max: range[1], disabled });
  box.addEventListener("change", () => {
    if (box.value !== "" && box.reportValidity()) set(key, box.value);
    else box.value = String(value);
  });
  return h("div", { class: "setting" }, h("label", { class: "inline" }, h("span", {}, label), box), help);
}

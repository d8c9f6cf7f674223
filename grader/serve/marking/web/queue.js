// The list of answers on the left of the marking page.
/* global plainSpelling */
/* exported MarkingQueue */
"use strict";

/** @typedef {{student: string, problem: string}} AnswerId */
/** @typedef {{name: string, title: string, score: string, style: string, why: string}} RowTexts */
/** @typedef {{need: string, isOpen: boolean, hasRepair: boolean, awaitsSearch: boolean}} Needs */
/** @typedef {AnswerId & RowTexts & Needs} Row */

class MarkingQueue {
  constructor() {
    /** @type {Row[]} */
    this.rows = [];
    /** @type {Row[]} */
    this.shown = [];
    /** @type {Map<string, {text: string, item: HTMLElement}>} */
    this.items = new Map();
    this.version = "";
    this.current = "";
    /** @type {Element | null | undefined} */
    this.currentLink = null;
    this.search = /** @type {HTMLInputElement} */ (MarkingQueue.part("#search"));
    this.all = /** @type {HTMLInputElement} */ (MarkingQueue.part("#all"));
    this.search.addEventListener("input", () => this.draw());
    this.all.addEventListener("change", () => this.draw());
  }

  /**
   * @param {string} selector
   * @param {ParentNode} within
   */
  static part(selector, within = document) {
    return /** @type {HTMLElement} */ (within.querySelector(selector));
  }

  // What follows the # in the answer's address.
  /** @param {AnswerId} answer */
  static keyOf({student, problem}) {
    return new URLSearchParams({student, problem}).toString();
  }

  /** @param {string} key */
  find(key) {
    return this.rows.find((row) => MarkingQueue.keyOf(row) === key);
  }

  /** @param {Row} row */
  itemFor(row) {
    const key = MarkingQueue.keyOf(row);
    const text = JSON.stringify(row);
    const known = this.items.get(key);
    if (known?.text === text) {
      return known.item;
    }
    const {content} = /** @type {HTMLTemplateElement} */ (MarkingQueue.part("#row"));
    const item = /** @type {HTMLElement} */ (MarkingQueue.part("li", content).cloneNode(true));
    item.className = row.isOpen ? "open" : "closed";
    MarkingQueue.part("a", item).setAttribute("href", "#" + key);
    MarkingQueue.part("b", item).textContent = row.name;
    MarkingQueue.part("small", item).textContent = [row.title, row.why].filter(Boolean).join(" · ");
    MarkingQueue.part(".points", item).textContent = row.score;
    MarkingQueue.part(".points", item).classList.add(row.style);
    MarkingQueue.part("i", item).hidden = !row.hasRepair;
    this.items.set(key, {text, item});
    return item;
  }

  /**
   * @param {string} version
   * @param {Row[]} rows
   */
  update(version, rows) {
    Object.assign(this, {version, rows});
    this.draw();
  }

  // Inside a word only if nothing starts so: "gina" is Gina, and not Immaginario.
  /** @param {string[]} words */
  found(words) {
    /** @param {string} before */
    const having = (before) => this.rows.filter((row) => {
      const text = " " + plainSpelling(`${row.name} ${row.student} ${row.problem} ${row.title}`);
      return words.every((word) => text.includes(before + word));
    });
    const starting = having(" ");
    return starting.length > 0 ? starting : having("");
  }

  draw() {
    const words = plainSpelling(this.search.value).split(" ").filter(Boolean);
    this.shown = words.length > 0 ? this.found(words) : this.rows.filter((row) => {
      return this.all.checked || row.need !== "none" || MarkingQueue.keyOf(row) === this.current;
    });
    for (const section of document.querySelectorAll("#queue section")) {
      const rows = this.shown.filter((row) => row.need === section.getAttribute("data-need"));
      const list = MarkingQueue.part("ol", section);
      const items = rows.map((row) => this.itemFor(row));
      // Only what has changed is touched: a class may have thousands of answers.
      const wanted = new Set(/** @type {Element[]} */ (items));
      [...list.children].filter((item) => !wanted.has(item)).forEach((item) => item.remove());
      let next = list.firstElementChild;
      for (const item of items) {
        if (item === next) {
          next = item.nextElementSibling;
        } else {
          list.insertBefore(item, next);
        }
      }
      section.toggleAttribute("hidden", rows.length === 0);
      MarkingQueue.part("h2 span", section).textContent =
        String(rows.filter((row) => row.isOpen).length || "");
    }
    this.currentLink?.removeAttribute("aria-current");
    this.currentLink = this.items.get(this.current)?.item.firstElementChild;
    this.currentLink?.setAttribute("aria-current", "true");
    this.drawProgress();
  }

  drawProgress() {
    const queued = this.rows.filter((row) => row.need !== "none").length;
    const open = this.rows.filter((row) => row.isOpen).length;
    const left = MarkingQueue.part("#left");
    left.textContent = open > 0 ? `${open} ${left.dataset.some}` : `✓ ${left.dataset.none}`;
    left.classList.toggle("finished", open === 0);
    Object.assign(MarkingQueue.part("#progress"), {max: queued || 1, value: (queued || 1) - open});
  }

  /** @param {string} key */
  select(key) {
    this.current = key;
    this.draw();
    this.items.get(key)?.item.scrollIntoView({block: "nearest"});
  }

  /** @param {number} steps */
  neighbour(steps) {
    const at = this.shown.findIndex((row) => MarkingQueue.keyOf(row) === this.current);
    return this.shown[at < 0 ? 0 : at + steps];
  }

  clearSearch() {
    this.search.value = "";
    this.draw();
  }

  // A search that has nothing left to mark gives way.
  nextOpen() {
    if (!this.following().some((row) => row.isOpen)) {
      this.clearSearch();
    }
    return this.following().find((row) => row.isOpen);
  }

  // Those that are shown after the current one, and then those before it.
  following() {
    const at = this.shown.findIndex((row) => MarkingQueue.keyOf(row) === this.current);
    return [...this.shown.slice(at + 1), ...this.shown.slice(0, Math.max(at, 0))];
  }
}

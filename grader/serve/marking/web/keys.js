// The marking page's keyboard. An element with `data-key` is pressed or focused by that key.
/* exported MarkingKeys */
"use strict";

class MarkingKeys {
  /**
   * @param {MarkingQueue} queue
   * @param {MarkingAnswer} answer
   * @param {(pick: () => AnswerId | undefined) => void} move
   */
  constructor(queue, answer, move) {
    this.queue = queue;
    this.answer = answer;
    this.move = move;
    this.holds = 0;
    /** @type {string[]} */
    this.typedAhead = [];
    document.addEventListener("keydown", (event) => this.onKey(event));
  }

  static fieldInUse() {
    return /** @type {HTMLInputElement | null} */ (
      document.querySelector("input:not([type=checkbox]):focus, textarea:focus, select:focus"));
  }

  // While the page waits for the server, what is typed is kept for the page that is coming.
  hold() {
    ++this.holds;
  }

  isHeld() {
    return this.holds > 0;
  }

  /** @param {boolean} wentWell */
  release(wentWell) {
    --this.holds;
    this.typedAhead = wentWell ? this.typedAhead : [];
    while (!this.isHeld() && this.typedAhead.length > 0) {
      const key = this.typedAhead.shift() ?? "";
      const field = MarkingKeys.fieldInUse();
      if (!field) {
        this.press(key);
      } else if (key === "Enter" && !field.matches(".editor *")) {
        this.enter(field);
      } else {
        const text = key === "Enter" ? "\n" : key;
        field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
        field.dispatchEvent(new Event("input", {bubbles: true}));
      }
    }
  }

  /** @param {HTMLInputElement} field */
  enter(field) {
    if (field === this.queue.search) {
      field.blur();
      this.move(() => this.queue.shown[0]);
    } else {
      field.form?.requestSubmit();
    }
  }

  // Returns whether the key does anything.
  /** @param {string} key */
  press(key) {
    const pick = {
      j: () => this.queue.neighbour(1),
      k: () => this.queue.neighbour(-1),
      n: () => this.queue.nextOpen(),
    }[key];
    const selector = `[data-key="${CSS.escape(key)}"]`;
    const target = this.answer.one(".outcome " + selector) ?? document.querySelector(selector);
    if (pick) {
      this.move(pick);
    } else if (target?.matches("input:not([type=checkbox]), textarea")) {
      target.focus();
      target.select();
    } else if (target) {
      target.click();
    } else if (/^[0-9]$/.test(key)) {
      this.answer.fillRubric(1, key);
    }
    return Boolean(pick ?? target);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const field = MarkingKeys.fieldInUse();
    const {key} = event;
    const hasControl = event.ctrlKey || event.metaKey;
    if (document.querySelector("dialog[open]") || event.isComposing) {
      return;
    }
    if (key === "Escape" && field) {
      field.blur();
    } else if (key === "Escape") {
      this.queue.clearSearch();
      this.answer.closeExtras();
      this.answer.closeOthers();
    } else if (key === "Enter" && field?.matches("#search, textarea")) {
      if (hasControl || !(field.matches(".editor *") || event.shiftKey)) {
        event.preventDefault();
        this.enter(field);
      }
    } else if (field || hasControl || event.altKey || (event.repeat && !"jk".includes(key))) {
      return;
    } else if (this.isHeld() && (key.length === 1 || key === "Enter")) {
      event.preventDefault();
      this.typedAhead.push(...event.repeat ? [] : [key]);
    } else if (key.length === 1 && this.press(key)) {
      event.preventDefault();
    }
  }
}

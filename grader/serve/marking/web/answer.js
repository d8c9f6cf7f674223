// The answer that is open. The server writes its markup; this keeps what is being typed in it.
/* exported MarkingAnswer */
"use strict";

class MarkingAnswer {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.key = "";
    this.seen = "";
    /** @type {Map<string, string>} */
    this.parts = new Map();
    root.addEventListener("input", (event) => this.onInput(event.target));
    root.addEventListener("click", (event) => this.onClick(event.target));
    root.addEventListener("toggle", () => this.count(), true);
    root.addEventListener("keydown", (event) => this.onArrow(event));
  }

  /** @param {string} selector */
  all(selector) {
    return /** @type {HTMLInputElement[]} */ ([...this.root.querySelectorAll(selector)]);
  }

  /** @param {string} selector */
  one(selector) {
    return this.all(selector)[0];
  }

  /** @param {Element} part */
  isInUse(part) {
    return part.matches("[data-typed-in]") ||
      part.querySelector(".others[open], .editor:not([hidden]), input:focus, textarea:focus") !==
        null;
  }

  // Returns whether somebody else has changed it. Until the marker has seen that, with nothing half
  // typed, the server is left to refuse what they send.
  /**
   * @param {string} key
   * @param {string} html
   * @param {boolean} isExpected
   */
  show(key, html, isExpected) {
    const fresh = Object.assign(document.createElement("div"), {innerHTML: html});
    const seen = fresh.firstElementChild?.getAttribute("data-seen") ?? "";
    const isNew = key !== this.key;
    const hasChanged = !isNew && !isExpected && seen !== this.seen;
    if (isNew || isExpected || !this.all("[data-part]").some((part) => this.isInUse(part))) {
      this.seen = seen;
    }
    if (!isNew) {
      this.updateOthers(fresh);
    }
    const places = this.all(".listing ol").map((list) => list.scrollTop);
    for (const part of fresh.querySelectorAll("[data-part]")) {
      const name = part.getAttribute("data-part") ?? "";
      const old = this.one(`[data-part=${name}]`);
      if (isNew || (this.parts.get(name) !== part.innerHTML && !this.isInUse(old))) {
        this.parts.set(name, part.innerHTML);
        if (!isNew) {
          old.replaceWith(part);
        }
      }
    }
    if (isNew) {
      this.key = key;
      this.root.replaceChildren(...fresh.children);
    }
    this.all(".listing ol").forEach((list, index) => {
      const blamed = /** @type {HTMLElement | null} */ (list.querySelector(".likeliest"));
      list.scrollTop = isNew ? (blamed?.offsetTop ?? 0) - list.clientHeight / 3 : places[index];
    });
    this.dress();
    return hasChanged;
  }

  // An open list gains nobody unseen, but shows each repair as it is found, and unticks whoever
  // turns out to need another.
  /** @param {HTMLElement} fresh */
  updateOthers(fresh) {
    for (const box of this.all(".others[open] input:not([data-differs])")) {
      const why = fresh.querySelector(`[name="${CSS.escape(box.name)}"] ~ small`);
      if (why) {
        box.parentElement?.querySelector("small")?.replaceWith(why.cloneNode(true));
      } else {
        box.checked = false;
        box.toggleAttribute("data-differs");
      }
    }
  }

  // Fills in what the server leaves to the page.
  dress() {
    const problem = new URLSearchParams(this.key).get("problem");
    for (const cost of this.all("[data-part]:not([data-typed-in]) [name=cost]:not(:focus)")) {
      cost.value = sessionStorage.getItem(`cost ${problem}`) ?? cost.value;
    }
    const blamed = this.one(".likeliest");
    if (!this.isInUse(this.one("[data-part=comment]")) && blamed) {
      this.pickLine(blamed);
    }
    this.offerComments();
    this.count();
  }

  // The form has been saved, so its part may be written afresh.
  /** @param {HTMLFormElement} form */
  release(form) {
    const cost = /** @type {HTMLInputElement | null} */ (form.querySelector("[name=cost]"));
    if (cost) {
      sessionStorage.setItem(`cost ${new URLSearchParams(this.key).get("problem")}`, cost.value);
    }
    if (form.closest(".outcome")) {
      this.closeExtras();
    }
    this.forget(form);
    this.closeOthers();
  }

  /** @param {Element | undefined} inside */
  forget(inside) {
    const part = inside?.closest("[data-part]");
    part?.removeAttribute("data-typed-in");
    this.parts.delete(part?.getAttribute("data-part") ?? "");
  }

  // After a refusal, so that what somebody else gave is seen before it can be replaced.
  dropStaleFields() {
    this.all(".scoring, .rubric").forEach((form) => this.forget(form));
    this.all("[name=replaces]").forEach((field) => field.value = "");
    this.closeOthers();
  }

  closeOthers() {
    this.one(".others")?.removeAttribute("open");
    this.forget(this.one(".others"));
  }

  closeExtras() {
    this.one(".outcome")?.replaceChildren();
    this.one(".editor")?.setAttribute("hidden", "");
  }

  // The fields of the students who are marked together with this one.
  others() {
    return this.all(".others[open] input:checked");
  }

  count() {
    const many = this.others().length;
    const buttons = "[data-for-many] button:not([type=button], [value=clear])";
    for (const button of this.all(buttons)) {
      if (many > 0) {
        button.dataset.many = String(many + 1);
      } else {
        delete button.dataset.many;
      }
    }
    for (const cost of this.all("[name=cost]")) {
      const score = Math.max(0, Number(cost.dataset.earns) - Number(cost.value.replace(",", ".")));
      cost.form?.querySelector("output")?.replaceChildren(
        isNaN(score) ? "?" : score.toLocaleString(document.documentElement.lang));
    }
  }

  // Earlier comments that hold the words typed so far.
  offerComments() {
    const words = this.one(".commenting [name=text]").value.toLowerCase().split(/\s+/);
    let room = 5;
    for (const button of this.all(".commenting .earlier")) {
      const text = (button.dataset.text ?? "").toLowerCase();
      button.hidden = !words.every((word) => text.includes(word)) || room-- <= 0;
    }
  }

  /** @param {HTMLElement | null} line */
  pickLine(line) {
    this.one(".picked")?.classList.remove("picked");
    line?.classList.add("picked");
    this.one(".commenting [name=line]").value = line?.dataset.line ?? "";
    this.one(".commenting [name=file]").value =
      (line?.closest(".listing") ?? this.one(".listing"))?.getAttribute("data-file") ?? "";
  }

  // Gives these points, or full ones, to the first `count` items of the rubric that have none.
  /**
   * @param {number} count
   * @param {string} [points]
   */
  fillRubric(count, points) {
    const items = this.all(".rubric [data-most][value='']").slice(0, count);
    items.forEach((item) => item.value = points ?? item.dataset.most ?? "");
    items[0]?.form?.requestSubmit();
  }

  openEditor() {
    this.one(".editor").hidden = false;
    const line = this.one(".picked");
    const name = "source:" + line?.closest(".listing")?.getAttribute("data-file");
    const areas = this.all(".editor textarea");
    const area = areas.find((one) => one.name === name) ?? areas[0];
    if (area?.closest("[data-typed-in]") === null) {
      const lines = area.value.split("\n");
      const number = Number(line?.dataset.line ?? 1);
      const end = lines.slice(0, number).join("\n").length;
      area.setSelectionRange(end, end);
      area.focus();
      area.scrollTop = area.scrollHeight * number / lines.length - area.clientHeight / 2;
    }
    area?.focus();
  }

  /** @param {EventTarget | null} target */
  onInput(target) {
    const field = /** @type {HTMLInputElement} */ (target);
    field.closest("[data-part]")?.setAttribute("data-typed-in", "");
    if (field.matches(".commenting [name=line], .commenting [name=file]")) {
      const file = this.one(".commenting [name=file]").value;
      const number = this.one(".commenting [name=line]").value;
      const listing = this.all(".listing").find((one) => one.dataset.file === file);
      const line = listing?.querySelectorAll("li")[Number(number) - 1];
      this.one(".picked")?.classList.remove("picked");
      line?.classList.add("picked");
      line?.scrollIntoView({block: "nearest"});
    }
    // What was run is no longer what is in the editor.
    if (field.closest(".editor")) {
      this.one(".trial .terms")?.remove();
    }
    this.offerComments();
    this.count();
  }

  /** @param {EventTarget | null} target */
  onClick(target) {
    const clicked = /** @type {HTMLElement} */ (target);
    const earlier = /** @type {HTMLButtonElement | null} */ (clicked.closest(".earlier"));
    const remark = /** @type {HTMLElement | null} */ (clicked.closest(".remark"));
    const line = clicked.closest("li");
    const text = this.one(".commenting [name=text]");
    if (earlier) {
      for (const [name, value] of Object.entries(earlier.dataset)) {
        const field = /** @type {HTMLInputElement} */ (earlier.form?.elements.namedItem(name));
        field.value = value ?? "";
        field.focus();
        this.onInput(field);
      }
    } else if (remark || (line?.dataset.line && getSelection()?.isCollapsed)) {
      const replaces = this.one(".commenting [name=replaces]");
      this.pickLine(line);
      if (remark || replaces.value) {
        text.value = clicked.matches(".text") ? clicked.textContent ?? "" : "";
      }
      replaces.value = remark?.dataset.index ?? "";
      text.focus();
      this.onInput(text);
      if (clicked.matches(".remove")) {
        this.closeOthers();
        text.form?.requestSubmit();
      }
    } else if (clicked.closest(".edit")) {
      this.openEditor();
    }
  }

  // Down and up go through the earlier comments that are on offer.
  /** @param {KeyboardEvent} event */
  onArrow(event) {
    const stops = this.all(".commenting textarea, .commenting .earlier:not([hidden])");
    const at = stops.findIndex((stop) => stop === event.target);
    const step = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
    if (at >= 0 && step !== 0 && stops[at + step] && !stops[0].value.includes("\n")) {
      event.preventDefault();
      stops[at + step].focus();
    }
  }
}

// Plays back a run that replay.cpp recorded. It looks up no rule: the frames say it all.
"use strict";
/**
 * @typedef {[state: string, line: number, written: string, move: number]} Action Line 0 is a halt.
 * @typedef {object} Part Consecutive steps of the run.
 * @property {number} step The number of the first.
 * @property {number} head
 * @property {number} first The position at which `tape` starts.
 * @property {string} tape
 * @property {number[]} frames For each step, the action that comes next.
 * @typedef {{actions: Action[], parts: Part[]}} Trace
 */
document.querySelectorAll(".replay").forEach((replay) => {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (replay.querySelector(selector));
  const trace = /** @type {Trace} */ (JSON.parse(`${part(".trace").textContent}`));
  const slider = /** @type {HTMLInputElement} */ (part("input"));
  const speed = /** @type {HTMLSelectElement} */ (part("select"));
  const source = /** @type {HTMLElement} */ (replay.nextElementSibling).querySelector("ol");
  const frames = trace.parts.flatMap((of) => of.frames.map((_, offset) => ({ of, offset })));
  const last = frames.length - 1;
  let current = 0;
  let timer = 0;
  let leftmost = Infinity;

  /**
   * @param {Map<number, string>} cells
   * @param {number} head
   */
  const drawTape = (cells, head) => {
    // The tape stands still until the head nears an edge, which is easier to follow.
    const width = Math.max(7, Math.min(60, Math.floor(part(".tape").clientWidth / 29.2)));
    if (leftmost === Infinity) {
      leftmost = -Math.max(2, Math.floor((width - cells.size) / 2));
    }
    leftmost = Math.max(Math.min(leftmost, head - 2), head + 3 - width);
    const boxes = Array.from({ length: width }, (_, index) => {
      const box = document.createElement("span");
      box.textContent = (cells.get(leftmost + index) || "").trim();
      box.classList.toggle("head", leftmost + index === head);
      return box;
    });
    part(".tape").replaceChildren(...boxes);
  };

  /** @param {number} line */
  const markLine = (line) => {
    if (!source) {
      return;
    }
    source.querySelectorAll(".active").forEach((item) => item.classList.remove("active"));
    const item = /** @type {HTMLElement | undefined} */ (source.children[line - 1]);
    if (item) {
      item.classList.add("active");
      const fromTop = item.offsetTop - source.scrollTop;
      if (fromTop < 0 || fromTop + item.offsetHeight > source.clientHeight) {
        source.scrollTop = item.offsetTop - source.clientHeight / 2;
      }
    }
  };

  /** @param {number} index */
  const show = (index) => {
    current = Math.max(0, Math.min(last, index));
    const { of, offset } = frames[current];
    const cells = new Map([...of.tape].map((symbol, at) => [of.first + at, symbol]));
    let head = of.head;
    for (const action of of.frames.slice(0, offset)) {
      const [, , written, move] = trace.actions[action];
      cells.set(head, written);
      head += move;
    }
    const [state, line] = trace.actions[of.frames[offset]];
    slider.value = String(current);
    part(".step").textContent = String(of.step + offset);
    part(".state").textContent = state;
    part(".position").textContent = String(head);
    part(".line").textContent = String(line);
    part(".running").hidden = line === 0;
    part(".halted").hidden = line !== 0;
    part(".unfinished").hidden = line === 0 || current < last;
    part(".skipping").hidden = of === trace.parts[0] || line === 0;
    drawTape(cells, head);
    markLine(line);
  };

  const pause = () => {
    clearTimeout(timer);
    timer = 0;
    part(".play").textContent = `${part(".play").dataset.play}`;
  };

  /** @param {number} index */
  const playFrom = (index) => {
    show(index);
    part(".play").textContent = `${part(".play").dataset.pause}`;
    timer = setTimeout(() => playFrom(current + 1), 300 / Number(speed.value));
    if (current === last) {
      pause();
    }
  };

  /** @param {number} index */
  const goTo = (index) => {
    pause();
    show(index);
  };

  slider.max = String(last);
  slider.oninput = () => goTo(Number(slider.value));
  part(".first").onclick = () => goTo(0);
  part(".back").onclick = () => goTo(current - 1);
  part(".next").onclick = () => goTo(current + 1);
  part(".last").onclick = () => goTo(last);
  part(".play").onclick = () => (timer ? pause() : playFrom(current === last ? 0 : current + 1));
  /** @type {HTMLElement} */ (replay).onkeydown = (event) => {
    const button = { ArrowLeft: ".back", ArrowRight: ".next", " ": ".play" }[event.key];
    if (button && event.target === replay) {
      event.preventDefault();
      part(button).click();
    }
  };
  addEventListener("resize", () => show(current));
  goTo(0);
});

// Comforts only: every page of the hand-in works without them.
"use strict";

document.querySelectorAll("form.hand-in").forEach((element) => {
  const form = /** @type {HTMLFormElement} */ (element);
  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const send = /** @type {HTMLButtonElement} */ (form.querySelector("button.main"));
  const counter = form.querySelector("output");

  const update = () => {
    for (const part of form.querySelectorAll("[data-problems]")) {
      const problems = `${part.getAttribute("data-problems")}`.split("/");
      part.toggleAttribute("hidden", !problems.includes(field("problem").value));
    }
    const chooser = field("file");
    const bytes = new Blob([field("source").value, ...(chooser.files || [])]).size;
    const isTooLarge = bytes > Number(chooser.dataset.limit);
    chooser.setCustomValidity(isTooLarge ? `${chooser.dataset.refusal}` : "");
    if (counter) {
      counter.textContent = `${counter.dataset.label}: ${bytes}.`;
    }
  };
  update();
  form.addEventListener("input", () => {
    form.dataset.touched = "yes";
    update();
  });
  form.addEventListener("reset", () => setTimeout(update));
  // Sent twice, a first hand-in would make two students.
  form.addEventListener("submit", () => {
    send.disabled = true;
    setTimeout(() => (send.disabled = false), 5000);
  });
  window.addEventListener("pageshow", () => (send.disabled = false));
});

document.querySelectorAll("#private").forEach((box) => {
  // So that a reload or a bookmark asks for the private link, and sends nothing again.
  history.replaceState(null, "", box.getAttribute("data-address") + location.hash);

  const progress = box.getAttribute("data-progress");
  /**
   * @param {string} address
   * @param {number} pause In milliseconds.
   */
  const awaitFeedback = async (address, pause) => {
    const reply = await fetch(address).then((response) => response.text(), String);
    if (reply !== "done") {
      setTimeout(awaitFeedback, pause, address, Math.min(pause * 1.3, 10000));
    } else if (!document.querySelector("form[data-touched]")) {
      location.reload();
    }
  };
  if (progress) {
    setTimeout(awaitFeedback, 1000, progress, 1000);
  }
});

// The ranking is under nobody's private link, so only the browser knows the way back to it.
document.querySelector("[data-back]")?.addEventListener("click", (click) => {
  if (history.length > 1) {
    click.preventDefault();
    history.back();
  }
});

// A marked line brings its match to the same height on the other side.
"use strict";

/** @param {Element} line */
const showMatchOf = (line) => {
  const sides = line.closest(".sides");
  const listings = sides ? [...sides.querySelectorAll(".listing")] : [];
  const other = listings.find((one) => !one.contains(line));
  const match = other && other.querySelector(`[data-line="${line.getAttribute("data-to")}"]`);
  if (sides && other && match) {
    sides.querySelectorAll(".chosen").forEach((one) => one.classList.remove("chosen"));
    line.classList.add("chosen");
    match.classList.add("chosen");
    other.scrollTop += match.getBoundingClientRect().top - line.getBoundingClientRect().top;
  }
};

document.addEventListener("click", (event) => {
  const line = /** @type {Element} */ (event.target).closest("[data-to]");
  if (line) {
    showMatchOf(line);
  }
});

// A pair opens at its first rare match.
document.querySelectorAll(".pair").forEach((pair) => {
  const start = () => {
    const listing = pair.querySelector(".listing");
    const mark = listing && listing.querySelector("[data-to] mark");
    const line = mark && mark.parentElement;
    if (listing && line) {
      listing.scrollTop = line.offsetTop - listing.clientHeight / 8;
      showMatchOf(line);
    }
  };
  pair.addEventListener("toggle", start, { once: true });
});

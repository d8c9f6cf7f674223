// A long listing scrolls by itself, so it starts at the line that is marked.
"use strict";

document.querySelectorAll(".source").forEach((source) => {
  const line = /** @type {HTMLElement | null} */ (
    source.querySelector("li[id]") || source.querySelector(".blamed, .comment")
  );
  if (line) {
    source.scrollTop = line.offsetTop - source.clientHeight / 2;
  }
});

// "Hide names", for a page on a projector. The style takes away what is marked as someone's; this
// blots names out of what students' programs printed, and remembers the choice.
"use strict";
/* global plainSpelling */
{
  const key = "grader-hide-names";
  const root = document.documentElement;
  // `MarioRossi_2.java` is Mario, Rossi, 2 and java.
  const wordPattern = /\p{Lu}?[\p{Ll}\p{M}]+|[\p{Lu}\p{M}]+(?!\p{Ll})|\p{L}+|\d+/gu;
  const studentsText = "#mistakes :is(article > div > :not(dl), dd, .place)";
  /** @type {Map<Text, string>} */
  const originals = new Map();

  /** @param {boolean} [choice] */
  const remembered = (choice) => {
    try {
      if (choice !== undefined) {
        localStorage.setItem(key, String(choice));
      }
      return localStorage.getItem(key) === "true";
    } catch (_) {
      // A browser may refuse all storage.
      return choice === undefined ? root.matches(".anonymous") : choice;
    }
  };

  /** @param {string} names */
  const recogniserOf = (names) => {
    const parts = (names.match(wordPattern) || []).map(plainSpelling);
    const words = new Set(parts.flatMap((part, i) => [part, part + (parts[i + 1] || "")]));
    // A long one is also found inside a word, as in `mrossi`.
    const long = [...new Set(parts)].filter((word) => word.length >= 5);
    return (/** @type {string} */ word) => {
      const plain = plainSpelling(word);
      // Short ones are ordinary words and numbers too, unless they have a capital.
      const shortest = /^\d/.test(word) ? 4 : /^\p{Ll}/u.test(word) ? 3 : 2;
      const isKnown = words.has(plain) || long.some((one) => plain.includes(one));
      return isKnown && plain.length >= shortest;
    };
  };

  /**
   * @param {Element} element
   * @param {(word: string) => boolean} isName
   */
  const blotOut = (element, isName) => {
    // Taken as a whole, since the mark of a difference may start in the middle of a name.
    let rest = `${element.textContent}`.replace(wordPattern, (word, at, text) => {
      const isAfterEscape = text[at - 1] === "\\" && isName(word.slice(1));
      return isAfterEscape || isName(word) ? "•".repeat(word.length) : word;
    });
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = /** @type {Text} */ (walker.currentNode);
      originals.set(node, originals.get(node) || node.data);
      node.data = rest.slice(0, node.length);
      rest = rest.slice(node.length);
    }
  };

  const apply = () => {
    const box = /** @type {HTMLInputElement} */ (document.getElementById("anonymous"));
    box.checked = root.classList.toggle("anonymous", remembered());
    originals.forEach((text, node) => (node.data = text));
    originals.clear();
    if (box.checked) {
      const isName = recogniserOf(`${box.dataset.names}`);
      document.querySelectorAll(studentsText).forEach((one) => blotOut(one, isName));
    }
    // Firefox keeps a store for each file, so the links between pages carry the choice too.
    document.querySelectorAll("a[data-teachers]").forEach((link) => {
      /** @type {HTMLAnchorElement} */ (link).search = box.checked ? key : "";
    });
    root.classList.add("blotted");
    dispatchEvent(new Event("names"));
  };

  const isAsked = location.search === `?${key}`;
  root.classList.toggle("anonymous", remembered(isAsked || undefined));
  if (isAsked) {
    history.replaceState(history.state, "", location.pathname + location.hash);
  }
  addEventListener("DOMContentLoaded", () => {
    const box = /** @type {HTMLInputElement} */ (document.getElementById("anonymous"));
    /** @type {HTMLElement} */ (box.parentElement).hidden = false;
    box.addEventListener("change", () => {
      root.classList.toggle("anonymous", remembered(box.checked));
      apply();
    });
    apply();
  });
  // Back may bring a page that was left before the choice was made.
  addEventListener("pageshow", (event) => event.persisted && apply());
}

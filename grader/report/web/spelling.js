// A name as someone would type it who lacks its letters: no case, accents or punctuation.
"use strict";
/* exported plainSpelling */

const plainSpelling = (() => {
  // Those that Unicode does not take apart into a letter and an accent.
  /** @type {Record<string, string>} */
  const letters = {
    æ: "ae", ð: "d", đ: "d", ħ: "h", ı: "i", ł: "l", ŋ: "n", ø: "o",
    œ: "oe", ß: "ss", ŧ: "t", þ: "th", ə: "e", ς: "σ",
  };
  return (/** @type {string} */ text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\s]|[ʹ-ʿ]/gu, "")
      .replace(/[^ -~]/g, (letter) => letters[letter] || letter);
})();

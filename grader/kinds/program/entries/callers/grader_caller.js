// Calls a student's function with the rolls: see ../callers.hpp.
/* eslint-env node */
/* global globalThis */
"use strict";

const fs = require("fs");
const vm = require("vm");

const mark = "\x1e";

/** @param {string} name */
function valueOf(name) {
  try {
    return vm.runInThisContext(name);
  } catch (notAName) {
    return undefined;
  }
}

/**
 * Nothing if it is no script, as one with `import` or `export` is not.
 * @param {string} source
 * @param {string} filename
 */
function scriptOf(source, filename) {
  // `function (rolls) {…}` is no statement.
  for (const text of [source, `(${source.replace(/;\s*$/, "")}\n)`]) {
    try {
      return new vm.Script(text, {filename});
    } catch (notAScript) {
      continue;
    }
  }
  return undefined;
}

/**
 * Its exports, and what its words have come to mean.
 * @param {string} source
 * @param {string} path
 * @param {string[]} words
 */
async function valuesInModule(source, path, words) {
  const text = `${source}\n;export function graderValueOf() {
    try { return eval(arguments[0]); } catch {} }\n//# sourceURL=${encodeURI(path)}`;
  const {graderValueOf, ...exported} =
      await import(`data:text/javascript,${encodeURIComponent(text)}`);
  return [...Object.values(exported), ...words.map((word) => graderValueOf(word))];
}

/**
 * Those that the source gives to an object or a class.
 * @param {any} owner
 * @param {string} source
 * @returns {Function[]}
 */
function methodsOf(owner, source) {
  /** @type {(holder: any) => Function[]} */
  const within = (holder) => Object.entries(Object.getOwnPropertyDescriptors(Object(holder)))
      .filter(([name, {value}]) => name !== "constructor" && typeof value === "function" &&
                                   source.includes(String(value)))
      .map(([, {value}]) => value);
  const ofObjects = typeof owner === "function" ? within(owner.prototype) : [];
  return [...within(owner).map((method) => method.bind(owner)),
          ...ofObjects.map(
              (method) => (/** @type {unknown} */ list) => method.call(new owner(), list))];
}

/**
 * Its last expression, its exports, what its words have come to mean, the latest first, and then
 * the methods of all those.
 * @param {string} path
 * @returns {Promise<Function[]>}
 */
async function functionsIn(path) {
  const source = fs.readFileSync(path, "utf8");
  const own = {exports: {}};
  Object.assign(globalThis, {require, module: own, exports: own.exports});
  const words = [...new Set(source.match(/[\p{L}_$][\p{L}\d_$]*/gu))].reverse();
  const known = new Set(words.map(valueOf));
  const script = scriptOf(source, path);
  const values = script ? [script.runInThisContext(), own.exports, ...Object.values(own.exports),
                           ...words.map(valueOf)]
                        : await valuesInModule(source, path, words);
  const made = [...new Set(values)].filter((value) => !known.has(value));
  return [...made.filter((value) => typeof value === "function"),
          ...made.flatMap((value) => methodsOf(value, source))];
}

/**
 * @param {any} value
 * @returns {string}
 */
function written(value) {
  if (value === undefined || value === null) {
    return "";
  }
  return typeof value === "object" && value[Symbol.iterator] ? [...value].map(written).join(" ")
                                                             : String(value);
}

/** @type {(answer: Function) => Function} */
const spread = (answer) => (/** @type {unknown[]} */ all) => answer(...all);

const [request, text, file] = fs.readFileSync(0, "utf8").split("\n");
const [index, shape] = request.split(" ");
const strings = text.split(" ");
const lists = strings.map((roll) => [...roll].map(Number));
/** @type {Record<string, any>} */
const shapes = {ints: strings.map(Number), strings, lists, text};
const rolls = shapes[shape];

functionsIn(`${__dirname}/${file}`).then((functions) => {
  const calls = functions.flatMap(
      (answer) => answer.length > 0 ? [answer] : [answer, spread(answer)]);
  if (calls[Number(index)]) {
    process.stdout.write(mark);
    const returned = written(calls[Number(index)](rolls));
    process.stdout.write(mark + returned + mark + written(rolls));
  }
});

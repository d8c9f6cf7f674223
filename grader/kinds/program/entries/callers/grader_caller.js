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
 * @param {string} source
 * @param {string} filename
 */
function scriptOf(source, filename) {
  try {
    return new vm.Script(source, {filename});
  } catch (notAStatement) {  // As `function (rolls) {…}` is not.
    return new vm.Script(`(${source.replace(/;\s*$/, "")}\n)`, {filename});
  }
}

/**
 * Its last expression, its exports, and what its words have come to mean, the latest first.
 * @param {string} path
 * @returns {Function[]}
 */
function functionsIn(path) {
  const source = fs.readFileSync(path, "utf8");
  const own = {exports: {}};
  Object.assign(globalThis, {require, module: own, exports: own.exports});
  const words = [...new Set(source.match(/[\p{L}_$][\p{L}\d_$]*/gu))].reverse();
  const known = new Set(words.map(valueOf));
  const last = scriptOf(source, path).runInThisContext();
  const values = [last, own.exports, ...Object.values(own.exports), ...words.map(valueOf)];
  return [...new Set(values)].filter((value) => typeof value === "function" && !known.has(value));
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

const calls = functionsIn(`${__dirname}/${file}`).flatMap(
    (answer) => answer.length > 0 ? [answer] : [answer, spread(answer)]);
if (calls[Number(index)]) {
  process.stdout.write(mark);
  const returned = written(calls[Number(index)](rolls));
  process.stdout.write(mark + returned + mark + written(rolls));
}

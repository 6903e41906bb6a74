// Finds what a solver needs of a file that stopped before its end.
"use strict";

const NAME = /(?<![\w$.])[A-Za-z_$][\w$]*/g;

/** @param {string} text @param {RegExp} pattern @returns {string[]} the names in its first group */
const namesAt = (text, pattern) =>
  [...text.matchAll(pattern)].flatMap((found) => found[1].match(NAME) ?? []);

/** @param {string} text */
const declaredIn = (text) => [
  ...new Set(namesAt(text, /\b(?:class|function|var|let|const)\s+([\w$]+|[[{][^=]*?[\]}])/g)),
];

/** @param {string} text a function @returns {string[]} what it reads, and does not set itself */
function freeNamesIn(text) {
  const own = new Set([
    ...declaredIn(text),
    ...namesAt(text, /(?<!\b(?:if|for|while|switch)\s*)\(([^()]*)\)\s*(?:\{|=>)/g),
    ...namesAt(text, /(?<![\w$.])([\w$]+)\s*=(?!=)/g),
  ]);
  return (text.match(NAME) ?? []).filter((name) => !own.has(name));
}

/**
 * @param {string} solver its text
 * @param {string} code that of the whole file
 * @param {(name: string) => unknown} look gives a variable of the file's top level
 * @returns {string | undefined} a variable that has no value yet, or that the top level fills
 */
function unsetNameIn(solver, code, look) {
  const declared = new Set(declaredIn(code));
  const filled = new Set(namesAt(code, /^(?:for\b.*\)\s*)?([\w$]+)(?:[.[]|\s*=)/gm));
  const needed = new Set(freeNamesIn(solver));
  for (const name of needed) {
    if (!declared.has(name)) continue;
    try {
      const value = look(name);
      if (typeof value === "function") for (const more of freeNamesIn(`${value}`)) needed.add(more);
      else if (value === undefined || filled.has(name)) return name;
    } catch (error) {
      if (/before initialization/.test(String(error))) return name;
    }
  }
}

module.exports = { declaredIn, unsetNameIn };

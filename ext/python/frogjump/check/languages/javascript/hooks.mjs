// Hands Node's own loader the solution's text, with the line that driver.cjs has put in front.
let solution = { url: "", source: "" };

/** @param {typeof solution} data */
export function initialize(data) {
  solution = data;
}

/** @type {import("node:module").LoadHook} */
export function load(url, context, next) {
  if (url !== solution.url) return next(url, context);
  return { format: "module", source: solution.source, shortCircuit: true };
}

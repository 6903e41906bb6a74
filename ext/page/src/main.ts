// Starts the page, and switches between its tabs.

import { Marking } from "./class/marking";
import { startSheets } from "./class/sheets";
import { byId } from "./dom";
import { Kept } from "./kept";
import { startPlay } from "./play/play";
import { Printer } from "./print/printer";
import { startConsole } from "./sql/console";

const TABS = ["play", "sql"];
const keptTab = new Kept<string>("which tab is open");
let hasConsole = false;

function select(chosen: string): void {
  keptTab.write(chosen);
  for (const name of TABS) {
    byId(name).hidden = name !== chosen;
    byId(`${name}-tab`).setAttribute("aria-selected", String(name === chosen));
  }
  if (chosen !== "sql" || hasConsole) return;
  hasConsole = true;
  startConsole();
}

TABS.forEach((name, index) => {
  const tab = byId(`${name}-tab`);
  tab.addEventListener("click", () => select(name));
  tab.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    select(TABS[1 - index]);
    byId(`${TABS[1 - index]}-tab`).focus();
  });
});

// The notice is in the page itself, as a mail preview may drop scripts and <noscript> alike.
if (typeof WebAssembly === "object") {
  byId("no-scripts").remove();
  byId("app").hidden = false;
  const printer = new Printer();
  startSheets(new Marking(), printer);
  void startPlay(printer).then(() => performance.mark("ready"));
  // A link to a puzzle opens the game, whichever tab was open before.
  addEventListener("popstate", () => select("play"));
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  select(visit?.type === "reload" ? (keptTab.read() ?? "play") : "play");
}

// A query's result as a table.

import type { Table, Value } from "../database/protocol";
import { counted, element } from "../dom";

const MAX_CHARACTERS = 5000;

/** An image runs no script and loads nothing, whatever the cell holds. */
function picture(svg: string): HTMLElement {
  const image = element("img", "picture");
  image.alt = /<title>([^<]*)</.exec(svg)?.[1] ?? "A picture";
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  image.onerror = () => image.replaceWith(svg.slice(0, MAX_CHARACTERS));
  return image;
}

function cell({ type, text, fullSize }: Value): HTMLElement {
  if (type === "null") return element("td", type, "NULL");
  if (type === "text" && !fullSize && text.startsWith("<svg"))
    return element("td", "", picture(text));

  const shown =
    type === "blob" ? `x'${text}'` : text.slice(0, MAX_CHARACTERS).replaceAll("\0", "␀");
  const made = element("td", text.includes("\n") ? "lines" : type, shown);
  if (fullSize || text.length > MAX_CHARACTERS) {
    const size = fullSize ?? new Blob([text]).size;
    made.append(element("small", "", ` … cut; ${size.toLocaleString("en")} bytes in all`));
  }
  return made;
}

export function describe({ rows, isCut }: Table): string {
  const count = counted(rows.length, "row");
  return isCut ? `Cut after the first ${count}.` : `${count}.`;
}

export function render(table: Table): HTMLElement {
  const head = element("tr", "", ...table.columns.map((name) => element("th", "", name)));
  const body = table.rows.map((row) => {
    const cells = row.map(cell);
    // On a phone, a row with a picture is stacked, and each cell shows its column's name.
    for (const [column, made] of cells.entries()) made.dataset.column = table.columns[column];
    return element("tr", "", ...cells);
  });
  const frame = element(
    "div",
    "result",
    element(
      "table",
      "",
      element("caption", "", describe(table)),
      element("thead", "", head),
      element("tbody", "", ...body),
    ),
  );
  frame.classList.toggle("has-pictures", frame.querySelector(".picture, .lines") !== null);
  frame.tabIndex = 0; // so that a keyboard can scroll it
  frame.setAttribute("role", "group");
  frame.setAttribute("aria-label", "Result");
  return frame;
}

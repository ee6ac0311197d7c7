// Searching and sorting a page's table. Without this script the table is whole, in the order of its ranks.
"use strict";

const table = document.querySelector("table");
const body = table.tBodies[0];
const headers = [...table.tHead.rows[0].cells];
const rows = [...body.rows];
const box = document.querySelector("input[type=search]");

function plain(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "").toLowerCase();
}

function isText(cell) {
  return cell.matches(".name, .text");
}

const searched = rows.map((row) => ({
  row,
  number: row.querySelector(".number")?.textContent,
  text: plain([row.dataset.words, ...[...row.cells].filter(isText).map((cell) => cell.textContent)].join(" ")),
}));

// A number finds its competitor alone. Words may come in any order.
function search() {
  const query = plain(box.value).trim();
  const numbered = searched.filter((each) => each.number === query);
  const words = query.split(/\s+/);
  const found = new Set(numbered.length ? numbered : searched.filter((each) => words.every((word) => each.text.includes(word))));
  for (const each of searched) each.row.hidden = !found.has(each);
  document.getElementById("nobody").hidden = found.size > 0;
}

// Null for a cell with no figure, such as that of a round sat out. The decimal sign may be a comma.
function valueOf(cell) {
  if (isText(cell)) return cell.textContent || null;
  const figure = cell.textContent.match(/-?\d+(?:[.,]\d+)?/);
  return figure && Number(figure[0].replace(",", "."));
}

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

// The first click puts names in alphabetical order, and ranks and scores with the best on top.
function sortBy(header) {
  const before = header.getAttribute("aria-sort");
  const ascending = before ? before === "descending" : isText(header) || header.matches(".rank, .number");
  const compare = isText(header) ? collator.compare : (one, other) => one - other;
  const valued = rows.map((row) => [valueOf(row.cells[header.cellIndex]), row]);
  valued.sort(([one], [other]) =>
    one === null || other === null ? (one === null) - (other === null) : compare(one, other) * (ascending ? 1 : -1));
  body.append(...valued.map(([, row]) => row));
  for (const each of headers) each.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
}

for (const header of headers) {
  const button = document.createElement("button");
  button.append(...header.childNodes);
  header.append(button);
  header.addEventListener("click", () => sortBy(header));
}
box.hidden = false;
box.addEventListener("input", search);
addEventListener("pageshow", search); // going back to this page can refill the box

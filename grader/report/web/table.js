// Sorts and searches the class table. The rows are kept in an array and only the first of them are
// in the page, because it is the layout of thousands of rows that is slow, not the sorting.
"use strict";
/* global plainSpelling */
{
  const rowsAtFirst = 300;
  const table = /** @type {HTMLTableElement} */ (document.getElementById("scores"));
  const frame = /** @type {HTMLElement} */ (table.parentElement);
  const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  const more = /** @type {HTMLElement} */ (document.getElementById("more"));
  const nobody = /** @type {HTMLElement} */ (document.getElementById("nobody"));
  const headings = [...table.rows[0].cells];
  const nameColumn = headings.findIndex((heading) => heading.matches(".name"));
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

  const students = [...table.tBodies[0].rows].map((row) => ({
    row,
    words: plainSpelling(`${row.cells[nameColumn].textContent} ${row.dataset.id}`),
  }));

  // It is kept in the history, for Back and for a reload.
  /** @type {{search: string, column: number, ascending: boolean, all: boolean, top: number}} */
  const view = {
    search: "",
    column: headings.findIndex((heading) => heading.hasAttribute("aria-sort")),
    ascending: true,
    all: false,
    top: 0,
    ...history.state,
  };
  const keepView = () => history.replaceState({ ...view, top: frame.scrollTop }, "");
  const isAnonymous = () => document.documentElement.matches(".anonymous");
  let ordered = students;

  // A missing solution is just below a zero. What has no score is NaN, and is last either way.
  /** @param {HTMLTableCellElement} cell */
  const numberIn = (cell) =>
    cell.matches(".absent:not([title])") ? -1 : parseFloat(`${cell.textContent}`.replace(",", "."));

  // The order of the register would tell who is who, even if it only settled ties.
  const byScores = () =>
    students
      .map((student) => {
        const cells = [...student.row.querySelectorAll("td")];
        return { student, scores: cells.map((cell) => cell.textContent).join() };
      })
      .sort((a, b) => collator.compare(b.scores, a.scores))
      .map(({ student }) => student);

  const sort = () => {
    const byTotal = isAnonymous() && (view.column === nameColumn || !headings[view.column]);
    const heading = headings[byTotal ? nameColumn + 1 : view.column];
    headings.forEach((other) => other.removeAttribute("aria-sort"));
    ordered = students;
    if (!heading) {
      return;
    }
    const sign = view.ascending && !byTotal ? 1 : -1;
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keyed = (isAnonymous() ? byScores() : students).map((student) => {
      const cell = student.row.cells[heading.cellIndex];
      return { student, text: `${cell.textContent}`, number: numberIn(cell) };
    });
    keyed.sort((a, b) =>
      heading.dataset.sort === "text"
        ? sign * collator.compare(a.text, b.text)
        : Number(isNaN(a.number)) - Number(isNaN(b.number)) || sign * (a.number - b.number) || 0
    );
    ordered = keyed.map(({ student }) => student);
  };

  const show = () => {
    const wanted = isAnonymous() ? [] : plainSpelling(view.search).split(/\s+/);
    const found = ordered.filter(({ words }) => wanted.every((word) => words.includes(word)));
    const shown = view.all ? found : found.slice(0, rowsAtFirst);
    const rows = document.createDocumentFragment();
    table.tBodies[0].replaceChildren();
    shown.forEach(({ row }) => rows.append(row));
    table.tBodies[0].append(rows);
    more.hidden = shown.length === found.length;
    more.children[0].textContent = String(found.length);
    nobody.hidden = found.length > 0;
  };

  /** @param {Partial<typeof view>} changes */
  const update = (changes) => {
    Object.assign(view, changes);
    if ("column" in changes) {
      sort();
    }
    show();
    keepView();
  };

  headings.forEach((heading, column) =>
    heading.addEventListener("click", () => {
      const before = heading.getAttribute("aria-sort");
      const ascending = before ? before === "descending" : heading.dataset.sort !== "falling";
      update({ column, ascending });
    })
  );
  search.addEventListener("input", () => update({ search: search.value }));
  more.addEventListener("click", () => update({ all: true }));
  addEventListener("beforeprint", () => update({ all: true }));
  table.tBodies[0].addEventListener("click", keepView);
  search.value = view.search;
  // anonymous.js says so when the page is ready, and whenever names are hidden or shown.
  addEventListener("names", () => {
    const top = table.matches(".ready") ? frame.scrollTop : view.top;
    sort();
    show();
    table.classList.add("ready");
    frame.scrollTop = top;
  });
}

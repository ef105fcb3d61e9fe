const PAGE = 100; // glossary rows drawn at a time

const byId = (id) => document.getElementById(id);
const { terms, cards } = JSON.parse(byId("data").textContent);
const collator = new Intl.Collator("en", { numeric: true });

// The card of the chosen compound

let chosen = null;

function choose(item) {
  chosen?.removeAttribute("aria-current");
  chosen = item;
  item?.setAttribute("aria-current", "true");
  // Cards come escaped from Python. All other data goes into the page as text.
  byId("card").innerHTML = item ? cards[item.dataset.card] : "";
  byId("details").classList.toggle("open", Boolean(item));
  const term = terms[item?.dataset.term];
  byId("example").hidden = !term;
  byId("example").firstChild.textContent = term?.example;
  byId("example").lastChild.textContent = term?.place;
}

function close() {
  if (byId("details").contains(document.activeElement)) chosen?.focus();
  choose(null);
}

byId("close").addEventListener("click", close);
document.addEventListener("keydown", (event) => event.key === "Escape" && close());

// Makes a list of compounds a single tab stop, with the arrow keys to move inside it.
function navigable(container, items, itemAt) {
  function go(item) {
    if (!item) return;
    container.querySelector("[tabindex='0']").tabIndex = -1;
    item.tabIndex = 0;
    item.focus({ preventScroll: true });
    choose(item);
    item.scrollIntoView({ block: "nearest" });
  }
  container.addEventListener("click", (event) => go(itemAt(event.target)));
  container.addEventListener("keydown", (event) => {
    const here = Array.prototype.indexOf.call(items, event.target);
    const there = {
      ArrowRight: here + 1, ArrowDown: here + 1, ArrowLeft: here - 1, ArrowUp: here - 1,
      Home: 0, End: items.length - 1, Enter: here, " ": here,
    }[event.key];
    if (here < 0 || there === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(items[there]);
  });
}

// The text

const marks = [...document.querySelectorAll("#text mark")];
if (marks.length) marks[0].tabIndex = 0;
navigable(byId("text"), marks, (target) => target.closest("mark"));

// The glossary

const rows = byId("rows");
let sorted = terms;
let matching = terms;

terms.forEach((term, number) => {
  term.number = number;
  term.searched = folded(`${term.term} ${term.relation} ${term.meaning}`);
});

function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function addRow(term) {
  const button = document.createElement("button");
  button.textContent = term.term;
  button.tabIndex = rows.firstChild ? -1 : 0;
  Object.assign(button.dataset, { card: term.card, term: term.number });
  const row = rows.appendChild(document.createElement("tr"));
  row.classList.toggle("unsure", term.unsure);
  const cells = [
    button,
    term.count.toLocaleString("en"),
    term.documents.toLocaleString("en"),
    term.relation + (term.unsure ? "?" : ""),
    `${Math.round(term.probability * 100)}%`,
    term.meaning,
  ];
  for (const content of cells) row.insertCell().append(content);
}

function showMore() {
  matching.slice(rows.children.length, rows.children.length + PAGE).forEach(addRow);
  const [shown, found] = [rows.children.length, matching.length];
  const total = `${found.toLocaleString("en")} ${found === 1 ? "term" : "terms"}`;
  byId("shown").textContent = shown < found ? `${shown.toLocaleString("en")} of ${total}` : total;
  byId("more").hidden = shown === found;
}

function filter() {
  const words = folded(byId("filter").value).split(/\s+/);
  const relation = byId("relation").value;
  matching = sorted.filter(
    (term) =>
      (!relation || term.relation === relation) &&
      words.every((word) => term.searched.includes(word)),
  );
  rows.replaceChildren();
  byId("glossary").scrollTop = 0;
  showMore();
}

// Numbers start with the largest, and words with A. Ties keep the glossary's own order.
function sort(header) {
  const { field } = header.dataset;
  const numeric = typeof terms[0][field] === "number";
  const order = header.getAttribute("aria-sort");
  const descending = order ? order === "ascending" : numeric;
  document.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", descending ? "descending" : "ascending");
  const compare = numeric ? (a, b) => a - b : collator.compare;
  sorted = [...terms].sort((a, b) => compare(a[field], b[field]) * (descending ? -1 : 1));
  filter();
}

for (const relation of [...new Set(terms.map((term) => term.relation))].sort(collator.compare)) {
  if (relation) byId("relation").add(new Option(relation, relation));
}
for (const header of document.querySelectorAll("th")) {
  header.addEventListener("click", () => sort(header));
}
byId("filter").addEventListener("input", filter);
byId("relation").addEventListener("change", filter);
byId("more").addEventListener("click", () => {
  const firstNew = rows.children.length;
  showMore();
  rows.children[firstNew].click();
});
navigable(rows, rows.getElementsByTagName("button"), (target) =>
  target.closest("tr")?.querySelector("button"),
);
showMore();

// Ties the page together: its tabs, the search, the choice of round, and the box that checks a code.

const byId = (id) => document.getElementById(id);
const plain = (text) => String(text).normalize("NFKC").toLowerCase().replace(/\s/g, "");

function showTab(name) {
  for (const button of document.querySelectorAll("nav button")) {
    button.setAttribute("aria-pressed", button.value === name);
    byId(button.value).hidden = button.value !== name;
  }
  scrollTo(0, Math.min(scrollY, document.querySelector("header").offsetHeight));
}

function togglePlayer(row) {
  const button = row.querySelector("button"),
    open = button.getAttribute("aria-expanded") === "true";
  button.setAttribute("aria-expanded", !open);
  if (open) return row.nextElementSibling.remove();
  const competition = DATA.competitions[row.closest("[data-competition]").dataset.competition];
  const cell = make("td", playerView(competition, +row.dataset.number));
  cell.colSpan = row.cells.length;
  row.after(make("tr.opened", cell));
}

function search() {
  const query = plain(byId("search").value);
  byId("tables").hidden = Boolean(query);
  if (!query) return fill(byId("found"));
  const fits = ({ number, name, team }) =>
    String(number) === query || [name, team].some((text) => plain(text).includes(query));
  const found = DATA.competitions.flatMap((each) =>
    each.rows.filter((row) => fits(PEOPLE.get(row[0]))).map((row) => [each, row]),
  );
  found.sort((one, other) => (String(other[1][0]) === query) - (String(one[1][0]) === query));
  fill(
    byId("found"),
    found.length ? paged(found, (pair) => playerCard(...pair)) : make("p.minor", say("nobody")),
  );
  if (found.length === 1) byId("found").querySelector("details").open = true;
}

function offerRounds() {
  const views = [],
    choice = byId("round");
  for (const competition of DATA.competitions) {
    const offer = (title, view) => {
      choice.append(make("option", DATA.competitions.length > 1 ? `${competition.title} · ${title}` : title));
      views.push(view);
    };
    for (const { title, brackets, groups } of competition.charts) {
      offer(title, () => [paged(brackets, bracketView), paged(groups, groupView)]);
    }
    for (const round of competition.rounds) {
      offer(round.title, () =>
        paged(round.matches, (match) => matchView(competition, matchOf(round, match))),
      );
    }
  }
  choice.hidden = !views.length;
  choice.onchange = () =>
    fill(byId("shown"), views[choice.selectedIndex]?.() ?? make("p.minor", say("noMatches")));
  choice.onchange();
}

let latestCheck = 0;

// An answer that comes late, for a code no longer in the box, is dropped.
async function answer(work) {
  const turn = ++latestCheck,
    show = (views) => turn === latestCheck && fill(byId("verdicts"), views);
  show(make("p.minor", say("working")));
  show(await work(() => turn === latestCheck).catch(troubled));
}

function troubled(error) {
  return troubleView(error instanceof Trouble ? error : new Trouble("failed"));
}

async function verdicts() {
  const text = byId("code").value;
  const view = (raw) =>
    raw instanceof Trouble ? troubleView(raw) : lookUp(raw).then(findingView).catch(troubled);
  return text.trim() ? Promise.all(readRecords(text).map(view)) : [];
}

function checkPhotos(files) {
  const records = (texts) => readRecords(texts.join("\n"));
  // The frames of a long code may come a photo at a time.
  const waiting = records([byId("code").value]).some((each) => each.key === "frames");
  const earlier = waiting ? [byId("code").value] : [];
  answer(async (current) => {
    const texts = [],
      whole = (more) => records([...earlier, ...texts, ...more]).every(Array.isArray);
    for (const file of files) texts.push(...(await codesInPhoto(file, (more) => more.length && whole(more))));
    const alone = records(texts).every(Array.isArray);
    if (current()) byId("code").value = [...(alone ? [] : earlier), ...texts].join("\n");
    return verdicts();
  });
}

function checkFragment() {
  if (!/^#\d/.test(location.hash)) return;
  byId("code").value = location.hash.slice(1).replace(/%0A|%20|[,+]/gi, "\n");
  showTab("check");
  answer(verdicts);
}

document.querySelector("nav").onclick = ({ target }) => target.value && showTab(target.value);
byId("tables").onclick = ({ target }) => {
  const row = target.closest("tr");
  if (row?.dataset.number) togglePlayer(row);
};
byId("search").oninput = search;
byId("code").oninput = () => answer(verdicts);
byId("photo").onchange = ({ target }) => {
  if (target.files.length) checkPhotos([...target.files]);
  target.value = "";
};
byId("check").onpaste = (paste) => {
  if (paste.clipboardData.files.length) checkPhotos([...paste.clipboardData.files]);
};
byId("clear").onclick = () => {
  byId("code").value = "";
  answer(verdicts);
};
addEventListener("hashchange", checkFragment);
document.body.classList.add("scripted");
offerRounds();
showTab("standings");
checkFragment();

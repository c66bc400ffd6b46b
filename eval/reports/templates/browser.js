// The sample browser. Text from runs reaches the page only as text nodes.
"use strict";
(async () => {
  const PAGE = 50;
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("data").textContent);
  const form = byId("filters");
  const filters = form.elements;

  async function unpack(text) {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).json();
  }

  const unpacked = [];
  const chunk = (number) => (unpacked[number] ??= unpack(data.chunks[number]));
  const detailOf = async ({ at }) => (await chunk(Math.floor(at / data.chunk)))[at % data.chunk];

  function make(tag, className, ...children) {
    const node = document.createElement(tag);
    if (className) node.className = className;
    node.append(...children.flat().filter(Boolean));
    return node;
  }

  const index = await unpack(data.index);
  const sameQuestion = [];
  index.forEach((item, at) => {
    item.at = at;
    (sameQuestion[item.question] ??= []).push(item);
  });
  const others = (item) => sameQuestion[item.question].filter(({ run }) => run !== item.run);
  const opposite = { right: "wrong", wrong: "right" };
  const tests = {
    all: () => true,
    wrong: (item) => item.outcome === "wrong",
    failed: (item) => item.outcome === "failed",
    unscored: (item) => item.unscored,
    split: (item) => item.split,
    differ: (item) => others(item).some(({ outcome }) => outcome === opposite[item.outcome]),
  };

  const badges = (item) => [
    item.outcome && make("span", `badge ${item.outcome}`, item.outcome),
    item.unscored && make("span", "badge", "unscored"),
    item.split && make("span", "badge", "judges disagree"),
  ];

  function fields(values) {
    const list = make("dl");
    for (const [name, value] of Object.entries(values)) {
      if (!value?.length) continue;
      const items = Array.isArray(value) && value.map((text) => make("li", "", text));
      list.append(make("dt", "", name), make("dd", "", items ? make("ul", "", items) : value));
    }
    return list;
  }

  function photo(number) {
    if (number === null) return make("small", "", "A photo is left out of this page.");
    const src = `data:image/jpeg;base64,${data.photos[number]}`;
    return Object.assign(make("img"), { src, alt: "The gardener's photo" });
  }

  function verdict({ judge, repeat, scores, why }) {
    const given = Object.entries(scores ?? {}).map((pair) => pair.join(" ").replaceAll("_", " "));
    const heading = `${judge}, repeat ${repeat}: ${given.join(", ") || "no score"}`;
    return make("p", "message", make("small", scores ? "" : "lost", heading), why);
  }

  const answer = (item, detail) =>
    make("div", "", make("h4", "", badges(item), item.run),
      fields({ Failure: detail.error, Scores: detail.scores.join(" · "), ...detail.said,
        Warnings: detail.warnings }));

  let chosen;
  async function open(item, button) {
    chosen = item;
    byId("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.setAttribute("aria-current", "true");
    const [detail, ...rest] = await Promise.all([item, ...others(item)].map(detailOf));
    if (chosen !== item) return;
    const heading = (text, items) => items?.length && make("h3", "", text);
    byId("sample").replaceChildren(make("div", "",
      make("h3", "", `${item.id}, row ${detail.row}`, make("small", "", item.tags.join(" · "))),
      detail.dialogue.map(([role, text]) =>
        make("p", role === "gardener" ? "message" : "message adviser", make("small", "", role), text)),
      detail.photos.map(photo),
      make("div", "sides", answer(item, detail),
        make("div", "", make("h4", "", "Gold"), fields(detail.gold))),
      heading("Judges' reasons", detail.judges), (detail.judges ?? []).map(verdict),
      heading("The same question in other runs", rest),
      make("div", "sides", others(item).map((other, at) => answer(other, rest[at])))));
    byId("sample").scrollTop = 0;
  }

  let found = [];
  let start = 0;
  function turnTo(first) {
    start = first;
    const items = found.slice(start, start + PAGE);
    const buttons = items.map((item) => {
      const button = make("button", "", badges(item), item.id,
        make("small", "", item.run), make("small", "", item.opening));
      button.addEventListener("click", () => open(item, button));
      return button;
    });
    byId("list").replaceChildren(...buttons);
    byId("list").scrollTop = 0;
    byId("count").textContent = found.length
      ? `${start + 1}–${start + items.length} of ${found.length.toLocaleString("en")}`
      : "No sample matches";
    byId("previous").disabled = start === 0;
    byId("next").disabled = start + PAGE >= found.length;
    if (items.length) return open(items[0], buttons[0]);
    chosen = null;
    byId("sample").replaceChildren();
  }

  const textOf = (value) =>
    value && typeof value === "object" ? Object.values(value).map(textOf).join("\n") : value ?? "";
  let searchable;
  async function readEverything() {
    await Promise.all(data.chunks.map((_, number) => chunk(number)));
    for (const item of index) {
      item.text = textOf([item.id, await detailOf(item)]).toLowerCase();
    }
  }

  async function filter() {
    if (filters.words.value.trim()) {
      byId("count").textContent = "Searching…";
      await (searchable ??= readEverything());
    }
    const words = filters.words.value.trim().toLowerCase();
    const [show, run, tag] = [filters.show.value, filters.run.value, filters.tag.value];
    found = index.filter((item) => tests[show](item) && (!run || item.run === run)
      && (!tag || item.tags.includes(tag)) && (!words || item.text.includes(words)));
    turnTo(0);
  }

  const offer = (select, values) => values.forEach((value) => select.add(new Option(value, value)));
  offer(filters.run, [...new Set(index.map(({ run }) => run))]);
  offer(filters.tag, [...new Set(index.flatMap(({ tags }) => tags))].sort());
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("previous").addEventListener("click", () => turnTo(start - PAGE));
  byId("next").addEventListener("click", () => turnTo(start + PAGE));
  byId("list").addEventListener("keydown", (event) => {
    const sibling = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" };
    const button = event.target[sibling[event.key]];
    if (!button) return;
    event.preventDefault();
    button.focus();
    button.click();
  });
  addEventListener("beforeprint", () =>
    document.querySelectorAll(".breakdown").forEach((details) => (details.open = true)));
  filter();
})();

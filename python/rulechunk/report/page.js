"use strict";
// Only a page of sentences and a page of rules are ever in the document, whatever the corpus's size.
// Strings become text nodes and are never parsed as markup.

const PAGE = 50;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const count = (number) => number.toLocaleString("en");

function element(name, attributes, ...children) {
  const node = ["line", "text", "polyline", "circle"].includes(name)
    ? document.createElementNS(byId("curve").namespaceURI, name)
    : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node[key] = value;
    else if (value !== null) node.setAttribute(key, value);
  }
  node.append(...children);
  return node;
}

const row = (cell, values) => element("tr", {}, ...values.map((value) => element(cell, {}, value)));

function paged(controls, items, show, first = 0) {
  const end = Math.min(items.length, first + PAGE);
  const button = (name, to, off) =>
    element("button", { disabled: off ? "" : null, onclick: () => paged(controls, items, show, to) }, name);
  controls.replaceChildren(
    items.length ? `${count(first + 1)}–${count(end)} of ${count(items.length)}` : "none",
    button("Previous", Math.max(0, first - PAGE), first === 0),
    button("Next", end, end === items.length),
  );
  show(items.slice(first, end));
}

// Scores

function showScores() {
  const { scores } = data;
  const [low, high] = scores.intervals.f1;
  const errors = Object.entries(scores.errors).map(([kind, n]) => `${count(n)} ${kind}`);
  byId("summary").append(
    element("b", {}, `F1 ${scores.f1.toFixed(2)}`),
    ` (95% interval ${low.toFixed(1)} to ${high.toFixed(1)}) on ${count(scores.tokens)} tokens. `,
    `Errors: ${errors.join(", ")}.`,
  );
  const cells = ([label, own]) => [
    label,
    ...[own.precision, own.recall, own.f1, own.overlap.f1].map((x) => x.toFixed(2)),
    ...[own.gold, own.predicted].map(count),
  ];
  byId("scores").append(
    row("th", ["label", "precision", "recall", "F1", "overlap F1", "gold", "predicted"]),
    ...[...Object.entries(scores.by_label), ["all", scores]].map((each) => row("td", cells(each))),
  );
}

function showCurve() {
  const svg = byId("curve");
  if (!data.curve.length) return byId("reading").append("The model found no spans.");
  const [floor, left] = [1, 2].map((axis) =>
    Math.min(95, 5 * Math.floor(Math.min(...data.curve.map((point) => point[axis])) / 5)));
  const x = (recall) => 45 + (340 * (recall - left)) / (100 - left);
  const y = (precision) => 230 - (220 * (precision - floor)) / (100 - floor);
  const label = (text, attributes) => element("text", { "text-anchor": "middle", ...attributes }, text);
  for (let step = 0; step <= 5; step++) {
    const [r, p] = [left, floor].map((least) => least + ((100 - least) * step) / 5);
    svg.append(
      element("line", { x1: x(r), x2: x(r), y1: y(floor), y2: y(100) }),
      element("line", { x1: x(left), x2: x(100), y1: y(p), y2: y(p) }),
      label(r, { x: x(r), y: 245 }),
      label(p, { x: 32, y: y(p) + 4 }),
    );
  }
  const dot = element("circle", { r: 4 });
  svg.append(
    label("recall", { x: 215, y: 263 }),
    label("precision", { transform: "translate(11 120) rotate(-90)" }),
    element("polyline", { points: data.curve.map(([, p, r]) => `${x(r)},${y(p)}`).join(" ") }),
    dot,
  );
  const read = ([least, p, r]) => {
    dot.setAttribute("cx", x(r));
    dot.setAttribute("cy", y(p));
    byId("reading").textContent = `--min-confidence ${least}: precision ${p}, recall ${r}`;
  };
  svg.onpointermove = (event) => {
    const at = (event.offsetX * 400) / svg.clientWidth;
    read(data.curve.find(([, , r]) => x(r) >= at) ?? data.curve.at(-1));
  };
  read(data.curve.at(-1));
}

// Text

const spansOf = (sentence, side) =>
  sentence[side].map(([start, end, label, first, stop, confidence, kind]) =>
    ({ start, end, label, first, stop, confidence, kind, side }));

function marked(sentence, side) {
  const characters = Array.from(sentence.text);
  const spans = spansOf(sentence, side);
  const stretch = (from, to) => {
    const nodes = [];
    while (spans.length && spans[0].start < to) {
      const span = spans.shift();
      const start = Math.max(from, span.start);
      const end = Math.max(start, Math.min(span.end, to));
      const mark = element("mark", {
        class: !span.kind ? "right" : side === "gold" ? "missed" : "wrong",
        "data-label": span.label,
        title: span.kind,
        tabindex: 0,
        onkeydown: (event) => event.key === "Enter" && event.target === mark && mark.click(),
        onclick: (event) => {
          event.stopPropagation();
          showSpan(sentence, span, characters.slice(span.start, span.end).join(""));
          mark.classList.add("chosen");
        },
      }, ...stretch(start, end));
      nodes.push(characters.slice(from, start).join(""), mark);
      from = end;
    }
    return [...nodes, characters.slice(from, to).join("")];
  };
  return element("div", { dir: "auto" }, ...stretch(0, characters.length));
}

const allSpans = (sentence) => [...spansOf(sentence, "gold"), ...spansOf(sentence, "predicted")];

function sentenceNode(sentence) {
  const differs = allSpans(sentence).some((span) => span.kind);
  const lines = (differs ? ["gold", "predicted"] : ["predicted"]).flatMap((side) => [
    element("span", { class: "side" }, differs ? side : "both"),
    marked(sentence, side),
  ]);
  return element("div", { class: "sentence" }, ...lines);
}

function showSentences(sentences) {
  byId("text").replaceChildren(...sentences.flatMap((sentence, index) =>
    sentence.document === sentences[index - 1]?.document
      ? [sentenceNode(sentence)]
      : [element("p", { class: "document" }, data.documents[sentence.document]), sentenceNode(sentence)]));
}

function filterText() {
  const [kind, label] = [byId("kind").value, byId("label").value];
  const words = byId("search").value.toLowerCase();
  const fits = (span) =>
    (!label || span.label === label) && (kind === "all" || (kind === "any" ? span.kind : span.kind === kind));
  const kept = data.sentences.filter((sentence) =>
    sentence.text.toLowerCase().includes(words) &&
    ((kind === "all" && !label) || allSpans(sentence).some(fits)));
  paged(byId("text-pages"), kept, showSentences);
}

function setUpText() {
  const options = (pairs) => pairs.map(([value, name]) => element("option", { value }, name));
  const kinds = Object.entries(data.scores.errors).filter(([, n]) => n);
  byId("kind").append(...options([
    ...(kinds.length ? [["any", "Sentences with errors"]] : []),
    ["all", "All sentences"],
    ...kinds.map(([kind, n]) => [kind, `${kind} (${count(n)})`]),
  ]));
  const labels = Object.keys(data.scores.by_label).map((label) => [label, label]);
  byId("label").append(...options([["", "Any label"], ...labels]));
  for (const id of ["kind", "label", "search"]) byId(id).oninput = filterText;
  filterText();
}

// The panel

const strength = (rule) => rule.weight ?? rule.confidence;
const ruleNode = (rule) =>
  byId("english").checked ? element("span", {}, rule.english) : element("code", {}, rule.prolog);

function showPanel(...nodes) {
  document.querySelector("mark.chosen")?.classList.remove("chosen");
  byId("details").replaceChildren(...nodes);
  byId("panel").hidden = !nodes.length;
  byId("panel").scrollTop = 0;
}

function voteNodes([tag, rules, total, ...strongest], side) {
  const name = data.tags[tag] ?? "a tag that the model lacks";
  const shown = strongest.map((number) => data.rules[number]);
  const vote = (amount, ...what) =>
    element("div", { class: "vote" }, element("span", {}, amount), element("div", {}, ...what));
  const adds = data.decoder !== "best";
  const support = adds ? total : strength(shown[0] ?? { weight: 0 });
  const nodes = [
    element("p", {}, `${side} `, element("b", {}, name), `: ${support.toFixed(2)} from ${rules} rule(s)`),
    ...shown.map((rule) => vote(strength(rule).toFixed(2), ruleNode(rule),
      element("span", { class: "note" }, ` line ${rule.line}`))),
  ];
  if (rules > shown.length) {
    const rest = total - shown.reduce((sum, rule) => sum + strength(rule), 0);
    nodes.push(vote(adds ? rest.toFixed(2) : "", `${rules - shown.length} more`));
  }
  return nodes;
}

function tokenNodes(sentence, token) {
  const [chosen, gold] = data.votes[token];
  return [
    element("h3", {}, `“${sentence.tokens[token - sentence.first]}”`),
    ...voteNodes(chosen, "Predicted"),
    ...(gold ? voteNodes(gold, "Gold") : []),
  ];
}

function showSpan(sentence, span, text) {
  const sure = span.confidence === null ? "" : `, confidence ${span.confidence}`;
  const tokens = Array.from({ length: span.stop - span.first }, (_, index) => span.first + index);
  showPanel(
    element("h2", {}, `${text} (${span.label})`),
    element("p", {}, span.kind ? `${span.side}: ${span.kind}` : "correct", sure),
    ...(data.votes ? tokens : []).flatMap((token) => tokenNodes(sentence, token)),
    element("p", { class: "note" },
      "rulechunk explain shows the whole decision, and what a missed span lacks."),
  );
}

function showRule(rule) {
  const place = (token) => {
    const sentence = data.sentences.findLast((each) => each.first <= token);
    const at = token - sentence.first;
    const words = sentence.tokens.map((word, index) => (index === at ? `[${word}]` : word));
    const onclick = () => {
      paged(byId("text-pages"), data.sentences, showSentences, data.sentences.indexOf(sentence));
      [byId("kind").value, byId("label").value, byId("search").value] = ["all", "", ""];
      showPanel(...tokenNodes(sentence, token));
      byId("text-heading").scrollIntoView();
    };
    return element("button", { class: "link", onclick }, words.slice(Math.max(0, at - 4), at + 5).join(" "));
  };
  showPanel(
    element("h2", {}, `${data.model}:${rule.line}`),
    element("p", {}, element("code", {}, rule.prolog)),
    element("p", {}, rule.english),
    ...(data.votes ? [element("h3", {}, `Blamed at ${count(rule.blamed)} token(s)`), ...rule.at.map(place)] : []),
  );
}

// Rules

const COUNTS = data.votes ? ["hits", "errors", "blamed"] : ["layer"];
const COLUMNS = ["line", "tag", "weight", "confidence", ...COUNTS, "prolog"];
const order = { key: data.votes ? "hits" : "importance", sign: -1 };

function showRules(rules) {
  const heading = (key) => {
    const onclick = () => {
      order.sign = order.key === key ? -order.sign : ["line", "tag", "prolog"].includes(key) ? 1 : -1;
      order.key = key;
      filterRules();
    };
    const sort = order.key !== key ? null : order.sign > 0 ? "ascending" : "descending";
    return element("th", { "aria-sort": sort }, element("button", { onclick }, key === "prolog" ? "rule" : key));
  };
  const line = (rule) => {
    const node = row("td", COLUMNS.map((key) => (key === "prolog" ? ruleNode(rule) : rule[key] ?? "")));
    node.onclick = () => showRule(rule);
    return node;
  };
  byId("rules").replaceChildren(
    element("thead", {}, element("tr", {}, ...COLUMNS.map(heading))),
    element("tbody", {}, ...rules.map(line)),
  );
}

function filterRules() {
  const words = byId("rule-search").value.toLowerCase();
  const { key, sign } = order;
  const kept = data.rules
    .filter((rule) => `${rule.line} ${rule.prolog} ${rule.english}`.toLowerCase().includes(words))
    .sort((a, b) => sign * ((a[key] > b[key]) - (a[key] < b[key])));
  paged(byId("rule-pages"), kept, showRules);
}

byId("counts").hidden = !data.votes;
showScores();
showCurve();
setUpText();
filterRules();
byId("rule-search").oninput = byId("english").oninput = filterRules;
byId("close").onclick = () => showPanel();
document.onkeydown = (event) => event.key === "Escape" && showPanel();

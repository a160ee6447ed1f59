// A player's running score, round by round, against the highest, middle and lowest of the field.

function drawn(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

function chart(competition, scores) {
  const { steps } = competition,
    [width, height, left, right, top, bottom] = [340, 190, 36, 20, 18, 22];
  const least = Math.min(0, ...steps.map((step) => step.field[0]));
  const most = Math.max(least + 1, ...steps.map((step) => step.field[2]));
  const x = (at) => left + ((at + 0.5) * (width - left - right)) / steps.length;
  const y = (score) => top + ((most - score) * (height - top - bottom)) / (most - least);
  const label = steps
    .flatMap((step, at) => (scores[at] == null ? [] : [`${step.round}: ${scores[at]}`]))
    .join(", ");
  const svg = drawn("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label });
  const add = (...parts) => svg.appendChild(drawn(...parts));
  for (const score of new Set([0, least, most].filter((each) => !each || Math.abs(y(each) - y(0)) > 12))) {
    add("path", { class: "rule", d: `M${left} ${y(score)}H${width - right}` });
    add("text", { x: left - 4, y: y(score) + 3, "text-anchor": "end" }, Math.round(score));
  }
  // Scores start afresh in a new stage, so lines are not joined across it.
  for (const run of new Set(steps.map((step) => step.run))) {
    const ats = steps.flatMap((step, at) => (step.run === run ? [at] : []));
    const spread =
      ats.length > 1 ? ats.map((at) => [at, x(at)]) : [-9, 9].map((side) => [ats[0], x(ats[0]) + side]);
    const edge = (part) => spread.map(([at, across]) => `${across},${y(steps[at].field[part])}`);
    add("polygon", { class: "field", points: [...edge(2), ...edge(0).reverse()].join(" ") });
    add("polyline", { class: "middle", points: edge(1).join(" ") });
    const own = ats.filter((at) => scores[at] != null).map((at) => `${x(at)},${y(scores[at])}`);
    add("polyline", { class: "own", points: own.join(" ") });
  }
  const every = Math.ceil(steps.length / 10);
  steps.forEach((step, at) => {
    const labelled = (steps.length - 1 - at) % every === 0;
    if (labelled) add("text", { x: x(at), y: height - 5, "text-anchor": "middle" }, step.round);
    if (scores[at] == null) return;
    add("circle", { cx: x(at), cy: y(scores[at]), r: 3.5 });
    if (labelled)
      add("text", { class: "score", x: x(at), y: y(scores[at]) - 8, "text-anchor": "middle" }, scores[at]);
  });
  return make("figure", svg, make("figcaption", say("chart")));
}

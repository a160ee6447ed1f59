// Finds the three corner squares of each QR code in a picture: {width, height, shades}.

const MOST_FINDERS = 36;

// Each shade becomes the mean of the square around it.
function smoothed({ width, height, shades }, radius) {
  const pass = (source, lines, length, lineStep, step) => {
    const means = new Float32Array(source.length),
      sums = new Float64Array(length + 1);
    for (let line = 0; line < lines; line++) {
      const start = line * lineStep;
      for (let at = 0; at < length; at++) sums[at + 1] = sums[at] + source[start + at * step];
      for (let at = 0; at < length; at++) {
        const from = Math.max(0, at - radius),
          to = Math.min(length, at + radius + 1);
        means[start + at * step] = (sums[to] - sums[from]) / (to - from);
      }
    }
    return means;
  };
  return { width, height, shades: pass(pass(shades, height, width, width, 1), width, height, 1, width) };
}

// Below zero is darker than the surroundings, however unevenly the picture is lit.
function levelled(picture, radius) {
  const { shades } = smoothed(picture, radius);
  for (let at = 0; at < shades.length; at++) shades[at] = picture.shades[at] - shades[at];
  return { ...picture, shades };
}

// The module size if five runs are as 1:1:3:1:1, else 0. Neighbours are added up, since a bright
// screen widens the light runs by just as much as it narrows the dark ones.
function finderModule(a, b, c, d, e) {
  const module = (a / 2 + b + c + d + e / 2) / 6,
    near = (run, modules) => Math.abs(run / module - modules) < 0.7;
  return near(a + b, 2) && near(b + c, 4) && near(c + d, 4) && near(d + e, 2) && c > 2 * module ? module : 0;
}

// Looks both ways along a line from a point in the middle square.
function crossing({ width, height, shades }, x, y, dx, dy, reach) {
  const runs = [-1, 1].map((way) => {
    const lengths = [0, 0, 0];
    let across = Math.floor(x),
      down = Math.floor(y),
      run = 0;
    for (
      ;
      across >= 0 && down >= 0 && across < width && down < height;
      across += way * dx, down += way * dy
    ) {
      if (shades[down * width + across] < 0 === (run === 1)) run++;
      if (run > 2 || ++lengths[run] > reach) break;
    }
    return lengths;
  });
  const [back, on] = runs,
    module = finderModule(back[2], back[1], back[0] + on[0] - 1, on[1], on[2]);
  return { module, shift: 0.5 + (2 * (on[0] - back[0]) + on[1] - back[1]) / 4 };
}

function confirmed(picture, x, y, module) {
  const down = crossing(picture, x, y, 0, 1, 8 * module);
  if (!down.module) return null;
  y = Math.floor(y) + down.shift;
  const across = crossing(picture, x, y, 1, 0, 8 * module);
  x = Math.floor(x) + across.shift;
  if (!across.module || ![1, -1].some((dy) => crossing(picture, x, y, 1, dy, 8 * module).module)) return null;
  return { x, y, module: (down.module + across.module) / 2, votes: 1 };
}

// Each row that crosses a finder sees it again, and the sightings are averaged.
function vote(found, finder) {
  const same = found.find((other) => Math.hypot(other.x - finder.x, other.y - finder.y) < 2 * other.module);
  if (!same) return found.push(finder);
  same.votes++;
  for (const key of ["x", "y", "module"]) same[key] += (finder[key] - same[key]) / same.votes;
}

function findFinders(picture) {
  const { width, height, shades } = picture,
    found = [];
  for (let y = 0; y < height; y++) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0;
    for (let x = 0, start = 0; x < width; x++) {
      const dark = shades[y * width + x] < 0;
      if (x + 1 < width && dark === shades[y * width + x + 1] < 0) continue;
      [a, b, c, d, e] = [b, c, d, e, x + 1 - start];
      start = x + 1;
      const module = dark && a && finderModule(a, b, c, d, e);
      const finder = module > 1.4 && confirmed(picture, start - e - d - c / 2, y, module);
      if (finder) vote(found, finder);
    }
  }
  const surest = (one, other) => other.votes / (other.module + 3) - one.votes / (one.module + 3);
  return found
    .filter((finder) => finder.votes > 1)
    .sort(surest)
    .slice(0, MOST_FINDERS);
}

// Each three finders that could be one code's, the squarest first, with about how many modules a side it has.
function likelyCorners(finders) {
  const found = [];
  for (const corner of finders)
    for (const right of finders)
      for (const below of finders) {
        const [u, v] = [right, below].map((end) => [end.x - corner.x, end.y - corner.y]);
        if (u[0] * v[1] - u[1] * v[0] <= 0) continue;
        const [wide, high] = [u, v].map((leg) => Math.hypot(...leg)),
          sizes = [corner, right, below].map((f) => f.module);
        const flaws = [
          Math.abs(Math.log(wide / high)),
          Math.abs(u[0] * v[0] + u[1] * v[1]) / (wide * high),
          Math.log(Math.max(...sizes) / Math.min(...sizes)),
        ];
        // Sizes were measured along rows and columns, which cross a turned square at a slant.
        const modules = (leg, end) =>
          (2 * Math.hypot(...leg) ** 2) / Math.max(...leg.map(Math.abs)) / (corner.module + end.module);
        const side = 7 + (modules(u, right) + modules(v, below)) / 2;
        if (Math.max(...flaws) < 0.55 && side > 17 && side < 21 + 4 * DATA.qr.length) {
          found.push({ corner, right, below, side, flaw: flaws[0] + flaws[1] + 2 * flaws[2] + side / 400 });
        }
      }
  return found.sort((one, other) => one.flaw - other.flaw);
}

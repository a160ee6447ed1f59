// Lays a grid of modules over a QR code seen in perspective, and reads the codes in a picture.

const MOST_TRIES = 12;

function shadeAt({ width, height, shades }, x, y) {
  const left = Math.floor(x - 0.5),
    top = Math.floor(y - 0.5);
  if (!(left >= 0 && top >= 0 && left + 1 < width && top + 1 < height)) return 0;
  const at = top * width + left,
    across = x - 0.5 - left,
    down = y - 0.5 - top;
  const upper = shades[at] + across * (shades[at + 1] - shades[at]);
  const lower = shades[at + width] + across * (shades[at + width + 1] - shades[at + width]);
  return upper + down * (lower - upper);
}

// The shade of module (x, y), given where the three finders and the last alignment pattern lie.
function projection(picture, side, [corner, right, below, inner]) {
  const span = side - 7,
    part = (span - 3) / span;
  // Solve for the weights that put the point (part, part) on `inner`.
  const [o, r, b] = [corner, right, below].map((point) => [point[0] - inner[0], point[1] - inner[1]]);
  const cross = (p, q) => p[0] * q[1] - p[1] * q[0],
    scale = (1 - 2 * part) / part / cross(r, b);
  const rightWeight = scale * cross(b, o),
    belowWeight = scale * cross(o, r);
  return (x, y) => {
    const u = (x - 3) / span,
      v = (y - 3) / span;
    const first = 1 - u - v,
      second = u * rightWeight,
      third = v * belowWeight,
      sum = first + second + third;
    return shadeAt(
      picture,
      (first * corner[0] + second * right[0] + third * below[0]) / sum,
      (first * corner[1] + second * right[1] + third * below[1]) / sum,
    );
  };
}

// Places where the last alignment pattern may be, the likeliest first, and then where a flat view has it.
function innerPoints(picture, side, [corner, right, below]) {
  const [u, v] = [right, below].map((end) => [0, 1].map((axis) => (end[axis] - corner[axis]) / (side - 7)));
  const point = (x, y) => [corner[0] + x * u[0] + y * v[0], corner[1] + x * u[1] + y * v[1]];
  const flat = side - 10,
    reach = side > 21 ? side / 5 : -1,
    places = [],
    peaks = [];
  for (let y = flat - reach; y <= flat + reach; y += 0.5)
    for (let x = flat - reach; x <= flat + reach; x += 0.5) {
      let fit = 0;
      for (let dy = -2; dy <= 2; dy++)
        for (let dx = -2; dx <= 2; dx++) {
          fit +=
            [-4, 2.5, -1][Math.max(Math.abs(dx), Math.abs(dy))] * shadeAt(picture, ...point(x + dx, y + dy));
        }
      if (fit > 0) places.push({ x, y, fit });
    }
  for (const place of places.sort((one, other) => other.fit - one.fit)) {
    if (peaks.length === 3) break;
    if (peaks.every((peak) => Math.hypot(peak.x - place.x, peak.y - place.y) > 1.5)) peaks.push(place);
  }
  return [...peaks.map((peak) => point(peak.x, peak.y)), point(flat, flat)];
}

// From -1 to 1: how well the two dotted lines between the finders alternate.
function timingFit(shade, side) {
  let right = 0;
  for (let at = 7; at < side - 8; at++) {
    const way = at % 2 ? 1 : -1;
    right +=
      Math.sign(way * (shade(at, 6) - shade(at + 1, 6))) + Math.sign(way * (shade(6, at) - shade(6, at + 1)));
  }
  return right / (2 * (side - 15));
}

// Nudges the four points for as long as that sharpens the contrast between neighbouring modules.
function settled(picture, side, points) {
  const contrast = (trial) => {
    const shade = projection(picture, side, trial),
      above = new Float32Array(side);
    let sum = 0;
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++) {
        const here = shade(x, y);
        sum += (x ? (here - above[x - 1]) ** 2 : 0) + (y ? (here - above[x]) ** 2 : 0);
        above[x] = here;
      }
    return sum;
  };
  const module = Math.hypot(points[1][0] - points[0][0], points[1][1] - points[0][1]) / (side - 7);
  let best = contrast(points);
  for (const step of [0.3, 0.2, 0.12, 0.06])
    for (const moved of [3, 2, 1, 0]) {
      for (const way of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ]) {
        const trial = [...points];
        trial[moved] = points[moved].map((at, axis) => at + way[axis] * step * module);
        const score = contrast(trial);
        if (score > best) [best, points] = [score, trial];
      }
    }
  return points;
}

function readGrid(picture, version, points) {
  const side = 17 + 4 * version,
    shade = projection(picture, side, points),
    shades = new Float32Array(side * side);
  // Blur mixes each module with its neighbours, and taking some of them off again undoes it.
  for (const blur of [0, 0.08, 0.15, 0.21]) {
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++) {
        const around = blur && shade(x - 1, y) + shade(x + 1, y) + shade(x, y - 1) + shade(x, y + 1);
        shades[y * side + x] = shade(x, y) - blur * around;
      }
    const modules = levelled({ width: side, height: side, shades }, 5).shades;
    const text = readSymbol((x, y) => +(modules[y * side + x] < 0), version);
    if (text !== null) return text;
  }
  return null;
}

function readAt(picture, { corner, right, below, side }) {
  const finders = [corner, right, below].map(({ x, y }) => [x, y]),
    guess = (side - 17) / 4,
    grids = [];
  for (let version = 1; version <= DATA.qr.length; version++) {
    if (Math.abs(version - guess) > 1.2 + guess / 10) continue;
    const size = 17 + 4 * version;
    innerPoints(picture, size, finders).forEach((inner, rank) => {
      const points = [...finders, inner],
        fit = timingFit(projection(picture, size, points), size);
      if (fit > 0.3) grids.push({ version, points, fit: fit - rank / 20 });
    });
  }
  for (const { version, points } of grids.sort((one, other) => other.fit - one.fit).slice(0, 4)) {
    const text =
      readGrid(picture, version, points) ??
      readGrid(picture, version, settled(picture, 17 + 4 * version, points));
    if (text !== null) return text;
  }
  return null;
}

// The text of each code that reads when the light is levelled over `radius` pixels.
function codesIn(picture, radius) {
  const even = levelled(picture, radius),
    used = new Set(),
    texts = [];
  let failures = 0;
  for (const corners of likelyCorners(findFinders(even))) {
    const finders = [corners.corner, corners.right, corners.below];
    if (finders.some((finder) => used.has(finder))) continue;
    const text = readAt(picture, corners);
    if (text === null && ++failures >= MOST_TRIES * (1 + texts.length)) break;
    if (text === null) continue;
    texts.push(text);
    finders.forEach((finder) => used.add(finder));
  }
  return texts;
}

// From a QR code's modules to its text. DATA.qr gives each version's alignment centres and blocks.

const MASKS = [
  (x, y) => (x + y) % 2,
  (x, y) => y % 2,
  (x, y) => x % 3,
  (x, y) => (x + y) % 3,
  (x, y) => ((y >> 1) + Math.floor(x / 3)) % 2,
  (x, y) => ((x * y) % 2) + ((x * y) % 3),
  (x, y) => (((x * y) % 2) + ((x * y) % 3)) % 2,
  (x, y) => (((x + y) % 2) + ((x * y) % 3)) % 2,
];
const ALPHANUMERIC = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:";
// By mode: the bits of a segment's length, up to version 9 and from version 10.
const LENGTH_BITS = { 1: [10, 12], 2: [9, 11], 4: [8, 16] };

function formatWord(format) {
  let rest = format << 10;
  for (let bit = 14; bit >= 10; bit--) if ((rest >> bit) & 1) rest ^= 0x537 << (bit - 10);
  return ((format << 10) | rest) ^ 0x5412;
}

// The level and mask whose word is nearest to the two copies together.
function readFormat(dark, side) {
  const misses = Array.from({ length: 32 }, (_, format) => {
    const word = formatWord(format);
    let count = 0;
    for (let bit = 0; bit < 15; bit++) {
      const corner = bit < 8 ? dark(8, bit + (bit > 5)) : dark(14 - bit + (bit === 8), 8);
      const split = bit < 8 ? dark(side - 1 - bit, 8) : dark(8, side - 15 + bit);
      count += (corner ^ ((word >> bit) & 1)) + (split ^ ((word >> bit) & 1));
    }
    return count;
  });
  const best = misses.indexOf(Math.min(...misses));
  return misses[best] > 7 ? null : { level: best >> 3, mask: MASKS[best & 7] };
}

function holdsData(x, y, side, centres) {
  const inFinder = (a, b) => (a < 9 && (b < 9 || b >= side - 8)) || (b < 9 && a >= side - 8);
  if (x === 6 || y === 6 || inFinder(x, y)) return false;
  if (side >= 45 && Math.min(x, y) < 6 && Math.max(x, y) >= side - 11) return false;
  const [across, down] = [x, y].map((at) => centres.find((centre) => Math.abs(centre - at) <= 2));
  return !across || !down || inFinder(across, down);
}

function readCodewords(dark, side, centres, mask) {
  const bytes = [];
  let count = 0,
    upward = true;
  for (let right = side - 1; right > 0; right -= right === 8 ? 3 : 2, upward = !upward) {
    for (let step = 0; step < 2 * side; step++) {
      const x = right - (step & 1),
        y = upward ? side - 1 - (step >> 1) : step >> 1;
      if (!holdsData(x, y, side, centres)) continue;
      bytes[count >> 3] |= (dark(x, y) ^ !mask(x, y)) << (7 - (count & 7));
      count++;
    }
  }
  return bytes;
}

function mendedData(codewords, [spare, ...sizes]) {
  const blocks = sizes.map(() => []);
  let next = 0;
  for (let turn = 0; turn < Math.max(...sizes); turn++) {
    blocks.forEach((block, at) => turn < sizes[at] && block.push(codewords[next++]));
  }
  for (let turn = 0; turn < spare; turn++) blocks.forEach((block) => block.push(codewords[next++]));
  const mended = blocks.map((block) => mendBlock(block, spare));
  return mended.includes(null) ? null : mended.flat();
}

function readSegments(bytes, version) {
  let at = 0,
    text = "";
  const take = (count) => {
    let value = 0;
    for (; count > 0; count--, at++) value = (value << 1) | ((bytes[at >> 3] >> (7 - (at & 7))) & 1);
    return value;
  };
  for (let mode = take(4); mode; mode = take(4)) {
    if (mode === 7) {
      // It names a character set, and a code is ASCII in all of them.
      take(8);
      continue;
    }
    if (!LENGTH_BITS[mode]) break;
    for (let left = take(LENGTH_BITS[mode][+(version > 9)]); left > 0;) {
      const count = Math.min(left, { 1: 3, 2: 2, 4: 1 }[mode]);
      if (mode === 1) text += String(take(3 * count + 1)).padStart(count, "0");
      else if (mode === 4) text += String.fromCharCode(take(8));
      else {
        const pair = take(5 * count + 1);
        text += (count > 1 ? ALPHANUMERIC[Math.floor(pair / 45)] : "") + ALPHANUMERIC[pair % 45];
      }
      left -= count;
    }
  }
  return text;
}

// `dark(x, y)` is 1 or 0. Gives the text, or null.
function readSymbol(dark, version) {
  const side = 17 + 4 * version,
    { centres, blocks } = DATA.qr[version - 1];
  const format = readFormat(dark, side);
  const bytes = format && mendedData(readCodewords(dark, side, centres, format.mask), blocks[format.level]);
  return bytes && readSegments(bytes, version);
}

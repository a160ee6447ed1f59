// Mends one Reed–Solomon block of a QR code. Polynomials list their constant term first.

const POWERS = new Uint8Array(510);
const LOGS = new Uint8Array(256);
for (let exponent = 0, value = 1; exponent < 255; exponent++) {
  POWERS[exponent] = POWERS[exponent + 255] = value;
  LOGS[value] = exponent;
  value = (value << 1) ^ (value & 0x80 ? 0x11d : 0);
}

const times = (a, b) => (a && b ? POWERS[LOGS[a] + LOGS[b]] : 0);
const over = (a, b) => (a ? POWERS[LOGS[a] + 255 - LOGS[b]] : 0);
const valueAt = (polynomial, x) => polynomial.reduceRight((sum, term) => times(sum, x) ^ term, 0);
const productTerm = (a, b, degree) => a.reduce((sum, term, at) => sum ^ times(term, b[degree - at] || 0), 0);

function syndromesOf(word, count) {
  return Array.from({ length: count }, (_, root) => valueAt(word, POWERS[root]));
}

// Berlekamp and Massey's method: the polynomial whose roots mark the errors, and how many there are.
function errorLocator(syndromes) {
  let locator = [1],
    earlier = [1],
    earlierMiss = 1,
    errors = 0;
  syndromes.forEach((_, step) => {
    earlier = [0, ...earlier];
    const miss = productTerm(locator, syndromes, step);
    if (!miss) return;
    const scale = over(miss, earlierMiss),
      length = Math.max(locator.length, earlier.length);
    const next = Array.from({ length }, (_, at) => (locator[at] || 0) ^ times(scale, earlier[at] || 0));
    if (2 * errors <= step) [earlier, earlierMiss, errors] = [locator, miss, step + 1 - errors];
    locator = next;
  });
  return { locator, errors };
}

// The block's data bytes, or null if it has more errors than its `spare` check bytes can mend.
function mendBlock(block, spare) {
  const word = [...block].reverse(),
    syndromes = syndromesOf(word, spare);
  const { locator, errors } = errorLocator(syndromes);
  if (2 * errors > spare) return null;
  const sizes = syndromes.map((_, degree) => productTerm(locator, syndromes, degree));
  const slope = locator.slice(1).map((term, degree) => (degree % 2 ? 0 : term));
  for (let at = 0; at < word.length; at++) {
    const inverse = POWERS[255 - at];
    if (valueAt(locator, inverse)) continue;
    word[at] ^= times(POWERS[at], over(valueAt(sizes, inverse), valueAt(slope, inverse)));
  }
  return syndromesOf(word, spare).some(Boolean) ? null : word.slice(spare).reverse();
}

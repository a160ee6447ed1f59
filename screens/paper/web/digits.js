// From codes of digits to the records that they hold, as sync/digits.py has it.

const PREFIX = "909",
  CODE_VERSION = "1";
const TOP_ROWS = DATA.topRows.map((row) => [...row]);

// Something that keeps a code from being read. `key` names its words.
class Trouble extends Error {
  constructor(key, values = {}) {
    super(key);
    Object.assign(this, { key, values });
  }
}

function checkDigits(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return String((~crc >>> 0) % 1e6).padStart(6, "0");
}

const ascii = (text) => Array.from(text, (char) => char.charCodeAt(0));
const isSealed = (code) => /^\d{11,}$/.test(code) && code.slice(-6) === checkDigits(ascii(code.slice(0, -6)));

function folded(text) {
  const chars = [...text.normalize("NFKC").replace(/\s/g, "").split("#").pop().toLowerCase()];
  const row = TOP_ROWS.find((keys) => chars.every((char) => keys.includes(char)));
  return chars.map((char) => (row ? row.indexOf(char) : char)).join("");
}

// Frames come a line each, but a message may also have wrapped one code over several lines.
function splitCodes(text) {
  const codes = [];
  let pending = "";
  for (const piece of text.split(/\s+/).map(folded).filter(Boolean)) {
    // Words that came along with a code, as from a chat, are no part of it.
    const fresh = isSealed(piece) || !pending.startsWith(PREFIX.slice(0, pending.length));
    if (fresh && pending.startsWith(PREFIX + CODE_VERSION)) codes.push(pending);
    pending = fresh ? piece : pending + piece;
    if (pending.length >= 40 && isSealed(pending)) {
      codes.push(pending);
      pending = "";
    }
  }
  if (pending.startsWith(PREFIX + CODE_VERSION)) codes.push(pending);
  return codes.length ? codes : [folded(text)];
}

function payload(digits) {
  const size = Math.floor(digits.length / Math.log10(256)),
    limit = BigInt(1) << BigInt(8 * size);
  if (!size || String(limit - BigInt(1)).length !== digits.length || BigInt(digits) >= limit) {
    throw new Trouble("damaged");
  }
  return fromHex(
    BigInt(digits)
      .toString(16)
      .padStart(2 * size, "0"),
  );
}

const fromHex = (hex) => hex.match(/../g).map((pair) => parseInt(pair, 16));
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

function codeBody(code) {
  if (!code.startsWith(PREFIX) || !isSealed(code)) {
    const digits = code.replace(/\D/g, "").length,
      mostly = digits >= Math.max(40, 0.9 * code.length);
    throw new Trouble(mostly || code.startsWith(PREFIX + CODE_VERSION) ? "damaged" : "notCode");
  }
  if (code[3] !== CODE_VERSION) throw new Trouble(code[3] > CODE_VERSION ? "newer" : "damaged");
  return code.slice(4, -6);
}

// For each code or group of frames in the text: its record's bytes, or the Trouble with it.
function readRecords(text) {
  if (text.length > DATA.mostCharacters) return [new Trouble("tooLong", { most: DATA.mostCharacters })];
  const found = [],
    groups = new Map();
  for (const code of new Set(splitCodes(text))) {
    try {
      const body = codeBody(code);
      if (body[0] === "0") {
        found.push(payload(body.slice(1)));
        continue;
      }
      const index = +body.slice(1, 3),
        count = +body.slice(3, 5),
        group = body.slice(3, 11);
      if (body[0] !== "1" || index < 1 || index > count) throw new Trouble("damaged");
      const piece = payload(body.slice(11));
      if (!groups.has(group)) groups.set(group, Array(count).fill(null));
      groups.get(group)[index - 1] = piece;
    } catch (trouble) {
      if (!(trouble instanceof Trouble)) throw trouble;
      found.push(trouble);
    }
  }
  for (const [group, pieces] of groups) {
    const missing = pieces.flatMap((piece, at) => (piece ? [] : [at + 1]));
    if (missing.length)
      found.push(new Trouble("frames", { count: pieces.length, missing: missing.join(", ") }));
    else found.push(checkDigits(pieces.flat()) === group.slice(2) ? pieces.flat() : new Trouble("damaged"));
  }
  return found;
}

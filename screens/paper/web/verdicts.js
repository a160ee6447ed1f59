// What became of a record, as sync/receipts.py has it. Signatures are left to the browser's WebCrypto.

const HEAD_BYTES = 8,
  SIGNATURE_BYTES = 64,
  SHEET = 3,
  SLIP = 5,
  LAST_KIND = 6;
const toBase64 = (bytes) => btoa(String.fromCharCode(...bytes));
const fromBase64 = (text) => ascii(atob(text));

// True or false, or null if this browser cannot tell.
async function signatureFits(raw, key) {
  const signed = raw.slice(0, -SIGNATURE_BYTES);
  const message = [...fromHex(DATA.context), raw[1], ...fromHex(DATA.event), ...signed];
  try {
    const verifier = await crypto.subtle.importKey("raw", Uint8Array.from(fromHex(key)), "Ed25519", false, [
      "verify",
    ]);
    const signature = Uint8Array.from(raw.slice(-SIGNATURE_BYTES));
    return await crypto.subtle.verify("Ed25519", verifier, signature, Uint8Array.from(message));
  } catch {
    return null;
  }
}

// Reads a record's body from the front.
function bodyOf(raw) {
  const bytes = raw.slice(HEAD_BYTES, -SIGNATURE_BYTES);
  const number = () => {
    const byte = bytes.shift();
    return byte > 0x7f ? (byte & 0x7f) + 128 * number() : byte;
  };
  return {
    numbers: (count) => Array.from({ length: count }, number),
    rest: () => String.fromCharCode(...bytes),
  };
}

function sheetHeader(raw) {
  const body = bodyOf(raw),
    [, competition, round, table, shape, revision] = body.numbers(7);
  const kiosk = toHex(raw.slice(4, HEAD_BYTES)),
    players = body.numbers(shape & 7);
  return { competition, round, table, leg: shape >> 3, revision, kiosk, players };
}

function slipFinding(raw) {
  const body = bodyOf(raw),
    [revision, competition, number, place] = body.numbers(4);
  const standing =
    revision === DATA.revision ? "counted" : revision < DATA.revision ? "superseded" : "not-arrived";
  return { standing, slip: { revision, competition, number, place, total: body.rest() } };
}

// A genuine sheet that the head did not have.
function strayFinding(raw) {
  const header = sheetHeader(raw),
    match = findMatch(header);
  const replaces = (sheet) => {
    const other = sheet.raw && sheetHeader(fromBase64(sheet.raw));
    return (
      other &&
      other.kiosk === header.kiosk &&
      other.revision > header.revision &&
      String(other.players) === String(header.players)
    );
  };
  const replaced =
    match && !DATA.sharedKeys.includes(header.kiosk) && match.sheets.map(sheetAt).some(replaces);
  return { standing: replaced ? "replaced" : "not-arrived", header, match };
}

// `standing` is a verdict, or "unchecked". `evidence` says what a genuine one rests on.
async function lookUp(raw) {
  const notGenuine = (cause) => ({ standing: "not-genuine", cause });
  if (raw.length <= HEAD_BYTES + SIGNATURE_BYTES || !raw[0]) return notGenuine("notRecord");
  if (raw[0] > DATA.recordVersion) throw new Trouble("newer");
  if (!raw[1] || raw[1] > LAST_KIND) return notGenuine("notRecord");
  if (toHex(raw.slice(2, 4)) !== DATA.event.slice(0, 4)) return notGenuine("otherEvent");
  if (raw[1] !== SHEET && raw[1] !== SLIP) throw new Trouble("notReceipt");
  const signer = toHex(raw.slice(4, HEAD_BYTES)),
    key = (raw[1] === SHEET ? DATA.kiosks : DATA.head)[signer];
  if (!key) return notGenuine(raw[1] === SHEET ? "unknownKiosk" : "badSignature");
  const fits = await signatureFits(raw, key),
    text = toBase64(raw);
  if (fits === false) return notGenuine("badSignature");
  const known = DATA.sheets.findIndex((sheet) => sheet[0] === text);
  if (!fits && known < 0 && !DATA.slips.includes(text)) return { standing: "unchecked" };
  const evidence = fits ? "bySignature" : "byCopy";
  if (raw[1] === SLIP) return { ...slipFinding(raw), evidence };
  if (known < 0) return { ...strayFinding(raw), evidence };
  const sheet = sheetAt(known),
    header = sheetHeader(raw);
  return { standing: sheet.standing, sheet, header, match: findMatch(header), evidence };
}

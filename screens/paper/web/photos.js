// Reads the codes in a photo, at one size after another. Nothing leaves the browser.

// The longer side in pixels; how far grain is smoothed; and over what part of that side light is levelled.
const LOOKS = [
  [1000, 0, 24],
  [1000, 1, 70],
  [640, 0, 14],
  [1600, 1, 40],
  [640, 0, 60],
  [2400, 1, 90],
  [400, 0, 10],
  [1600, 1, 140],
];

function greyPicture(image, longest) {
  const scale = Math.min(3, longest / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  const width = (canvas.width = Math.ceil(image.naturalWidth * scale));
  const height = (canvas.height = Math.ceil(image.naturalHeight * scale));
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  const colours = pen.getImageData(0, 0, width, height).data,
    shades = new Float32Array(width * height);
  for (let at = 0; at < shades.length; at++) {
    shades[at] = (colours[4 * at] + 2 * colours[4 * at + 1] + colours[4 * at + 2]) / 4;
  }
  return { width, height, shades };
}

function openPicture(file) {
  const image = new Image(),
    address = URL.createObjectURL(file);
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Trouble("notPicture"));
    image.src = address;
  }).finally(() => URL.revokeObjectURL(address));
}

// `enough(texts)` says that there is no need to look harder.
async function codesInPhoto(file, enough) {
  const image = await openPicture(file),
    found = new Set();
  for (const [longest, grain, parts] of LOOKS) {
    // Lets the page draw and scroll between looks.
    await new Promise((resolve) => setTimeout(resolve));
    const grey = greyPicture(image, longest),
      radius = Math.ceil(Math.max(grey.width, grey.height) / parts);
    codesIn(grain ? smoothed(grey, grain) : grey, radius).forEach((text) => found.add(text));
    if (enough([...found])) break;
  }
  if (!found.size) throw new Trouble("noCode");
  return [...found];
}

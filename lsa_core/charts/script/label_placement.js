// Finds each label a place where it neither overlaps another nor leaves the frame.
// Sizes and positions are in pixels. A box is {x, y, width, height}, with x and y at its centre.

const LINE_HEIGHT = 1.46; // times the font size; fits the tallest fonts, the Japanese ones
const LABEL_PADDING = 3; // left and right of the text
const FRAME_PADDING = 1;

// A frame holds one label for each AREA_PER_LABEL, but even a small one tries SMALLEST_CAPACITY.
const AREA_PER_LABEL = 5200;
const SMALLEST_CAPACITY = 30;

// An important word's label may stand off by one of these gaps, with a line to its point, so that
// words in one spot can all be read. On a roomy map all words are important; on a crowded one,
// only the first of them, up to one label in IMPORTANT_ONE_IN.
const GAPS_WHEN_ROOMY = [0, 14, 32, 54, 80];
const GAPS_WHEN_CROWDED = [0, 14, 32];
const IMPORTANT_ONE_IN = 3;

// Where a label can stand, as seen from its point, the best first.
const SIDES = [
  { dx: 1, dy: 0 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: -1 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: -1 },
  { dx: -1, dy: 1 },
  { dx: 1, dy: 1 },
  { dx: -1, dy: -1 },
];
const DIAGONAL_REACH = 0.6; // a diagonal moves along both axes, and so less far along each

// A label on another word's dot would mislead. The harm of hiding a dot is its radius squared.
const HARM_OF_CROSSING = 100; // when the label's line runs through another label
const TOLERATED_HARM = 30; // beyond this, only an important word is labelled

const ruler = document.createElement("canvas").getContext("2d");

// words: {pick, text, x, y, radius, size, weight}, the most telling first.
// obstacles: {x, y, radius}, which labels avoid where they can.
// nameAll: whether to go on past the frame's capacity, and label every word that has room.
// Returns the words that got a label, each with its `box` and whether it `needsLine` to its point.
export function placeLabels(words, obstacles, frame, fontFamily, nameAll = false) {
  const capacity = Math.max(SMALLEST_CAPACITY, (frame.width * frame.height) / AREA_PER_LABEL);
  const roomy = words.length <= capacity;
  const gaps = roomy ? GAPS_WHEN_ROOMY : GAPS_WHEN_CROWDED;
  const placed = [];
  const surroundings = { frame, obstacles, placed };
  for (const [number, word] of words.entries()) {
    if (placed.length >= capacity) break;
    const important = roomy || number < capacity / IMPORTANT_ONE_IN;
    const size = measureLabel(word, fontFamily);
    const spot = bestSpot(word, size, important ? gaps : [0], surroundings);
    if (spot && (important || spot.harm <= TOLERATED_HARM)) {
      placed.push({ ...word, box: spot.box, needsLine: spot.gap > 0 });
    }
  }
  if (nameAll) labelTheRest(words, surroundings, fontFamily);
  return placed;
}

// Each word that is still unnamed takes the nearest spot that does little harm, if there is one.
function labelTheRest(words, surroundings, fontFamily) {
  const named = new Set(surroundings.placed.map((label) => label.pick));
  for (const word of words.filter(({ pick }) => !named.has(pick))) {
    const size = measureLabel(word, fontFamily);
    const spots = GAPS_WHEN_ROOMY.map((gap) => bestSpot(word, size, [gap], surroundings));
    const spot = spots.find((found) => found && found.harm <= TOLERATED_HARM);
    if (spot) surroundings.placed.push({ ...word, box: spot.box, needsLine: spot.gap > 0 });
  }
}

export function covers(box, point) {
  return Math.abs(box.x - point.x) < box.width / 2 && Math.abs(box.y - point.y) < box.height / 2;
}

export function measureLabel({ text, size, weight }, fontFamily) {
  ruler.font = `${weight} ${size}px ${fontFamily}`;
  return { width: ruler.measureText(text).width + 2 * LABEL_PADDING, height: size * LINE_HEIGHT };
}

// The least harmful free side at the smallest gap that has one, as {box, gap, harm}; or null.
function bestSpot(word, size, gaps, { frame, obstacles, placed }) {
  for (const gap of gaps) {
    let best = null;
    for (const side of SIDES) {
      const box = boxBeside(word, size, side, gap);
      if (!fitsFrame(box, frame) || placed.some((label) => overlap(box, label.box))) continue;
      let harm = harmOfHiding(box, obstacles);
      if (gap > 0 && lineCrossesLabel(word, box, placed)) harm += HARM_OF_CROSSING;
      if (!best || harm < best.harm) best = { box, gap, harm };
    }
    if (best) return best;
  }
  return null;
}

function boxBeside(word, { width, height }, { dx, dy }, gap) {
  const diagonal = dx !== 0 && dy !== 0;
  const reach = (word.radius + gap) * (diagonal ? DIAGONAL_REACH : 1);
  const x = word.x + dx * (reach + width / 2);
  const y = word.y + dy * (reach + height / 2);
  return { x, y, width, height };
}

function harmOfHiding(box, obstacles) {
  let harm = 0;
  for (const obstacle of obstacles) {
    if (covers(box, obstacle)) harm += obstacle.radius ** 2;
  }
  return harm;
}

// Judged by the point halfway between the word and its label.
function lineCrossesLabel(word, box, placed) {
  const halfway = { x: (word.x + box.x) / 2, y: (word.y + box.y) / 2 };
  return placed.some((label) => covers(label.box, halfway));
}

function fitsFrame(box, { width, height }) {
  const fitsAcross = Math.abs(box.x - width / 2) <= (width - box.width) / 2 - FRAME_PADDING;
  const fitsDown = Math.abs(box.y - height / 2) <= (height - box.height) / 2 - FRAME_PADDING;
  return fitsAcross && fitsDown;
}

function overlap(a, b) {
  const across = Math.abs(a.x - b.x) < (a.width + b.width) / 2;
  const down = Math.abs(a.y - b.y) < (a.height + b.height) / 2;
  return across && down;
}

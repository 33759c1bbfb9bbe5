// Chooses which words get a label, and where, so that none overlaps another or leaves the frame.

const LINE_HEIGHT = 1.46; // the tallest fonts, which are the Japanese ones
const PIXELS_PER_LABEL = 5200;
const SIDES = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [-1, 1], [1, 1], [-1, -1]];
const ruler = document.createElement("canvas").getContext("2d");

// words: {text, x, y, radius, size, weight} in pixels, the most telling first.
// obstacles: {x, y, radius}, which labels avoid where they can.
// Returns the labelled ones, each with its box and whether it needs a line to its point.
function placeLabels(words, obstacles, width, height, family) {
  const most = Math.max(30, (width * height) / PIXELS_PER_LABEL);
  // These may stand further off, so that words in one spot can all be read.
  const insistent = words.length <= most ? words.length : most / 3;
  const gaps = words.length <= most ? [0, 14, 32, 54, 80] : [0, 14, 32];
  const placed = [];
  for (const [number, word] of words.entries()) {
    if (placed.length >= most) break;
    ruler.font = `${word.weight} ${word.size}px ${family}`;
    const w = ruler.measureText(word.text).width + 6;
    const h = word.size * LINE_HEIGHT;
    for (const gap of number < insistent ? gaps : [0]) {
      const reach = word.radius + gap;
      const free = SIDES.map(([dx, dy]) => {
        const lean = dx && dy ? 0.6 : 1;
        const x = word.x + dx * (reach * lean + w / 2);
        return { x, y: word.y + dy * (reach * lean + h / 2), w, h };
      }).filter((box) => fits(box, width, height) && !placed.some((p) => overlap(box, p.box)));
      if (!free.length) continue;
      // Best is the side that hides the least: a label on another word's dot would mislead.
      const harm = free.map((box) => obstacles.reduce((sum, other) => sum + covers(box, other) * other.radius ** 2, 0)
        + (gap && 100 * placed.some((p) => covers(p.box, { x: (word.x + box.x) / 2, y: (word.y + box.y) / 2 }))));
      const least = Math.min(...harm);
      if (least > 30 && number >= insistent) break;
      placed.push({ ...word, box: free[harm.indexOf(least)], led: gap > 0 });
      break;
    }
  }
  return placed;
}

function fits(box, width, height) {
  return Math.abs(box.x - width / 2) <= (width - box.w) / 2 - 1
    && Math.abs(box.y - height / 2) <= (height - box.h) / 2 - 1;
}

function overlap(a, b) {
  return Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2;
}

function covers(box, point) {
  return Math.abs(box.x - point.x) < box.w / 2 && Math.abs(box.y - point.y) < box.h / 2;
}

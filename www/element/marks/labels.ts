// Lays labels out beside their boxes: on the canvas, and clear of one another where they can be.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Label {
  text: string;
  /** What it names. */
  box: Box;
  /** Where its arrow points. */
  target: Box | null;
  ink: string;
}

/** In CSS pixels, whatever the zoom. */
const [FONT, LINE_HEIGHT, PADDING, GAP, WIDEST] = [13, 17, 5, 4, 220];
const MAX_LINES = 6;
/** Covering another label, or what it names itself, is this much worse than covering another box. */
const [LABEL_WEIGHT, OWN_WEIGHT] = [20, 40];

function overlap(one: Box, other: Box): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

function padded({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** The middle of an arrow's shaft. */
function between(one: Box, other: Box): Box {
  return { ...other, x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

function wrap(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && context.measureText(longer).width <= width)
      lines[lines.length - 1] = longer;
    else if (lines.length === MAX_LINES) return [...lines.slice(0, -1), `${lines.at(-1)}…`];
    else lines.push(word);
  }
  return lines;
}

/** Around a box, the best first: above, below and beside it, and then a row further out. */
function placesAround(
  box: Box,
  width: number,
  height: number,
  gap: number,
): [x: number, y: number][] {
  const [middle, level] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  return [0, height + gap, 2 * (height + gap)].flatMap((out): [number, number][] => {
    const rows = [box.y - gap - height - out, box.y + box.height + gap + out];
    const columns = [middle, box.x, box.x + box.width - width];
    return [
      ...columns.flatMap((x) => rows.map((y): [number, number] => [x, y])),
      [box.x + box.width + gap, level + out],
      [box.x - gap - width, level + out],
    ];
  });
}

export function drawLabels(
  context: CanvasRenderingContext2D,
  labels: Label[],
  ratio: number,
  isDark: boolean,
): void {
  const canvas = { x: 0, y: 0, width: context.canvas.width, height: context.canvas.height };
  const seen = labels.filter(({ box }) => overlap(box, canvas) > 0);
  const [padding, gap] = [PADDING * ratio, GAP * ratio];
  const room = Math.min(WIDEST * ratio, canvas.width - 2 * gap) - 2 * padding;
  const within = (at: number, side: number, whole: number) =>
    Math.round(Math.max(ratio, Math.min(whole - side - ratio, at)));
  Object.assign(context, {
    font: `600 ${FONT * ratio}px system-ui, sans-serif`,
    textBaseline: "middle",
    lineWidth: ratio,
  });

  const [taken, boxes] = [
    [] as Box[],
    seen.flatMap(({ box, target }) => (target ? [box, target] : [box])),
  ];
  for (const { text, box, target, ink } of seen.filter(({ text }) => text)) {
    const own = target ? [box, padded(target, 2 * gap), between(box, target)] : [box];
    let best = { place: box, lines: [text], cost: Infinity };
    // On a small board it may only fit as one long line, or as a narrow column.
    for (const widest of [room, canvas.width - 2 * (gap + padding), room / 2]) {
      if (!best.cost) break;
      const lines = wrap(context, text, widest);
      const longest = Math.min(
        widest,
        Math.max(...lines.map((line) => context.measureText(line).width)),
      );
      const [width, height] = [
        Math.ceil(longest + 2 * padding),
        Math.ceil((lines.length * LINE_HEIGHT + 3) * ratio),
      ];
      for (const [x, y] of placesAround(box, width, height, gap)) {
        const place = {
          x: within(x, width, canvas.width),
          y: within(y, height, canvas.height),
          width,
          height,
        };
        const covered = (boxes: Box[]) =>
          boxes.reduce((sum, other) => sum + overlap(place, other), 0);
        const cost = OWN_WEIGHT * covered(own) + LABEL_WEIGHT * covered(taken) + covered(boxes);
        if (cost < best.cost) best = { place, lines, cost };
        if (!cost) break;
      }
    }
    const [{ lines }, { x, y, width, height }] = [best, best.place];
    taken.push(best.place);
    // The author's colour may be any, so it frames the words and does not write them.
    Object.assign(context, { fillStyle: isDark ? "#141917" : "#fff", strokeStyle: ink });
    context.fillRect(x, y, width, height);
    context.strokeRect(x + ratio / 2, y + ratio / 2, width - ratio, height - ratio);
    context.fillStyle = isDark ? "#e6ece8" : "#19211c";
    lines.forEach((line, row) => {
      context.fillText(
        line,
        x + padding,
        y + ((row + 0.5) * LINE_HEIGHT + 2) * ratio,
        width - 2 * padding,
      );
    });
  }
}

// Lays out a step's sentence, formulas and chain of calls as runs of text, which a canvas and an SVG can both draw.
// All lengths are in the picture's CSS pixels, and y grows downward.
import { type FormulaSetter, piecesOf, SHORT_CODE, setFormula } from '../learn/notation.js';

const SANS = 'Inter, system-ui, sans-serif';
const SERIF = "'STIX Two Text', Cambria, 'Times New Roman', 'Noto Serif', serif";
const MONO = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace";

export interface Face {
  family: string;
  style: 'normal' | 'italic';
  weight: number;
}

const upright = (family: string, weight = 400): Face => ({ family, style: 'normal', weight });
const FACES = {
  plain: upright(SANS),
  term: upright(SANS, 700),
  code: upright(MONO),
  maths: upright(SERIF),
  variable: { ...upright(SERIF), style: 'italic' },
} satisfies Record<string, Face>;

/** Text that starts at `x` on the baseline `y`. Without a face it is a fraction's bar, and `size` is its thickness. */
export interface Run {
  text: string;
  face?: Face;
  size: number;
  x: number;
  y: number;
  width: number;
}

/** The runs are placed from the left end of the box's baseline. */
export interface Box {
  runs: Run[];
  width: number;
  above: number;
  below: number;
}

type Measure = (text: string, face: Face, size: number) => number;

const gap = (width: number): Box => ({ runs: [], width, above: 0, below: 0 });

function moved({ runs, width, above, below }: Box, x: number, y: number, scale = 1): Box {
  return {
    runs: runs.map((run) => ({
      ...run,
      x: x + run.x * scale,
      y: y + run.y * scale,
      size: run.size * scale,
      width: run.width * scale,
    })),
    width: x + width * scale,
    above: above * scale - y,
    below: below * scale + y,
  };
}

const overlaid = (boxes: Box[]): Box => ({
  runs: boxes.flatMap(({ runs }) => runs),
  width: Math.max(0, ...boxes.map(({ width }) => width)),
  above: Math.max(0, ...boxes.map(({ above }) => above)),
  below: Math.max(0, ...boxes.map(({ below }) => below)),
});

/** Neighbours in one face become one run, so that an SVG holds whole lines of text. */
function beside(boxes: Box[]): Box {
  const row = boxes.reduce((left, box) => overlaid([left, moved(box, left.width, 0)]), gap(0));
  const runs: Run[] = [];
  for (const run of row.runs) {
    const last = runs.at(-1);
    const joins =
      last?.face &&
      last.face === run.face &&
      last.y === run.y &&
      last.size === run.size &&
      Math.abs(last.x + last.width - run.x) < 0.01;
    if (joins) runs[runs.length - 1] = { ...last, text: last.text + run.text, width: last.width + run.width };
    else runs.push(run);
  }
  return { ...row, runs };
}

/** Puts each box under the last. The first one's top is at 0. */
export const stacked = (boxes: Box[], space: number): Box =>
  boxes.reduce(
    (upper, box, index) => overlaid([upper, moved(box, 0, upper.below + (index ? space : 0) + box.above)]),
    gap(0),
  );

/** Centres the boxes on one another. */
function centred(boxes: Box[]): Box {
  const { width } = overlaid(boxes);
  return overlaid(boxes.map((box) => moved(box, (width - box.width) / 2, 0)));
}

export class Typesetter {
  constructor(
    private readonly measure: Measure,
    private readonly size: number,
    private readonly room: number,
  ) {}

  sentence(sentence: string): Box {
    const words: Box[][] = [[]];
    for (const { kind, text } of piecesOf(sentence)) {
      // A word may hold several pieces, such as code and the full stop after it.
      for (const part of kind === 'code' && text.length < SHORT_CODE ? [text] : text.split(/(?<= )/)) {
        if (part) words.at(-1)?.push(this.#text(part, FACES[kind], kind === 'code' ? this.size * 0.92 : this.size));
        if (part.endsWith(' ')) words.push([]);
      }
    }
    return this.#wrapped(words.map(beside), 0.5);
  }

  /** An author's own words, in which no character is markup. */
  plain(text: string): Box {
    const words = text.split(/(?<= )/).map((word) => this.#text(word, FACES.plain, this.size));
    return this.#wrapped(words, 0.5);
  }

  /** A line may break only between the parts. */
  formula(parts: string[]): Box {
    const size = this.size * 1.2;
    const text = (content: string, face: Face = FACES.maths) => this.#text(content, face, size);
    const spaced = (box: Box, left: number, right = left) => beside([gap(left * size), box, gap(right * size)]);
    const axis = -0.27 * size;
    const setter: FormulaSetter<Box> = {
      row: beside,
      number: text,
      name: (letters) => spaced(text(letters, letters.length > 1 ? FACES.maths : FACES.variable), 0.03),
      sign: (sign) =>
        '+−=≠×·'.includes(sign) ? spaced(text(sign), 0.24) : spaced(text(sign), 0, sign === ',' ? 0.7 : 0),
      power: (base, exponent) => beside([base, moved(text(exponent), 0, -0.4 * size, 0.7)]),
      fraction(top, bottom) {
        const width = Math.max(top.width, bottom.width) + 0.2 * size;
        const bar = { ...gap(width), runs: [{ text: '', size: size / 18, x: 0, y: axis, width }] };
        const [over, under] = [axis - 0.12 * size - top.below, axis + 0.12 * size + bottom.above];
        return spaced(centred([moved(top, 0, over), bar, moved(bottom, 0, under)]), 0.1);
      },
      sum: (from, to) =>
        spaced(
          centred([
            moved(to, 0, -1.22 * size, 0.7),
            moved(text('Σ'), 0, 0.33 * size, 1.8),
            moved(from, 0, 1.05 * size, 0.7),
          ]),
          0,
          0.15,
        ),
    };
    return this.#wrapped(
      parts.map((part) => setFormula(part, setter)),
      0.5,
    );
  }

  /** Each call stands under its caller, a little further in. */
  calls(calls: string[]): Box {
    const indent = Math.min(this.size, this.room / 3 / calls.length);
    const lines = calls.map((call, depth) =>
      beside([
        gap(Math.max(depth - 1, 0) * indent),
        this.#text(depth ? `→ ${call}` : call, FACES.code, this.size * 0.92),
      ]),
    );
    return this.#fitted(stacked(lines, this.size * 0.4));
  }

  #text(text: string, face: Face, size: number): Box {
    const width = this.measure(text, face, size);
    return { runs: [{ text, face, size, x: 0, y: 0, width }], width, above: size * 0.78, below: size * 0.22 };
  }

  #fitted(box: Box): Box {
    return box.width > this.room ? moved(box, 0, 0, this.room / box.width) : box;
  }

  /** A box that is too wide for a line of its own is set smaller. `leading` is in ems. */
  #wrapped(boxes: Box[], leading: number): Box {
    const lines: Box[] = [];
    for (const box of boxes) {
      const last = lines.at(-1);
      if (last && last.width + box.width <= this.room) lines[lines.length - 1] = beside([last, box]);
      else lines.push(box);
    }
    return stacked(
      lines.map((line) => this.#fitted(line)),
      this.size * leading,
    );
  }
}

// What stands under an exported picture: a step's words or an exercise's question, and the author's caption.
// Only a browser can measure and draw these words.
import { newContext } from '../../core/letter/browser.js';
import { cssColour } from '../../core/lettering.js';
import { Marker } from '../../core/marks.js';
import type { Session } from '../../core/session.js';
import type { Language } from '../../core/words.js';
import { lessons } from '../../labs/lessons.js';
import { problems } from '../../labs/problems.js';
import type { Caption } from './sheet.js';
import { type Box, type Face, type Run, stacked, Typesetter } from './typesetting.js';

export type StepPart = 'sentence' | 'formula' | 'calls';

const MARGIN = 16;

const fontOf = ({ style, weight, family }: Face, size: number) => `${style} ${weight} ${size}px ${family}`;

const escaped = (text: string) => text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The viewer may lack the font that was measured, so each run states its length. */
function svgOf({ text, face, size, x, y, width }: Run): string {
  const [left, top, wide, high] = [x, y, width, size].map((length) => length.toFixed(2));
  if (!face) return `<rect x="${left}" y="${top}" width="${wide}" height="${high}"/>\n`;
  const font = `font-family="${face.family}" font-size="${high}" font-style="${face.style}" font-weight="${face.weight}"`;
  return `<text x="${left}" y="${top}" ${font} textLength="${wide}" lengthAdjust="spacingAndGlyphs" xml:space="preserve">${escaped(text)}</text>\n`;
}

/** The blocks that the step has, of those that are asked for. A step that would give a hidden answer has none. */
function blocksOf(session: Session, language: Language, parts: StepPart[], setter: Typesetter): Box[] {
  const { lab, step: values, shown } = session.status();
  const step = lab && values && lessons[lab].steps[values.say];
  if (!step || (step.givesAnswer && !shown?.includes('answer'))) return [];
  const algebra = step.algebra?.(values, language) ?? [];
  // A line of algebra may say what was done to reach it, which means nothing without the line.
  const says = parts.includes('formula') ? algebra.at(-1)?.says : undefined;
  const sentence = says ?? lessons[lab].words[language].steps[values.say]?.(values);
  const formulas = [step.formula?.(values), ...algebra.map(({ formula }) => formula)];
  const calls = step.stack?.(values);
  const blocks: Record<StepPart, Box[]> = {
    sentence: sentence ? [setter.sentence(sentence)] : [],
    formula: formulas.flatMap((formula) => (formula ? setter.formula(formula) : [])),
    calls: calls ? [setter.calls(calls)] : [],
  };
  return parts.flatMap((part) => blocks[part]);
}

/** The question that the figure asks, if it is an exercise. What follows its line break tells how to answer on screen. */
function questionOf(session: Session, language: Language): string | undefined {
  const { lab, task } = session.status();
  if (!lab || !task || task.phase === 'bad') return undefined;
  return problems[lab].words[language].exercise?.questions[task.ask.say]?.(task.ask).split('\n')[0];
}

/** The words of the present step or question and then the author's `own`, for a picture `width` CSS pixels wide. */
export function stepCaption(
  session: Session,
  width: number,
  language: Language,
  parts: StepPart[],
  own = '',
): Caption | undefined {
  const ruler = newContext(1, 1);
  // Small text is measured with its letters fitted to the pixels, and would then be drawn at another width.
  const measure = (text: string, face: Face, size: number) => {
    ruler.font = fontOf(face, 100);
    return (ruler.measureText(text).width * size) / 100;
  };
  const size = width < 320 ? 13 : width < 560 ? 15 : 17;
  const setter = new Typesetter(measure, size, width - 2 * MARGIN);
  const ofStep = blocksOf(session, language, parts, setter);
  const plain = [questionOf(session, language), own].flatMap((text) => (text ? setter.plain(text) : []));
  const blocks = [...ofStep, ...plain];
  // The author's caption is the same in every frame, so an animation does not wait for it.
  const letters = ofStep.flatMap(({ runs }) => runs).reduce((sum, { text }) => sum + text.length, 0);
  if (blocks.length === 0) return undefined;
  const { runs, below } = stacked(blocks, size * 0.8);
  const { paper, swatches } = new Marker(session.engine, session.pointer).read();
  const [ink, top] = [cssColour(swatches.black), MARGIN * 0.75];
  return {
    height: top + below + MARGIN,
    readingTime: Math.min(letters * (language === 'ko' ? 50 : 30), 8000),
    svg: () => `<g transform="translate(${MARGIN} ${top})" fill="${ink}">\n${runs.map(svgOf).join('')}</g>\n`,
    pixels(across, down, scale) {
      const context = newContext(across, down);
      context.fillStyle = cssColour(paper);
      context.fillRect(0, 0, across, down);
      context.setTransform(scale, 0, 0, scale, MARGIN * scale, top * scale);
      context.fillStyle = ink;
      for (const run of runs) {
        if (run.face) context.font = fontOf(run.face, run.size);
        if (run.face) context.fillText(run.text, run.x, run.y, run.width);
        else context.fillRect(run.x, run.y, run.width, run.size);
      }
      return context.getImageData(0, 0, across, down).data;
    },
  };
}

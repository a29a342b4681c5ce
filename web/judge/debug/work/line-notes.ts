// The verdict's lines in the editor, each with its sentence under it.
import type { Extension, Range, Text } from '@codemirror/state';
import { RangeSet } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutterLineClass, WidgetType } from '@codemirror/view';

export interface LineNotes {
  /** The text that was judged, to which the line numbers refer. */
  source: string;
  places: { line: number; text: string; shows?: boolean }[];
}

/** A line's number after an edit. Undefined if the line was changed, or cannot be told from an identical line. */
export function followLine(judged: string, edited: string, line: number): number | undefined {
  const [before, after] = [judged.split('\n'), edited.split('\n')];
  const text = before[line - 1];
  const shift = after.length - before.length;
  if (text === undefined) return undefined;
  const twinsIn = (lines: string[]) => lines.flatMap((other, index) => (other === text ? index + 1 : []));
  const [was, is] = [twinsIn(before), twinsIn(after)];
  if (was.length === is.length) return is[was.indexOf(line)];
  if (before.slice(0, line).every((other, index) => other === after[index])) return line;
  return before.slice(line - 1).every((other, index) => other === after[line - 1 + shift + index])
    ? line + shift
    : undefined;
}

class Note extends WidgetType {
  constructor(
    readonly text: string,
    readonly look: string,
  ) {
    super();
  }

  override eq({ text }: Note): boolean {
    return text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), {
      className: `fault-note ${this.look}`,
      textContent: this.text,
    });
  }
}

class MarkedNumber extends GutterMarker {
  constructor(override elementClass: string) {
    super();
  }
}

export function showLineNotes({ source, places }: LineNotes): Extension {
  const standing = (doc: Text) =>
    places.flatMap(({ line, text, shows }) => {
      const now = followLine(source, doc.toString(), line);
      return now ? { line: doc.line(now), text, look: shows ? 'shows' : 'faulty' } : [];
    });
  return [
    EditorView.decorations.compute(['doc'], ({ doc }) => {
      const ranges = standing(doc).flatMap(({ line, text, look }, index): Range<Decoration>[] => [
        Decoration.line({ class: look }).range(line.from),
        Decoration.widget({ widget: new Note(text, look), block: true, side: 1 + index }).range(line.to),
      ]);
      return Decoration.set(ranges, true);
    }),
    gutterLineClass.compute(['doc'], ({ doc }) =>
      RangeSet.of(
        standing(doc).map(({ line, look }) => new MarkedNumber(look).range(line.from)),
        true,
      ),
    ),
  ];
}

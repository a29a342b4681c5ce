// Editing a figure's marks by pointing (src/marks/tool.h).
import type { Declared } from '../generated/declared.js';
import { Tool } from '../generated/exports.js';
import { MARK_COLOURS, MARK_KINDS } from '../generated/keys.js';
import type { Session } from './session.js';
import type { Fault } from './status.js';

export { MARK_COLOURS, MARK_KINDS };

export type Kind = Declared['marks']['kind'];

/** The empty name is the usual colour. */
export type Colour = Declared['draw']['colour'] | '';

export interface Mark {
  /** Empty for a bad mark, which has only its text and its error. */
  kind: Kind | '';
  numbers: string;
  colour: Colour;
  label: string;
  text: string;
  error?: Fault;
}

export interface Marks {
  marks: Mark[];
  /** A position in `marks`, or -1. */
  chosen: number;
  canUndo: boolean;
  canRedo: boolean;
  /** Why the last edit was not made. */
  refusal?: Fault;
  /** As 0xRRGGBB, in the figure's theme. */
  swatches: Record<Colour, number>;
}

const TOOLS: Record<Kind | 'move' | 'clip', Tool> = {
  point: Tool.pointTool,
  cell: Tool.cellTool,
  box: Tool.boxTool,
  arrow: Tool.arrowTool,
  move: Tool.moveTool,
  clip: Tool.clipTool,
};

/** Each edit changes the session's keys, so whoever shows the session must then read it again. */
export class Marker {
  constructor(private readonly session: Session) {}

  read(): Marks {
    return this.session.engine.askJson('bridge_marks', this.session.pointer);
  }

  /** While there is a tool, the figure's taps and drags edit `marks` or `clip`. */
  tool(tool: keyof typeof TOOLS | null, colour: Colour = ''): void {
    this.session.engine.call('bridge_take_tool', this.session.pointer, tool ? TOOLS[tool] : Tool.noTool, colour);
  }

  choose(index: number): void {
    this.session.engine.call('bridge_choose_mark', this.session.pointer, index);
  }

  setLabel(index: number, text: string): void {
    this.session.engine.call('bridge_label_mark', this.session.pointer, index, text);
  }

  setColour(index: number, colour: Colour): void {
    this.session.engine.call('bridge_colour_mark', this.session.pointer, index, colour);
  }

  remove(index: number): void {
    this.session.engine.call('bridge_remove_mark', this.session.pointer, index);
  }

  /** -1 undoes an edit of the marks or the clip, and +1 redoes one. */
  travel(direction: -1 | 1): void {
    this.session.engine.call('bridge_travel_marks', this.session.pointer, direction);
  }
}

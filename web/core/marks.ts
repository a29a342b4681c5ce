// Editing a figure's marks by pointing (src/marks/tool.h).
import type { Declared } from '../generated/declared.js';
import { type Pointer, Tool } from '../generated/exports.js';
import { MARK_COLOURS, MARK_KINDS } from '../generated/keys.js';
import type { Engine } from './engine.js';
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
  /** Why the last edit was not made. */
  refusal?: Fault;
  /** These and the paper's colour are 0xRRGGBB, in the figure's theme. */
  swatches: Record<Colour, number>;
  paper: number;
}

export type ToolName = Kind | 'move' | 'clip';

const TOOLS: Record<ToolName, Tool> = {
  point: Tool.pointTool,
  cell: Tool.cellTool,
  text: Tool.textTool,
  box: Tool.boxTool,
  arrow: Tool.arrowTool,
  segment: Tool.segmentTool,
  move: Tool.moveTool,
  clip: Tool.clipTool,
};

/** Each edit changes the session's keys, so whoever shows the session must then read it again. */
export class Marker {
  constructor(
    readonly engine: Engine,
    private readonly session: Pointer<'ll_session'>,
  ) {}

  read(): Marks {
    return this.engine.askJson('bridge_marks', this.session);
  }

  /** While there is a tool, the figure's taps and drags edit `marks` or `clip`. */
  tool(tool: ToolName, colour: Colour): void {
    this.engine.call('bridge_take_tool', this.session, TOOLS[tool], colour);
  }

  choose(index: number): void {
    this.engine.call('bridge_choose_mark', this.session, index);
  }

  setLabel(index: number, text: string): void {
    this.engine.call('bridge_label_mark', this.session, index, text);
  }

  setColour(index: number, colour: Colour): void {
    this.engine.call('bridge_colour_mark', this.session, index, colour);
  }

  remove(index: number): void {
    this.engine.call('bridge_remove_mark', this.session, index);
  }
}

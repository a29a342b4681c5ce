// The type of a lab's panel.ts: what the Explore screen and Share show of it.
import type { Changes } from '../core/link.js';
import type { Both, Language } from '../core/words.js';

/** Edits one key as text. */
export interface TextField {
  key: string;
  label: string;
  placeholder: string;
  /** What it takes, shown when a pick does not fit; or the code of the lab's own error about it. */
  expects?: string;
  code?: string;
  /** A button beside it. Without keys, it is disabled. */
  action?: { label: string; keys: Changes | undefined };
}

interface ChoiceField {
  label: string;
  options: [value: string, name: string][];
  value: string;
  choose(value: string): Changes;
}

export type LabField = TextField | ChoiceField;

export interface LabControls {
  fields?: LabField[];
  /** Folded away, unless one is in use. */
  options?: { title: string; fields: LabField[]; inUse: boolean };
  /** The inputs one step down and up, where there are any. */
  sizes?: { smaller: Changes | undefined; larger: Changes | undefined };
}

export interface LabPanel<Facts = object, Layer extends string = string> {
  /** `article` is the title of the lab's article in tutorials/, if it has one. */
  text: Both<{ tab: string; problem: string; article?: string; layers: Record<Layer, string> }>;
  examples: (Both<string> & { keys: Changes })[];
  controls?(facts: Facts, keys: Record<string, string>, language: Language): LabControls;
}

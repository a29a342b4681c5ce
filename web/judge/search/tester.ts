// A lab's test inputs, and what is special about each, from its tester in C (src/judge/inputs.h).
import type { Engine } from '../../core/engine.js';
import { LABS, type LabName } from '../../core/labs.js';
import type { TestKind } from '../../generated/exports.js';
import type { Example, Rows, Said } from './judgement.js';

/** More rows than this are described and not shown, and are not changed one by one. */
const FEW_ROWS = 30;

interface Description {
  extreme: boolean;
  summary: Said;
  traits: Said[];
}

/** A legal input. */
export class Input {
  #description?: Description;

  constructor(
    readonly rows: Rows,
    readonly text: string,
    private readonly describe: () => Description,
  ) {}

  /** Made when first needed, since a large input takes a moment. */
  get description(): Description {
    this.#description ??= this.describe();
    return this.#description;
  }

  get traits(): string[] {
    return this.description.traits.map(({ say }) => say);
  }

  get large(): boolean {
    return this.rows.length > FEW_ROWS;
  }

  get example(): Example {
    return { rows: this.rows, input: this.text, large: this.large, summary: this.description.summary };
  }
}

const packed = (rows: Rows) => new Uint8Array(Int32Array.from(rows.flat()).buffer);

export class Tester {
  readonly rules: { width: number; tellingLargest: number; growth: number };
  readonly #index: number;

  /** If `plain`, inputs are written so that scanf can read them. */
  constructor(
    readonly engine: Engine,
    readonly lab: LabName,
    readonly seed: number,
    private readonly plain = false,
  ) {
    this.#index = LABS.indexOf(lab);
    this.rules = engine.askJson('bridge_input_rules', this.#index);
  }

  /** Undefined past the last of its kind. */
  make(kind: TestKind, index: number): Input | undefined {
    const bytes = this.engine.askBytes('bridge_test_input', this.#index, kind, index, BigInt(this.seed));
    return bytes ? this.#input(this.toRows([...new Int32Array(bytes.buffer)])) : undefined;
  }

  /** Undefined if the judge could not ask this. */
  legal(rows: Rows): Input | undefined {
    return this.engine.call('bridge_test_input_legal', this.#index, packed(rows)) ? this.#input(rows) : undefined;
  }

  /** Reads back the text of a legal input. A last row that only ends the input, such as `0 0`, is dropped. */
  read(text: string): Input | undefined {
    const numbersIn = (some: string) => some.match(/-?\d+/g)?.map(Number) ?? [];
    const rows = this.toRows(numbersIn(text));
    const readings = [rows, rows.slice(0, -1)].map((some) => this.legal(some));
    return readings.find((input) => input && String(numbersIn(input.text)) === String(numbersIn(text)));
  }

  /** The legal neighbours that the lab's maths gives. */
  neighbours({ rows }: Input): Input[] {
    return this.#legalOf((index) =>
      this.engine.askBytes('bridge_test_input_neighbour', this.#index, packed(rows), index),
    );
  }

  /** Legal inputs in which a star has this coordinate. A lab whose answer has no coordinates has none. */
  at(value: number): Input[] {
    return this.#legalOf((index) => this.engine.askBytes('bridge_test_input_at', this.#index, BigInt(value), index));
  }

  /** Splits a flat list of numbers into the lab's rows. */
  toRows(numbers: number[]): Rows {
    const { width } = this.rules;
    return Array.from({ length: numbers.length / width }, (_, row) => numbers.slice(row * width, (row + 1) * width));
  }

  #legalOf(make: (index: number) => Uint8Array | null): Input[] {
    const found: Input[] = [];
    for (let index = 0, bytes = make(0); bytes; bytes = make(++index)) {
      const input = this.legal(this.toRows([...new Int32Array(bytes.buffer)]));
      if (input) found.push(input);
    }
    return found;
  }

  #input(rows: Rows): Input {
    const text = this.engine.askText('bridge_test_input_text', this.#index, packed(rows), this.plain) ?? '';
    return new Input(rows, text, () => this.engine.askJson('bridge_test_input_traits', this.#index, packed(rows)));
  }
}

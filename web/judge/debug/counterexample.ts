// Puts a verdict's inputs on the picture, with the wrong cells.

import type { Engine } from '../../core/engine.js';
import { LatticeError } from '../../core/errors.js';
import { LAB_KEYS, type LabName } from '../../core/labs.js';
import type { Changes } from '../../core/link.js';
import { Session } from '../../core/session.js';
import { Edit } from '../../generated/exports.js';
import { labs } from '../../labs/index.js';
import type { Figure } from '../../shell/figure.js';
import { inputLink, judgeRun } from '../check/check.js';
import type { Example, Failure } from '../search/index.js';
import { showWrongCells } from './output/findings.js';

export class CounterexampleView {
  /** The input link of each example and of the figure. Two equal links mean the same input. */
  readonly #inputLinks = new WeakMap<Example, string>();
  #figureLink: { revision: number; link: string } | undefined;
  /** The failure whose cells are drawn, and the model that they are on. */
  #drawn: { failure?: Failure; revision: number } = { revision: 0 };

  constructor(
    private readonly figure: Figure,
    private readonly engine: Engine,
  ) {}

  isShown(example: Example): boolean {
    return this.#inputLinkOf(example) === this.#figureInputLink();
  }

  /** `row` is the input's row to pick, from 1. */
  show(example: Example, row?: number): void {
    const { lab } = this.figure;
    if (!lab || this.isShown(example)) return;
    const changes: Changes = { step: null };
    const rowKey = labs[lab].rows?.key;
    if (row && rowKey) changes[rowKey] = String(row);
    const text = this.#reading(lab, example, (session) => session.rewritten()) || example.input.trim();
    this.figure.load({ ...changes, [LAB_KEYS[lab].input]: text });
  }

  /** Draws a failure's wrong cells whenever its input is on the picture; with none, takes them away. */
  drawWrongCells(wanted: Failure | undefined): void {
    const failure = wanted?.findings && this.figure.solved && this.isShown(wanted) ? wanted : undefined;
    const revision = this.figure.status.modelRevision;
    const drawn = this.#drawn;
    this.#drawn = { failure, revision };
    if (failure?.run === drawn.failure?.run && (!failure || revision === drawn.revision)) return;
    showWrongCells(this.figure, failure ? this.#cellsOf(failure) : null);
  }

  #cellsOf({ link, run }: Failure): Uint8Array | null {
    try {
      return Session.with(this.engine, link, null, (session) => {
        judgeRun(session, run);
        return this.engine.askBytes('bridge_wrong_cells', session.pointer);
      });
    } catch (error) {
      if (error instanceof LatticeError) return null;
      throw error;
    }
  }

  #figureInputLink(): string {
    const { lab, session, status, errors } = this.figure;
    if (!lab || errors.length > 0) return '';
    if (this.#figureLink?.revision !== status.modelRevision)
      this.#figureLink = { revision: status.modelRevision, link: inputLink(session, lab) };
    return this.#figureLink.link;
  }

  #inputLinkOf(example: Example): string | undefined {
    const { lab } = this.figure;
    if (lab && !this.#inputLinks.has(example))
      this.#inputLinks.set(
        example,
        this.#reading(lab, example, (session) => inputLink(session, lab)),
      );
    return this.#inputLinks.get(example);
  }

  #reading(lab: LabName, { input }: Example, read: (session: Session) => string): string {
    const session = new Session(this.engine);
    try {
      session.edit({ lab, [LAB_KEYS[lab].input]: input }, Edit.byPasting);
      return read(session);
    } finally {
      session.free();
    }
  }
}

// Moves a running figure to the whole binary, when its link or a panel comes to need that.
import { type Machine, startMachine } from './machine.js';
import type { Panel, Shell } from './shell.js';
import { loadWhole } from './whole.js';

export class Mover implements Panel {
  busy = false;
  #gone = false;

  constructor(
    private readonly shell: Shell,
    private readonly canvas: HTMLCanvasElement,
    private readonly move: (to: Machine) => void,
  ) {}

  update(): void {
    const { figure, parts } = this.shell;
    if (figure.awaitsWhole && !this.busy && parts.want(loadWhole)) this.#start();
  }

  destroy(): void {
    this.#gone = true;
  }

  async #start(): Promise<void> {
    this.busy = true;
    try {
      const machine = await startMachine(undefined, this.canvas);
      if (!this.#gone) this.move(machine);
    } finally {
      this.busy = false;
    }
  }
}

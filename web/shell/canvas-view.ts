// The canvas, and the layer over it that decides which DOM events belong to the figure and not the page.
import type { Engine } from '../core/engine.js';
import { Command, PointerAction, PointerFlag } from '../generated/exports.js';
import type { Box } from './box.js';
import type { Figure } from './figure.js';

const ACTIONS = [
  ['pointerdown', PointerAction.down],
  ['pointermove', PointerAction.move],
  ['pointerup', PointerAction.up],
  ['pointercancel', PointerAction.cancel],
  ['pointerleave', PointerAction.leave],
] as const;

const COMMANDS: Record<string, Command> = {
  ArrowLeft: Command.left,
  ArrowRight: Command.right,
  ArrowUp: Command.upward,
  ArrowDown: Command.downward,
  '+': Command.zoomIn,
  '=': Command.zoomIn,
  '-': Command.zoomOut,
  _: Command.zoomOut,
  0: Command.fit,
  Home: Command.fit,
  Enter: Command.choose,
  ' ': Command.hold,
  Escape: Command.release,
};

/** More pixels than 4K would take too long to draw, and a canvas has limits of its own. */
const MOST_PIXELS = 3840 * 2400;
const LONGEST_SIDE = 8192;

interface Needs {
  readonly figure: Figure;
  readonly box: Box;
  hint(about: 'wheel' | 'touch' | 'keys'): void;
  /** An event has been queued for the next frame. */
  onInput(): void;
}

export class CanvasView {
  readonly element = document.createElement('div');
  /** The canvas got the focus by keyboard and not by a click, so the arrow keys move its crosshair. */
  tabbedTo = false;
  /** The pointer was last in the upper half of the picture. */
  pointerAbove = false;
  #size = '';

  constructor(
    canvas: HTMLCanvasElement,
    private readonly needs: Needs,
  ) {
    const { element } = this;
    element.className = 'canvas-view';
    element.tabIndex = 0;
    element.setAttribute('role', 'application');
    element.setAttribute('aria-describedby', 'description task keys');
    element.append(canvas);
    for (const [type, action] of ACTIONS) element.addEventListener(type, (event) => this.#onPointer(event, action));
    element.addEventListener('wheel', (event) => this.#onWheel(event), { passive: false });
    element.addEventListener('touchstart', (event) => this.#onTouch(event), { passive: false });
    element.addEventListener('touchmove', (event) => this.#onTouch(event), { passive: false });
    element.addEventListener('keydown', (event) => this.#onKey(event));
    element.addEventListener('focus', () => {
      this.tabbedTo = element.matches(':focus-visible');
      if (this.tabbedTo) needs.hint('keys');
    });
    element.addEventListener(
      'blur',
      () => element.isConnected && this.#push('window_pointer', PointerAction.leave, -1, 0, 0, PointerFlag.touch),
    );
  }

  /** Tells the window its size in device pixels. */
  measure(): void {
    const { clientWidth, clientHeight } = this.element;
    const most = Math.min(
      Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)),
      LONGEST_SIDE / Math.max(clientWidth, clientHeight),
    );
    const density = Math.min(devicePixelRatio, most);
    const size: [number, number, number] = [
      Math.round(clientWidth * density),
      Math.round(clientHeight * density),
      density * this.needs.box.magnification,
    ];
    if (String(size) === this.#size) return;
    this.#size = String(size);
    this.needs.figure.engine.call('window_resize', ...size);
    // Resizing clears the canvas, and waiting for the next frame would let that show.
    this.needs.figure.engine.call('window_frame');
  }

  command(command: Command, shift = false): void {
    this.#push('window_command', command, shift);
  }

  readonly #push: Engine['call'] = (name, ...args) => {
    const result = this.needs.figure.engine.call(name, ...args);
    this.needs.onInput();
    return result;
  };

  /** Where an event is in the scene, even if the page has scaled the element. */
  #position({ clientX, clientY }: { clientX: number; clientY: number }): [number, number] {
    const box = this.element.getBoundingClientRect();
    const scale = this.element.clientWidth / (box.width || 1) / this.needs.box.magnification;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  #onPointer(event: PointerEvent, action: PointerAction): void {
    const touch = event.pointerType === 'touch';
    if (event.type === 'pointerdown') {
      if (event.button !== 0) return;
      if (event.isTrusted) this.element.setPointerCapture(event.pointerId);
    }
    if (event.type === 'pointercancel' && touch && !this.needs.box.takesOneFinger) this.needs.hint('touch');
    const flags =
      (touch ? PointerFlag.touch : 0) |
      (touch && !this.needs.box.takesOneFinger ? PointerFlag.noPan : 0) |
      (event.shiftKey ? PointerFlag.shift : 0);
    this.pointerAbove = event.offsetY < this.element.clientHeight / 2;
    this.#push('window_pointer', action, event.pointerId, ...this.#position(event), flags);
  }

  /** One finger scrolls the page, unless it comes down on something that can be dragged. */
  #onTouch(event: TouchEvent): void {
    const [finger, second] = event.targetTouches;
    const grabs =
      event.type === 'touchstart' && finger && this.needs.figure.engine.call('window_grabs', ...this.#position(finger));
    if ((second || grabs) && event.cancelable) event.preventDefault();
  }

  #onWheel(event: WheelEvent): void {
    if (!(event.ctrlKey || event.metaKey || this.needs.box.fillsPage)) {
      this.needs.hint('wheel');
      return;
    }
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    // A trackpad's pinch arrives as many small turns with Ctrl held.
    const gain = event.ctrlKey && Math.abs(pixels) < 40 ? 0.01 : 0.003;
    this.#push('window_zoom', ...this.#position(event), Math.exp(Math.max(-3, Math.min(3, -pixels * gain))));
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    const command = COMMANDS[key];
    if (command === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    this.command(command, event.shiftKey && key.startsWith('Arrow'));
    // Escape may also mean something to the page, such as closing the dialog that the figure is in.
    if (key === 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
  }
}

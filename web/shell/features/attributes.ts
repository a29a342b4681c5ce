// Carries what the page sets, by attributes or by the `link` property, to the figure. Until a figure runs, it is kept here.
import { LAB_KEYS, LINK_KEYS } from '../../core/labs.js';
import { type Changes, keyIn, linkIn, withKeys } from '../../core/link.js';
import { languageOf } from '../../core/words.js';
import type { Figure } from '../figure.js';

export class Attributes {
  /** The link to open when the figure next starts. It is undefined while the attributes alone make the figure. */
  #link: string | undefined;
  /** The link that Reset went back to, if the figure was stopped after a reader had changed it. */
  #resetLink: string | undefined;
  /** Attribute changes that have yet to reach the figure. Those made in one task arrive together. */
  #changes: Changes | undefined;

  /** `onChange` is called just before each change. */
  constructor(
    private readonly element: Element,
    private readonly figure: () => Figure | undefined,
    private readonly onChange: () => void,
  ) {}

  get hasChanges(): boolean {
    return this.#changes !== undefined;
  }

  get link(): string {
    this.applyChanges();
    return this.figure()?.link() ?? this.#startingLink;
  }

  set link(link: string) {
    this.onChange();
    this.#changes = this.#resetLink = undefined;
    // Were the attribute `task` dropped with the old link, the new one would show its answer.
    const task = keyIn(linkIn(link), 'task') === undefined && this.element.getAttribute('task');
    this.#link = task ? withKeys(linkIn(link), { task }) : linkIn(link);
    this.figure()?.open(this.#link);
  }

  changed(name: string, old: string | null, value: string | null): void {
    const running = this.figure();
    if (name === 'link') {
      // Before the figure starts, the other attributes add to this one, in whatever order they are written.
      const changes = running ? undefined : this.#changes;
      this.link = value ?? '';
      this.#changes = changes;
    }
    if (!LINK_KEYS.includes(name) || (old === value && !running)) return;
    this.onChange();
    if (!this.#changes) queueMicrotask(() => this.applyChanges());
    this.#changes = { ...this.#changes, [name]: name === 'lang' ? (languageOf(value) ?? null) : value };
  }

  applyChanges(): void {
    const [figure, changes] = [this.figure(), this.#changes];
    if (!figure || !changes) return;
    this.#changes = undefined;
    figure.editAsAuthor({ ...this.#impliedBy(changes, figure), ...changes });
  }

  /** Gives a figure that has just started all that was kept for it. */
  openIn(figure: Figure): void {
    figure.open(this.#startingLink, this.#resetLink);
    this.#changes = undefined;
  }

  /** Keeps the state of a figure that is about to stop. */
  keepFrom(figure: Figure): void {
    this.#link = this.link;
    this.#resetLink = figure.resetLink;
  }

  get #startingLink(): string {
    return this.#changes ? withKeys(this.#link ?? '', this.#changes) : (this.#link ?? '');
  }

  /**
   * While the attributes alone make the figure, a new input gives what a fresh page with those attributes would show.
   * So the lab follows the input, and the picks and the view that an earlier input had dropped are set again.
   */
  #impliedBy(changes: Changes, figure: Figure): Changes {
    const { element } = this;
    const inputs = Object.entries(LAB_KEYS).map(([lab, { input }]) => ({ lab, input }));
    const changed = inputs.find(({ input }) => changes[input]);
    if (this.#link !== undefined || figure.changedByReader || !(changed || 'lab' in changes)) return {};
    const kept = LINK_KEYS.filter(
      (key) => element.hasAttribute(key) && key !== 'lang' && !inputs.some(({ input }) => input === key),
    );
    return {
      ...(changed && { lab: changed.lab }),
      ...Object.fromEntries(kept.map((key) => [key, element.getAttribute(key)])),
    };
  }
}

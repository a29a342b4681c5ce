// Finds why an input fails from the program's results alone: the traits that all failing inputs share, and the nearest
// input that passes. A trait may be shared by chance, so each is tested on similar inputs that lack it.

import { TestKind } from '../../generated/exports.js';
import { causeOf, labJudges } from '../labs/index.js';
import { type Failed, type Grader, hasFailed, type Trial } from './grader.js';
import type { Judgement, Said } from './judgement.js';
import { distance, inputsNear } from './near.js';
import type { Planned } from './plan.js';
import type { Input } from './tester.js';
import { type Budget, yieldToEventLoop } from './time.js';

/** A third trait would only fit the few passes that two leave unexplained, which is mostly chance. */
const MOST_TRAITS = 2;

/**
 * A trait is named once this many inputs that lack it have passed, or all such inputs if there are fewer. A second
 * trait needs more of them, because it is more often chance.
 */
const CHALLENGES = { alone: 12, helping: 16 };
const NEAREST_TRIES = 4;
const MOST_HANGS = 2;
const WIDESPREAD = 6;

const hasAll = (input: Input, traits: string[]) => traits.every((trait) => input.traits.includes(trait));
const lacking = (inputs: Input[], trait: string) => inputs.filter((input) => !input.traits.includes(trait));

/** The first of the items with the highest score. */
function best<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/**
 * Scores how likely an input is to fail, and so to refute a trait that it lacks. Each of its traits adds to the score,
 * and adds more if few passing inputs had it. One that all failures share adds most, since it may be the real reason.
 */
function chanceOfFailing(shared: string[], passes: Input[]): (input: Input) => number {
  const seen = new Map<string, number>();
  for (const trait of passes.flatMap(({ traits }) => traits)) seen.set(trait, (seen.get(trait) ?? 0) + 1);
  const worth = (trait: string) => (shared.includes(trait) ? 10 : 1) / (1 + (seen.get(trait) ?? 0)) ** 2;
  return ({ traits }) => traits.reduce((sum, trait) => sum + worth(trait), 0);
}

export class TraitSearch {
  readonly #near: Input[];
  #hangs = 0;

  /** `others` are inputs that may be tried besides those near the failure. */
  constructor(
    private readonly grader: Grader,
    private readonly failed: Failed,
    private readonly others: Planned[],
    private readonly budget: Budget,
    private readonly onRun: (run: number) => void,
  ) {
    this.#near = budget.secondsLeft > 0 ? inputsNear(grader.tester, failed.input) : [];
  }

  /** `overflows` is false if the program is known to keep no value in an int that is too small for it. */
  async explain(overflows?: boolean): Promise<Pick<Judgement, 'traits' | 'passes' | 'widespread'>> {
    for (const { input } of [...this.grader.trials, ...this.#comparable()]) {
      await yieldToEventLoop(this.grader.signal);
      // A large input is slow to describe, so each is described here, where the page can answer in between.
      input.description;
    }
    const named: string[] = [];
    for (let next = await this.#nextTrait(named); next; next = await this.#nextTrait(named)) named.push(next);
    const passes = await this.#nearestPass(named);
    const failed = this.grader.failures.length;
    const widespread = this.#shared().length === 0 && failed >= WIDESPREAD && failed > 2 * this.#passes.length;
    const traits = this.#confirmed(named, overflows);
    return { traits, passes: passes?.example, widespread };
  }

  get #lab() {
    return labJudges[this.grader.tester.lab];
  }

  get #passes(): Input[] {
    return this.grader.trials.flatMap(({ input, failure }) => (failure ? [] : input));
  }

  /**
   * The other inputs that are comparable with the failing one. An extreme input would fail for another reason than an
   * ordinary one does, and a large input is slow.
   */
  #comparable(): Planned[] {
    const { large, description } = this.failed.input;
    return this.others.filter(({ kind }) =>
      kind === TestKind.largest ? large : kind < TestKind.extreme || description.extreme,
    );
  }

  /** A crash on one line says nothing of a failure elsewhere. Any other two failures may be one mistake. */
  #mayShareCause({ failure }: Failed): boolean {
    const [ours, theirs] = [this.failed.failure.run, failure.run].map(
      (run) => run.ending === 'crash' && run.places?.[0],
    );
    return !ours || !theirs || ours.line === theirs.line;
  }

  /**
   * The traits that every failing input has. If a large input takes too long, only a measure of work can be the reason.
   */
  #shared(): string[] {
    const { input, failure } = this.failed;
    const failures = this.grader.trials.filter(hasFailed).filter((trial) => this.#mayShareCause(trial));
    const slow = failure.run.ending === 'time-out' && input.large;
    const causes = failure.findings?.causes.map((cause) => causeOf(this.grader.tester.lab, cause)) ?? [];
    return input.traits
      .filter((trait) => causes.length === 0 || !causes.every((cause) => cause.bystanders?.test(trait)))
      .filter((trait) => !slow || this.#lab.workTraits.includes(trait))
      .filter((trait) => failures.every((failed) => failed.input.traits.includes(trait)));
  }

  #untried(inputs: Input[], named: string[]): Input[] {
    return inputs.filter((input) => !this.grader.trialOf(input) && hasAll(input, named));
  }

  /** Undefined once there is no time left, or the runner cannot say. */
  async #probe(input: Input): Promise<Trial | undefined> {
    const { grader, budget, failed } = this;
    if (budget.secondsLeft === 0 || this.#hangs >= MOST_HANGS) return undefined;
    const like = grader.trials.filter((trial) => trial.input.large === input.large && !trial.failure);
    const ended = failed.failure.run.ending === 'time-out' ? like.slice(-3) : [failed];
    this.onRun(++budget.spent);
    const trial = await grader.probe(input, 1.5 + 3 * Math.max(0, ...ended.map(({ seconds }) => seconds)));
    if (trial?.failure?.run.ending === 'time-out') this.#hangs++;
    return trial;
  }

  /**
   * Finds the trait that best explains the passes that the named traits leave unexplained, and returns it once it has
   * survived its challenges.
   */
  async #nextTrait(named: string[]): Promise<string | undefined> {
    const others = this.#comparable().map(({ input }) => input);
    const survived = new Map<string, number>();
    const discarded = new Set(named.length > 0 ? [...named, ...this.#lab.commonTraits] : []);
    const needed = named.length === 0 ? CHALLENGES.alone : CHALLENGES.helping;
    while (named.length < MOST_TRAITS) {
      const shared = this.#shared().filter((trait) => !discarded.has(trait));
      const passes = this.#passes.filter((input) => hasAll(input, named));
      const sources = [this.#untried(this.#near, named), this.#untried(others, named)];
      // Of two traits that explain equally many passes, the rarer says more, so it is the one to test.
      const rarity = (trait: string) => lacking(sources.flat(), trait).length / (sources.flat().length + 1);
      const trait = best(shared, (one) => lacking(passes, one).length + rarity(one));
      if (!trait) return undefined;
      const explains = lacking(passes, trait).length > 0;
      if (named.length > 0 && !explains) return undefined;
      const count = survived.get(trait) ?? 0;
      // Neighbours and unrelated inputs take turns.
      const chance = chanceOfFailing(shared, lacking(passes, trait));
      const choices = sources.map((inputs) => best(lacking(inputs, trait), chance));
      const challenge = choices[count % 2] ?? choices[1 - (count % 2)];
      if (explains && (count >= needed || !challenge)) return trait;
      if (!challenge || count >= needed) discarded.add(trait);
      else if (await this.#probe(challenge)) survived.set(trait, count + 1);
      else return undefined;
    }
    return undefined;
  }

  /**
   * The nearest input that passes. One that lacks a named trait is preferred to one that is a little nearer, except for
   * a large input, where the size at which failures begin says most.
   */
  async #nearestPass(named: string[]): Promise<Input | undefined> {
    const failing = this.failed.input;
    const apart = (input: Input) =>
      distance(input, failing) + (named.length > 0 && !failing.large && hasAll(input, named) ? 2 : 0);
    const nearest = (inputs: Input[]) => best(inputs, (input) => -apart(input));
    for (let tries = 0; tries < NEAREST_TRIES; tries++) {
      await yieldToEventLoop(this.grader.signal);
      const [known, next] = [nearest(this.#passes), nearest(this.#untried(this.#near, []))];
      if (!next || (known && apart(known) <= apart(next) + 0.1) || !(await this.#probe(next))) break;
    }
    return nearest(this.#passes);
  }

  /**
   * The rarest of the traits. Unless two traits both measure work, the commoner one has only come along with the rarer.
   */
  #rarest(traits: string[]): string[] {
    const inputs = [...this.#passes, ...this.#comparable().map(({ input }) => input)];
    return [best(traits, (trait) => lacking(inputs, trait).length) ?? []].flat();
  }

  /**
   * Whether the limit that a trait names, if any, is where the program begins to fail. An overflow can cancel, so that
   * inputs past an int's range pass. Any other limit is wrong if the program is right past it, and fails further out.
   */
  #bearsOutLimit(trait: string, overflows?: boolean): boolean {
    if (trait.endsWith('-32-bits')) return overflows !== false;
    if (!this.#lab.withoutLimit?.[trait]) return true;
    const sizesOn = (inputs: Input[]) =>
      inputs.flatMap(({ description }) =>
        description.traits.flatMap(({ say, value }) => (say === trait ? Math.abs(Number(value)) : [])),
      );
    const leastFailing = Math.min(...sizesOn(this.grader.failures.map(({ input }) => input)));
    return sizesOn(this.#passes).every((size) => size >= leastFailing);
  }

  /** A later run may have refuted a trait, and with it those that were named to go with it. */
  #confirmed(named: string[], overflows?: boolean): Said[] {
    const refuted = named.findIndex((trait) => !this.#shared().includes(trait));
    const standing = refuted < 0 ? named : named.slice(0, refuted);
    const chosen = standing.every((trait) => this.#lab.workTraits.includes(trait)) ? standing : this.#rarest(standing);
    const kept = chosen.flatMap((trait) =>
      this.#bearsOutLimit(trait, overflows) ? trait : (this.#lab.withoutLimit?.[trait] ?? []),
    );
    return this.failed.input.description.traits.filter(
      ({ say }) => kept.includes(say) && lacking(this.#passes, say).length > 0,
    );
  }
}

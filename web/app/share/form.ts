// The state of Share's form, which each group of choices reads and changes.
import type { LabName } from '../../core/labs.js';
import type { Shell } from '../../shell/shell.js';
import { type Draft, isExercise, readDraft, saveDraft, seedsOf } from './draft.js';
import { shareWords } from './words.js';

export type Kind = 'link' | 'page' | 'iframe' | 'element' | 'picture';

export interface Form {
  shell: Pick<Shell, 'figure' | 'settings' | 'notices' | 'root' | 'store' | 'update'>;
  text: (typeof shareWords)['en'];
  lab: LabName;
  kind: Kind;
  /** The figure is shared by itself, with a layout and a caption, and not as a link into the app or a picture. */
  embedded: boolean;
  /** What is shared needs no site to lead to. */
  isFile: boolean;
  exercise: boolean;
  /** The students' seeds, if each gets a link of their own. The list is empty if the numbers for them are bad. */
  seeds: bigint[] | undefined;
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

export function formOf(shell: Form['shell'], lab: LabName, kind: Kind): Form {
  const draft = readDraft(shell, lab);
  const exercise = isExercise(draft, shell.figure.status);
  return {
    shell,
    text: shareWords[shell.settings.language],
    lab,
    kind,
    embedded: kind !== 'link' && kind !== 'picture',
    isFile: kind === 'page' || kind === 'picture',
    exercise,
    seeds: kind === 'link' && exercise && draft.seeded ? seedsOf(draft) : undefined,
    // A page that is one file does not hold the whole app.
    draft: kind === 'page' && draft.controls === 'full' ? { ...draft, controls: 'compact' } : draft,
    change(changes) {
      saveDraft(shell, lab, { ...draft, ...changes });
      shell.update();
    },
  };
}

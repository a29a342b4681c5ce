// Text that the reader has entered or chosen and that no link holds. docs/saved-work.md defines the keys.
import type { LabName } from '../core/labs.js';

/** Each panel names the slots that it keeps for a lab, such as `carpet.figure`. Those under `tab.` are one tab's alone. */
export type StoreKey = 'lang' | 'theme' | 'code-language' | 'lab' | 'site' | `${LabName | 'tab'}.${string}`;

export interface Store {
  get(key: StoreKey): string | undefined;
  set(key: StoreKey, value: string): void;
  delete(key: StoreKey): void;
  keys(): Iterable<StoreKey>;
  /** Whether the browser has taken all that was set. Absent if the store lasts only as long as its element. */
  readonly state?: 'saving' | 'failing';
}

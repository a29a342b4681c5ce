// Chooses the sentence for an error or a note, and puts its place before it.
import { pageWide } from './page-wide.js';
import type { Fault } from './status.js';
import { en } from './words.en.js';
import type { Language } from './words.js';
import { ko } from './words.ko.js';

const words = { en, ko };

type Wording = (fault: Fault, language: Language) => string;

/** Until input-errors/ has loaded, an error has only its place. */
const inputErrors = pageWide<{ word: Wording }>('input errors', { word: () => '…' });

export function addSentences(wording: Wording): void {
  inputErrors.word = wording;
}

function wordSentence(fault: Fault, language: Language): string {
  const atHand: Partial<Record<string, string>> = words[language].errors;
  return atHand[fault.code] ?? inputErrors.word(fault, language);
}

/** Names the line and column, or else the row: where the input was no text, or where several rows share a line. */
function wordPlace({ line = 0, column = 1, row = 0 }: Fault, language: Language): string {
  const { places } = words[language];
  if (row > line) return places.row(row);
  return line ? places.inText(line, column) : '';
}

export function wordFault(fault: Fault, language: Language, withPlace = true): string {
  return (withPlace && fault.code !== 'empty' ? wordPlace(fault, language) : '') + wordSentence(fault, language);
}

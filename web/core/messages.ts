// Chooses the sentence for an error or a note, and puts its place before it.
import labs from '../generated/labs/lab.js';
import type { Fault } from './status.js';
import { en } from './words.en.js';
import { type ErrorWords, type Language, visible } from './words.js';
import { ko } from './words.ko.js';

const words = { en, ko };

/** The letters that the keys from a to z type while a Korean keyboard is on. */
const KOREAN_KEYS = 'ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ';

/** Text that the reader does not know may be Latin letters that were typed with the Korean keyboard. */
function wordKeyboard({ code, text }: Fault, language: Language): string | undefined {
  const letter = [...text].find((character) => KOREAN_KEYS.includes(character) && character !== 'ㅡ');
  if (!letter || !/^(unexpected|unknown-name|bad-header)$/.test(code)) return undefined;
  return words[language].koreanKeyboard(letter, String.fromCharCode(97 + KOREAN_KEYS.indexOf(letter)));
}

function wordSentence(fault: Fault, language: Language): string {
  const text = `“${visible(fault.text)}”`;
  const ofLabs = Object.values(labs).map((lab) => lab.words[language].faults);
  const sentences: ErrorWords<string> = Object.assign({}, words[language].errors, ...ofLabs);
  const sentence =
    wordKeyboard(fault, language) ??
    (fault.reason ? words[language].reasons[fault.reason] : sentences[fault.code]) ??
    fault.code;
  return typeof sentence === 'string' ? sentence : sentence({ ...fault, text, unquoted: fault.text });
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

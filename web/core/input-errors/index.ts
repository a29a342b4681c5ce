// The sentences for bad input, links and marks. A first picture seldom needs them, so the shell loads this on need.
// Importing it hands them to `wordFault`.
import labs from '../../generated/labs/lab.js';
import { addSentences } from '../messages.js';
import type { Fault } from '../status.js';
import { type ErrorWords, type Language, visible } from '../words.js';
import { en } from './words.en.js';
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

addSentences(wordSentence);

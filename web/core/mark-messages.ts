// The wording of a bad mark, name or colour, in English and Korean. {a} is its number.
import type { Declared } from '../generated/declared.js';
import { MARK_COLOURS, MARK_KINDS } from '../generated/keys.js';

const [kinds, colours] = [MARK_KINDS.join(', '), MARK_COLOURS.join(', ')];

const messages: Record<Declared['marks']['code'], [en: string, ko: string]> = {
  'unknown-mark': [
    `Mark {a} of “marks”: {t} is not a kind of mark. Use one of ${kinds}.`,
    `marks의 {a}번째 표시: 없는 종류입니다: {t}. ${kinds} 중에서 고르세요.`,
  ],
  'bad-mark-numbers': [
    'Mark {a} of “marks”: {t} needs {b} integers, joined by commas.',
    'marks의 {a}번째 표시: 정수 {b}개를 쉼표로 이어 써야 합니다: {t}',
  ],
  'mark-too-far': [
    'Mark {a} of “marks”: {t} is past the limit of ±2^62.',
    'marks의 {a}번째 표시: 한도(±2^62)를 넘는 좌표입니다: {t}',
  ],
  'empty-mark': [
    'Mark {a} of “marks”: {t} starts and ends at the same point.',
    'marks의 {a}번째 표시: 시작점과 끝점이 같습니다: {t}',
  ],
  'unknown-colour': [
    `Mark {a} of “marks”: {t} is not a colour. Use one of ${colours}, or put a label in double quotes.`,
    `marks의 {a}번째 표시: 없는 색입니다: {t}. ${colours} 중에서 고르세요. 이름표는 큰따옴표로 감싸세요.`,
  ],
  'unclosed-label': [
    'Mark {a} of “marks”: the label in {t} has no closing quote.',
    'marks의 {a}번째 표시: 이름표의 따옴표가 닫히지 않았습니다: {t}',
  ],
  'label-too-long': [
    'Mark {a} of “marks”: its label has {c} characters, past the limit of {b}.',
    'marks의 {a}번째 표시: 이름표가 {c}글자여서 한도인 {b}글자를 넘습니다.',
  ],
  'after-mark': [
    'Mark {a} of “marks”: {t} is more than one colour and one label. Put a semicolon between marks.',
    'marks의 {a}번째 표시: 색과 이름표는 하나씩만 쓸 수 있습니다: {t}. 표시 사이에는 세미콜론을 쓰세요.',
  ],
  'unknown-row-colour': [
    `Entry {a} of “colours”: {t} is not a colour. Use one of ${colours}, or none.`,
    `colours의 {a}번째 항목: 없는 색입니다: {t}. ${colours}, none 중에서 고르세요.`,
  ],
  'name-too-long': [
    'The name of row {a} has {c} characters, past the limit of {b}.',
    '{a}번째 항목의 이름이 {c}글자여서 한도인 {b}글자를 넘습니다.',
  ],
  'too-many-marks': ['There are more marks than the limit of {b}.', '표시(marks)가 한도인 {b}개보다 많습니다.'],
};

export default messages;

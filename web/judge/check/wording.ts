// Chooses the sentences for a check's findings, for the page and the CLI.

import type { LabName } from '../../core/labs.js';
import { type Changes, readLink, withKeys } from '../../core/link.js';
import { type Both, type Language, visible } from '../../core/words.js';
import type { Declared } from '../../generated/declared.js';
import type { From } from '../../labs/lab.js';
import { causeOf, labJudges, labWords } from '../labs/index.js';
import type { Flaw } from '../sites/judge.js';
import { inBoth, type JudgeWords, judgeWords } from '../words.js';
import type { Findings, RowDifference } from './check.js';

export interface Sentence {
  /** A `form` is about the result as a whole. An `offer` has an `input` to try next. */
  role: 'form' | 'difference' | 'totals' | 'several' | 'cause' | 'offer' | 'why' | 'note';
  text: string;
  /** The cause's public name. */
  cause?: string;
  /** The keys that open its step on this input, and the whole link that does. */
  see?: Changes;
  link?: string;
  input?: string;
}

/** A row around one of its columns, with its spaces and invisible characters shown. */
export function excerpt(row: string, column = 1, reach = 20): string {
  const characters = [...row.slice(0, 2 * (column + 2 * reach))];
  const from = Math.max(0, column - 1 - reach);
  const shown = visible(characters.slice(from, from + 2 * reach).join('')).replaceAll(' ', '␣');
  return `${from > 0 ? '…' : ''}${shown}${characters.length > from + 2 * reach ? '…' : ''}`;
}

const wordFlaw = ({ name, text = '' }: Flaw, { flaws }: JudgeWords) => flaws[name](visible(text));

const wordCharacter = (character: string, { blanks }: JudgeWords) =>
  character === ' ' ? blanks.space : `“${visible(character)}”`;

/** Names a line of the output, or one of its characters. Both are given from 1. */
type Where = (line: number, column?: number) => string;

/**
 * A picture's cells count from 0, as they do in the figure and the code. Only an output that is `inFile` has its
 * lines and columns counted from 1, as an editor counts them.
 */
function whereIn(kind: Findings['kind'], { where }: JudgeWords, inFile: boolean): Where {
  if (inFile) return (line, column) => (column ? where.fileCharacter(line, column) : where.fileLine(line));
  if (kind === 'numbers') return where.outputLine;
  return (line, column) => (column ? where.cell(line - 1, column - 1) : where.row(line - 1));
}

/** How the first wrong row differs, in an output where only the blanks do. */
function wordSpacing(found: RowDifference, { spacing }: JudgeWords, where: Where): string {
  const { line, column, expected = '', actual = '' } = found;
  if (!actual) return spacing.emptyLine(where(line));
  const [right, own] = [[...expected], [...actual]];
  let start = column - 1;
  while (right[start - 1] === ' ') start--;
  let due = 0;
  while (right[start + due] === ' ') due++;
  // The visible characters are right, so the output's gap ends at the answer's next one, or with the row.
  const end = own.indexOf(right[start + due] ?? '', start);
  const gap = own.slice(start, end < 0 ? undefined : end);
  const hiddenAt = gap.findIndex((character) => character !== ' ');
  if (hiddenAt >= 0) {
    const code = gap[hiddenAt]?.codePointAt(0) ?? 0;
    const name = code === 0 ? 'NUL' : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
    return (gap.length === due ? spacing.notSpace : spacing.hidden)(where(line, start + hiddenAt + 1), name);
  }
  if (due === 0) return start === 0 ? spacing.indented(where(line)) : spacing.separator(where(line, start + 1));
  const width = spacing.width(where(line, start + 1), due, gap.length);
  // All the gaps between stars have changed in one way, so the first of them tells which.
  if (start === 0 || end < 0 || gap.length > 1) return width;
  return `${gap.length === 1 ? spacing.collapsed : spacing.dropped} ${width}`;
}

function wordBigInt({ kind, differences: [first] }: Findings, { bigInt }: JudgeWords): string | undefined {
  const count = kind === 'numbers' && /^(-?[0-9]+)n$/.exec(first?.actual ?? '')?.[1];
  if (!count) return undefined;
  return `${count === first?.expected ? bigInt.rightCount(count) : bigInt.otherCount} ${bigInt.advice}`;
}

function wordDifference(found: RowDifference, kind: Findings['kind'], words: JudgeWords, inFile: boolean): string {
  const { line, column, expected, actual } = found;
  const { difference, blanks } = words;
  const where = whereIn(kind, words, inFile);
  const row = where(line);
  if (actual === undefined) return difference.missing(row);
  if (expected === undefined) return difference.extra(row);
  if (kind === 'numbers') return difference.other(row, expected, excerpt(actual) || blanks.emptyLine);
  const cellIn = (cells: string) => {
    const character = [...cells.slice(0, 2 * column)][column - 1];
    return character ? wordCharacter(character, words) : inFile ? blanks.endOfLine : blanks.endOfRow;
  };
  return difference.other(where(line, column), cellIn(expected), cellIn(actual));
}

const wordTotals = ({ kind, wrongRows, missing, extra, unsettled }: Findings, { totals }: JudgeWords) =>
  totals[kind](wrongRows) + (missing + extra > 0 && !unsettled ? `, ${totals.stars(missing, extra)}` : '');

type Remarks = Declared['judge']['remark'];

function wordRemark(remark: Findings['remark'] = {}, words: JudgeWords): string | undefined {
  const { size, stray, exact } = words.remarks;
  const byCode = (code: string) => wordCharacter(String.fromCodePoint(Number(code)), words);
  const sentences: { [Say in keyof Remarks]: From<Remarks[Say]> } = {
    size: (v) => size(v.columns, v.rows),
    laid: (v) => size(v.columns, v.rows),
    stray: (v) => stray(byCode(v.star), byCode(v.blank)),
    exact: () => exact,
  };
  const byName: Record<string, From<object>> = sentences;
  return byName[remark.say ?? '']?.(remark);
}

/** The sentence on a known mistake, which is the lab's own or one that all labs share. */
export function wordCause(lab: LabName, cause: string, language: Language, variant = 0): string | undefined {
  const shared: Record<Declared['judge']['cause'], string> = judgeWords[language].causes;
  const all: Record<string, string | string[]> = { ...shared, ...labWords(lab, language).causes };
  const said = all[cause];
  return Array.isArray(said) ? said[variant] : said;
}

/** What to check, for a program that gave an error message in place of a result. */
export function adviceOn(lab: LabName, message: string, language: Language): string {
  const [kind = ''] = Object.entries(labJudges[lab].crashes).find(([, sign]) => sign.test(message)) ?? [];
  return labWords(lab, language).crashes[kind] ?? judgeWords[language].crashed;
}

/** What is wrong with a result as a whole, if anything is. */
export const formOf = ({ flaw }: Findings): Both<string> | undefined =>
  flaw && inBoth((words) => wordFlaw(flaw, words));

/** Empty for a right result that needs no remark, and for a test that gave no result. */
export function wordFindings(findings: Findings, language: Language, inFile = false): Sentence[] {
  const { lab, kind, flaw, surplus, differences, causes, shown = {}, variants = {}, remark, why = [] } = findings;
  const words = judgeWords[language];
  const sentences: Sentence[] = [];
  const say = (role: Sentence['role'], text: string | undefined, more: Partial<Sentence> = {}) => {
    if (text) sentences.push({ role, text, ...more });
  };
  const opening = (see: Changes) => (Object.keys(see).length > 0 ? { see, link: withKeys(findings.link, see) } : {});

  say('form', flaw && wordFlaw(flaw, words));
  say('form', surplus && words.surplus(surplus.line, visible(surplus.text.trim().slice(0, 40))));
  if (!findings.compared || surplus || findings.wrongRows === 0) return sentences;
  say('form', wordBigInt(findings, words));

  const [first] = differences;
  for (const difference of kind === 'numbers' ? differences : differences.slice(0, 1)) {
    say('difference', wordDifference(difference, kind, words, inFile));
  }
  say('totals', wordTotals(findings, words));
  if (causes.length > 1) say('several', words.severalCauses);
  for (const cause of causes) {
    const { step, variantOf } = causeOf(lab, cause);
    const said = wordCause(lab, cause, language, variantOf?.(first?.actual ?? '') ?? variants[cause]);
    const how = cause === 'invisible-characters' && first && wordSpacing(first, words, whereIn(kind, words, inFile));
    // The walkthrough of an empty answer has no step that writes it out, which is the step that a shared cause opens.
    const lacksStep = cause in words.causes && first?.expected === undefined;
    say('cause', how ? `${said} ${how}` : said, {
      cause,
      ...opening(lacksStep ? {} : { step, ...readLink(shown[cause] ?? '') }),
    });
  }
  const input = causes.map((cause) => causeOf(lab, cause).tellsApart).find(Boolean) ?? labJudges[lab].tellsApart;
  if (causes.length > 1) say('offer', words.tellsCausesApart, { input });
  say('why', wordRemark(remark, words));
  for (const said of why) say('why', labWords(lab, language).why[said.say]?.(said), opening(readLink(said.see)));
  if (remark?.say === 'laid') say('note', words.remarks.laid);
  return sentences;
}

/** The sentence or two that say most about a result, the others, and the one whose step teaches most. */
export function explainFindings(findings: Findings, language: Language, inFile = false) {
  const all = wordFindings(findings, language, inFile);
  const those = (wanted: Sentence['role']) => all.filter(({ role }) => role === wanted);
  const { remark, causes } = findings;
  const isOtherSize = remark?.say === 'size' || remark?.say === 'laid';
  // A remark comes first among the reasons, followed by the answer's size. The last reason is the most particular.
  const why = remark?.say ? those('why').slice(0, isOtherSize ? 2 : 1) : those('why').slice(-1);
  const choices = [those('form').slice(0, 1), causes.length === 1 ? those('cause') : [], why, all.slice(0, 1)];
  const best = choices.find((sentences) => sentences.length > 0) ?? [];
  const linked = all.filter(({ see }) => see);
  const lesson = linked.find(({ cause }) => cause) ?? linked.at(-1);
  return { best, rest: all.filter((sentence) => !best.includes(sentence)), lesson };
}

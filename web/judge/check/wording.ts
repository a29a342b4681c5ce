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

/**
 * A picture's cells count from 0, as they do in the figure and the code. Only an output that is `inFile` has its
 * lines and columns counted from 1, as an editor counts them.
 */
function wordDifference(found: RowDifference, kind: Findings['kind'], words: JudgeWords, inFile: boolean): string {
  const { line, column, expected, actual } = found;
  const { where, difference, blanks } = words;
  const row = inFile ? where.fileLine(line) : kind === 'numbers' ? where.outputLine(line) : where.row(line - 1);
  if (actual === undefined) return difference.missing(row);
  if (expected === undefined) return difference.extra(row);
  if (kind === 'numbers') return difference.other(row, expected, excerpt(actual) || blanks.emptyLine);
  const cellIn = (cells: string) => {
    const character = [...cells.slice(0, 2 * column)][column - 1];
    return character ? wordCharacter(character, words) : inFile ? blanks.endOfLine : blanks.endOfRow;
  };
  const cell = inFile ? where.fileCharacter(line, column) : where.cell(line - 1, column - 1);
  return difference.other(cell, cellIn(expected), cellIn(actual));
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
export function wordCause(lab: LabName, cause: string, language: Language): string | undefined {
  const shared: Record<Declared['judge']['cause'], string> = judgeWords[language].causes;
  const all: Record<string, string> = { ...shared, ...labWords(lab, language).causes };
  return all[cause];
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
  const { lab, kind, flaw, surplus, differences, causes, shown = {}, remark, why = [] } = findings;
  const words = judgeWords[language];
  const sentences: Sentence[] = [];
  const say = (role: Sentence['role'], text: string | undefined, more: Partial<Sentence> = {}) => {
    if (text) sentences.push({ role, text, ...more });
  };
  const opening = (see: Changes) => (Object.keys(see).length > 0 ? { see, link: withKeys(findings.link, see) } : {});

  say('form', flaw && wordFlaw(flaw, words));
  say('form', surplus && words.surplus(surplus.line, visible(surplus.text.trim().slice(0, 40))));
  if (!findings.compared || surplus || findings.wrongRows === 0) return sentences;

  for (const difference of kind === 'numbers' ? differences : differences.slice(0, 1)) {
    say('difference', wordDifference(difference, kind, words, inFile));
  }
  say('totals', wordTotals(findings, words));
  if (causes.length > 1) say('several', words.severalCauses);
  for (const cause of causes) {
    const { step } = causeOf(lab, cause);
    // The walkthrough of an empty answer has no step that writes it out, which is the step that a shared cause opens.
    const lacksStep = cause in words.causes && differences[0]?.expected === undefined;
    say('cause', wordCause(lab, cause, language), {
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

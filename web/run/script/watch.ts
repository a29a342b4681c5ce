// The line behind a wrong answer's first wrong cell. It says what the line did, which is certain, and not that it is at fault.
import { type Both, counted, grouped, visible } from '../../core/words.js';
import { cellOrigins, printStep, resultGrid, resultRows, sizingStep } from '../first-wrong.js';
import type { Place, Run, WrongCell } from '../runner.js';
import { GRID_SIDE, type Trace } from '../trace.js';

export function placesOfCell(trace: Trace, failed: Run, cell: WrongCell, rightRows: number): Place[] {
  const { run, cut, steps, calling } = trace;
  const at = (step: number | undefined, what: Both<string>) => {
    const line = steps[step ?? -1]?.[0];
    return line ? [{ line, what }] : [];
  };
  // A program that does not repeat itself has shown nothing about the run that failed.
  const repeated =
    calling === 'solution'
      ? !cut && run.returned === failed.returned
      : failed.output.startsWith(run.output) && (cut || run.output === failed.output);
  if (!repeated) return [];
  if (cell.surplus)
    return at(printStep(trace, cell), {
      en: 'This line prints text that is no part of the answer.',
      ko: '정답에 없는 글자를 이 줄에서 출력합니다.',
    });
  const [rows, grid] = [resultRows(run), resultGrid(trace)];
  // In a box of another height, the cell is wrong only for being in another place.
  if (calling === 'solution' && rows.length !== rightRows)
    return at(grid && sizingStep(trace, grid), {
      en: `This line gives the grid ${counted(rows.length, 'row')}, and the right answer has ${grouped(rightRows)}. Check the numbers that it uses.`,
      ko: `이 줄에서 격자의 행이 ${grouped(rows.length)}개가 되는데, 정답은 ${grouped(rightRows)}개입니다. 여기에 쓰인 값을 확인하세요.`,
    });
  const row = rows[cell.row];
  if (row === undefined || (calling === 'solution' && cell.column >= row.length)) return [];
  const character = visible(row[cell.column] ?? ' ');

  const origin = grid && cellOrigins(trace, grid)(cell);
  if (origin?.overwrote)
    return at(origin.step, {
      en: `This line puts “${character}” in the first wrong cell.`,
      ko: `처음으로 틀린 칸의 값(“${character}”)을 이 줄에서 넣습니다.`,
    });
  if (origin)
    return at(origin.step, {
      en: `The first wrong cell gets its “${character}” here, and no later line changes it.`,
      ko: `처음으로 틀린 칸의 값(“${character}”)은 이 줄에서 정해진 뒤 바뀌지 않습니다.`,
    });
  if (calling === 'streams') {
    const shown = visible(row.length > 40 ? `${row.slice(0, 40)}…` : row);
    return at(printStep(trace, cell), {
      en: `This line prints the first wrong part of the row “${shown}”.`,
      ko: `처음으로 틀린 부분을 이 줄에서 출력합니다. 그 행은 “${shown}”입니다.`,
    });
  }
  if (Math.max(cell.row, cell.column) >= GRID_SIDE) return [];
  return at(steps.length - 1, {
    en: `This line returns the rows, with “${character}” in the first wrong cell.`,
    ko: `처음으로 틀린 칸의 값(“${character}”)이 든 결과를 이 줄에서 반환합니다.`,
  });
}

// The words of History, in Korean.
import { grouped } from '../../core/words.js';
import type { en } from './words.en.js';

export const ko: typeof en = {
  history: '기록',
  kinds: { figure: '입력', code: '코드', output: '출력' },
  lines: (count) => `${grouped(count)}줄`,
  lineOf: (line, count) => `${count}줄 중 ${line}번째 줄`,
  marked: '표시 포함',
  onScreen: '지금 화면',
  now: '방금',
  longAgo: '이전',
  empty: '이 문제에서 입력하거나 붙여 넣거나 표시한 내용이 여기에 남습니다.',
  inBrowser: (most) => `문제마다 입력, 코드, 출력을 최근 ${most}개씩 이 브라우저에 보관합니다.`,
  onPage: (most) => `이 페이지를 떠날 때까지 입력, 코드, 출력을 최근 ${most}개씩 보관합니다.`,
  unsaved: '최근 작업을 브라우저에 저장하지 못했습니다. 탭을 닫기 전에 필요한 내용을 복사해 두세요.',
};

// The words of the element's own controls, in Korean.
import { grouped } from '../core/words.js';
import type { en } from './words.en.js';

export const ko: typeof en = {
  answer: '정답',
  copy: '복사',
  copied: '복사했습니다',
  copyByHand: '여기서는 클립보드를 쓸 수 없습니다. 선택된 내용을 직접 복사하세요.',
  close: '닫기',
  reveal: '정답 보기',
  solving: '계산 중',
  cut: (rows, most) => `전체 ${grouped(rows)}행 가운데 ${most}행, ${most}열까지만 보입니다. 복사하면 전체가 담깁니다.`,
  more: (count) => `그 밖에 ${grouped(count)}개가 더 있습니다.`,
  walkthrough: '단계별 풀이',
  previous: '이전',
  next: '다음',
  zoomIn: '확대',
  zoomOut: '축소',
  fit: '화면에 맞추기',
  fullscreen: '전체 화면',
  reset: '처음 상태로',
  retry: '다시 시도',
  loading: '불러오는 중…',
  notLoaded: 'Lattice Lab의 일부를 불러오지 못했습니다. 연결이 끊겼거나 사이트가 업데이트되었을 수 있습니다.',
  stalled: '불러오는 데 평소보다 오래 걸리고 있습니다. 연결이 멈췄을 수 있습니다.',
  outdated: '이 브라우저가 마지막으로 불러온 뒤에 Lattice Lab이 업데이트되었습니다.',
  offline: '사이트에 연결할 수 없습니다. 인터넷에 연결한 뒤 다시 시도하세요.',
  reloadPage: '페이지를 새로 고쳐 다시 시도하세요.',
  noFullscreen: '이 브라우저에서는 여기를 전체 화면으로 볼 수 없습니다.',
  replaced: '테스트 케이스 전체여서 입력을 통째로 바꿨습니다. 실행 취소로 되돌릴 수 있습니다.',
  hints: {
    wheel: 'Ctrl 또는 ⌘ 키를 누른 채 스크롤하면 확대됩니다',
    touch: '두 손가락으로 옮기고 확대하세요',
    keys: '방향키: 이동, +/−: 확대·축소, 0: 화면에 맞추기, Enter: 선택, Space: 드래그 시작과 끝',
  },
};

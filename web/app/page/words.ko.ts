// The words of the page's header and of the site, in Korean.
import type { en } from './words.en.js';

export const ko: typeof en = {
  labs: '문제',
  screens: '화면',
  modes: { explore: '살펴보기', learn: '단계별 풀이', debug: '내 코드 확인' },
  other: 'English',
  theme: '밝은 화면과 어두운 화면 전환',
  share: '공유',
  cannotShare: '입력이 올바르게 계산된 뒤에 공유할 수 있습니다.',
  locked: '정답이 드러나는 화면입니다. 답을 맞히거나, 채점 뒤 ‘풀이 보기’를 누르면 열립니다.',
  notSaved: '브라우저에 저장하지 못했습니다. 탭을 닫으면 사라집니다.',
};

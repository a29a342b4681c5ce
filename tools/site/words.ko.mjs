// The words of the HTML around the element, which show before any script has run, in Korean.
/** @type {typeof import('./words.en.mjs').en} */
export const ko = {
  description: '별 찍기, 교점에 별 만들기, 홀수 정사각형을 그림으로 풀어 봅니다.',
  guide: '퍼가기 안내',
  licences: '라이선스',
  open: 'Lattice Lab에서 열기',
  tooLong: '입력이 너무 길어 주소창에 담지 못했습니다. 이 브라우저에만 남으니, 필요하면 공유에서 파일로 저장하세요.',
  notLoaded: 'Lattice Lab을 불러오지 못했습니다. 연결이 느리거나 JavaScript가 꺼져 있을 수 있습니다.',
  retry: '다시 시도',
};

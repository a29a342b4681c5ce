import { grouped } from '../../core/words.js';

const en = {
  share: 'Share',
  kinds: { link: 'Link', iframe: 'iframe', element: 'Script', picture: 'Picture' },
  uses: {
    link: 'For chats and comments, and for Notion’s embed block.',
    iframe: 'For Tistory, MkDocs and any editor with an HTML mode.',
    element: 'For pages that allow scripts. Several figures share one download.',
    picture: 'For velog, GitHub and Naver Blog: upload the picture, and link it to the live figure.',
  },
  controls: 'Controls',
  controlNames: { compact: 'Input, answer and steps', none: 'The picture alone', full: 'The whole app' },
  layers: 'Layers',
  size: 'Size (a GIF is at most 800 wide)',
  copyImage: 'Copy image',
  saveByHand: 'The clipboard is blocked here. Long-press or right-click the preview to copy or save it.',
  markdown: 'Markdown: put the uploaded picture’s address in place of the file name',
  exporting: 'Exporting',
  cancel: 'Cancel',
  failed: 'The picture could not be made. Check the connection and try again.',
  site: 'Address of the site',
  badSite: 'That is not a web address, so this site’s own is used.',
  private:
    'Other people cannot open this address: it is on your own computer. Publish the site (offline.html alone will do, uploaded as index.html), then enter its address above.',
  guide: 'Embedding guide',
  howToPublish: 'How to publish',
  noScript: 'A site that is one file has no script to load. Use the iframe, or publish the whole site from its zip.',
  long: (length: number) =>
    `This link is ${grouped(length)} characters long, and many sites cut one past 8,000. Share the input as a file instead; it can be dropped on the page.`,
  saveInput: 'Download the input',
};

const ko: typeof en = {
  share: '공유',
  kinds: { link: '링크', iframe: 'iframe', element: '스크립트', picture: '그림' },
  uses: {
    link: '메신저, 댓글, Notion의 임베드 블록에 붙여 넣으세요.',
    iframe: '티스토리, MkDocs처럼 HTML을 쓸 수 있는 곳에 퍼가세요.',
    element: '스크립트를 쓸 수 있는 페이지용입니다. 그림이 여러 개여도 한 번만 내려받습니다.',
    picture: 'velog, GitHub, 네이버 블로그용입니다. 그림을 올리고, 직접 조작할 수 있는 페이지로 링크를 거세요.',
  },
  controls: '조작 화면',
  controlNames: { compact: '입력, 정답, 단계별 풀이', none: '그림만', full: '앱 전체' },
  layers: '표시할 요소',
  size: '크기(GIF는 가로 800까지)',
  copyImage: '그림 복사',
  saveByHand: '여기서는 클립보드를 쓸 수 없습니다. 미리 보기를 길게 누르거나 오른쪽 클릭해 저장하세요.',
  markdown: '마크다운: 파일 이름을 올린 그림의 주소로 바꾸세요',
  exporting: '내보내는 중',
  cancel: '취소',
  failed: '그림을 만들지 못했습니다. 연결을 확인하고 다시 시도하세요.',
  site: '사이트 주소',
  badSite: '웹 주소가 아니어서 지금 사이트의 주소를 사용합니다.',
  private:
    '내 컴퓨터의 주소여서 다른 사람은 열 수 없습니다. 사이트를 게시한 뒤(offline.html 하나를 index.html로 올려도 됩니다) 그 주소를 위에 입력하세요.',
  guide: '퍼가기 안내',
  howToPublish: '게시 방법',
  noScript:
    '파일 하나로 된 사이트에는 불러올 스크립트가 없습니다. iframe을 쓰거나 zip 파일의 사이트 전체를 게시하세요.',
  long: (length) =>
    `링크가 ${grouped(length)}자입니다. 8,000자를 넘으면 잘리는 곳이 많으니 입력을 파일로 공유하세요. 파일은 페이지에 끌어다 놓으면 열립니다.`,
  saveInput: '입력 다운로드',
};

export const shareText = { en, ko };

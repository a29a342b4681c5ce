// The words of the page's header and of the site, in English.

export const en = {
  labs: 'Labs',
  screens: 'Screens',
  modes: { explore: 'Explore', learn: 'Learn', debug: 'Debug' },
  other: '한국어',
  theme: 'Switch between light and dark',
  share: 'Share',
  cannotShare: 'There is no figure to share until the input can be solved.',
  locked:
    'That screen would give the answer away. Answer correctly first, or press “Show the solution” after a wrong answer.',
  notSaved: 'This browser would not save that, so it will be gone once the tab is closed.',
};

import type { sv } from './sv.ts';

export const en: typeof sv = {
  copy: 'Copy',
  copyCode: 'Copy {{code}}',
  copied: 'Copied',
  copyFailed: 'Copy by hand',
  origin: { private: 'Your own code', advertised: 'Seen in the shop' },
  language: 'Language',
  website: 'Website',
  source: 'Source code',
  consents: {
    title: 'Help out, if you like',
    lead: 'All of this is off until you turn it on, and you can change your mind at any time.',
    failed: 'Your choice could not be saved. Please try again.',
    outcomes: {
      title: 'Tell us which codes work',
      text: 'The shop, the code and whether it worked are sent anonymously once an hour. Never your own codes.',
    },
    statistics: {
      title: 'Share anonymous statistics',
      text: 'Counts of visits and tried codes for shops in the catalogue, with nothing that identifies you or your device.',
    },
    credit: {
      title: 'Let a code’s submitter be paid',
      text: 'When you are signed in and have bought, the shop and code go with the saving. Your account does not keep them.',
    },
  },
  access: {
    missing: 'Sparven has no access to sites, so it cannot find the checkout. Pages are read only on your device.',
    refused: 'Sparven was not given access. You can also give it in the browser’s extension settings.',
    grant: 'Give access',
  },
};

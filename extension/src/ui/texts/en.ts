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
  access: {
    missing: 'Sparven has no access to sites, so it cannot find the checkout. Pages are read only on your device.',
    refused: 'Sparven was not given access. You can also give it in the browser’s extension settings.',
    grant: 'Give access',
  },
};

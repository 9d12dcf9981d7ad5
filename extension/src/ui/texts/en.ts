import type { sv } from './sv.ts';

export const en: typeof sv = {
  copy: 'Copy',
  copyCode: 'Copy {{code}}',
  copied: 'Copied',
  copyFailed: 'Copy by hand',
  origin: { private: 'Your own code', advertised: 'Seen in the shop' },
};

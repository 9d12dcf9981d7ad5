export const sv = {
  copy: 'Kopiera',
  copyCode: 'Kopiera {{code}}',
  copied: 'Kopierad',
  copyFailed: 'Kopiera för hand',
  origin: { private: 'Din egen kod', advertised: 'Sedd i butiken' },
};

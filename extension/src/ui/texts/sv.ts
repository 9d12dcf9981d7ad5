export const sv = {
  copy: 'Kopiera',
  copyCode: 'Kopiera {{code}}',
  copied: 'Kopierad',
  copyFailed: 'Kopiera för hand',
  origin: { private: 'Din egen kod', advertised: 'Sedd i butiken' },
  language: 'Språk',
  website: 'Webbplats',
  source: 'Källkod',
  access: {
    missing:
      'Sparven saknar åtkomst till webbplatser och kan därför inte hitta kassan. Sidorna läses bara på din enhet.',
    refused: 'Sparven fick ingen åtkomst. Du kan också ge den i webbläsarens inställningar för tillägg.',
    grant: 'Ge åtkomst',
  },
};

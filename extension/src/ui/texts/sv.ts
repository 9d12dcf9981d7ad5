export const sv = {
  copy: 'Kopiera',
  copyCode: 'Kopiera {{code}}',
  copied: 'Kopierad',
  copyFailed: 'Kopiera för hand',
  origin: { private: 'Din egen kod', advertised: 'Sedd i butiken' },
  language: 'Språk',
  website: 'Webbplats',
  source: 'Källkod',
  consents: {
    title: 'Hjälp till, om du vill',
    lead: 'Allt här är avstängt tills du slår på det, och du kan ångra dig när som helst.',
    failed: 'Valet gick inte att spara. Försök igen.',
    outcomes: {
      title: 'Berätta vilka koder som fungerar',
      text: 'Butik, kod och om den fungerade skickas anonymt en gång i timmen. Aldrig dina egna koder.',
    },
    statistics: {
      title: 'Dela anonym statistik',
      text: 'Antal besök och testade koder per butik i katalogen, utan något som pekar ut dig eller din enhet.',
    },
    credit: {
      title: 'Ge kodens avsändare betalt',
      text: 'När du är inloggad och har köpt skickas butik och kod med besparingen. De sparas inte på ditt konto.',
    },
  },
  access: {
    missing:
      'Sparven saknar åtkomst till webbplatser och kan därför inte hitta kassan. Sidorna läses bara på din enhet.',
    refused: 'Sparven fick ingen åtkomst. Du kan också ge den i webbläsarens inställningar för tillägg.',
    grant: 'Ge åtkomst',
  },
};

import { defineTexts } from '../../../lib/define-texts.ts';

export const useTexts = defineTexts('admin-partners', {
  sv: {
    title: 'Partner',
    search: 'Sök namn',
    empty: 'Det finns ingen partner än.',
    store: 'Butik',
    add: 'Ny partner',
    deleting: 'Partnern försvinner från webbplatsen, men en kopplad butik finns kvar. Det går inte att ångra.',
    form: {
      about: 'Visas under Varumärken och bland logotyperna på startsidan.',
      name: 'Namn',
      description: 'Beskrivning',
      industry: 'Bransch',
      founded: 'Grundad (valfritt)',
      notAYear: 'Skriv ett årtal med fyra siffror.',
      website: 'Webbplats',
      highlights: 'Höjdpunkter (valfritt)',
      highlightsHint: 'En per rad, högst {{max}}.',
      store: 'Butik i katalogen (valfritt)',
    },
  },
  en: {
    title: 'Partners',
    search: 'Search name',
    empty: 'There are no partners yet.',
    store: 'Store',
    add: 'New partner',
    deleting: 'The partner leaves the website, but a linked store stays. This cannot be undone.',
    form: {
      about: 'Shown under Brands and among the logos on the home page.',
      name: 'Name',
      description: 'Description',
      industry: 'Industry',
      founded: 'Founded (optional)',
      notAYear: 'Enter a year with four digits.',
      website: 'Website',
      highlights: 'Highlights (optional)',
      highlightsHint: 'One a line, at most {{max}}.',
      store: 'Store in the catalogue (optional)',
    },
  },
});

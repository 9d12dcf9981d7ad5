import { defineTexts } from '../../lib/define-texts.ts';

export const useTexts = defineTexts('profile', {
  sv: {
    title: 'Min profil',
    failed: 'Kunde inte ladda profildata',
    missing: 'Kunde inte ladda profil',
    totals: { savings: 'Totalt sparat', points: 'Poäng', level: 'Nivå' },
    account: {
      title: 'Kontoinformation',
      username: 'Användarnamn',
      name: 'Namn',
      email: 'E-postadress',
      plan: 'Plan',
      since: 'Medlem sedan',
    },
    plans: { basic: 'Basic', premium: 'Premium', platinum: 'Platinum' },
    install: {
      title: 'Spara i kassan',
      text: 'Det är tillägget som hittar koderna. Lägg till det i varje webbläsare där du handlar.',
    },
  },
  en: {
    title: 'My Profile',
    failed: 'Could not load the profile data',
    missing: 'Could not load the profile',
    totals: { savings: 'Total saved', points: 'Points', level: 'Level' },
    account: {
      title: 'Account information',
      username: 'Username',
      name: 'Name',
      email: 'E-mail address',
      plan: 'Plan',
      since: 'Member since',
    },
    plans: { basic: 'Basic', premium: 'Premium', platinum: 'Platinum' },
    install: {
      title: 'Save at the checkout',
      text: 'It is the extension that finds the codes. Add it to every browser that you shop in.',
    },
  },
});

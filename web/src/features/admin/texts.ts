import { defineTexts } from '../../lib/define-texts.ts';

export const useTexts = defineTexts('admin', {
  sv: {
    title: 'Administration',
    sections: 'Administrationens delar',
    overview: { name: 'Översikt', title: 'Katalogen just nu' },
    coupons: {
      name: 'Rabattkoder',
      title: 'Inskickade rabattkoder',
      text: 'Koder tas än så länge emot per e-post till {{address}} och granskas inte här. Lägg in dem från en CSV-fil med kolumnerna domain och code:',
    },
    analytics: {
      name: 'Statistik',
      title: 'Analytics Dashboard',
      lead: 'GDPR-compliant analytics overview',
      empty: 'Den här versionen samlar inte in någon statistik, så det finns inget att visa.',
    },
  },
  en: {
    title: 'Administration',
    sections: 'Parts of the administration',
    overview: { name: 'Overview', title: 'The catalogue right now' },
    coupons: {
      name: 'Discount codes',
      title: 'Submitted discount codes',
      text: 'For now, codes arrive by e-mail at {{address}} and are not reviewed here. Add them from a CSV file with the columns domain and code:',
    },
    analytics: {
      name: 'Analytics',
      title: 'Analytics Dashboard',
      lead: 'GDPR-compliant analytics overview',
      empty: 'This version collects no statistics, so there is nothing to show.',
    },
  },
});

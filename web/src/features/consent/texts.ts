import { defineTexts } from '../../lib/define-texts.ts';

export const useTexts = defineTexts('consent', {
  sv: {
    title: 'Kakor',
    text: 'Nödvändig lagring får sidan att fungera. Anonym statistik och reklamlänkar med spårning använder vi bara om du säger ja.',
    policy: 'Läs integritetspolicyn',
    refuse: 'Avböj alla',
    accept: 'Godkänn alla',
    customise: 'Anpassa',
    settings: 'Inställningar för kakor',
    settingsText: 'Du kan ändra dig när du vill, längst ned på varje sida.',
    save: 'Spara mina val',
    necessary: {
      name: 'Nödvändiga',
      text: 'Minns din inloggning, ditt språk, ditt tema och det här valet. Alltid på.',
    },
    analytics: {
      name: 'Statistik',
      text: 'Räknar besök och klick anonymt, utan uppgift om vem du är eller vilken enhet du har.',
    },
    marketing: {
      name: 'Marknadsföring och affiliate',
      text: 'Länkar till erbjudanden går via ett annonsnätverk, som kan sätta kakor så att vi får ersättning. Annars går de direkt till butiken.',
    },
  },
  en: {
    title: 'Cookies',
    text: 'Necessary storage makes the site work. We use anonymous statistics and tracked advertising links only if you say yes.',
    policy: 'Read the privacy policy',
    refuse: 'Refuse all',
    accept: 'Accept all',
    customise: 'Customise',
    settings: 'Cookie settings',
    settingsText: 'You can change your mind at any time, at the bottom of every page.',
    save: 'Save my choices',
    necessary: { name: 'Necessary', text: 'Remembers your sign-in, language, theme and this choice. Always on.' },
    analytics: {
      name: 'Analytics',
      text: 'Counts visits and clicks anonymously, with nothing about who you are or which device you use.',
    },
    marketing: {
      name: 'Marketing and affiliate',
      text: 'Links to deals pass through an advertising network, which may set cookies so that we get paid. Otherwise they go straight to the store.',
    },
  },
});

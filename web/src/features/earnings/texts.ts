import { defineTexts } from '../../lib/define-texts.ts';

export const useTexts = defineTexts('earnings', {
  sv: {
    button: 'Tjäna pengar',
    title: 'Tjäna pengar på dina rabattkoder',
    lead: 'Dela en kod som fungerar och få {{share}}% av det som andra sparar med den.',
    banner: { title: 'Har du hittat en bra kod?', open: 'Så tjänar du på den' },
    dialog: { onSite: 'Skicka in en kod', byMail: 'Du kan också mejla koden och butikens namn till' },
    mailSubject: 'Rabattkod',
    how: 'Så fungerar det',
    steps: {
      submit: { title: 'Skicka in koden', text: 'Ange koden och vilken butik den gäller i.' },
      review: { title: 'Vi granskar den', text: 'En administratör kontrollerar koden innan den hamnar i katalogen.' },
      earn: { title: 'Du får din andel', text: 'När andra sparar med koden får du {{share}}% av besparingen.' },
    },
    requirements: {
      title: 'Det här krävs',
      list: 'Du har ett konto hos {{product}}.\nKoden fungerar och finns inte redan i katalogen.\nKoden får delas: den är inte personlig, en engångskod eller en personalrabatt.\nDina egna köp ger ingen ersättning.',
    },
  },
  en: {
    button: 'Earn money',
    title: 'Earn money from your discount codes',
    lead: 'Share a code that works and get {{share}}% of what others save with it.',
    banner: { title: 'Found a good code?', open: 'How to earn from it' },
    dialog: { onSite: 'Submit a code', byMail: 'You can also e-mail the code and the store’s name to' },
    mailSubject: 'Discount code',
    how: 'How it works',
    steps: {
      submit: { title: 'Send in the code', text: 'Give the code and the store where it is valid.' },
      review: { title: 'We review it', text: 'An administrator checks the code before it enters the catalogue.' },
      earn: { title: 'You get your share', text: 'When others save with the code, you get {{share}}% of the saving.' },
    },
    requirements: {
      title: 'Requirements',
      list: 'You have a {{product}} account.\nThe code works and is not already in the catalogue.\nThe code may be shared: it is not personal, single-use or a staff discount.\nYour own purchases earn nothing.',
    },
  },
});

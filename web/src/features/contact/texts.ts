import { defineTexts } from '../../lib/define-texts.ts';

export const useTexts = defineTexts('contact', {
  sv: {
    title: 'Kontakta oss',
    lead: 'Vi är ett litet team och läser allt som kommer in.',
    shoppers: {
      title: 'Frågor och synpunkter',
      text: 'Undrar du något, eller har du hittat en kassa där {{product}} inte fungerar?',
    },
    merchants: {
      title: 'För butiker',
      text: 'Vill ni synas bland våra erbjudanden, bli partner eller få en kod borttagen?',
    },
    team: 'Teamet',
    roles: {
      ceo: { title: 'VD', text: 'Leder företaget och ansvarar för vart {{product}} är på väg.' },
      webmaster: { title: 'Administratör och webbansvarig', text: 'Sköter webbplatsen, tillägget och kodkatalogen.' },
      sales: { title: 'Sälj och marknad', text: 'Håller kontakten med butiker och partner.' },
      finance: { title: 'Ekonomi', text: 'Tar hand om betalningar, ersättningar och bokföring.' },
    },
  },
  en: {
    title: 'Contact us',
    lead: 'We are a small team, and we read everything that comes in.',
    shoppers: {
      title: 'Questions and feedback',
      text: 'Wondering about something, or found a checkout where {{product}} does not work?',
    },
    merchants: {
      title: 'For merchants',
      text: 'Would you like to appear among our deals, become a partner or have a code removed?',
    },
    team: 'The team',
    roles: {
      ceo: { title: 'CEO', text: 'Leads the company and decides where {{product}} is heading.' },
      webmaster: {
        title: 'Administrator and webmaster',
        text: 'Looks after the website, the extension and the catalogue.',
      },
      sales: { title: 'Sales and marketing', text: 'Keeps in touch with stores and partners.' },
      finance: { title: 'Finance', text: 'Handles payments, earnings and the books.' },
    },
  },
});

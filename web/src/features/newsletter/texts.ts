import { defineTexts } from '../../lib/define-texts.ts';

export const useTexts = defineTexts('newsletter', {
  sv: {
    title: 'Ett kvitter i inkorgen?',
    description: 'Prenumerera på nyhetsbrevet med spartips och nya erbjudanden.',
    email: 'E-postadress',
    submit: 'Prenumerera',
    dismiss: 'Nej tack',
    invalid: 'Vänligen ange en giltig e-postadress',
    thanks: 'Tack för din prenumeration!',
  },
  en: {
    title: 'A chirp in your inbox?',
    description: 'Subscribe to the newsletter for saving tips and new deals.',
    email: 'E-mail address',
    submit: 'Subscribe',
    dismiss: 'No thanks',
    invalid: 'Please enter a valid email address',
    thanks: 'Thank you for subscribing!',
  },
});

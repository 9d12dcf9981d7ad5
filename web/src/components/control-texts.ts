import { defineTexts } from '../lib/define-texts.ts';

export const useControlTexts = defineTexts('controls', {
  sv: { cancel: 'Avbryt' },
  en: { cancel: 'Cancel' },
});

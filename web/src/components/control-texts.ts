import { defineTexts } from '../lib/define-texts.ts';

export const useControlTexts = defineTexts('controls', {
  sv: { cancel: 'Avbryt', selectAll: 'Markera alla på sidan', select: 'Markera {{name}}' },
  en: { cancel: 'Cancel', selectAll: 'Select all on this page', select: 'Select {{name}}' },
});

import { defineTexts } from '../lib/define-texts.ts';

export const useControlTexts = defineTexts('controls', {
  sv: { cancel: 'Avbryt', chooseFile: 'Välj fil', readingFile: 'Läser filen...' },
  en: { cancel: 'Cancel', chooseFile: 'Choose a file', readingFile: 'Reading the file...' },
});

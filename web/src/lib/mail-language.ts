import { saveMailPreferences } from '@sparven/shared/client/mail-preferences';
import { tables } from './backend.ts';
import { useLanguage } from './language.ts';

/** Called before something that leads to mail, so that it comes in the language that the user reads. Never throws. */
export function rememberMailLanguage(): Promise<void> {
  return saveMailPreferences(tables, { language: useLanguage.getState().language }).catch((error: unknown) =>
    console.warn('The language of mail could not be saved:', error),
  );
}

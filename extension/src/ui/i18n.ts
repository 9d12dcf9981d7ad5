import { createInstance, type i18n, type ResourceKey } from 'i18next';
import { LANGUAGES, type Language } from '../device/settings.ts';
import { commonTexts } from './texts/index.ts';

/** Each surface brings only its own texts, which keeps the popup's out of the panel. */
export function createI18n(namespace: string, texts: Record<Language, ResourceKey>, language: Language): i18n {
  const instance = createInstance();
  void instance.init({
    lng: language,
    fallbackLng: 'sv',
    resources: Object.fromEntries(
      LANGUAGES.map((name) => [name, { common: commonTexts[name], [namespace]: texts[name] }]),
    ),
    // React escapes. Text from a shop that looks like a placeholder or a key stays text: see skipOnVariables.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  return instance;
}

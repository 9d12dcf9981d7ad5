import { PRODUCT } from '@sparven/shared/domain/product-config';
import { createInstance } from 'i18next';
import { useTranslation } from 'react-i18next';
import { useLanguage } from './language.ts';

interface Texts {
  [key: string]: string | Texts;
}

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
type KeyOf<T> = {
  [Key in keyof T & string]: T[Key] extends string ? WithoutPlural<Key> : `${Key}.${KeyOf<T[Key]>}`;
}[keyof T & string];

export type Translate<T> = (key: KeyOf<T>, values?: Record<string, string | number>) => string;

export const i18n = createInstance();

void i18n.init({
  lng: useLanguage.getState().language,
  fallbackLng: false,
  resources: {},
  interpolation: {
    // React escapes.
    escapeValue: false,
    defaultVariables: {
      product: PRODUCT.name,
      company: PRODUCT.company.name,
      founded: PRODUCT.company.foundedYear,
      moneyBackDays: PRODUCT.moneyBackDays,
      share: `${PRODUCT.earningsSharePercent.min}–${PRODUCT.earningsSharePercent.max}`,
    },
  },
});

/** Registers a feature's texts, which so load with its code, and returns a hook that takes only their keys. */
export function defineTexts<T extends Texts>(namespace: string, texts: { sv: T; en: NoInfer<T> }): () => Translate<T> {
  for (const [language, bundle] of Object.entries(texts)) i18n.addResourceBundle(language, namespace, bundle);
  return function useTexts() {
    return useTranslation(namespace, { i18n }).t as unknown as Translate<T>;
  };
}

import { describe, expect, test } from 'vitest';
import manifestEn from '../public/_locales/en/messages.json';
import manifestSv from '../public/_locales/sv/messages.json';
import { panelTexts } from './panel/texts/index.ts';
import { popupTexts } from './popup/texts/index.ts';
import { commonTexts } from './ui/texts/index.ts';
import { welcomeTexts } from './welcome/texts/index.ts';

function flatten(texts: object, prefix = ''): [key: string, text: string][] {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const placeholdersByKey = (texts: object) =>
  Object.fromEntries(flatten(texts).map(([key, text]) => [key, text.match(/\{\{.+?\}\}/g)?.sort() ?? []]));

const manifestTexts = { sv: manifestSv, en: manifestEn };

describe.each(Object.entries({ commonTexts, panelTexts, popupTexts, welcomeTexts, manifestTexts }))(
  '%s',
  (_name, { sv, en }) => {
    test('both languages have the same keys and placeholders', () => {
      expect(placeholdersByKey(en)).toEqual(placeholdersByKey(sv));
    });

    test('no text is empty, and each plural has both its forms', () => {
      const keys = flatten(sv).map(([key]) => key);
      const stems = (suffix: string) =>
        keys.filter((key) => key.endsWith(suffix)).map((key) => key.replace(suffix, ''));
      expect(stems('_one')).toEqual(stems('_other'));
      expect(flatten({ sv, en }).filter(([, text]) => !text.trim())).toEqual([]);
    });
  },
);

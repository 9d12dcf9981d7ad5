import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { LANGUAGES, useLanguage } from '../lib/language.ts';
import { useTheme } from '../lib/theme.ts';
import { useTexts } from './texts.ts';

/** Each begins with the letters on the button, which is what someone who steers by voice will say. */
const LANGUAGE_NAMES = { sv: 'SV: Svenska', en: 'EN: English' };

export function Preferences(): ReactNode {
  const t = useTexts();
  const { language: current, switchTo } = useLanguage();
  const { dark, toggle } = useTheme();
  return (
    <div className="flex items-center gap-1">
      <div role="group" aria-label={t('header.language')} className="bg-ink/6 flex rounded-full p-0.5">
        {LANGUAGES.map((language) => (
          <button
            key={language}
            type="button"
            lang={language}
            aria-label={LANGUAGE_NAMES[language]}
            aria-pressed={language === current}
            onClick={() => switchTo(language)}
            className="text-muted aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:ring-line-strong size-9 cursor-pointer rounded-full text-xs font-bold uppercase aria-pressed:ring"
          >
            {language}
          </button>
        ))}
      </div>
      <Button variant="quiet" size="icon" aria-label={t(dark ? 'header.toLight' : 'header.toDark')} onClick={toggle}>
        {dark ? <Sun /> : <Moon />}
      </Button>
    </div>
  );
}

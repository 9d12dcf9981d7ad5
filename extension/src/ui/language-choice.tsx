import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES, updateSettings, type Language } from '../device/settings.ts';
import { Choice } from './choice.tsx';
import { useSettings } from './page.tsx';

const NAMES: Record<Language, string> = { sv: 'Svenska', en: 'English' };

export function LanguageChoice({ hideLegend }: { hideLegend?: boolean }): ReactElement {
  const { t } = useTranslation('common');
  return (
    <Choice
      legend={t('language')}
      hideLegend={hideLegend}
      options={LANGUAGES.map((value) => ({ value, label: NAMES[value], lang: value }))}
      value={useSettings().language}
      onChange={(language) => void updateSettings({ language })}
    />
  );
}

import { createRoot } from 'react-dom/client';
import { SITE_URL } from '../../catalog/addresses.ts';
import { DEFAULT_SETTINGS } from '../../device/settings.ts';
import '../../welcome/welcome.css';
import { Welcome } from '../../welcome/welcome.tsx';
import { welcomeTexts } from '../../welcome/texts/index.ts';
import { createI18n } from '../../ui/i18n.ts';
import { Page } from '../../ui/page.tsx';

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <Page translations={createI18n('welcome', welcomeTexts, DEFAULT_SETTINGS.language)}>
    <Welcome siteUrl={SITE_URL} />
  </Page>,
);

import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import browser from 'webextension-polyfill';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

const EVERY_SITE = { origins: ['http://*/*', 'https://*/*'] };

/** Where the browser cannot say, there is nothing to ask for either. */
async function hasAccess(): Promise<boolean> {
  try {
    return await browser.permissions.contains(EVERY_SITE);
  } catch {
    return true;
  }
}

/** Shown only while the shopper has withheld or revoked access to sites. */
export function AccessPrompt({ onGranted }: { onGranted?: () => void }): ReactElement | null {
  const { t } = useTranslation('common');
  const [access, setAccess] = useState<'granted' | 'missing' | 'refused'>('granted');
  useEffect(() => void hasAccess().then((has) => setAccess(has ? 'granted' : 'missing')), []);
  if (access === 'granted') return null;

  async function ask(): Promise<void> {
    // Nothing may be awaited first: the browser only asks during the click.
    const granted = await browser.permissions.request(EVERY_SITE).catch(() => false);
    setAccess(granted ? 'granted' : 'refused');
    if (granted) onGranted?.();
  }

  return (
    <Notice tone="warning">
      <p role="status">{t(`access.${access}`)}</p>
      <Button look="primary" onClick={ask}>
        {t('access.grant')}
      </Button>
    </Notice>
  );
}

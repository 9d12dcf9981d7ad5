import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useLanguage } from '../lib/language.ts';
import { settings } from '../lib/settings.ts';
import { headFor } from './page-meta.ts';

/** The build writes each page's head in Swedish. This keeps it true as the visitor moves about. */
export function usePageHead(): void {
  const { pathname } = useLocation();
  const { language } = useLanguage();
  useEffect(() => {
    const { title, description, canonicalPath, robots } = headFor(pathname, language);
    // Setting it restyles the whole page, even to the same value.
    if (document.documentElement.lang !== language) document.documentElement.lang = language;
    document.title = title;
    document.querySelector('meta[name=description]')?.setAttribute('content', description);
    document.querySelector('meta[name=robots]')?.setAttribute('content', robots);
    document.querySelector('link[rel=canonical]')?.setAttribute('href', settings.siteUrl + canonicalPath);
  }, [pathname, language]);
}

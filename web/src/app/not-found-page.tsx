import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { ButtonLink } from '../components/button.tsx';
import { MessagePage } from '../components/message-page.tsx';
import { useCommonTexts } from '../components/texts.ts';
import { useTexts } from './texts.ts';

export function NotFoundPage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  const { pathname } = useLocation();
  useEffect(() => console.error('404: there is no page at', pathname), [pathname]);
  return (
    <MessagePage title={<span lang="en">{t('notFound.title')}</span>} text={t('notFound.text')}>
      <ButtonLink to="/">{common('home')}</ButtonLink>
    </MessagePage>
  );
}

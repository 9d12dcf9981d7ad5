import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { MessagePage } from '../../components/message-page.tsx';
import { useCommonTexts } from '../../components/texts.ts';
import { useTexts } from './texts.ts';

export default function SuccessPage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  return (
    <MessagePage title={t('success.title')} text={t('success.text')}>
      <ButtonLink to="/">{common('home')}</ButtonLink>
    </MessagePage>
  );
}

import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button.tsx';
import { MessagePage } from '../../components/message-page.tsx';
import { useCommonTexts } from '../../components/texts.ts';
import { useTexts } from './texts.ts';

export default function CancelPage(): ReactNode {
  const t = useTexts();
  const common = useCommonTexts();
  return (
    <MessagePage title={t('cancelled.title')} text={t('cancelled.text')}>
      <ButtonLink to="/cart">{t('cancelled.back')}</ButtonLink>
      <ButtonLink to="/" variant="outline">
        {common('home')}
      </ButtonLink>
    </MessagePage>
  );
}

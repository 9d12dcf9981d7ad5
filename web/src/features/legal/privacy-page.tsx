import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { ReactNode } from 'react';
import { LegalDocument } from './legal-document.tsx';
import { usePrivacyTexts } from './privacy-texts.ts';

export default function PrivacyPage(): ReactNode {
  return (
    <LegalDocument t={usePrivacyTexts()} updated={PRODUCT.legalUpdated.privacy} contact={PRODUCT.emails.privacy} />
  );
}

import { PRODUCT } from '@sparven/shared/domain/product-config';
import type { ReactNode } from 'react';
import { LegalDocument } from './legal-document.tsx';
import { useTermsTexts } from './terms-texts.ts';

export default function TermsPage(): ReactNode {
  return <LegalDocument t={useTermsTexts()} updated={PRODUCT.legalUpdated.terms} contact={PRODUCT.emails.team} />;
}

import type { ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { chooseConsent } from '../../lib/consent.ts';
import { useTexts } from './texts.ts';

/** Refusing and accepting look the same and take one click each. */
export function AllOrNothing(): ReactNode {
  const t = useTexts();
  return [false, true].map((yes) => (
    <Button
      key={String(yes)}
      variant="outline"
      size="sm"
      onClick={() => chooseConsent({ analytics: yes, marketing: yes })}
    >
      {t(yes ? 'accept' : 'refuse')}
    </Button>
  ));
}

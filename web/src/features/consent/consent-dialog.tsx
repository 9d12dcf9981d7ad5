import { useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { Checkbox } from '../../components/checkbox.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { chooseConsent, useConsent } from '../../lib/consent.ts';
import { AllOrNothing } from './all-or-nothing.tsx';
import { useTexts } from './texts.ts';

const OPTIONAL = ['analytics', 'marketing'] as const;

export default function ConsentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTexts();
  const { consent } = useConsent();
  const [choice, setChoice] = useState({
    analytics: consent?.analytics ?? false,
    marketing: consent?.marketing ?? false,
  });
  return (
    <Dialog title={t('settings')} description={t('settingsText')} onClose={onClose}>
      <div className="grid gap-5">
        <Checkbox checked disabled label={<strong>{t('necessary.name')}</strong>} hint={t('necessary.text')} />
        {OPTIONAL.map((category) => (
          <Checkbox
            key={category}
            label={<strong>{t(`${category}.name`)}</strong>}
            hint={t(`${category}.text`)}
            checked={choice[category]}
            onChange={({ target }) => setChoice({ ...choice, [category]: target.checked })}
          />
        ))}
      </div>
      <div className="mt-7 grid grid-cols-2 gap-3">
        <Button className="col-span-2" onClick={() => chooseConsent(choice)}>
          {t('save')}
        </Button>
        <AllOrNothing />
      </div>
    </Dialog>
  );
}

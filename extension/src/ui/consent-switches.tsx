import { useEffect, useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { askToSend, CONSENTS, NO_CONSENTS, readConsents, setConsent, type Consent } from '../device/index.ts';
import { Switch } from './switch.tsx';

export function ConsentSwitches({ className }: { className: string }): ReactElement {
  const { t } = useTranslation('common');
  const [consents, setConsents] = useState(NO_CONSENTS);
  const [hasFailed, setFailed] = useState(false);
  const id = useId();
  useEffect(() => void readConsents().then(setConsents), []);

  async function toggle(name: Consent): Promise<void> {
    await setConsent(name, !consents[name] && (await askToSend(name)));
    setConsents(await readConsents());
    setFailed(false);
  }

  return (
    <>
      <div className={className}>
        {CONSENTS.map((name) => (
          <div key={name}>
            <Switch
              isOn={consents[name]}
              aria-describedby={id + name}
              onClick={() => void toggle(name).catch(() => setFailed(true))}
              className="text-ink text-sm"
            >
              {t(`consents.${name}.title`)}
            </Switch>
            <p id={id + name} className="text-muted pl-10">
              {t(`consents.${name}.text`)}
            </p>
          </div>
        ))}
      </div>
      {hasFailed && (
        <p role="alert" className="text-danger mt-2 font-semibold">
          {t('consents.failed')}
        </p>
      )}
    </>
  );
}

import { logConsent } from '@sparven/shared/client/consent';
import { CONSENT_VERSION, type ConsentChoice, type ConsentRecord } from '@sparven/shared/domain/consent';
import { create } from 'zustand';
import { tables } from './backend.ts';
import { readStored, writeStored } from './browser-storage.ts';

const STORAGE_KEY = 'cookie-consent';

interface StoredConsent extends ConsentRecord {
  logged: boolean;
}

interface ConsentState {
  /** Null until the visitor has chosen, which counts as no. */
  consent: StoredConsent | null;
  settingsOpen: boolean;
}

function readConsent(): StoredConsent | null {
  try {
    const stored: Partial<StoredConsent> | null = JSON.parse(readStored('localStorage', STORAGE_KEY) ?? 'null');
    if (stored?.version !== CONSENT_VERSION || typeof stored.id !== 'string') return null;
    return {
      id: stored.id,
      version: stored.version,
      analytics: stored.analytics === true,
      marketing: stored.marketing === true,
      logged: stored.logged === true,
    };
  } catch {
    return null;
  }
}

export const useConsent = create<ConsentState>(() => ({ consent: readConsent(), settingsOpen: false }));

function keep(consent: StoredConsent): void {
  writeStored('localStorage', STORAGE_KEY, JSON.stringify(consent));
  useConsent.setState({ consent });
}

/** The choice holds at once. If the log cannot be reached, the next visit sends it. */
async function sendToLog(): Promise<void> {
  const { consent } = useConsent.getState();
  if (!consent || consent.logged) return;
  try {
    await logConsent(tables, consent);
    if (useConsent.getState().consent === consent) keep({ ...consent, logged: true });
  } catch (error) {
    console.warn('The cookie choice could not be logged yet:', error);
  }
}

export function chooseConsent(choice: ConsentChoice): void {
  const id = useConsent.getState().consent?.id ?? crypto.randomUUID();
  keep({ ...choice, id, version: CONSENT_VERSION, logged: false });
  showConsentSettings(false);
  void sendToLog();
}

export function showConsentSettings(settingsOpen: boolean): void {
  useConsent.setState({ settingsOpen });
}

/** Logs a choice that is still waiting, and follows choices made in other tabs. */
export function watchConsent(): void {
  void sendToLog();
  addEventListener('storage', ({ key }) => {
    if (key === STORAGE_KEY) useConsent.setState({ consent: readConsent() });
  });
}

import { recordSaving, type ConfirmedSaving } from '@sparven/shared/client/savings';
import { codeKey } from '@sparven/shared/domain/codes';
import { SOME_KRONA } from '@sparven/shared/domain/money';
import browser from 'webextension-polyfill';
import { noteUpload, privateCodes, readConsents, readSavings, type Saving } from '../device/index.ts';
import { recheckSession, signedIn } from './session.ts';
import { readEntry } from './state.ts';

export const UPLOAD_ALARM = 'upload-savings';
const RETRY_MINUTES = 5;
const DAY = new Intl.DateTimeFormat('sv-SE', { timeZone: 'Europe/Stockholm' });

async function creditFor({ site, listed }: Saving): Promise<ConfirmedSaving['credit']> {
  if (!listed || !(await readConsents()).credit) return undefined;
  const own = (await privateCodes(site)).map(({ code }) => codeKey(code));
  const codes = listed.codes.filter((code) => !own.includes(codeKey(code)));
  return codes.length > 0 ? { domain: listed.domain, codes } : undefined;
}

async function confirmedOf(saving: Saving): Promise<ConfirmedSaving> {
  const { id, saved, at, confirmedBy = 'shopper' } = saving;
  const amount = { ...saved, currency: saved.currency === SOME_KRONA ? null : saved.currency };
  return { id, amount, day: DAY.format(at), confirmedBy, credit: await creditFor(saving) };
}

async function queued(): Promise<Saving[]> {
  const account = await readEntry('account');
  if (!account || account.isExpired) return [];
  const { history } = await readSavings();
  return history.filter(({ upload }) => upload?.state === 'queued' && upload.userId === account.userId).reverse();
}

async function uploadInOrder(savings: Saving[]): Promise<void> {
  const session = await signedIn();
  if (!session) return;
  const { userId } = session.account;
  for (const saving of savings.filter(({ upload }) => upload?.userId === userId)) {
    const { status } = await recordSaving(session.client, await confirmedOf(saving));
    if (status === 'signedOut') return recheckSession();
    if (status === 'later') return;
    await noteUpload(saving.id, { userId, state: status === 'recorded' ? 'sent' : 'refused' });
  }
}

/** Sends the account's queued savings. The server counts an id once, so a lost answer only means another try. */
export async function uploadSavings(): Promise<void> {
  await navigator.locks.request(UPLOAD_ALARM, async () => {
    const savings = await queued();
    if (savings.length > 0) {
      // Set first, so that it also follows an upload that the worker does not survive.
      await browser.alarms.create(UPLOAD_ALARM, { periodInMinutes: RETRY_MINUTES });
      await uploadInOrder(savings);
    }
    if ((await queued()).length === 0) await browser.alarms.clear(UPLOAD_ALARM);
  });
}

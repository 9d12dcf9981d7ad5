import { confirmSaving } from '../device/index.ts';
import { readEntry } from './state.ts';
import { uploadSavings } from './upload-savings.ts';

/** Confirms a saving on the device, and queues it for the account if there is one. */
export async function confirmAndQueue(savingId: string, by: 'order' | 'shopper'): Promise<void> {
  await confirmSaving(savingId, by, (await readEntry('account'))?.userId);
  void uploadSavings();
}

import type { ComponentProps, ReactNode } from 'react';
import { ConfirmDialog } from '../../../components/confirm-dialog.tsx';
import { useAction } from './use-action.ts';

interface ActionDialogProps extends Omit<ComponentProps<typeof ConfirmDialog>, 'onConfirm' | 'busy'> {
  call: () => Promise<unknown>;
  done?: string;
}

/** Asks before a change, and closes when it is made. */
export function ActionDialog({ call, done, ...dialog }: ActionDialogProps): ReactNode {
  const { busy, run } = useAction();
  return <ConfirmDialog {...dialog} busy={busy} onConfirm={async () => (await run(call, done)) && dialog.onClose()} />;
}

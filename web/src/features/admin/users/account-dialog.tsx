import { renameUser, setAdmin, setSuspended, type Account } from '@sparven/shared/client/admin/users';
import { cleanUsername, USERNAME_LENGTH, usernameProblem } from '@sparven/shared/domain/account-rules';
import type { ReactNode } from 'react';
import { tables } from '../../../lib/backend.ts';
import { ActionDialog } from '../editing/action-dialog.tsx';
import { FormDialog } from '../editing/form-dialog.tsx';
import { TextField } from '../editing/text-field.tsx';
import { useTexts } from './texts.ts';

const CALLS = {
  suspend: (id: string) => setSuspended(tables, id, true),
  reinstate: (id: string) => setSuspended(tables, id, false),
  grant: (id: string) => setAdmin(tables, id, true),
  revoke: (id: string) => setAdmin(tables, id, false),
};

export type AccountAction = keyof typeof CALLS | 'rename';

interface AccountDialogProps {
  action: AccountAction;
  account: Account;
  onClose: () => void;
}

export function AccountDialog({ action, account, onClose }: AccountDialogProps): ReactNode {
  const t = useTexts();
  const dialog = {
    title: `${t(`${action}.action`)}: ${account.username}`,
    description: t(`${action}.text`),
    confirmLabel: t(`${action}.action`),
    done: t(`${action}.done`),
    onClose,
  };
  if (action !== 'rename') {
    return (
      <ActionDialog
        {...dialog}
        destructive={action === 'suspend' || action === 'revoke'}
        call={() => CALLS[action](account.id)}
      />
    );
  }
  const rule = t('rename.rule', USERNAME_LENGTH);
  return (
    <FormDialog
      {...dialog}
      values={{ username: account.username }}
      save={({ username }) => renameUser(tables, account, cleanUsername(username))}
    >
      <TextField
        name="username"
        label={t('rename.field')}
        hint={rule}
        check={(text) => (usernameProblem(text) ? rule : undefined)}
      />
    </FormDialog>
  );
}

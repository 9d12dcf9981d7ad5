import type { Review, Submission } from '@sparven/shared/client/admin/review';
import { toStoreDomain } from '@sparven/shared/domain/site';
import { SUBMISSION_LENGTHS } from '@sparven/shared/domain/submissions';
import type { ReactNode } from 'react';
import { ActionDialog } from '../editing/action-dialog.tsx';
import { FormDialog } from '../editing/form-dialog.tsx';
import { TextField } from '../editing/text-field.tsx';
import { PlaceFields } from './place-fields.tsx';
import { useTexts } from './texts.ts';

export interface Question {
  action: 'place' | 'reject' | 'note' | 'delete';
  submissions: Submission[];
}

interface ReviewDialogProps {
  question: Question;
  send: (review: Review) => Promise<void>;
  onClose: () => void;
}

export function ReviewDialog({ question: { action, submissions }, send, onClose }: ReviewDialogProps): ReactNode {
  const t = useTexts();
  const [first] = submissions;
  if (!first) return null;
  const subject = submissions.length === 1 ? first.code : t('several', { count: submissions.length });
  const dialog = { title: t(`ask.${action}.title`, { subject }), description: t(`ask.${action}.text`), onClose };

  if (action === 'delete') {
    return <ActionDialog {...dialog} destructive confirmLabel={t('actions.delete')} call={() => send({ action })} />;
  }
  if (action === 'place') {
    return (
      <FormDialog
        {...dialog}
        confirmLabel={t('actions.approve')}
        values={{ name: first.storeName, domain: first.shopDomain ?? '' }}
        save={({ name, domain }) => send({ action: 'approve', store: { name, domain: toStoreDomain(domain) ?? '' } })}
      >
        <PlaceFields />
      </FormDialog>
    );
  }
  const isNote = action === 'note';
  return (
    <FormDialog
      {...dialog}
      confirmLabel={isNote ? undefined : t('actions.reject')}
      values={{ text: (isNote && first.note) || '' }}
      save={({ text }) => send({ action, text })}
    >
      <TextField
        name="text"
        label={t(`ask.${action}.field`)}
        max={SUBMISSION_LENGTHS[isNote ? 'note' : 'reason']}
        rows={3}
        optional
      />
    </FormDialog>
  );
}

import type { Seen } from '@sparven/shared/client/admin/call';
import { refusalOf } from '@sparven/shared/client/refusal';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Button } from '../../../components/button.tsx';
import type { Column } from '../../../components/data-table.tsx';
import { RowButton } from '../listing/cells.tsx';
import { useAdminTexts } from '../texts.ts';
import { ActionDialog } from './action-dialog.tsx';
import { FormDialog } from './form-dialog.tsx';

/** How one kind of row is added, changed and deleted. A row that is left out is a new one. */
export interface RowForm<Row, Values> {
  texts: { add: string; about: string; deleting: (row: Row) => string };
  nameOf: (row: Row) => string;
  valuesOf: (row?: Row) => Values;
  fields: ReactNode;
  save: (values: Values, row?: Row) => Promise<void>;
  remove: (row: Row) => Promise<void>;
}

interface RowEditor<Row> {
  addButton: ReactNode;
  controls: Column<Row>;
  dialog: ReactNode;
}

type Task<Row> = { kind: 'edit'; row?: Row; isRefused?: boolean } | { kind: 'delete'; row: Row };

export function useRowEditor<Row extends Seen, Values extends FieldValues>(
  { texts, nameOf, valuesOf, fields, save, remove }: RowForm<Row, Values>,
  rows: readonly Row[] = [],
): RowEditor<Row> {
  const t = useAdminTexts();
  const [task, setTask] = useState<Task<Row>>();
  const close = (): void => setTask(undefined);

  // Another admin's change enters the form only once the admin has been told of it.
  const newer = rows.find(({ id, version }) => id === task?.row?.id && version !== task.row.version);
  if (task?.kind === 'edit' && task.isRefused && newer) setTask({ kind: 'edit', row: newer });

  function editDialog(row?: Row): ReactNode {
    function onError(error: unknown): string | undefined {
      if (refusalOf(error)?.reason !== 'changed') return undefined;
      setTask({ kind: 'edit', row, isRefused: true });
      return t('conflict');
    }
    return (
      <FormDialog
        title={row ? nameOf(row) : texts.add}
        description={texts.about}
        values={valuesOf(row)}
        save={(values) => save(values, row)}
        done={t('saved')}
        onError={onError}
        onClose={close}
      >
        {fields}
      </FormDialog>
    );
  }

  const deleteDialog = (row: Row): ReactNode => (
    <ActionDialog
      destructive
      title={t('deleteTitle', { name: nameOf(row) })}
      description={texts.deleting(row)}
      confirmLabel={t('delete')}
      call={() => remove(row)}
      done={t('deleted', { name: nameOf(row) })}
      onClose={close}
    />
  );

  return {
    addButton: (
      <Button onClick={() => setTask({ kind: 'edit' })}>
        <Plus />
        {texts.add}
      </Button>
    ),
    controls: {
      header: t('list.actions'),
      kind: 'controls',
      cell: (row) => (
        <>
          <RowButton
            icon={Pencil}
            label={t('edit')}
            subject={nameOf(row)}
            onClick={() => setTask({ kind: 'edit', row })}
          />
          <RowButton
            icon={Trash2}
            label={t('delete')}
            subject={nameOf(row)}
            onClick={() => setTask({ kind: 'delete', row })}
          />
        </>
      ),
    },
    dialog: task && (task.kind === 'edit' ? editDialog(task.row) : deleteDialog(task.row)),
  };
}

import type { MouseEvent, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ending, PanelCommand, PanelView } from '../run/view.ts';
import { Button } from '../ui/button.tsx';

const WORTH_ANOTHER_TRY: Ending[] = ['stopped', 'cart-changed', 'stuck'];

type Action = 'start' | 'start-anyway' | 'stop' | 'again';

function actionFor(view: PanelView): Action | null {
  if (view.state === 'offer') return view.atRisk === undefined ? 'start' : 'start-anyway';
  if (view.state === 'running') return 'stop';
  return view.state === 'done' && WORTH_ANOTHER_TRY.includes(view.result.ending) ? 'again' : null;
}

export function Actions({
  view,
  onCommand,
}: {
  view: PanelView;
  onCommand: (command: PanelCommand) => void;
}): ReactElement | null {
  const { t } = useTranslation('panel');
  const action = actionFor(view);
  if (!action) return null;
  const count = view.state === 'offer' ? view.codes.length : 0;
  const isStopping = view.state === 'running' && view.isStopping;
  const labels = {
    start: t('action.start', { count }),
    'start-anyway': t('action.start-anyway'),
    stop: t(isStopping ? 'action.stopping' : 'action.stop'),
    again: t('action.again'),
  };

  function onClick({ detail: clicks }: MouseEvent): void {
    // One button replaces another in the same spot, so a double click would start a run and stop it.
    if (action && clicks < 2) onCommand(action === 'again' ? 'start' : action);
  }

  return (
    <div className="px-4 pt-3 pb-4">
      <Button
        look={action === 'start' ? 'primary' : 'secondary'}
        data-action={action}
        aria-disabled={isStopping}
        onClick={onClick}
        className="w-full"
      >
        {labels[action]}
      </Button>
    </div>
  );
}

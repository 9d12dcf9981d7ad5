// What the panel says. It claims only what the result shows.
import type { TFunction } from 'i18next';
import type { PanelView, RunResult } from '../run/view.ts';
import type { Format } from '../ui/use-format.ts';

type Translate = TFunction<'panel'>;

export interface Warning {
  tone: 'danger' | 'warning';
  text: string;
  toCopy: string[];
}

export interface Wording {
  title: string;
  sentences: string[];
  /** For the live region. */
  spoken: string;
}

/** How much higher the total is than before, in minor units. Totals of two different carts say nothing. */
export function riseOf({ before, after, ending }: RunResult): number {
  return after && ending !== 'cart-changed' ? Math.max(0, after.minor - before.minor) : 0;
}

export function warningsOf(result: RunResult, t: Translate, { list, money }: Format): Warning[] {
  const { ownLost, missed, before } = result;
  const rise = riseOf(result);
  const about = (codes: string[]) => ({ count: codes.length, codes: list(codes) });
  const warnings: (Warning | false)[] = [
    ownLost.length > 0 && { tone: 'danger', text: t('ownLost', about(ownLost)), toCopy: ownLost },
    rise > 0 && { tone: 'danger', text: t('rose', { amount: money({ ...before, minor: rise }) }), toCopy: [] },
    missed.length > 0 && { tone: 'warning', text: t('missed', about(missed)), toCopy: missed },
  ];
  return warnings.filter((warning) => warning !== false);
}

function resultTitle(result: RunResult, t: Translate, { money }: Format): string {
  const { ending, saved, before, after, ownKept, ownLost, missed } = result;
  if (ownLost.length > 0) return t('title.ownLost', { count: ownLost.length });
  if (riseOf(result) > 0) return t('title.rose');
  if (saved > 0) return t('title.saved', { amount: money({ ...before, minor: saved }) });
  if (ending !== 'complete') return t(`title.${ending}`);
  if (!after) return t('title.unconfirmed');
  if (missed.length > 0) return t('title.missed');
  return ownKept.length > 0 ? t('title.ownBest', { count: ownKept.length }) : t('title.none');
}

function resultSentences(result: RunResult, t: Translate, { list, money }: Format): string[] {
  const { ending, before, after, ownKept } = result;
  const isUnchanged = after?.minor === before.minor && ending !== 'cart-changed';
  return [
    ending !== 'complete' && t(`ending.${ending}`),
    ownKept.length > 0 && t('ownKept', { count: ownKept.length, codes: list(ownKept) }),
    isUnchanged && t('unchanged', { amount: money(before) }),
    !after && t('unconfirmed'),
  ].filter((sentence) => sentence !== false);
}

function said(title: string, sentences: string[], warnings: Warning[] = []): Wording {
  return { title, sentences, spoken: [`${title}.`, ...warnings.map(({ text }) => text), ...sentences].join(' ') };
}

export function wordingOf(view: PanelView, t: Translate, format: Format): Wording {
  switch (view.state) {
    case 'offer': {
      const count = view.codes.length;
      const title = t('title.offer', { count });
      if (view.atRisk !== undefined)
        return said(title, [view.atRisk ? t('atRisk', { label: view.atRisk }) : t('atRiskUnnamed')]);
      const own = view.own.length > 0 ? [t('own', { count: view.own.length, codes: format.list(view.own) })] : [];
      return said(title, [t('offer', { count }), ...own]);
    }
    case 'running': {
      const number = view.attempts.findIndex(({ status }) => status === 'trying') + 1;
      if (view.step !== 'trying' || number === 0) return said(t(`step.${view.step}`), []);
      return said(t('title.trying', { number, total: view.attempts.length }), []);
    }
    case 'done':
      return said(
        resultTitle(view.result, t, format),
        resultSentences(view.result, t, format),
        warningsOf(view.result, t, format),
      );
    case 'blocked':
      return said(t('title.blocked', { count: view.codes.length }), [t(`obstacle.${view.obstacle}`)]);
  }
}

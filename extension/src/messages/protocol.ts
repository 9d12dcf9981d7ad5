import type { PlanRefusal } from '@sparven/shared/client/plan-refusal';
import type { StoreHint } from '@sparven/shared/domain/hint';
import type { Money } from '@sparven/shared/domain/money';
import type { Product } from '@sparven/shared/domain/product/facts';
import type { Offer } from '@sparven/shared/domain/product/offer';
import type { Candidate } from '../run/candidate.ts';
import type { CodeVerdict } from '../run/outcomes.ts';
import type { RunRecord } from '../run/record.ts';
import type { AwaitedOrder, Box, Diagnosis, PanelCommand, PanelView, RunResult, Size } from '../run/view.ts';

/** Sent by the panel and the popup to the background worker. */
export interface InterfaceMessages {
  'panel-command': (data: { command: PanelCommand }) => void;
  /** Opens the offer in a tab. False when the page has nowhere to enter a code. */
  'try-now': (data: { tabId: number }) => boolean;
  /** The shop that the tab is in, which at a platform's checkout is not the page's own host. */
  'shop-hostname': (data: { tabId: number }) => string | null;
  diagnose: (data: { tabId: number }) => Diagnosis | null;
  /** Codes or settings changed, so the tab's count and offer may be out of date. */
  'shop-changed': (data: { tabId: number }) => void;
}

export type SignInOutcome = 'signed-in' | 'wrong' | 'unconfirmed' | 'limited' | 'unreachable';

export type AccountReply<T> = { value: T } | { refusal: PlanRefusal };

/** Sent by the popup to the background worker, which takes them from no other sender. */
export interface AccountMessages {
  'sign-in': (data: { email: string; password: string }) => SignInOutcome;
  'sign-out': (data: null) => true;
  /** Sends what is queued and fetches what has changed. */
  'sync-account': (data: null) => true;
  'confirm-saving': (data: { savingId: string }) => true;
  'watch-product': (data: { url: string; product: Product }) => AccountReply<unknown>;
  'unwatch-product': (data: { id: string }) => AccountReply<unknown>;
  'compare-prices': (data: { gtin: string }) => AccountReply<Offer[]>;
  'price-changes-seen': (data: null) => void;
}

export interface PanelContent {
  /** Null hides the panel. */
  view: PanelView | null;
  /** The pay buttons, most important first, which the panel must not cover. */
  keepClear: Box[];
  /** Set when the boxes are measured in a frame that cannot see where it lies. The panel finds it by this size. */
  frame?: Size;
}

/** Sent to the panel in the top frame. */
export interface PanelMessages {
  'has-panel': (data: null) => true;
  'show-panel': (data: PanelContent) => true;
}

/** How closely the scout is to watch a page. */
export type Interest = 'none' | 'unknown' | 'store' | 'has-codes' | 'awaits-order';

/** Sent by the scout to the background worker. */
export interface ScoutMessages {
  'watch-wanted': (data: null) => void;
  'page-opened': (data: { referrer: string }) => Interest;
  'adverts-seen': (data: { texts: string[] }) => void;
  'checkout-seen': (data: null) => void;
}

export interface Briefing {
  codes: Candidate[];
  hint: StoreHint;
  /** The shopper has paused this shop or closed the panel. */
  isQuiet: boolean;
  /** A run to carry on after a reload, or one that was cut off and may need mending. */
  saved: { record: RunRecord; action: 'resume' | 'mend' } | null;
  awaitedOrder: AwaitedOrder | null;
}

export interface FinishedRun {
  result: RunResult;
  /** The same for the same cart. */
  cart: string;
  outcomes: CodeVerdict[];
}

/** Sent by the engine to the background worker. */
export interface EngineMessages {
  'engine-started': (data: null) => Briefing | null;
  'view-changed': (data: PanelContent) => void;
  /** False while another tab runs in the same shop. */
  'claim-run': (data: null) => boolean;
  'save-run': (data: { record: RunRecord }) => true;
  /** `keep` leaves the record for a later load to mend. */
  'end-run': (data: { keep: boolean; finished: FinishedRun | null }) => void;
  /** The page confirms the order that a saving awaited. */
  'order-seen': (data: { savingId: string }) => void;
  'total-wanted': (data: null) => void;
  'total-seen': (data: { total: Money | null }) => void;
}

/** Sent to the scout and the engine. */
export interface PageMessages {
  /** The address, the codes or the settings changed. */
  'look-again': (data: null) => void;
  'engine-command': (data: { command: PanelCommand }) => true;
  /** A run has just found a saving. The shop may confirm the order without loading a page. */
  'await-order': (data: { awaitedOrder: AwaitedOrder | null }) => void;
  'has-view': (data: null) => boolean;
  /** True when the frame had something to show. */
  'offer-now': (data: null) => boolean;
  'describe-page': (data: null) => Diagnosis;
  /** Another tab has changed the cart, so this page's totals are out of date. */
  'cart-outdated': (data: null) => void;
  'share-total': (data: null) => void;
  'total-elsewhere': (data: { total: Money | null }) => void;
}

export type Messages = InterfaceMessages &
  AccountMessages &
  PanelMessages &
  ScoutMessages &
  EngineMessages &
  PageMessages;

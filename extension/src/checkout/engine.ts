// The engine of one frame: it watches for something to offer, and starts a session when the shopper says so.
import { listen, send } from '../messages/bus.ts';
import type { Briefing } from '../messages/protocol.ts';
import type { Checkout } from '../page/checkout.ts';
import { confirmsOrder } from '../page/receipt.ts';
import type { Ending, PanelCommand, PanelView } from '../run/view.ts';
import { Changes } from './changes.ts';
import { diagnose, obstacleAt, offerFor } from './offer.ts';
import { PanelLink } from './panel-link.ts';
import { Session, type Task } from './session.ts';
import { look, type Setting } from './sight.ts';
import { TotalRelay } from './total-relay.ts';

const IDLE_ALLOWANCE = { share: 1 / 25, burstMs: 250 };
/** Lets a burst of changes finish before the page is read. */
const IDLE_REST_MS = 50;
/** A total often arrives after the field, so the panel does not give up on it at once. */
const BLOCKED_AFTER_MS = 1500;

export class Engine {
  readonly #panel = new PanelLink();
  readonly #changes = new Changes(IDLE_ALLOWANCE, new AbortController().signal);
  readonly #setting: Setting = { hint: {}, totalElsewhere: null };
  readonly #totals = new TotalRelay(this.#setting, () => this.#changes.note());
  #briefing: Briefing | null = null;
  #session?: Session;
  /** The address at which the panel shows a result, or what the shopper asked for. It stays until they move on. */
  #heldAt?: string;
  #blockedSince?: number;
  #lastEnding: Ending | null = null;

  async start(): Promise<void> {
    listen({
      'engine-command': ({ command }) => {
        this.#obey(command);
        return true;
      },
      'await-order': ({ awaitedOrder }) => void (this.#briefing &&= { ...this.#briefing, awaitedOrder }),
      'has-view': () => this.#panel.view !== null,
      'look-again': () => void (this.#session ?? this.#getBriefing()),
      'offer-now': () => this.#offerNow(),
      'describe-page': () => ({ ...diagnose(look(this.#setting)), ending: this.#lastEnding }),
      'cart-outdated': () => this.#obey('dismiss'),
      'share-total': () => this.#totals.startSharing(),
      'total-elsewhere': ({ total }) => this.#totals.hear(total),
    });
    await this.#getBriefing();
    // A stranger's frame, such as an advert's.
    if (!this.#briefing && window !== window.top) return;
    const saved = this.#briefing?.saved;
    if (saved?.action === 'resume') {
      if (look(this.#setting).total === null) this.#totals.ask();
      void this.#carryOut({ kind: 'resume', record: saved.record });
    }
    await this.#watch();
  }

  async #watch(): Promise<never> {
    for (;;) {
      this.#changes.read(() => this.#session ?? this.#update(look(this.#setting)));
      const isHoldingBack = this.#blockedSince !== undefined && !this.#panel.view;
      await this.#changes.next(isHoldingBack ? BLOCKED_AFTER_MS : Infinity, IDLE_REST_MS);
    }
  }

  async #getBriefing(): Promise<void> {
    this.#briefing = (await send('engine-started', null)) ?? null;
    this.#setting.hint = this.#briefing?.hint ?? {};
    this.#changes.note();
  }

  #update(checkout: Checkout): void {
    const briefing = this.#briefing;
    this.#totals.share(checkout);
    if (checkout.total === null && obstacleAt(checkout) === 'no-total') this.#totals.ask();
    if (briefing?.saved?.action === 'mend' && checkout.total && !obstacleAt(checkout)) {
      return void this.#carryOut({ kind: 'mend', record: briefing.saved.record });
    }
    if (briefing?.awaitedOrder && confirmsOrder(checkout, briefing.awaitedOrder)) {
      void send('order-seen', { savingId: briefing.awaitedOrder.savingId });
      [briefing.awaitedOrder, this.#heldAt] = [null, undefined];
    }
    if (this.#heldAt === location.pathname) return this.#panel.show(this.#panel.view);
    this.#heldAt = undefined;
    this.#panel.show(briefing && !briefing.isQuiet ? this.#patiently(offerFor(checkout, briefing.codes)) : null);
  }

  #patiently(view: PanelView | null): PanelView | null {
    const awaitsTotal = view?.state === 'blocked' && view.obstacle === 'no-total';
    this.#blockedSince = awaitsTotal ? (this.#blockedSince ?? performance.now()) : undefined;
    return this.#blockedSince !== undefined && performance.now() - this.#blockedSince < BLOCKED_AFTER_MS ? null : view;
  }

  async #offerNow(): Promise<boolean> {
    if (this.#session) return true;
    await this.#getBriefing();
    const view = offerFor(look(this.#setting), this.#briefing?.codes ?? [], { isAsked: true });
    if (view) this.#hold(view);
    return view !== null;
  }

  #hold(view: PanelView): void {
    this.#heldAt = location.pathname;
    this.#panel.show(view);
  }

  #obey(command: PanelCommand): void {
    if (command === 'stop' || command === 'dismiss') this.#session?.interrupt('stopped');
    if (this.#session || !this.#briefing || command === 'stop') return;
    if (command === 'dismiss') {
      [this.#briefing.isQuiet, this.#heldAt] = [true, undefined];
      return this.#panel.show(null);
    }
    // The page may have changed since the offer was made, and with it what is at risk.
    const view = offerFor(look(this.#setting), this.#briefing.codes, { isAsked: true });
    if (!view) return this.#panel.show(null);
    if (view.state !== 'offer' || (view.atRisk !== undefined && command !== 'start-anyway')) return this.#hold(view);
    this.#panel.show({
      state: 'running',
      attempts: view.codes.map(({ code }) => ({ code, status: 'waiting' })),
      step: 'trying',
    });
    void this.#carryOut({ kind: 'start', codes: view.codes.map(({ code }) => code) });
  }

  async #carryOut(task: Task): Promise<void> {
    this.#session = new Session();
    if (this.#briefing) this.#briefing.saved = null;
    const codes = this.#briefing?.codes ?? [];
    try {
      const closing = await this.#session.carryOut(task, this.#setting, (view) => this.#panel.show(view));
      if (closing?.state === 'done') this.#lastEnding = closing.result.ending;
      if (closing) this.#hold({ ...closing, codes });
    } finally {
      this.#session = undefined;
      this.#changes.note();
    }
  }
}

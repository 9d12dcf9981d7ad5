import { newId, type Books, type Charge, type Subscription } from './books.ts';

const PERIOD_SECONDS = 30 * 24 * 3600;

const now = (): number => Math.floor(Date.now() / 1000);

export interface Surroundings {
  books: Books;
  /** What a price costs a month, in öre. */
  amountOf(price: string): number;
  /** Sends a webhook event. */
  announce(type: string, object: { id: string; customer: string }): void;
}

/** What can happen to a subscription. No money moves, and a period passes only when someone asks it to. */
export class Bank {
  readonly books: Books;
  readonly amountOf: Surroundings['amountOf'];
  readonly #announce: Surroundings['announce'];

  constructor({ books, amountOf, announce }: Surroundings) {
    this.books = books;
    this.amountOf = amountOf;
    this.#announce = announce;
  }

  liveSubscription(customer: string): Subscription | undefined {
    return this.books.subscriptions.find((each) => each.customer === customer && each.status !== 'canceled');
  }

  subscribe(customer: string, price: string): void {
    const item = { id: newId('si'), price: { id: price }, current_period_start: 0, current_period_end: 0 };
    const subscription: Subscription = {
      id: newId('sub'),
      customer,
      status: 'active',
      start_date: now(),
      cancel_at: null,
      latest_invoice: null,
      items: { data: [item] },
    };
    this.books.subscriptions.unshift(subscription);
    this.renew(subscription);
  }

  renew(subscription: Subscription): void {
    const [item] = subscription.items.data;
    Object.assign(item, { current_period_start: now(), current_period_end: now() + PERIOD_SECONDS });
    this.#charge(subscription, this.amountOf(item.price.id));
    this.update(subscription, { status: 'active' });
  }

  /** What a dearer plan costs more for the rest of the period. */
  costOfChange({ items }: Subscription, price: string): number {
    const [item] = items.data;
    const daysLeft = Math.max(Math.ceil((item.current_period_end - now()) / (24 * 3600)), 0);
    return Math.max(Math.round(((this.amountOf(price) - this.amountOf(item.price.id)) * daysLeft) / 30), 0);
  }

  changePrice(subscription: Subscription, price: string): void {
    this.#charge(subscription, this.costOfChange(subscription, price));
    subscription.items.data[0].price.id = price;
    this.update(subscription, {});
  }

  update(subscription: Subscription, changes: Partial<Subscription>): Subscription {
    Object.assign(subscription, changes);
    this.#announce(`customer.subscription.${changes.status === 'canceled' ? 'deleted' : 'updated'}`, subscription);
    return subscription;
  }

  refund(charge: Charge, amount = charge.amount - charge.amount_refunded): void {
    charge.amount_refunded += amount;
    charge.refunded = charge.amount_refunded === charge.amount;
    this.#announce('charge.refunded', charge);
  }

  #charge(subscription: Subscription, amount: number): void {
    if (amount === 0) return;
    const { customer } = subscription;
    const [invoice, payment_intent] = [newId('in'), newId('pi')];
    const unrefunded = { amount, amount_refunded: 0, refunded: false, currency: 'sek', status: 'succeeded' } as const;
    this.books.charges.unshift({ id: newId('ch'), customer, payment_intent, created: now(), ...unrefunded });
    this.books.invoicePayments.unshift({ invoice, payment: { payment_intent } });
    subscription.latest_invoice = invoice;
    this.#announce('invoice.paid', { id: invoice, customer });
  }
}

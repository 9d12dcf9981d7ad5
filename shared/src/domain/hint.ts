/** Help for one store, delivered in the catalogue. Selectors only: the engine's safety checks still apply. */
export interface StoreHint {
  /** Never act in this shop; only show the codes to copy. */
  off?: boolean;
  opener?: string;
  field?: string;
  apply?: string;
  total?: string;
  /** One element for each applied code. */
  applied?: string;
  /** The control that removes a code, inside its `applied` element. */
  remove?: string;
}

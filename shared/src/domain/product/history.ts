/** Minor units, over all the time since `since`. */
export interface PriceRange {
  since: string;
  low: number;
  high: number;
  /** The lowest price that was in force at some time during the last 30 days. */
  low30Days: number;
}

export interface PriceHistory extends PriceRange {
  /** The latest 500 changes, oldest first. A price holds until the next. */
  points: { date: string; price: number }[];
}

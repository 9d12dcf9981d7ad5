import { defineTexts } from '../../lib/define-texts.ts';

// The dashboard speaks English in both languages.
const texts = {
  title: 'Analytics Dashboard',
  subtitle: 'GDPR-compliant analytics overview',
  period: 'Period',
  days: 'Last {{days}} days',
  export: { action: 'Export CSV', done: 'Export successful', doneText: 'Analytics data has been exported to CSV' },
  aggregate: {
    action: 'Run Aggregation',
    done: 'Aggregation completed',
    doneText: 'Daily analytics have been processed',
    failed: 'Aggregation failed',
    failedText: 'Failed to process daily analytics',
  },
  queryFailed: { title: 'Error loading analytics', text: 'Failed to fetch daily data' },
  crashed: { title: 'Error', text: 'Failed to load analytics data' },
  empty: 'No analytics data available for the selected period',
  emptyHint: 'Run the aggregation, or extend the date range.',
  cards: { visits: 'Total Visits', attempts: 'Coupon Attempts', rate: 'Success Rate', clicks: 'Affiliate Clicks' },
  counts: { visits: 'Visits', attempts: 'Attempts', successes: 'Successes', clicks: 'Clicks' },
  trend: { title: 'Daily Trend', date: 'Date' },
  stores: { title: 'Store Performance', lead: 'The top 10 by success rate', general: 'General', gone: 'Store {{id}}' },
  retention: {
    title: 'Data Retention Policy',
    lead: 'Counts need consent, and hold no user, device or page address.',
    events: { name: 'Raw events', period: '90 days, then deleted' },
    aggregates: { name: 'Daily aggregates', period: '3 years' },
    consents: { name: 'Consent logs', period: '3 years' },
    requests: { name: 'Privacy requests', period: 'Answered within 30 days' },
  },
};

export const useTexts = defineTexts('analytics', { sv: texts, en: texts });

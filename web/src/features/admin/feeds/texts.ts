import { defineTexts } from '../../../lib/define-texts.ts';

export const useTexts = defineTexts('admin-feeds', {
  sv: {
    title: 'Kodflöden',
    lead: 'Affiliatenätverkens koder hämtas var sjätte timme.',
    statuses: { off: 'Av', due: 'Hämtas snart', ok: 'Fungerar', empty: 'Tomt svar', failed: 'Misslyckades' },
    switchOn: 'Slås på med nätverkets uppgifter som hemligheter på servern: {{settings}}.',
    outcomes: {
      ok: 'Lästa: {{codes}}. Nya: {{added}}. Ändrade: {{updated}}. Borttagna: {{removed}}. Överhoppade: {{skipped}}.',
      empty: 'Svaret hade inga användbara koder. De gamla ligger kvar.',
      failed: 'Hämtningen misslyckades ({{error}}). De gamla koderna ligger kvar.',
    },
    facts: {
      codes: 'Koder i katalogen',
      lastRun: 'Senaste försök',
      lastSuccess: 'Senast lyckad',
      nextRun: 'Nästa hämtning',
    },
    run: 'Hämta nu',
    queued: 'Flödet hämtas inom någon minut',
  },
  en: {
    title: 'Code feeds',
    lead: 'The affiliate networks’ codes are fetched every six hours.',
    statuses: { off: 'Off', due: 'Due', ok: 'Working', empty: 'Empty reply', failed: 'Failed' },
    switchOn: 'Switched on by giving the server the network’s details as secrets: {{settings}}.',
    outcomes: {
      ok: 'Read: {{codes}}. New: {{added}}. Changed: {{updated}}. Removed: {{removed}}. Skipped: {{skipped}}.',
      empty: 'The reply had no usable codes. The old ones stay.',
      failed: 'The run failed ({{error}}). The old codes stay.',
    },
    facts: {
      codes: 'Codes in the catalogue',
      lastRun: 'Last attempt',
      lastSuccess: 'Last success',
      nextRun: 'Next run',
    },
    run: 'Fetch now',
    queued: 'The feed will be fetched within a minute or so',
  },
});

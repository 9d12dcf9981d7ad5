import { defineTexts } from '../../../lib/define-texts.ts';

export const useTexts = defineTexts('admin-reports', {
  sv: {
    title: 'Felrapporter',
    lead: 'Butiker där någon har meddelat att tillägget inte fungerar, med de fem senaste rapporterna.',
    empty: 'Inga rapporter väntar.',
    reports_one: '1 rapport',
    reports_other: '{{count}} rapporter',
    parts: { field: 'Kodfält', opener: 'Länk till kodfält', button: 'Knapp', total: 'Summa' },
    found: '{{part}} finns',
    missing: '{{part}} saknas',
    ending: 'senaste test: {{ending}}',
    resolve: 'Åtgärdad',
    resolveTitle: 'Är {{site}} åtgärdad?',
    resolveText: 'Butikens rapporter raderas. Nya som har kommit under tiden ligger kvar.',
    resolved: 'Rapporterna är avklarade',
  },
  en: {
    title: 'Shop reports',
    lead: 'Shops where someone has said that the extension does not work, with the five latest reports.',
    empty: 'No reports are waiting.',
    reports_one: '1 report',
    reports_other: '{{count}} reports',
    parts: { field: 'Code field', opener: 'Link to code field', button: 'Button', total: 'Total' },
    found: '{{part}} found',
    missing: '{{part}} missing',
    ending: 'last run: {{ending}}',
    resolve: 'Resolved',
    resolveTitle: 'Is {{site}} resolved?',
    resolveText: 'The shop’s reports are deleted. New ones that have come meanwhile stay.',
    resolved: 'The reports are dealt with',
  },
});

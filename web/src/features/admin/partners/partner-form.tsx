import { deletePartner, savePartner, type ManagedPartner } from '@sparven/shared/client/admin/partners';
import { tables } from '../../../lib/backend.ts';
import { linesOf } from '../editing/lines.ts';
import { StorePicker, type PickedStore } from '../editing/store-picker.tsx';
import { TextField } from '../editing/text-field.tsx';
import type { RowForm } from '../editing/use-row-editor.tsx';
import { LogoField } from '../logos/logo-field.tsx';
import { saveWithLogo, type Logo } from '../logos/saving.ts';
import { useTexts } from './texts.ts';

/** The table has the same limits. */
const LENGTHS = { name: 100, description: 600, industry: 60, highlights: 600 };
const MAX_HIGHLIGHTS = 6;

type Values = Record<keyof typeof LENGTHS | 'founded' | 'website', string> & { store: PickedStore; logo: Logo };

const valuesOf = (partner?: ManagedPartner): Values => ({
  name: partner?.name ?? '',
  description: partner?.description ?? '',
  industry: partner?.industry ?? '',
  founded: String(partner?.founded ?? ''),
  website: partner?.website ?? '',
  highlights: partner?.highlights.join('\n') ?? '',
  store: { id: partner?.store_id ?? null, name: partner?.store_name ?? '' },
  logo: partner?.logo_path ?? null,
});

function save(values: Values, partner?: ManagedPartner): Promise<void> {
  const draft = {
    name: values.name.trim(),
    description: values.description.trim(),
    industry: values.industry.trim(),
    founded: Number(values.founded) || null,
    website: values.website.trim(),
    highlights: linesOf(values.highlights),
    store_id: values.store.id,
  };
  return saveWithLogo(values.logo, partner?.logo_path, (logo_path) =>
    savePartner(tables, { ...draft, logo_path }, partner),
  );
}

export function usePartnerForm(): RowForm<ManagedPartner, Values> {
  const t = useTexts();
  const highlightsRule = t('form.highlightsHint', { max: MAX_HIGHLIGHTS });
  return {
    texts: { add: t('add'), about: t('form.about'), deleting: () => t('deleting') },
    nameOf: ({ name }) => name,
    valuesOf,
    save,
    remove: (partner) => saveWithLogo(null, partner.logo_path, () => deletePartner(tables, partner)),
    fields: (
      <>
        <TextField name="name" label={t('form.name')} max={LENGTHS.name} />
        <TextField name="description" label={t('form.description')} max={LENGTHS.description} rows={3} />
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <TextField name="industry" label={t('form.industry')} max={LENGTHS.industry} />
          <TextField
            name="founded"
            label={t('form.founded')}
            optional
            check={(text) => (/^[12]\d{3}$/.test(text) ? undefined : t('form.notAYear'))}
          />
        </div>
        <TextField name="website" type="url" label={t('form.website')} />
        <TextField
          name="highlights"
          label={t('form.highlights')}
          hint={highlightsRule}
          max={LENGTHS.highlights}
          rows={3}
          optional
          check={(text) => (linesOf(text).length > MAX_HIGHLIGHTS ? highlightsRule : undefined)}
        />
        <StorePicker label={t('form.store')} optional />
        <LogoField />
      </>
    ),
  };
}

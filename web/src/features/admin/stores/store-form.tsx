import { deleteStore, MAX_STORE_DOMAINS, saveStore, type Store } from '@sparven/shared/client/admin/stores';
import { MAX_LENGTHS } from '@sparven/shared/domain/code-import/limits';
import { MAX_DOMAIN_LENGTH, toStoreDomain } from '@sparven/shared/domain/site';
import { tables } from '../../../lib/backend.ts';
import { linesOf } from '../editing/lines.ts';
import { TextField } from '../editing/text-field.tsx';
import type { RowForm } from '../editing/use-row-editor.tsx';
import { LogoField } from '../logos/logo-field.tsx';
import { saveWithLogo, type Logo } from '../logos/saving.ts';
import { useAdminTexts } from '../texts.ts';
import { HintFields } from './hint-fields.tsx';
import { hintValuesOf, toHint, type HintValues } from './hint-values.ts';
import { useTexts } from './texts.ts';

type Values = { name: string; domains: string; logo: Logo; hint: HintValues };

function save({ name, domains, logo, hint }: Values, store?: Store): Promise<void> {
  const draft = { name: name.trim(), domains: linesOf(domains).flatMap((line) => toStoreDomain(line) ?? []) };
  return saveWithLogo(logo, store?.logoPath, (logoPath) =>
    saveStore(tables, { ...draft, hint: toHint(hint), logoPath }, store),
  );
}

export function useStoreForm(): RowForm<Store, Values> {
  const t = useTexts();
  const admin = useAdminTexts();

  function checkDomains(typed: string): string | undefined {
    const lines = linesOf(typed);
    if (lines.length > MAX_STORE_DOMAINS) return t('form.tooManyDomains', { max: MAX_STORE_DOMAINS });
    const text = lines.find((line) => toStoreDomain(line) === null);
    return text && admin('problems.domain', { text });
  }

  return {
    texts: { add: t('add'), about: t('form.about'), deleting: ({ codes, deals }) => t('deleting', { codes, deals }) },
    nameOf: ({ name }) => name,
    valuesOf: (store) => ({
      name: store?.name ?? '',
      domains: store?.domains.join('\n') ?? '',
      logo: store?.logoPath ?? null,
      hint: hintValuesOf(store?.hint),
    }),
    save,
    remove: (store) => saveWithLogo(null, store.logoPath, () => deleteStore(tables, store)),
    fields: (
      <>
        <TextField name="name" label={t('form.name')} max={MAX_LENGTHS.store} />
        <TextField
          name="domains"
          label={t('form.domains')}
          hint={t('form.domainsHint')}
          rows={2}
          max={MAX_STORE_DOMAINS * (MAX_DOMAIN_LENGTH + 1)}
          check={checkDomains}
        />
        <LogoField />
        <HintFields />
      </>
    ),
  };
}

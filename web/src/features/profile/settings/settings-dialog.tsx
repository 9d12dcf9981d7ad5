import type { User } from '@sparven/shared/client/auth';
import type { Profile } from '@sparven/shared/client/profiles';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { toast } from 'sonner';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { useSaveProfile } from '../queries.ts';
import { PasswordFields, PersonalFields, ShowingFields } from './fields.tsx';
import { isNewEmail, problemOf, saveCredentials, toProfileChanges, type Settings } from './save-settings.ts';
import { useSettingsTexts } from './texts.ts';

interface SettingsDialogProps {
  profile: Profile;
  user: User;
  onClose: () => void;
}

export default function SettingsDialog({ profile, user, onClose }: SettingsDialogProps): ReactNode {
  const t = useSettingsTexts();
  const saveProfile = useSaveProfile(user.id);
  const form = useForm<Settings>({
    defaultValues: {
      fullName: profile.full_name ?? '',
      username: profile.username,
      email: user.email ?? '',
      isPublic: profile.earnings_public,
      theme: profile.theme_preference,
      password: '',
      confirmation: '',
    },
  });
  const { isSubmitting } = form.formState;

  async function save(settings: Settings): Promise<void> {
    try {
      await saveProfile(toProfileChanges(settings));
      await saveCredentials(settings, user);
      toast.success(t('saved'), { description: isNewEmail(settings.email, user) ? t('checkMail') : undefined });
      onClose();
    } catch (error) {
      const known = problemOf(error);
      const message = known ? t(`problems.${known.problem}`) : (error as Error).message;
      if (known?.field) form.setError(known.field, { message }, { shouldFocus: true });
      toast.error(t('failed'), { description: message });
    }
  }

  return (
    <Dialog title={t('title')} description={t('description')} onClose={onClose}>
      <FormProvider {...form}>
        <form noValidate className="grid grid-cols-1 gap-7" onSubmit={form.handleSubmit(save)}>
          <PersonalFields />
          <ShowingFields plan={profile.subscription_tier} />
          <PasswordFields />
          <Button type="submit" disabled={isSubmitting}>
            {t(isSubmitting ? 'saving' : 'save')}
          </Button>
        </form>
      </FormProvider>
    </Dialog>
  );
}

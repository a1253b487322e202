// Changes the language: in this browser for a visitor, and in her account for a parent.
import type { LanguageCode } from '@/lib/language/languages';
import { useUser } from '@/sync/hooks';
import { useUpdateProfile } from '@/sync/useUpdateProfile';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { choose } from './choice';

export function useChooseLanguage() {
  const user = useUser();
  const updateProfile = useUpdateProfile();
  const attempt = useAttempt();

  async function change(language: LanguageCode) {
    if (user) await updateProfile({ language });
    choose(language);
  }
  return (language: LanguageCode) => attempt({ run: () => change(language) });
}

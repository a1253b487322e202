// The name of the user's school, for what is printed and sent home.
import { publicSettings } from '@/api/publicSettings';
import { useClient, useUser } from '@/sync/hooks';

/** Null on a service, which has teachers of many schools: anyone may join it, or it requires plans. */
export function useInstallationsSchool(): string | null {
  const settings = useClient().isDemo ? null : publicSettings();
  if (!settings?.schoolName || settings.planRequired) return null;
  return settings.registration === 'anyone' ? null : settings.schoolName;
}

/** On a service, her own profile names hers. */
export function useSchoolName(): string {
  const own = useUser()?.school ?? '';
  return useInstallationsSchool() ?? own;
}

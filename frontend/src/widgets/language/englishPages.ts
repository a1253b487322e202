// The pages that anyone can open but that are only for staff or for selling. They stay in English.
import { isSchoolInstallation } from '@/api/publicSettings';

export function isOnlyInEnglish(pathname: string): boolean {
  if (pathname === '/') return !isSchoolInstallation();
  return /^\/(setup|subscription|resources)(\/|$)/.test(pathname);
}

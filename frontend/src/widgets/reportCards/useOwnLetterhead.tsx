// The school that heads a teacher's own cards. On a service she names it, and her profile keeps it.
import { TextField } from '@mui/material';
import { useState } from 'react';
import { publicSettings } from '@/api/publicSettings';
import type { ReportCard } from '@/domain/reportCards/drafts';
import { useClient } from '@/sync/hooks';
import { useUpdateProfile } from '@/sync/useUpdateProfile';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useInstallationsSchool, useSchoolName } from '../useSchoolName';

const NOT_SAVED = 'The school’s name is on these cards, but could not be saved for next time.';

export function useOwnLetterhead() {
  const { isDemo } = useClient();
  const isHersToName = useInstallationsSchool() === null;
  const saved = useSchoolName();
  const updateProfile = useUpdateProfile();
  const attempt = useAttempt();
  const [typed, setTyped] = useState(saved);
  const name = isHersToName ? typed.trim() : saved;

  /** The installation's logo, address and message go only with its own name. */
  function headed(card: ReportCard): ReportCard {
    const isInstallations = isDemo ? name === saved : name === publicSettings()?.schoolName;
    if (isInstallations) return { ...card, school: { ...card.school, name } };
    return { ...card, school: { name, letterhead: '', logoId: null }, message: '' };
  }

  function remember() {
    if (name !== saved) attempt({ run: () => updateProfile({ school: name }), failed: NOT_SAVED });
  }

  const field = isHersToName && (
    <TextField
      label="School"
      helperText="Heads each card, and is kept in your profile."
      value={typed}
      onChange={(event) => setTyped(event.target.value)}
      slotProps={{ htmlInput: { maxLength: 200 } }}
    />
  );
  return { field, headed, remember };
}

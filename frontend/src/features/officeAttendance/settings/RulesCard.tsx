// How the school takes attendance. The office reads it, and an administrator changes it.
import { Button, Divider, Stack } from '@mui/material';
import { useState } from 'react';
import { may } from '@/domain/accounts/roles';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { plural } from '@/lib/text';
import { useUser } from '@/sync/hooks';
import { Fact } from '@/ui/Fact';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { useAttendanceSettingsQuery } from '@/widgets/attendance/useAttendanceSettings';
import { SettingsDialog } from './SettingsDialog';
import { meaningOf, MEANINGS, TAKEN } from './settingsForm';

export function RulesCard() {
  const query = useAttendanceSettingsQuery(undefined);
  const administers = may(useUser(), 'administer');
  const [isEditing, setIsEditing] = useState(false);
  const saved = query.data;
  return (
    <SectionCard
      title="Rules and codes"
      subtitle={!administers && 'An administrator can change these.'}
      action={
        administers && saved && <Button onClick={() => setIsEditing(true)}>Edit rules</Button>
      }
    >
      <Loaded query={query}>{(settings) => <Rules settings={settings} />}</Loaded>
      {isEditing && saved && <SettingsDialog saved={saved} onClose={() => setIsEditing(false)} />}
    </SectionCard>
  );
}

function Rules({ settings }: { settings: AttendanceSettings }) {
  return (
    <Stack spacing={1}>
      <Fact label="Taken">{settings.daily ? TAKEN.daily : TAKEN.byPeriod}</Fact>
      <Fact label="A day is absent">Over {settings.absentAbovePercent}% missed</Fact>
      <Fact label="Can be chronic from">{plural(settings.chronicFromDays, 'recorded day')}</Fact>
      <Fact label="Family emailed after">{plural(settings.noticeDelayMinutes, 'minute')}</Fact>
      <Fact label="Make-up days">{settings.makeUpDays} per excused day</Fact>
      <Divider />
      {settings.codes.map((code) => (
        <Fact key={code.id} label={`${code.name} (${code.letter})`}>
          {code.retired ? 'Retired' : MEANINGS[meaningOf(code)].label}
        </Fact>
      ))}
    </Stack>
  );
}

// One day across the school, live: who is missing, who is out, and which classes have not reported.
import { Alert } from '@mui/material';
import { useCallback, useState } from 'react';
import { Loaded } from '@/ui/Loaded';
import { TwoColumns } from '@/ui/TwoColumns';
import { useSchoolTime } from '@/ui/useSchoolTime';
import { useUrlParam } from '@/ui/useUrlParam';
import { MarkDialog, type MarkTarget } from '@/widgets/attendance/office/MarkDialog';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { attendanceApi, POLLED } from '../api';
import { useChosenDate } from '../useChosenDate';
import { ClassesCard } from './ClassesCard';
import { DayFigures } from './DayFigures';
import { DayPicker } from './DayPicker';
import { MissingCard } from './MissingCard';
import { RollDialog } from './RollDialog';
import { StudentsCard } from './StudentsCard';

export function TodayTab() {
  const { date, today } = useChosenDate();
  const query = attendanceApi.useAttendanceDayQuery(date, POLLED);
  const settings = useAttendanceSettings();
  const [marking, setMarking] = useState<MarkTarget | null>(null);
  const [roll, setRoll] = useUrlParam('roll', '', { push: true });
  const [classId, meeting] = roll.split('_');

  const onOpenRoll = useCallback(
    (id: string, place: number) => setRoll(`${id}_${place}`),
    [setRoll],
  );
  const tools = { settings, onMark: setMarking, onOpenRoll };
  const now = { date: today, time: useSchoolTime() };

  // The dialogs are outside `Loaded`, so that a failed refresh does not close one.
  return (
    <>
      <DayPicker />
      <Loaded query={{ ...query, data: query.currentData }}>
        {(list) => (
          <>
            {list.closed && <Alert severity="info">No school on this day: {list.closed}.</Alert>}
            <MissingCard list={list} isToday={date === today} {...tools} />
            <DayFigures list={list} />
            <TwoColumns
              main={<StudentsCard list={list} {...tools} />}
              side={<ClassesCard list={list} now={now} onOpenRoll={onOpenRoll} />}
            />
          </>
        )}
      </Loaded>
      {marking && <MarkDialog target={marking} onClose={() => setMarking(null)} />}
      {classId && (
        <RollDialog
          classId={classId}
          date={date}
          meeting={Number(meeting)}
          settings={settings}
          onClose={() => setRoll(null)}
        />
      )}
    </>
  );
}

// Take Attendance: chooses the day and the meeting, and shows its roll.
import EventBusyOutlined from '@mui/icons-material/EventBusyOutlined';
import { Box, Card, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { subYears } from 'date-fns';
import { useNavigate } from 'react-router-dom';
import {
  meetingName,
  meetingsOn,
  untimedMeeting,
  type ClassMeeting,
} from '@/domain/attendance/classMeetings';
import { whyClosed } from '@/domain/attendance/rolls';
import type { Class } from '@/domain/records/records';
import { parseDay, timeAt, toDay, today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { useRemembered } from '@/sync/useBrowserMemory';
import { EmptyState } from '@/ui/EmptyState';
import { FilterSelect } from '@/ui/FilterSelect';
import { useUrlParam } from '@/ui/useUrlParam';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { AskedSwitch } from './AskedSwitch';
import { dayInWords } from './dayInWords';
import { DayNotes } from './DayNotes';
import { DayPicker, isChoosable } from './DayPicker';
import { FutureDay } from './FutureDay';
import { RollSheet } from './RollSheet';
import { useRollDrafts } from './useRollDrafts';
import { WaitingRolls } from './WaitingRolls';

/** The one that the address names, or else today's latest to have begun, or else the first. */
function chosenAmong(meetings: ClassMeeting[], wanted: string): ClassMeeting | undefined {
  const now = timeAt(Date.now());
  const named = meetings.find(({ roll }) => String(roll.meeting) === wanted);
  const begun = meetings.findLast(
    ({ roll }) => roll.date === today() && (roll.startsAt ?? '') <= now,
  );
  return named ?? begun ?? meetings[0];
}

/** Where Submit leads, by the `from` of the link that opened the roll. */
function returnAddress(from: string, classId: string, date: string): string | undefined {
  return new Map([
    ['dashboard', '/dashboard'],
    ['class', `/classes/${classId}`],
    ['register', `/attendance?tab=register&class=${classId}&month=${date.slice(0, 7)}`],
  ]).get(from);
}

export function TakeTab({ inClass }: { inClass: Class }) {
  const records = useAllRecords();
  const settings = useAttendanceSettings();
  const drafts = useRollDrafts(inClass.id);
  const navigate = useNavigate();
  const [wantedDate, setDate] = useUrlParam('date');
  const [wantedMeeting, setMeeting] = useUrlParam('meeting');
  const [from] = useUrlParam('from');
  const [layout, setLayout] = useRemembered('roll');

  const date = isChoosable(wantedDate) ? wantedDate : today();
  const meetings = meetingsOn(records, inClass, date, settings);
  const meeting =
    chosenAmong(meetings, wantedMeeting) ?? untimedMeeting(inClass.id, date, settings);
  const place = String(meeting.roll.meeting);
  const closedFor = whyClosed(inClass, date);
  const isAhead = date > today();
  const isLongAgo = date < toDay(subYears(parseDay(today()), 1));
  const canTake = !closedFor && !isAhead && !isLongAgo;

  function showDay(day: string | null) {
    setDate(day);
    setMeeting(null);
  }

  /** Names the roll in the address, so that neither midnight nor the next bell replaces it. */
  function holdRoll() {
    if (wantedDate !== date) setDate(date);
    if (wantedMeeting !== place) setMeeting(place);
  }

  function leave() {
    const address = returnAddress(from, inClass.id, date);
    if (address) void navigate(address, { replace: true });
  }

  return (
    <>
      <WaitingRolls drafts={drafts} shown={canTake ? meeting.roll : undefined} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <DayPicker date={date} onChange={showDay} />
        {canTake && meetings.length > 1 && (
          <FilterSelect
            label="Meeting"
            value={place}
            onChange={setMeeting}
            options={meetings.map(({ roll }) => ({
              value: String(roll.meeting),
              label: meetingName(roll),
            }))}
          />
        )}
        {canTake && (
          <ToggleButtonGroup
            exclusive
            size="small"
            aria-label="Layout"
            value={layout || 'list'}
            onChange={(_, chosen: string | null) => chosen && setLayout(chosen)}
            sx={{ ml: 'auto' }}
          >
            <ToggleButton value="list">List</ToggleButton>
            <ToggleButton value="chart">Chart</ToggleButton>
          </ToggleButtonGroup>
        )}
      </Box>
      {closedFor && (
        <Card>
          <EmptyState
            icon={<EventBusyOutlined />}
            title={`No school: ${closedFor}`}
            text={`There is no attendance for ${dayInWords(date)}.`}
          />
        </Card>
      )}
      {!closedFor && isLongAgo && (
        <Card>
          <EmptyState
            icon={<EventBusyOutlined />}
            title={`${dayInWords(date)} is more than a year ago`}
            text="Attendance can be taken up to a year back. Check the year in the date."
          />
        </Card>
      )}
      {!closedFor && isAhead && <FutureDay classId={inClass.id} date={date} settings={settings} />}
      {canTake && (
        <>
          <DayNotes
            inClass={inClass}
            date={date}
            isExpected={meetings.length > 0}
            onToday={() => showDay(null)}
          />
          <RollSheet
            key={`${date} ${place}`}
            meeting={meeting}
            settings={settings}
            drafts={drafts}
            isOnChart={layout === 'chart'}
            onMarked={holdRoll}
            onSubmitted={leave}
          />
        </>
      )}
      <AskedSwitch inClass={inClass} />
    </>
  );
}

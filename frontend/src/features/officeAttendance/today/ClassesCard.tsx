// Which classes have not reported, and the way to take or correct one's attendance.
import { Box, Button } from '@mui/material';
import { formatTime } from '@/domain/schedule/agenda';
import { inWords } from '@/lib/list';
import { matches } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { FilterSelect } from '@/ui/FilterSelect';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import type { Tone } from '@/ui/theme/colors';
import { useShortList } from '@/ui/useShortList';
import { useUrlParam } from '@/ui/useUrlParam';
import { ListRow, RowList } from '@/widgets/attendance/office/ListRow';
import type { DayList } from './dayList';
import { inOrderOfUrgency, type Now, type ReportingClass, type Stage } from './reporting';
import type { RowTools } from './StudentRows';

const SHOWN_AT_FIRST = 8;

const CHIPS: Record<Stage, { label: string; tone: Tone }> = {
  due: { label: 'Due', tone: 'warning' },
  untimed: { label: 'No set time', tone: 'neutral' },
  later: { label: 'Later', tone: 'neutral' },
  taken: { label: 'Taken', tone: 'success' },
  covered: { label: 'Not needed', tone: 'neutral' },
};

interface ClassesCardProps extends Pick<RowTools, 'onOpenRoll'> {
  list: DayList;
  now: Now;
}

export function ClassesCard({ list, now, onOpenRoll }: ClassesCardProps) {
  const [search, setSearch] = useUrlParam('q');
  const [which, setWhich] = useUrlParam('classes');
  const all = inOrderOfUrgency(list.classes, list.date, now);
  const awaited = all.filter(({ isAwaited }) => isAwaited);
  const found = (which === 'all' ? all : awaited).filter(({ name, teachers }) =>
    matches(search, name, ...teachers),
  );
  const { shown, more } = useShortList(found, SHOWN_AT_FIRST);

  if (all.length === 0) {
    return (
      <SectionCard title="Classes">
        <Caption>No class is asked for attendance on this day.</Caption>
      </SectionCard>
    );
  }

  const due = awaited.filter(({ stage }) => stage === 'due').length;
  const hasBegun = list.date <= now.date;
  return (
    <SectionCard
      title="Classes"
      subtitle={
        awaited.length > 0
          ? `${awaited.length} not reported, ${due} of them due`
          : 'Every class has reported.'
      }
    >
      <Box sx={{ display: 'grid', gap: 1, mb: 1.5, '&& > *': { width: '100%' } }}>
        <FilterSelect
          label="Classes to show"
          allLabel="Not Reported"
          options={[{ value: 'all', label: 'All Classes' }]}
          value={which}
          onChange={setWhich}
        />
        {(all.length > SHOWN_AT_FIRST || search) && (
          <SearchField label="Search by class or teacher" value={search} onChange={setSearch} />
        )}
      </Box>
      {found.length === 0 && search && <Caption>No class here matches.</Caption>}
      <RowList label="Classes">
        {shown.map((each) => (
          <ListRow
            key={`${each.id} ${each.meeting.meeting}`}
            title={each.name}
            chips={<StatusChip {...CHIPS[each.stage]} />}
            actions={hasBegun && <RollButton of={each} onOpenRoll={onOpenRoll} />}
          >
            <Caption>
              {each.meeting.startsAt && `${formatTime(each.meeting.startsAt)} · `}
              {inWords(each.teachers) || 'No teacher'}
            </Caption>
          </ListRow>
        ))}
      </RowList>
      {more}
    </SectionCard>
  );
}

function RollButton({ of, onOpenRoll }: Pick<RowTools, 'onOpenRoll'> & { of: ReportingClass }) {
  const verb = of.meeting.isTaken ? 'Correct' : 'Take';
  return (
    <Button
      size="small"
      aria-label={`${verb} attendance for ${of.name}`}
      onClick={() => onOpenRoll(of.id, of.meeting.meeting)}
    >
      {verb}
    </Button>
  );
}

// One student's meeting packet, on paper.
import { Box, Stack, Typography } from '@mui/material';
import { goalWithStandards } from '@/domain/goals/goalStandards';
import { goalsOf } from '@/domain/goals/measures';
import { evidenceFor } from '@/domain/goals/observations';
import { live } from '@/domain/records/live';
import { formatRange } from '@/domain/skills/reportPeriod';
import {
  classesWithLevels,
  coveredClasses,
  PACKET_TABLES,
  type PacketSection,
  type PacketSource,
  type TitledTable,
} from '@/domain/specialEducation/meetingPacket';
import { inWords } from '@/lib/list';
import { Caption } from '@/ui/Caption';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import { PrintedLevels } from '../grades/PrintedLevels';
import { GoalFigures } from './GoalFigures';

const NOTHING = <Caption>Nothing recorded in this period.</Caption>;

export function MeetingPacket({
  source,
  sections,
  meeting,
}: {
  source: PacketSource;
  sections: PacketSection[];
  /** When the meeting is, in words. */
  meeting?: string;
}) {
  const name = source.records.student[source.studentId]?.name ?? '';
  const classes = inWords(coveredClasses(source).map((each) => each.name));
  return (
    <PrintDocument
      title={`Meeting Packet: ${name}`}
      subtitle={`${formatRange(source.range)} · Confidential student record`}
      footer={`${name} · Meeting packet · Confidential`}
    >
      <Typography variant="body2" sx={{ mb: 2 }}>
        {meeting && `Conference: ${meeting}. `}
        Classes covered: {classes || 'none'}.
      </Typography>
      {sections.map((section) => (
        <Box key={section} sx={{ mb: 2.5 }}>
          <Typography variant="h3" component="h2" gutterBottom>
            {section}
          </Typography>
          <Section section={section} source={source} />
        </Box>
      ))}
    </PrintDocument>
  );
}

function Section({ section, source }: { section: PacketSection; source: PacketSource }) {
  if (section === 'Goals') return <Goals {...source} />;
  if (section === 'Standards') return <Standards {...source} />;
  return <Tables tables={PACKET_TABLES[section](source)} />;
}

function Standards(source: PacketSource) {
  const classes = classesWithLevels(source);
  if (classes.length === 0) return NOTHING;
  return classes.map(({ id, name, standards }) => (
    <div key={id}>
      <Typography variant="subtitle2" component="h3">
        {name}: levels over the whole course{!source.isReleasedOnly && ', any held work included'}
      </Typography>
      <PrintedLevels results={standards} />
    </div>
  ));
}

function Tables({ tables }: { tables: TitledTable[] }) {
  if (tables.length === 0) return NOTHING;
  return tables.map((table, place) => (
    <div key={place}>
      {table.title && (
        <Typography variant="subtitle2" component="h3">
          {table.title}
        </Typography>
      )}
      {table.rows.length > 0 ? <PrintTable table={table} /> : NOTHING}
    </div>
  ));
}

function Goals({ records, studentId, range }: PacketSource) {
  const goals = live(records, 'plan')
    .filter((plan) => plan.studentId === studentId)
    .flatMap((plan) => goalsOf(plan).map((goal) => ({ plan, ...goal })));
  if (goals.length === 0) return NOTHING;
  return (
    <Stack spacing={2}>
      {goals.map(({ plan, id, text, measure }, place) => (
        <GoalFigures
          key={place}
          goal={goalWithStandards(plan, { id, text })}
          evidence={measure && evidenceFor(records, plan.id, measure, range)}
        >
          {!measure && <Caption>Not measured.</Caption>}
        </GoalFigures>
      ))}
    </Stack>
  );
}

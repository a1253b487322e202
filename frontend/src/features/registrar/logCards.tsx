// What teachers and guardians have written about a student, newest first.
import { Button } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { withFileNames } from '@/domain/families/messageText';
import { isRowKind, KINDS } from '@/domain/records/kinds';
import { moodLabel } from '@/domain/specialEducation/moods';
import { selectSupportedStudents } from '@/domain/specialEducation/studentPlans';
import { dayAt, formatDay } from '@/lib/dates';
import { capitalize } from '@/lib/text';
import { isBlank, nameInWords, valueInWords, type Values } from '@/lib/values';
import { useRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import type { StudentRecord } from './api';
import { Entry } from './Entry';

const SHOWN_AT_FIRST = 5;

interface CardProps {
  record: StudentRecord;
}

interface LogCardProps {
  title: string;
  action?: ReactNode;
  children: ReactNode[];
}

function LogCard({ title, action, children }: LogCardProps) {
  const [whole, setWhole] = useState(false);
  const toggle = (
    <Button onClick={() => setWhole(!whole)}>
      {whole ? 'Show fewer' : `Show all ${children.length}`}
    </Button>
  );
  return (
    <SectionCard
      title={title}
      action={
        children.length > SHOWN_AT_FIRST ? (
          <>
            {toggle}
            {action}
          </>
        ) : (
          action
        )
      }
    >
      {children.length === 0 && <Caption>None yet.</Caption>}
      {whole ? children : children.slice(0, SHOWN_AT_FIRST)}
    </SectionCard>
  );
}

export function SkillsCard({ record }: CardProps) {
  return (
    <LogCard title="Skills">
      {record.progress.map(({ id, author, fields }) => (
        <Entry
          key={id}
          title={record.skills[fields.skillId]}
          caption={`${author} · ${formatDay(fields.date)}`}
          end={<StatusChip label={fields.level} />}
        >
          {fields.notes}
        </Entry>
      ))}
    </LogCard>
  );
}

export function CheckInsCard({ record }: CardProps) {
  const remarkOn = (id: string) =>
    record.replacedCheckIns.includes(id) ? ' (replaced later that day)' : '';
  return (
    <LogCard title="Check-ins">
      {record.checkIns.map(({ id, author, fields }) => (
        <Entry
          key={id}
          title={moodLabel(fields.mood)}
          caption={`${author} · ${formatDay(fields.date)}${remarkOn(id)}`}
        >
          {fields.notes}
        </Entry>
      ))}
    </LogCard>
  );
}

export function CommunicationsCard({ record }: CardProps) {
  const isHers = useRecords(selectSupportedStudents).some(({ id }) => id === record.id);
  const log = isHers && (
    <Button component={Link} to={`/communication?entry=new&student=${record.id}`}>
      Add to log
    </Button>
  );
  return (
    <LogCard title="Communication log" action={log}>
      {record.communications.map(({ id, author, fields }) => (
        <Entry
          key={id}
          title={fields.subject}
          caption={`${capitalize(fields.type)} · ${author} · ${formatDay(fields.date)}`}
          end={<StatusChip label={fields.status} />}
        >
          {fields.content}
        </Entry>
      ))}
    </LogCard>
  );
}

export function MessagesCard({ record }: CardProps) {
  return (
    <LogCard title="Messages">
      {record.messages.map(({ id, sender, guardian, className, sentAt, ...written }) => (
        <Entry
          key={id}
          title={sender ?? 'A former account'}
          caption={`${className}, with ${guardian} · ${formatDay(dayAt(sentAt))}`}
        >
          {withFileNames(written)}
        </Entry>
      ))}
    </LogCard>
  );
}

/** A card for each kind that is on the record and has no card of its own. */
export function OtherRecordsCards({ record }: CardProps) {
  const classOf = (fields: Values) => record.classes.find(({ id }) => id === fields.classId);
  return Object.entries(record.otherRecords ?? {}).map(([kind, entries]) => (
    <LogCard key={kind} title={isRowKind(kind) ? KINDS[kind].label : nameInWords(kind)}>
      {entries.map(({ id, fields }) => (
        <Entry key={id} title={fieldsInWords(fields)} caption={classOf(fields)?.name ?? ''} />
      ))}
    </LogCard>
  ));
}

function fieldsInWords(fields: Values): string {
  return Object.entries(fields)
    .filter(([name, value]) => !name.endsWith('Id') && !isBlank(value))
    .map(([name, value]) => `${nameInWords(name)}: ${valueInWords(value)}`)
    .join(' · ');
}

// All that a family reads about one child. The teacher's preview shows the same.
import { homeworkOf } from '@/domain/families/homework';
import { rulesOf } from '@/domain/grading/rules';
import { isBuiltInSkill } from '@/domain/skills/builtInSkills';
import { skillTone } from '@/domain/standards/scale';
import { formatDay } from '@/lib/dates';
import { dotted } from '@/lib/dotted';
import { t } from '@/lib/words';
import { useToday } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { TwoColumns } from '@/ui/TwoColumns';
import { AbsenceReports } from './attendance/AbsenceReports';
import { AttendanceCard } from './attendance/AttendanceCard';
import { AttendanceToday } from './attendance/AttendanceToday';
import { MissedCard } from './attendance/MissedCard';
import { CardGrid } from './CardGrid';
import { ClassCard } from './ClassCard';
import { DocumentsCard } from './DocumentsCard';
import type { Child } from './familyApi';
import { RecordCard } from './RecordCard';
import { ReportCardNotices } from './ReportCardNotices';
import { Row, Rows } from './Rows';
import { ShortList } from './ShortList';
import { TermPicker } from './TermPicker';
import { Tonight } from './Tonight';
import { TranslatedMark } from './translation/TranslatedWork';
import { WorkDue } from './WorkDue';

interface ChildDetailsProps {
  child: Child;
  /** Leaves out what only a guardian can do. */
  isPreview?: boolean;
}

export function ChildDetails({ child, isPreview }: ChildDetailsProps) {
  // Where every class is graded by standards alone, the levels are what a family comes for.
  const levelsLead =
    child.classes.length > 0 && child.classes.every(({ course }) => rulesOf(course).byStandards);
  const picker = <TermPicker classes={child.classes} />;
  const main = (
    <>
      {child.classes.map((each) => (
        <ClassCard key={each.id} inClass={each} studentId={isPreview ? undefined : child.id} />
      ))}
      <Caption>
        {t(
          'A grade or a level counts the work that the teacher has released. Press one to see how it is worked out.',
        )}
      </Caption>
    </>
  );
  const side = (
    <>
      <PastHomeworkCard child={child} />
      {child.documents.length > 0 && <DocumentsCard child={child} />}
      <SkillsCard child={child} />
      <RecordCard child={child} />
    </>
  );
  return (
    <>
      <AttendanceToday family={[child]} isPreview={isPreview} />
      {!isPreview && <ReportCardNotices family={[child]} />}
      <Tonight family={[child]} />
      {levelsLead && picker}
      {levelsLead && main}
      <WorkDue family={[child]} />
      <CardGrid>
        <AttendanceCard child={child} isPreview={isPreview} />
        <MissedCard child={child} />
        <AbsenceReports family={[child]} />
      </CardGrid>
      {!levelsLead && picker}
      {levelsLead ? <CardGrid>{side}</CardGrid> : <TwoColumns main={main} side={side} />}
    </>
  );
}

function PastHomeworkCard({ child }: { child: Child }) {
  const { past } = homeworkOf(child.classes, useToday());
  if (past.length === 0) return null;
  return (
    <SectionCard title={t('Earlier homework')} subtitle={t('From the last seven days')}>
      <TranslatedMark items={past} />
      <ShortList>
        {past.map(({ id, title, date, inClass, homework }) => (
          <Row
            key={id}
            title={title}
            detail={dotted(inClass.name, formatDay(date, 'EEE, MMM d'))}
            text={homework}
          />
        ))}
      </ShortList>
    </SectionCard>
  );
}

function SkillsCard({ child }: { child: Child }) {
  return (
    <SectionCard title={t('Skills')}>
      <Rows empty={t('No skill levels have been recorded.')}>
        {child.skills.map(({ id, name, level, date }) => (
          <Row
            key={id}
            title={isBuiltInSkill(id) ? t(name) : name}
            detail={formatDay(date)}
            end={<StatusChip label={t(level)} tone={skillTone(level)} />}
          />
        ))}
      </Rows>
    </SectionCard>
  );
}

// What is missing, and what comes after tonight, across classes and children.
import { shownName } from '@/domain/classes/shownName';
import { homeworkOf } from '@/domain/families/homework';
import { formatDay } from '@/lib/dates';
import { dotted } from '@/lib/dotted';
import { t } from '@/lib/words';
import { useToday } from '@/sync/hooks';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { CardGrid } from './CardGrid';
import { withClassDate } from './classDate';
import { dayWords, dueWords } from './dayWords';
import type { Child } from './familyApi';
import { Row } from './Rows';
import { ShortList } from './ShortList';
import { TranslatedMark } from './translation/TranslatedWork';
import { WorkDirections } from './WorkDirections';

interface Whose {
  child: Child;
  inClass: { name: string };
}

function describeWhose(family: Child[], { child, inClass }: Whose): string {
  return dotted(family.length > 1 && shownName(child), inClass.name);
}

export function WorkDue({ family }: { family: Child[] }) {
  return (
    <CardGrid>
      <Missing family={family} />
      <ComingUp family={family} />
    </CardGrid>
  );
}

function Missing({ family }: { family: Child[] }) {
  const missing = family
    .flatMap((child) =>
      child.classes.flatMap((inClass) => inClass.missing.map((it) => ({ ...it, child, inClass }))),
    )
    .sort((a, b) => a.dueDate.localeCompare(b.dueDate));
  return (
    <SectionCard title={t('Missing work')}>
      <TranslatedMark items={missing} />
      <ShortList empty={t('Nothing is marked missing.')}>
        {missing.map((work) => (
          <Row
            key={`${work.child.id} ${work.id}`}
            title={work.title}
            detail={withClassDate(describeWhose(family, work), work)}
            text={work.feedback}
            end={
              <StatusChip
                label={t('Due {day}', { day: formatDay(work.dueDate, 'MMM d') })}
                tone="error"
              />
            }
          >
            <WorkDirections inClass={work.inClass} workId={work.id} />
          </Row>
        ))}
      </ShortList>
    </SectionCard>
  );
}

function ComingUp({ family }: { family: Child[] }) {
  const today = useToday();
  const lists = family.map((child) => ({ child, ...homeworkOf(child.classes, today) }));
  const hasTonight = lists.some((it) => it.fresh.length + it.standing.length + it.due.length > 0);
  const assignments = lists
    .flatMap(({ child, later }) => later.map((work) => ({ ...work, child })))
    .sort((a, b) => a.dueDate.localeCompare(b.dueDate))
    .map((work) => (
      <Row
        key={`${work.child.id} ${work.id}`}
        title={work.title}
        detail={withClassDate(describeWhose(family, work), work)}
        text={work.feedback}
        end={<StatusChip label={dueWords(work.dueDate, today)} />}
      >
        <WorkDirections inClass={work.inClass} workId={work.id} />
      </Row>
    ));
  const lessons = lists
    .flatMap(({ child, planned }) => planned.map((lesson) => ({ ...lesson, child })))
    .sort((a, b) => a.date.localeCompare(b.date))
    .map((lesson) => (
      <Row
        key={`${lesson.child.id} ${lesson.id}`}
        title={lesson.homework}
        detail={`${describeWhose(family, lesson)} · ${t('Planned for {when}', { when: dayWords(lesson.date, today) })}`}
      />
    ));
  return (
    <SectionCard title={t('Coming up')}>
      <TranslatedMark items={lists.flatMap(({ later, planned }) => [...later, ...planned])} />
      <ShortList empty={hasTonight ? t('Nothing more is coming up.') : t('Nothing is coming up.')}>
        {/* Assignments come first, or a week of daily homework would hide a test. */}
        {[...assignments, ...lessons]}
      </ShortList>
    </SectionCard>
  );
}

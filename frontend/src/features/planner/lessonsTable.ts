// Lessons as an export: whole in a file, and in outline on paper.
import type { Records } from '@/domain/records/records';
import type { PlannedLesson } from '@/domain/schedule/planning';
import { standardLabel } from '@/domain/standards/tags';
import { wordedTags } from '@/domain/standards/wordedTags';
import { formatDay } from '@/lib/dates';
import { totalMinutes } from '@/lib/minutes';
import type { Table } from '@/lib/table';

export function lessonsTable(
  records: Records,
  lessons: PlannedLesson[],
  format: 'csv' | 'paper',
): Table {
  const columns = ['Date', 'Title', 'Subject', 'Class', 'Minutes', 'Objectives'];
  const outline = (lesson: PlannedLesson) => [
    format === 'csv' ? lesson.date : formatDay(lesson.date),
    lesson.title,
    lesson.subject,
    lesson.className,
    totalMinutes(lesson.activities),
    lesson.objectives.join('; '),
  ];
  const hasStandards = lessons.some(({ standards = [] }) => standards.length > 0);
  const last = hasStandards ? ['Standards'] : [];
  const tags = ({ standards, classId }: PlannedLesson) =>
    last.map(() => wordedTags(records, standards, classId).map(standardLabel).join('; '));
  if (format === 'paper') {
    return {
      columns: [...columns, ...last],
      rows: lessons.map((lesson) => [...outline(lesson), ...tags(lesson)]),
    };
  }
  return {
    columns: [...columns, 'Materials', 'Activities', 'Homework', 'Notes', ...last],
    rows: lessons.map((lesson) => [...outline(lesson), ...details(lesson), ...tags(lesson)]),
  };
}

function details({ materials, activities, homework, notes }: PlannedLesson) {
  const steps = activities.map(({ title, duration, description }) =>
    [`${title} (${duration} min)`, description].filter(Boolean).join(': '),
  );
  return [materials.join('; '), steps.join('; '), homework ?? null, notes ?? null];
}

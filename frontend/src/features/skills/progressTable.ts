// Progress as an export: a row for each record, and then one for each mastery of a standard.
import { observationsOf, observedLevel, type StudentProgress } from '@/domain/skills/skillProgress';
import { masteryInWords } from '@/domain/standards/results';
import { standardTitle } from '@/domain/standards/tags';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import type { Table } from '@/lib/table';

function linesOf(progress: StudentProgress) {
  const { student, standards } = progress;
  const recorded = observationsOf([progress]).map((observation) => {
    const { skill, record } = observation;
    const classes = student.classes.filter(({ id }) => id === (record.classId ?? id));
    const notes = [record.title, record.notes].filter(Boolean).join(': ') || null;
    return {
      student,
      classes,
      ...skill,
      level: observedLevel(observation),
      date: record.date,
      notes,
    };
  });
  const mastered = standards.map(({ standing, result }) => ({
    student,
    classes: [standing.class],
    name: standardTitle(result.standard),
    category: result.standard.strand ?? '',
    level: masteryInWords(result),
    date: result.evidence.at(-1)?.date ?? '',
    notes: `Mastery, from ${plural(result.evidence.length, 'piece')} of evidence`,
  }));
  return [...recorded, ...mastered];
}

export function progressTable(listed: StudentProgress[], format: 'csv' | 'paper'): Table {
  const lines = listed.flatMap(linesOf);
  if (format === 'paper') {
    return {
      columns: ['Student', 'Skill', 'Level', 'Date', 'Notes'],
      rows: lines.map(({ student, name, level, date, notes }) => [
        student.recordLabel,
        name,
        level,
        formatDay(date),
        notes,
      ]),
    };
  }
  return {
    columns: ['Student', 'School ID', 'Class', 'Skill', 'Category', 'Level', 'Date', 'Notes'],
    rows: lines.map((line) => [
      line.student.recordLabel,
      line.student.sisId ?? null,
      line.classes.map(({ name }) => name).join('; '),
      line.name,
      line.category,
      line.level,
      line.date,
      line.notes,
    ]),
  };
}

// The demo's own skill, and four months of progress records.
import { create, type Edit } from '../records/edits';
import type { Fields } from '../records/records';
import { BUILT_IN_SKILLS } from '../skills/builtInSkills';
import type { ProgressRecord } from '../skills/skillProgress';
import { DEMO_STUDENTS, type DemoStudent } from './demoRoster';
import { chance, demoId, schoolDay } from './invent';

const LAB_SKILL: Fields<'skill'> = {
  name: 'Designing Experiments',
  category: 'Problem Solving',
  description: 'Changes one variable at a time and records results honestly.',
};

/** In school days from today. */
const ROUNDS = [-80, -42, -4];

const NOTES: Record<ProgressRecord['level'], string> = {
  Beginning: 'Needs a model to get started.',
  Developing: 'Gets there with a prompt or two.',
  Proficient: 'Does this without help in class work.',
  Advanced: 'Does this unprompted, and helps others to.',
};

export function demoProgress(): Edit[] {
  const labSkill = create('skill', LAB_SKILL, demoId(LAB_SKILL.name));
  const records = DEMO_STUDENTS.flatMap((student) => {
    const skills = student.classes.includes('science')
      ? [...BUILT_IN_SKILLS, labSkill]
      : BUILT_IN_SKILLS;
    return skills.flatMap((skill) => observed(student, skill.id));
  });
  return [labSkill, ...records];
}

function observed(student: DemoStudent, skillId: string): Edit[] {
  const luck = chance(student.id, skillId);
  const delay = Math.floor(8 * chance(skillId, student.id));
  return ROUNDS.map((offset, round) => {
    const level = levelAt(student.ability + 0.2 * luck + 0.07 * round);
    const notes = round === ROUNDS.length - 1 ? NOTES[level] : null;
    const fields = {
      studentId: student.id,
      skillId,
      level,
      date: schoolDay(offset - delay),
      notes,
    };
    return create('progressRecord', fields, demoId(`${student.id} ${skillId} ${round}`));
  });
}

function levelAt(strength: number): ProgressRecord['level'] {
  if (strength >= 1.14) return 'Advanced';
  if (strength >= 0.99) return 'Proficient';
  return strength >= 0.85 ? 'Developing' : 'Beginning';
}

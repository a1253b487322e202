// What Record Progress can record for one student, and where each record goes.
import type { RosterStudent } from '@/domain/classes/roster';
import type { Class, Records } from '@/domain/records/records';
import { selectSkills } from '@/domain/skills/skillProgress';
import { standardsOfClass } from '@/domain/standards/classStandards';
import { SKILL_SCALE, type Scale } from '@/domain/standards/scale';
import { standardTitle } from '@/domain/standards/tags';

export interface Target {
  /** The skill's or the standard's id. If two of her classes use it, the second's has more. */
  id: string;
  label: string;
  skillId: string;
  scale: Scale;
  /** Without one, the record is the teacher's own. */
  inClass?: Class;
}

/** The teacher's skills, and then the standards. A skill that a class uses is recorded there. */
export function recordTargets(records: Records, student: RosterStudent | undefined): Target[] {
  const used = new Set<string>();
  const ofClasses = (student?.classes ?? []).flatMap((inClass) =>
    standardsOfClass(records, inClass.id).map((standard): Target => {
      const { standardId: skillId, scale } = standard;
      const id = used.has(skillId) ? `${skillId}_${inClass.id}` : skillId;
      used.add(skillId);
      return { id, label: `${standardTitle(standard)} (${inClass.name})`, skillId, scale, inClass };
    }),
  );
  const own = selectSkills(records)
    .filter(({ id }) => !used.has(id))
    .map(({ id, name }) => ({ id, label: name, skillId: id, scale: SKILL_SCALE }));
  return [...own, ...ofClasses];
}

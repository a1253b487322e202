// The other classes that a new assignment goes to, or an edit spreads to, with what each will get.
import { useWatch } from 'react-hook-form';
import { classOptions } from '@/domain/classes/roster';
import type { Section } from '@/domain/gradebook/linked/sections';
import type { Assignment } from '@/domain/records/records';
import { groupBeside } from '@/domain/schedule/sectionGroups';
import { today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { changesIn, validSoFar, type TypedAssignment } from './assignmentForm';
import { LeftOut } from './LeftOut';
import {
  isLocked,
  otherClassesOf,
  plansForEdit,
  plansForNew,
  type SectionPlan,
} from './sectionPlans';
import { SectionPreview } from './SectionPreview';
import { sectionOptions } from './sectionWords';

export function NewSectionFields() {
  const records = useAllRecords();
  const typed = useWatch() as TypedAssignment;
  const source = records.class[typed.classId];
  const others = source ? otherClassesOf(records, source) : [];
  if (!source || others.length === 0) return null;
  return (
    <div>
      <ChoicesInput
        name="otherClasses"
        label="Also assign it to"
        allLabel={`All ${others.length + 1} classes`}
        groups={groupBeside(records, source, today())}
        options={classOptions(others)}
      />
      <Previews plans={plansForNew(records, source, changesIn(validSoFar(typed)), typed)} />
    </div>
  );
}

interface LinkedSectionFieldsProps {
  assignment: Assignment;
  sections: Section[];
}

export function LinkedSectionFields({ assignment, sections }: LinkedSectionFieldsProps) {
  const records = useAllRecords();
  const inClass = records.class[assignment.classId];
  const typed = useWatch() as TypedAssignment;
  if (!inClass || sections.length === 0) return null;

  const open = sections.filter((each) => !isLocked(each));
  const edit = changesIn(validSoFar(typed), assignment);
  return (
    <div>
      {open.length > 0 && (
        <ChoicesInput
          name="otherClasses"
          label="Make the same changes in"
          allLabel={`All ${open.length + 1} sections`}
          options={sectionOptions(open, assignment)}
        />
      )}
      <Previews plans={plansForEdit(records, sections, { inClass, assignment }, edit, typed)} />
      <LeftOut sections={sections.filter(isLocked)} />
    </div>
  );
}

function Previews({ plans }: { plans: SectionPlan[] }) {
  return plans
    .filter(({ dueDate, own, remark }) => dueDate !== undefined || own.length > 0 || remark)
    .map((plan) => <SectionPreview key={plan.inClass.id} plan={plan} />);
}

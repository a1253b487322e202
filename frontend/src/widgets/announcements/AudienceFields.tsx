// The composer's fields for whom it goes to.
import { useWatch } from 'react-hook-form';
import { GRADE_LEVEL_OPTIONS } from '@/domain/classes/gradeLevels';
import { classOptions } from '@/domain/classes/roster';
import type { Class } from '@/domain/records/records';
import { groupsOfCourses } from '@/domain/schedule/sectionGroups';
import { today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { SelectInput } from '@/ui/forms/SelectInput';
import type { AnnouncementValues } from './announcementForm';
import { SchoolClassesInput } from './SchoolClassesInput';

const OWN = { value: 'own', label: 'My classes, as their teacher' };
const SCHOOL = [
  { value: 'school', label: 'The whole school' },
  { value: 'some', label: 'Some grade levels or classes' },
];

interface OwnClassesProps {
  classes: Class[];
  /** The classes in which a guardian has an account, once that is known. */
  followed?: Set<string>;
}

export function AudienceFields(props: OwnClassesProps & { speaksForSchool: boolean }) {
  const to = useWatch<AnnouncementValues, 'to'>({ name: 'to' });
  if (!props.speaksForSchool) return <OwnClasses {...props} />;

  const isOwn = to === 'own';
  return (
    <>
      <SelectInput
        name="to"
        label="Audience"
        options={isOwn || props.classes.length > 0 ? [OWN, ...SCHOOL] : SCHOOL}
        helperText={
          isOwn ? undefined : 'It comes from the school, and families cannot reply to it.'
        }
      />
      {isOwn && <OwnClasses {...props} />}
      {to === 'some' && (
        <>
          <ChoicesInput name="gradeLevels" label="Grade levels" options={GRADE_LEVEL_OPTIONS} />
          <SchoolClassesInput name="schoolClassIds" label="Classes" />
        </>
      )}
    </>
  );
}

function OwnClasses({ classes, followed }: OwnClassesProps) {
  const records = useAllRecords();
  const options = classOptions(classes).map(({ value, label }) => ({
    value,
    label: followed?.has(value) === false ? `${label} (no guardians yet)` : label,
  }));
  return (
    <ChoicesInput
      stacked
      name="classIds"
      label="Send to"
      allLabel={`All ${classes.length} classes`}
      groups={groupsOfCourses(records, today())}
      options={options}
      helperText="Each guardian gets one copy. Replies come to the class’s teachers alone."
    />
  );
}

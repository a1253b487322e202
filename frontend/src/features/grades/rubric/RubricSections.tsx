// The other sections in which a rubric is changed at the same time.
import type { Section } from '@/domain/gradebook/linked/sections';
import type { Assignment } from '@/domain/records/records';
import { inWords } from '@/lib/list';
import { isSameValue } from '@/lib/values';
import { Caption } from '@/ui/Caption';
import { ChoicesInput } from '@/ui/forms/ChoicesInput';
import { isLocked } from '../assignment/sectionPlans';
import { sectionOptions } from '../assignment/sectionWords';

/** The class ids to tick at first: those whose copy has the same rubric, or also has none. */
export function sectionsAlike(sections: Section[], { rubric }: Assignment): string[] {
  return sections
    .filter((each) => !isLocked(each) && isSameValue(each.assignment.rubric, rubric))
    .map(({ inClass }) => inClass.id);
}

export function tickedSections(sections: Section[], classIds: string[]): Section[] {
  return sections.filter((each) => !isLocked(each) && classIds.includes(each.inClass.id));
}

export function RubricSections({ sections, source }: { sections: Section[]; source: Assignment }) {
  const open = sections.filter((each) => !isLocked(each));
  const locked = sections.filter(isLocked).map(({ inClass }) => inClass.name);
  const options = sectionOptions(open, source).map((option, place) => {
    const own = open[place]?.assignment.rubric;
    if (!own || isSameValue(own, source.rubric)) return option;
    return { ...option, label: `${option.label}, which has its own rubric “${own.title}”` };
  });
  return (
    <>
      {open.length > 0 && (
        <ChoicesInput name="sections" label="Also in" allLabel="All sections" options={options} />
      )}
      {locked.length > 0 && <Caption>Locked, and left out: {inWords(locked)}.</Caption>}
    </>
  );
}

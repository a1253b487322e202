// Finals: a class's grades, marks and report card comments for one term, and marking that complete.
import { useState } from 'react';
import { classOptions } from '@/domain/classes/roster';
import { WHOLE_COURSE } from '@/domain/reportCards/closing';
import { EmptyState } from '@/ui/EmptyState';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { Page } from '@/ui/Page';
import { LinkButton } from '@/ui/plain/Button';
import { Card } from '@/ui/plain/Card';
import { FinalsSheet } from './FinalsSheet';
import { courseTerms } from './period';
import type { FieldName } from './sheetContext';
import { useChosenSheet } from './useChosenSheet';

export default function FinalsPage() {
  const { classes, inClass, period, chooseClass, chooseTerm } = useChosenSheet();
  const [arrival, setArrival] = useState<{ classId: string; field?: FieldName }>();

  if (!inClass || !period) {
    const add = (
      <LinkButton variant="contained" to="/classroom-management">
        Add a class
      </LinkButton>
    );
    return (
      <Page title="Finals">
        <Card>
          <EmptyState
            title="No classes yet"
            text="Here you give each student a final grade and a report card comment."
            action={add}
          />
        </Card>
      </Page>
    );
  }

  function goToClass(classId: string, field?: FieldName) {
    setArrival({ classId, field });
    chooseClass(classId);
  }

  const terms = courseTerms(inClass).map(({ id, name }) => ({ value: id, label: name }));
  const pickers = (
    <FilterRow>
      <FilterSelect
        label="Class"
        value={inClass.id}
        options={classOptions(classes)}
        onChange={goToClass}
      />
      {terms.length > 0 && (
        <FilterSelect
          label="Term"
          value={period.id ?? WHOLE_COURSE}
          options={[...terms, { value: WHOLE_COURSE, label: 'Whole course' }]}
          onChange={chooseTerm}
        />
      )}
    </FilterRow>
  );
  return (
    <FinalsSheet
      inClass={inClass}
      period={period}
      pickers={pickers}
      startField={arrival?.classId === inClass.id ? arrival.field : undefined}
      onNextClass={goToClass}
    />
  );
}

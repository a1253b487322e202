// Classes with their listings, each with a checkbox.
import { Checkbox } from '@mui/material';
import { weightName } from '@/domain/reportCards/weights';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { RowActions } from '@/ui/RowActions';
import { StatusChip } from '@/ui/StatusChip';
import { lastTermName, needsTitle, type CreditedClass } from './listings';

const COLUMNS: Column<CreditedClass>[] = [
  { title: 'Class', cell: (of) => <NameCell of={of} /> },
  { title: 'Title', wideOnly: true, cell: ({ listing }) => listing.title ?? '–' },
  { title: 'Credits', cell: ({ listing }) => listing.credits ?? '–' },
  { title: 'Honors weight', wideOnly: true, cell: ({ listing }) => weightName(listing.weight) },
  { title: 'Ends with', wideOnly: true, cell: (of) => lastTermName(of, of.listing) ?? 'The year' },
];

function NameCell({ of }: { of: CreditedClass }) {
  const { listing } = of;
  const lastTerm = lastTermName(of, listing);
  const details = [
    listing.title && `“${listing.title}”`,
    listing.weight > 0 && weightName(listing.weight),
    lastTerm && `Ends with ${lastTerm}`,
  ];
  return (
    <>
      {of.name} {listing.isLeftOff && <StatusChip wraps label="Left off report cards" />}
      {needsTitle(of) && <StatusChip wraps tone="warning" label="Needs a title" />}
      <Caption>{of.teachers.join(', ') || 'No teacher'}</Caption>
      <Caption narrowOnly>{details.filter(Boolean).join(' · ')}</Caption>
    </>
  );
}

interface CreditsTableProps {
  /** The page on screen. */
  shown: CreditedClass[];
  /** All that the search finds, which the top checkbox takes. */
  found: CreditedClass[];
  checked: ReadonlySet<string>;
  onCheck: (classes: CreditedClass[], isOn: boolean) => void;
  onEdit: (id: string) => void;
}

export function CreditsTable({ shown, found, checked, onCheck, onEdit }: CreditsTableProps) {
  function checkbox(label: string, classes: CreditedClass[]) {
    const isOn = classes.every(({ id }) => checked.has(id));
    return (
      <Checkbox
        size="small"
        checked={isOn}
        onChange={() => onCheck(classes, !isOn)}
        slotProps={{ input: { 'aria-label': label } }}
      />
    );
  }

  return (
    <DataTable
      label="Classes and their credits"
      columns={COLUMNS}
      rows={shown}
      rowKey={({ id }) => id}
      checkboxes={{
        head: checkbox('Select all', found),
        cell: (of) => checkbox(`Select ${of.name}`, [of]),
      }}
      actions={({ id, name }) => <RowActions name={name} onEdit={() => onEdit(id)} />}
    />
  );
}

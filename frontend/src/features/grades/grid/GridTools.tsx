// The grid's controls beside the tabs. Entering a score does not draw them again.
import { FormControlLabel, Switch } from '@mui/material';
import { memo } from 'react';
import { AccommodationsButton } from '@/sync/plans/AccommodationsButton';
import { FilterSelect } from '@/ui/FilterSelect';
import type { OpenDialogs } from '../useOpenDialogs';

const ORDERS = [
  { value: 'first', label: 'By first name' },
  { value: 'last', label: 'By last name' },
];

interface GridToolsProps {
  classId: string;
  isPhone: boolean;
  order: string;
  onOrder: (order: string) => void;
  dialogs: OpenDialogs;
}

export const GridTools = memo(function GridTools(props: GridToolsProps) {
  const { classId, isPhone, order, onOrder, dialogs } = props;
  const { isPrivate } = dialogs;
  return (
    <>
      {!isPrivate && <AccommodationsButton classId={classId} />}
      {!isPhone && !isPrivate && (
        <FilterSelect label="Order" value={order} onChange={onOrder} options={ORDERS} />
      )}
      <FormControlLabel
        label="Hide names"
        sx={{ m: 0, flexGrow: { xs: 1, sm: 0 } }}
        control={<Switch checked={isPrivate} onChange={(_, isOn) => dialogs.setPrivate(isOn)} />}
      />
    </>
  );
});

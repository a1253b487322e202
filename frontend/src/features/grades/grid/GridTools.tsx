// The grid's controls beside the tabs.
import { FormControlLabel, Switch } from '@mui/material';
import { AccommodationsButton } from '@/sync/plans/AccommodationsButton';
import { FilterSelect } from '@/ui/FilterSelect';
import { useIsPhone } from '@/ui/useIsPhone';
import { useUrlParam } from '@/ui/useUrlParam';
import type { OpenDialogs } from '../useOpenDialogs';

const ORDERS = [
  { value: 'first', label: 'By first name' },
  { value: 'last', label: 'By last name' },
];

export function GridTools({ classId, dialogs }: { classId: string; dialogs: OpenDialogs }) {
  const isPhone = useIsPhone();
  const [order, setOrder] = useUrlParam('order', 'first');
  const { isPrivate } = dialogs;
  return (
    <>
      {!isPrivate && <AccommodationsButton classId={classId} />}
      {!isPhone && !isPrivate && (
        <FilterSelect label="Order" value={order} onChange={setOrder} options={ORDERS} />
      )}
      <FormControlLabel
        label="Hide names"
        slotProps={{ typography: { variant: 'body2' } }}
        sx={{ m: 0, flexGrow: { xs: 1, sm: 0 } }}
        control={
          <Switch
            size="small"
            checked={isPrivate}
            onChange={(_, isOn) => dialogs.setPrivate(isOn)}
          />
        }
      />
    </>
  );
}

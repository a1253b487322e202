// The open menu of `PlacesMenu`.
import Translate from '@mui/icons-material/Translate';
import { Box, ListItemIcon, ListSubheader, Menu, MenuItem } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { useOffersPlans } from '@/sync/useOffersPlans';
import { CountBadge } from '@/ui/CountBadge';
import { LanguageMenu } from '@/widgets/language/LanguageMenu';
import { MENU_ICONS } from './menuIcons';
import { SUBSCRIPTION, type Place, type PlaceGroup } from './navigation';
import { SignOutItem } from './SignOutItem';
import { useUnreadAt } from './useUnreadAt';

export interface MenuContent {
  groups: PlaceGroup[];
  current?: Place;
  before?: ReactNode;
  /** A user's menu has icons, and ends with Sign Out. */
  isSignedIn?: boolean;
}

interface PlacesListProps extends MenuContent {
  anchor: HTMLElement;
  isOpen: boolean;
  onClose: () => void;
}

/** More places than this would not fit down a laptop's screen. */
const MOST_IN_A_COLUMN = 12;
const HEADING = { pt: 1, typography: 'overline', bgcolor: 'transparent' };
const TWO_COLUMNS = {
  columnCount: { lg: 2 },
  width: { lg: '28rem' },
};
const ITEM = {
  minHeight: { xs: 40, sm: 0 },
  '&[aria-current]': { color: 'primary.main', fontWeight: 650 },
};

export default function PlacesList(props: PlacesListProps) {
  const { groups, current, before, isSignedIn, anchor, isOpen, onClose } = props;
  const user = useUser();
  const [isChoosing, setChoosing] = useState(false);
  const unreadAt = useUnreadAt();
  const offersPlans = useOffersPlans();
  const isOffered = (place: Place) => place !== SUBSCRIPTION || offersPlans;
  const isLong = groups.flatMap(({ places }) => places).length > MOST_IN_A_COLUMN;
  // The last two groups are about the user herself.
  const secondColumn = isLong ? groups.length - 2 : undefined;

  const itemFor = (place: Place) => (
    <MenuItem
      key={place.to}
      component={Link}
      to={place.to}
      aria-current={place === current ? 'page' : undefined}
      aria-description={unreadAt(place).words}
      sx={ITEM}
    >
      {isSignedIn && <ListItemIcon>{place.icon ?? MENU_ICONS[place.to]}</ListItemIcon>}
      {t(place.label)}
      <Box component="span" sx={{ display: 'flex', ml: 'auto' }}>
        <CountBadge count={unreadAt(place).count} />
      </Box>
    </MenuItem>
  );

  return (
    <>
      <Menu
        open={isOpen}
        anchorEl={anchor}
        onClose={onClose}
        onClick={onClose}
        slotProps={{
          paper: { sx: { minWidth: '14rem' } },
          list: { sx: isLong ? TWO_COLUMNS : undefined },
        }}
      >
        {before && (
          <ListSubheader
            role="none"
            disableSticky
            sx={{ display: 'flex', py: 1, color: 'inherit' }}
          >
            {before}
          </ListSubheader>
        )}
        {/* One flat list, because the arrow keys move among the menu's own children. */}
        {groups.flatMap(({ heading, places }, index) => [
          heading && (
            <ListSubheader
              key={heading}
              role="none"
              disableSticky
              sx={[HEADING, index === secondColumn && { breakBefore: 'column' }]}
            >
              {t(heading)}
            </ListSubheader>
          ),
          ...places.filter(isOffered).map(itemFor),
        ])}
        {isSignedIn && !may(user, 'workAtSchool') && (
          <MenuItem aria-haspopup="menu" sx={ITEM} onClick={() => setChoosing(true)}>
            <ListItemIcon>
              <Translate />
            </ListItemIcon>
            {t('Language')}
          </MenuItem>
        )}
        {isSignedIn && <SignOutItem />}
      </Menu>
      <LanguageMenu anchor={isChoosing ? anchor : null} onClose={() => setChoosing(false)} />
    </>
  );
}

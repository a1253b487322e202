// The icons of the places that are only in a user's menu. They load with it, not with the bar.
import AccessibilityNewOutlined from '@mui/icons-material/AccessibilityNewOutlined?plain';
import AccountTreeOutlined from '@mui/icons-material/AccountTreeOutlined?plain';
import AssignmentTurnedInOutlined from '@mui/icons-material/AssignmentTurnedInOutlined?plain';
import ChecklistOutlined from '@mui/icons-material/ChecklistOutlined?plain';
import CreditCardOutlined from '@mui/icons-material/CreditCardOutlined?plain';
import EventOutlined from '@mui/icons-material/EventOutlined?plain';
import EventRepeatOutlined from '@mui/icons-material/EventRepeatOutlined?plain';
import FamilyRestroomOutlined from '@mui/icons-material/FamilyRestroomOutlined?plain';
import FolderOpenOutlined from '@mui/icons-material/FolderOpenOutlined?plain';
import HelpOutlineOutlined from '@mui/icons-material/HelpOutlineOutlined?plain';
import HistoryOutlined from '@mui/icons-material/HistoryOutlined?plain';
import InboxOutlined from '@mui/icons-material/InboxOutlined?plain';
import LibraryBooksOutlined from '@mui/icons-material/LibraryBooksOutlined?plain';
import PersonAddAltOutlined from '@mui/icons-material/PersonAddAltOutlined?plain';
import RuleOutlined from '@mui/icons-material/RuleOutlined?plain';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined?plain';
import ShieldOutlined from '@mui/icons-material/ShieldOutlined?plain';
import SummarizeOutlined from '@mui/icons-material/SummarizeOutlined?plain';
import SupportOutlined from '@mui/icons-material/SupportOutlined?plain';
import TrendingUpOutlined from '@mui/icons-material/TrendingUpOutlined?plain';
import TuneOutlined from '@mui/icons-material/TuneOutlined?plain';
import type { ReactElement } from 'react';

/** By address. */
export const MENU_ICONS: Partial<Record<string, ReactElement>> = {
  '/support': <SupportOutlined />,
  '/finals': <AssignmentTurnedInOutlined />,
  '/student-progress': <TrendingUpOutlined />,
  '/standards': <ChecklistOutlined />,
  '/teacher-development': <SchoolOutlined />,
  '/special-education': <AccessibilityNewOutlined />,
  '/lesson-templates': <LibraryBooksOutlined />,
  '/rubrics': <RuleOutlined />,
  '/resources': <FolderOpenOutlined />,
  '/conferences': <EventOutlined />,
  '/children': <FamilyRestroomOutlined />,
  '/invitation': <PersonAddAltOutlined />,
  '/subscription': <CreditCardOutlined />,
  '/documentation': <HelpOutlineOutlined />,
  '/admin/support-emails': <InboxOutlined />,
  '/admin/standards': <AccountTreeOutlined />,
  '/admin/report-cards': <SummarizeOutlined />,
  '/admin/families': <PersonAddAltOutlined />,
  '/admin/audit': <HistoryOutlined />,
  '/admin/rollover': <EventRepeatOutlined />,
  '/admin/settings': <TuneOutlined />,
  '/admin/security': <ShieldOutlined />,
};

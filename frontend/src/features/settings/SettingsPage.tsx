// The user's own settings.
import CreditCardOutlined from '@mui/icons-material/CreditCardOutlined';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import MenuBookOutlined from '@mui/icons-material/MenuBookOutlined';
import NotificationsOutlined from '@mui/icons-material/NotificationsOutlined';
import PaletteOutlined from '@mui/icons-material/PaletteOutlined';
import RocketLaunchOutlined from '@mui/icons-material/RocketLaunchOutlined';
import ShieldOutlined from '@mui/icons-material/ShieldOutlined';
import SupportOutlined from '@mui/icons-material/SupportOutlined';
import { may } from '@/domain/accounts/roles';
import { t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { useOffersPlans } from '@/sync/useOffersPlans';
import { ActionList, type Action } from '@/ui/ActionList';
import { Page } from '@/ui/Page';
import { SectionCard } from '@/ui/SectionCard';
import { TwoColumns } from '@/ui/TwoColumns';
import { useUrlParam } from '@/ui/useUrlParam';
import { ViewDialog } from '@/ui/ViewDialog';
import { useSignInMethodsQuery } from '@/widgets/signIn/methodsApi';
import { useProviderReturn } from '@/widgets/signIn/useProviderReturn';
import { AccountCard } from './AccountCard';
import { AccountInformation } from './AccountInformation';
import { AppearanceFields } from './AppearanceFields';
import { DeleteAccountDialog } from './DeleteAccountDialog';
import { LanguageCard } from './LanguageCard';
import { NotificationsDialog } from './NotificationsDialog';
import { PasswordDialog, SetPasswordDialog } from './PasswordDialog';
import { PrivacyDialog } from './PrivacyDialog';
import { SecurityCard } from './security/SecurityCard';

const SUBSCRIPTION: Action = {
  label: 'Subscription',
  icon: <CreditCardOutlined />,
  to: '/subscription/manage',
};
const TRASH: Action = { label: 'Trash', icon: <DeleteOutlined />, to: '/settings/trash' };

export default function SettingsPage() {
  const user = useUser();
  const offersPlans = useOffersPlans();
  const [dialog, open] = useUrlParam('dialog', '', { push: true });
  const close = () => open(null);
  const { data: methods, isLoading } = useSignInMethodsQuery(undefined);
  useProviderReturn();
  if (!user) return null;

  const hasPassword = methods?.hasPassword ?? true;

  const forTeachers = offersPlans ? [SUBSCRIPTION, TRASH] : [TRASH];
  const quickSettings: Action[] = [
    { label: t('Quick Start Guide'), icon: <RocketLaunchOutlined />, to: '/dashboard?guide=1' },
    {
      label: t('Notifications'),
      icon: <NotificationsOutlined />,
      onClick: () => open('notifications'),
    },
    { label: t('Privacy'), icon: <ShieldOutlined />, onClick: () => open('privacy') },
    { label: t('Appearance'), icon: <PaletteOutlined />, onClick: () => open('appearance') },
    ...(may(user, 'teach') ? forTeachers : []),
  ];
  const support: Action[] = [
    { label: t('Contact Support'), icon: <SupportOutlined />, to: '/support' },
    { label: t('View Documentation'), icon: <MenuBookOutlined />, to: '/documentation' },
  ];

  return (
    <Page title={t('Settings')} subtitle={t('Your account, and how Teacher Toolkit looks.')}>
      <TwoColumns
        main={
          <>
            <AccountCard
              user={user}
              hasPassword={hasPassword}
              onChangePassword={() => open('password')}
            />
            {!may(user, 'workAtSchool') && <LanguageCard />}
            <SecurityCard user={user} />
            <SectionCard
              title={t('Appearance')}
              subtitle={t('It follows you to your other devices.')}
            >
              <AppearanceFields />
            </SectionCard>
          </>
        }
        side={
          <>
            <SectionCard title={t('Quick Settings')}>
              <ActionList actions={quickSettings} />
            </SectionCard>
            <AccountInformation user={user} />
            <SectionCard title={t('Support')}>
              <ActionList actions={support} />
            </SectionCard>
          </>
        }
      />
      {dialog === 'password' && !isLoading && hasPassword && <PasswordDialog onClose={close} />}
      {dialog === 'password' && methods?.hasPassword === false && (
        <SetPasswordDialog providerRequired={methods.providerRequired} onClose={close} />
      )}
      {dialog === 'notifications' && <NotificationsDialog onClose={close} />}
      {dialog === 'delete' && !isLoading && (
        <DeleteAccountDialog userId={user.id} hasPassword={hasPassword} onClose={close} />
      )}
      {dialog === 'privacy' && (
        <PrivacyDialog onDeleteAccount={() => open('delete')} onClose={close} />
      )}
      {dialog === 'appearance' && (
        <ViewDialog title={t('Appearance')} onClose={close}>
          <AppearanceFields />
        </ViewDialog>
      )}
    </Page>
  );
}

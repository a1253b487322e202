# Mail that a family can get, in Fluent's format. docs/languages.md says how to correct it.
# A model wrote this translation, and no native speaker has reviewed it.

## Dates

month = { $month }月

short-month = { month }

weekday =
    { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }

short-day = { short-month }{ $day }日

day-of-week = { month }{ $day }日{ weekday }

day-of-year = { $year }年{ month }{ $day }日

time =
    { $half ->
        [am] 上午{ $clock }
       *[pm] 下午{ $clock }
    }

between-items = 、

the-school = 学校

## The account

reset-password =
    请打开此链接设置新密码。链接在两小时内有效，只能使用一次。

    { $url }

    如果这不是您的请求，请忽略此邮件。您的密码不会改变。
    .subject = 设置新的 Teacher Toolkit 密码

reset-by-administrator =
    { $actor } 为您的 Teacher Toolkit 账户生成了设置新密码的链接。链接在两小时内有效，只能使用一次：

    { $url }

    如果这不是您的请求，请告知学校。
    .subject = 管理员为您的账户生成了重设密码链接

confirm-registration =
    请在七天内打开此链接，完成账户注册。

    { $url }

    如果您没有注册，请忽略此邮件。
    .subject = 确认您的 Teacher Toolkit 邮箱

confirm-new-address =
    如需将此邮箱用于您的 Teacher Toolkit 账户，请在七天内打开此链接。

    { $url }

    如果这不是您的请求，请忽略此邮件。
    .subject = 确认您的新邮箱

if-not-you = 如果不是您本人操作，说明他人能够进入您的账户。请立即告知学校管理员。

address-change-requested =
    有人请求将您的 Teacher Toolkit 账户邮箱改为 { $email }。我们发到该邮箱的链接被打开后，更改即生效。

    { if-not-you }设置新密码可取消此次更改。
    .subject = 有人请求更改您的邮箱

address-changed =
    您的 Teacher Toolkit 账户现在使用 { $email }。

    { if-not-you }
    .subject = 您的邮箱已更改

## Changes to the ways of signing in

if-unexpected = 如果您对此并不知情，请立即更改密码并告知学校管理员。

authenticator-set-up = 您的 Teacher Toolkit 账户已设置身份验证器应用。今后登录需要输入其中的验证码。以前的应用和恢复码均已失效。
    .subject = 您的账户已设置身份验证器应用

two-step-turned-off = 您的 Teacher Toolkit 账户已关闭两步验证。
    .subject = 两步验证已关闭

two-step-reset = 管理员已重置您的 Teacher Toolkit 账户的两步验证。您的身份验证器应用和恢复码已失效，所有设备均已退出登录。请登录并重新设置。
    .subject = 您的两步验证已被重置

codes-guessed = 有人通过了登录您的 Teacher Toolkit 账户的第一步，随后输错了五次验证码。
    .subject = 有人为您的账户输入了错误的验证码

recovery-code-used = 您的 Teacher Toolkit 账户使用了一个恢复码。还剩 { $left } 个，您可以在“设置”中生成新的恢复码。
    .subject = 您的一个恢复码已被使用

recovery-codes-replaced = 您的 Teacher Toolkit 账户已生成新的恢复码，旧的恢复码已失效。
    .subject = 您有新的恢复码

identity-linked = 学校账户 { $email } 现在可以登录您的 Teacher Toolkit 账户。
    .subject = 您的账户已关联学校账户

identity-unlinked = 您的 Teacher Toolkit 账户不再关联学校账户。
    .subject = 您的账户已与学校账户解除关联

## Invitations

guardian-invitation =
    { $inviter } 邀请您在 Teacher Toolkit 上了解 { $child } 的学习情况。

    { $url }

    此链接只能使用一次，有效期至{ $day }。使用者可以看到 { $child } 的成绩，请勿转发。如果您对此并不知情，请忽略此邮件。
    .subject = 邀请您了解孩子的学习情况

family-invitation =
    { $school }邀请您使用 Teacher Toolkit。

    { $url }

    此链接只能使用一次，有效期至{ $day }。使用者可以看到您孩子的成绩，请勿转发。如果您对此并不知情，请忽略此邮件。
    .subject = 邀请您使用 Teacher Toolkit

## Notices

to-unsubscribe =
    如需停止接收此类邮件：
    { $url }

new-message =
    { $sender } 在 Teacher Toolkit 上给您发了一条消息。

    请在此阅读并回复：
    { $url }
    .subject = 您有一条新消息

announcement = { $sender } 致各位家长：
    .subject = { $school }的通知

machine-translated = 以上为机器翻译，可能有误。以下是原文：

announcement-in-app =
    您也可以在此查看：
    { $url }

announcement-to-contact = 您收到此邮件，是因为您被登记为家庭联系人。回复此邮件不会送达发件人。

absent = { $child } 在{ $day }被记为缺勤，学校尚不知原因。
    .subject = 您的孩子被记为缺勤

absent-from-classes = { $child } 在{ $day }的 { $classes } 课上被记为缺勤，学校尚不知原因。
    .subject = { absent.subject }

absence-report-it =
    如果您知道缺勤一事，请在此告知：
    { $url }

absence-write-to-teacher =
    如果您知道缺勤一事，请在此给老师留言：
    { $url }

absence-call-now = 如果您的孩子本应在校，请立即致电学校。

read-your-card =
    请在此查看并确认：
    { $url }

cards-issued =
    { $school }已发布 { $term } 的成绩单。

    { read-your-card }
    .subject = 成绩单已发布

card-corrected =
    { $school }已更正 { $term } 的一份成绩单。

    { read-your-card }
    .subject = { cards-issued.subject }

## Conferences

conference-booked =
    您与 { $person } 的面谈已预约在{ $day }{ $time }。

    请在此查看并添加到日历：
    { $url }
    .subject = 面谈已预约

conference-canceled =
    您与 { $person } 原定于{ $day }{ $time }的面谈已取消，请将其从日历中删除。

    查看面谈：
    { $url }
    .subject = 面谈已取消

conference-event = 与 { $person } 面谈（{ $child }）

## The weekly summary

digest = 以下是本周的在校情况。
    .subject = 学校每周摘要

digest-heading = { $child }，{ $class }

digest-line = - { $name }：{ $value }

digest-missing = - 未交：{ $title }，{ $day }截止

digest-upcoming = - 即将到期：{ $title }，{ $day }截止

digest-unread =
    未读消息：{ $count }
    { $url }

digest-more =
    评语、家庭作业及更多内容：
    { $url }

whole-year = 全学年

current-grade = 当前成绩

final-mark =
    { $mark ->
        [Incomplete] 未完成
        [Pass] 通过
        [No-Pass] 未通过
        [Withdrawn] 已退课
       *[No-Grade] 无成绩
    }

work-excused = 免做

work-missing = 未交

work-score = { $score } / { $total }

work-extra-credit = 加分 { $score }

work-attempts = 共 { $count } 次

work-late = 迟交 { $count } 天

work-counts-as = 计为 { $points }

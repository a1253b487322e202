# Mail that a family can get, in Fluent's format. docs/languages.md says how to correct it.
# A model wrote this translation, and no native speaker has reviewed it.

## Dates

month = tháng { $month }

short-month = { month }

weekday =
    { $weekday ->
        [1] thứ Hai
        [2] thứ Ba
        [3] thứ Tư
        [4] thứ Năm
        [5] thứ Sáu
        [6] thứ Bảy
       *[7] Chủ nhật
    }

short-day = { $day } { short-month }

day-of-week = { weekday }, ngày { $day } { month }

day-of-year = ngày { $day } { month } năm { $year }

time =
    { $half ->
        [am] { $clock } SA
       *[pm] { $clock } CH
    }

between-items = {", "}

the-school = Nhà trường

## The account

reset-password =
    Để đặt mật khẩu mới, xin mở đường dẫn này. Đường dẫn chỉ dùng được một lần, trong vòng hai giờ.

    { $url }

    Nếu quý vị không yêu cầu, xin bỏ qua email này. Mật khẩu của quý vị không thay đổi.
    .subject = Đặt mật khẩu mới cho Teacher Toolkit

reset-by-administrator =
    { $actor } đã tạo đường dẫn để đặt mật khẩu mới cho tài khoản Teacher Toolkit của quý vị. Đường dẫn chỉ dùng được một lần, trong vòng hai giờ:

    { $url }

    Nếu quý vị không yêu cầu, xin báo cho nhà trường.
    .subject = Quản trị viên đã tạo đường dẫn đặt lại mật khẩu cho quý vị

confirm-registration =
    Để hoàn tất việc tạo tài khoản, xin mở đường dẫn này trong vòng bảy ngày.

    { $url }

    Nếu quý vị không đăng ký, xin bỏ qua email này.
    .subject = Xác nhận email của quý vị cho Teacher Toolkit

confirm-new-address =
    Để dùng địa chỉ này cho tài khoản Teacher Toolkit, xin mở đường dẫn này trong vòng bảy ngày.

    { $url }

    Nếu quý vị không yêu cầu, xin bỏ qua email này.
    .subject = Xác nhận địa chỉ email mới của quý vị

if-not-you = Nếu không phải quý vị, người khác có thể vào tài khoản của quý vị. Xin báo ngay cho quản trị viên của trường.

address-change-requested =
    Có người yêu cầu đổi email của tài khoản Teacher Toolkit của quý vị thành { $email }. Email sẽ đổi khi đường dẫn gửi đến đó được mở.

    { if-not-you } Đặt mật khẩu mới sẽ hủy thay đổi này.
    .subject = Có yêu cầu đổi địa chỉ email của quý vị

address-changed =
    Tài khoản Teacher Toolkit của quý vị nay dùng { $email }.

    { if-not-you }
    .subject = Địa chỉ email của quý vị đã thay đổi

## Changes to the ways of signing in

if-unexpected = Nếu quý vị không biết việc này, xin đổi mật khẩu và báo ngay cho quản trị viên của trường.

authenticator-set-up = Một ứng dụng xác thực đã được cài cho tài khoản Teacher Toolkit của quý vị. Từ nay khi đăng nhập cần mã từ ứng dụng đó. Ứng dụng và các mã khôi phục trước đây không còn dùng được.
    .subject = Tài khoản của quý vị đã có ứng dụng xác thực

two-step-turned-off = Xác minh hai bước đã bị tắt cho tài khoản Teacher Toolkit của quý vị.
    .subject = Xác minh hai bước đã bị tắt

two-step-reset = Quản trị viên đã đặt lại xác minh hai bước cho tài khoản Teacher Toolkit của quý vị. Ứng dụng xác thực và các mã khôi phục không còn dùng được, và quý vị đã bị đăng xuất ở mọi nơi. Xin đăng nhập và cài lại.
    .subject = Xác minh hai bước của quý vị đã được đặt lại

codes-guessed = Có người đã qua bước đầu khi đăng nhập vào tài khoản Teacher Toolkit của quý vị, rồi nhập sai mã năm lần.
    .subject = Có người nhập sai mã cho tài khoản của quý vị

recovery-code-used = Một mã khôi phục đã được dùng cho tài khoản Teacher Toolkit của quý vị. Quý vị còn { $left } mã, và có thể tạo mã mới trong Cài đặt.
    .subject = Một mã khôi phục của quý vị đã được dùng

recovery-codes-replaced = Các mã khôi phục mới đã được tạo cho tài khoản Teacher Toolkit của quý vị. Các mã cũ không còn dùng được.
    .subject = Quý vị có mã khôi phục mới

identity-linked = Tài khoản trường { $email } nay có thể đăng nhập vào tài khoản Teacher Toolkit của quý vị.
    .subject = Tài khoản của quý vị đã liên kết với tài khoản trường

identity-unlinked = Tài khoản Teacher Toolkit của quý vị không còn liên kết với tài khoản trường.
    .subject = Tài khoản của quý vị đã bỏ liên kết với tài khoản trường

## Invitations

guardian-invitation =
    { $inviter } mời quý vị theo dõi việc học của { $child } trên Teacher Toolkit.

    { $url }

    Đường dẫn chỉ dùng được một lần, đến hết { $day }. Ai dùng cũng sẽ thấy điểm của { $child }, nên xin đừng chuyển cho người khác. Nếu quý vị không biết việc này, xin bỏ qua email này.
    .subject = Mời quý vị theo dõi việc học của con em

family-invitation =
    { $school } mời quý vị dùng Teacher Toolkit.

    { $url }

    Đường dẫn chỉ dùng được một lần, đến hết { $day }. Ai dùng cũng sẽ thấy điểm của con em quý vị, nên xin đừng chuyển cho người khác. Nếu quý vị không biết việc này, xin bỏ qua email này.
    .subject = Mời quý vị dùng Teacher Toolkit

## Notices

to-unsubscribe =
    Để ngừng nhận các email này:
    { $url }

new-message =
    { $sender } đã gửi tin nhắn cho quý vị trên Teacher Toolkit.

    Xin đọc và trả lời tại đây:
    { $url }
    .subject = Quý vị có tin nhắn mới

announcement = { $sender } gửi đến các gia đình:
    .subject = { $school } có thông báo

machine-translated = Trên đây là bản dịch máy và có thể có lỗi. Đây là bản gốc:

announcement-in-app =
    Quý vị cũng có thể xem tại đây:
    { $url }

announcement-to-contact = Quý vị nhận email này vì có tên trong danh sách liên lạc của gia đình. Thư trả lời sẽ không đến người gửi.

absent = { $child } được ghi là vắng mặt vào { $day }, và nhà trường chưa biết lý do.
    .subject = Con em quý vị được ghi là vắng mặt

absent-from-classes = { $child } được ghi là vắng mặt ở lớp { $classes } vào { $day }, và nhà trường chưa biết lý do.
    .subject = { absent.subject }

absence-report-it =
    Nếu quý vị biết việc vắng mặt này, xin báo tại đây:
    { $url }

absence-write-to-teacher =
    Nếu quý vị biết việc vắng mặt này, xin nhắn cho giáo viên tại đây:
    { $url }

absence-call-now = Nếu con em quý vị lẽ ra phải có mặt ở trường, xin gọi cho trường ngay.

read-your-card =
    Xin đọc và xác nhận tại đây:
    { $url }

cards-issued =
    { $school } đã phát phiếu điểm của { $term }.

    { read-your-card }
    .subject = Đã có phiếu điểm

card-corrected =
    { $school } đã sửa một phiếu điểm của { $term }.

    { read-your-card }
    .subject = { cards-issued.subject }

## Conferences

conference-booked =
    Buổi họp của quý vị với { $person } đã được hẹn vào { $day } lúc { $time }.

    Xin xem và thêm vào lịch tại đây:
    { $url }
    .subject = Đã hẹn buổi họp

conference-canceled =
    Buổi họp của quý vị với { $person } vào { $day } lúc { $time } đã bị hủy. Xin xóa khỏi lịch của quý vị.

    Xem các buổi họp tại đây:
    { $url }
    .subject = Buổi họp đã bị hủy

conference-event = Họp với { $person } về { $child }

## The weekly summary

digest = Đây là tóm tắt tuần học vừa qua.
    .subject = Tóm tắt hằng tuần từ nhà trường

digest-heading = { $child }, { $class }

digest-line = - { $name }: { $value }

digest-missing = - Chưa nộp: { $title }, hạn { $day }

digest-upcoming = - Sắp tới: { $title }, hạn { $day }

digest-unread =
    Tin nhắn chưa đọc: { $count }
    { $url }

digest-more =
    Nhận xét, bài tập về nhà và các mục khác:
    { $url }

whole-year = Cả năm

current-grade = Điểm hiện tại

final-mark =
    { $mark ->
        [Incomplete] Chưa hoàn tất
        [Pass] Đạt
        [No-Pass] Không đạt
        [Withdrawn] Đã rút
       *[No-Grade] Không có điểm
    }

work-excused = Được miễn

work-missing = Chưa nộp

work-score = { $score } / { $total }

work-extra-credit = { $score } điểm thưởng

work-attempts = { $count } lần làm

work-late = trễ { $count } ngày

work-counts-as = tính là { $points }

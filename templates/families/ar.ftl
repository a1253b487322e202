# Mail that a family can get, in Fluent's format. docs/languages.md says how to correct it.
# A model wrote this translation, and no native speaker has reviewed it.

## Dates

month =
    { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    }

short-month = { month }

weekday =
    { $weekday ->
        [1] الاثنين
        [2] الثلاثاء
        [3] الأربعاء
        [4] الخميس
        [5] الجمعة
        [6] السبت
       *[7] الأحد
    }

short-day = { $day } { short-month }

day-of-week = { weekday }، { $day } { month }

day-of-year = { $day } { month } { $year }

time =
    { $half ->
        [am] { $clock } صباحًا
       *[pm] { $clock } مساءً
    }

between-items = {"، "}

the-school = المدرسة

## The account

reset-password =
    لتعيين كلمة مرور جديدة، افتح هذا الرابط. يعمل مرة واحدة خلال ساعتين.

    { $url }

    إن لم تطلب ذلك فتجاهل هذه الرسالة، وستبقى كلمة مرورك كما هي.
    .subject = عيّن كلمة مرور جديدة في Teacher Toolkit

reset-by-administrator =
    أنشأ { $actor } رابطًا لتعيين كلمة مرور جديدة لحسابك في Teacher Toolkit. يعمل مرة واحدة خلال ساعتين:

    { $url }

    إن لم تطلب ذلك فأبلغ المدرسة.
    .subject = أنشأت الإدارة رابطًا لإعادة تعيين كلمة مرورك

confirm-registration =
    لإكمال إنشاء حسابك، افتح هذا الرابط خلال سبعة أيام.

    { $url }

    إن لم تكن أنت من سجّل فتجاهل هذه الرسالة.
    .subject = أكّد بريدك الإلكتروني في Teacher Toolkit

confirm-new-address =
    لاستخدام هذا العنوان لحسابك في Teacher Toolkit، افتح هذا الرابط خلال سبعة أيام.

    { $url }

    إن لم تطلب ذلك فتجاهل هذه الرسالة.
    .subject = أكّد عنوان بريدك الإلكتروني الجديد

if-not-you = إن لم تكن أنت فهناك من يستطيع الدخول إلى حسابك. أبلغ إدارة المدرسة فورًا.

address-change-requested =
    طلب أحدهم تغيير عنوان حسابك في Teacher Toolkit إلى { $email }. سيتغير عند فتح الرابط الذي أرسلناه إليه.

    { if-not-you } تعيين كلمة مرور جديدة يلغي التغيير.
    .subject = طُلب تغيير عنوان بريدك الإلكتروني

address-changed =
    أصبح حسابك في Teacher Toolkit يستخدم { $email }.

    { if-not-you }
    .subject = تغيّر عنوان بريدك الإلكتروني

## Changes to the ways of signing in

if-unexpected = إن لم تكن تتوقع هذا فغيّر كلمة مرورك وأبلغ إدارة المدرسة فورًا.

authenticator-set-up = تم إعداد تطبيق مصادقة لحسابك في Teacher Toolkit. يتطلب تسجيل الدخول الآن رمزًا منه. ولم يعد أي تطبيق سابق ولا رموز الاسترداد السابقة صالحة.
    .subject = تم إعداد تطبيق مصادقة لحسابك

two-step-turned-off = تم إيقاف التحقق بخطوتين لحسابك في Teacher Toolkit.
    .subject = تم إيقاف التحقق بخطوتين

two-step-reset = أعادت الإدارة ضبط التحقق بخطوتين لحسابك في Teacher Toolkit. لم يعد تطبيق المصادقة ولا رموز الاسترداد تعمل، وتم تسجيل خروجك من كل الأجهزة. سجّل الدخول وأعد إعداده.
    .subject = أُعيد ضبط التحقق بخطوتين لحسابك

codes-guessed = اجتاز أحدهم الخطوة الأولى لتسجيل الدخول إلى حسابك في Teacher Toolkit، ثم أدخل خمسة رموز خاطئة.
    .subject = أُدخلت رموز خاطئة لحسابك

recovery-code-used = استُخدم رمز استرداد لحسابك في Teacher Toolkit. الرموز المتبقية: { $left }. يمكنك إنشاء رموز جديدة في الإعدادات.
    .subject = استُخدم أحد رموز الاسترداد الخاصة بك

recovery-codes-replaced = أُنشئت رموز استرداد جديدة لحسابك في Teacher Toolkit. لم تعد الرموز القديمة تعمل.
    .subject = لديك رموز استرداد جديدة

identity-linked = يمكن الآن للحساب المدرسي { $email } تسجيل الدخول إلى حسابك في Teacher Toolkit.
    .subject = رُبط حسابك بحساب مدرسي

identity-unlinked = لم يعد حسابك في Teacher Toolkit مرتبطًا بحساب مدرسي.
    .subject = أُلغي ربط حسابك بالحساب المدرسي

## Invitations

guardian-invitation =
    دعوة من { $inviter } لمتابعة تقدّم { $child } في Teacher Toolkit.

    { $url }

    يعمل الرابط مرة واحدة حتى { $day }. من يستخدمه يرى درجات { $child }، فلا تعطه لأحد. إن لم تكن تتوقعه فتجاهل هذه الرسالة.
    .subject = دعوة لمتابعة تقدّم طفلك

family-invitation =
    تدعوك { $school } إلى Teacher Toolkit.

    { $url }

    يعمل الرابط مرة واحدة حتى { $day }. من يستخدمه يرى درجات أطفالك، فلا تعطه لأحد. إن لم تكن تتوقعه فتجاهل هذه الرسالة.
    .subject = دعوة إلى Teacher Toolkit

## Notices

to-unsubscribe =
    لإيقاف هذه الرسائل:
    { $url }

new-message =
    وصلتك رسالة من { $sender } في Teacher Toolkit.

    اقرأها وردّ عليها هنا:
    { $url }
    .subject = لديك رسالة جديدة

announcement = رسالة من { $sender } إلى الأسر:
    .subject = إعلان من { $school }

machine-translated = هذه ترجمة آلية وقد تحتوي على أخطاء. وهذا هو النص الأصلي:

announcement-in-app =
    تجده هنا أيضًا:
    { $url }

announcement-to-contact = وصلتك هذه الرسالة لأنك مسجّل جهةَ اتصال لإحدى الأسر. الردود عليها لا تصل إلى كاتبها.

absent = سُجّل غياب { $child } يوم { $day }، ولا تعرف المدرسة السبب.
    .subject = سُجّل غياب طفلك

absent-from-classes = سُجّل غياب { $child } عن { $classes } يوم { $day }، ولا تعرف المدرسة السبب.
    .subject = { absent.subject }

absence-report-it =
    إن كنت تعلم بالغياب فيرجى الإبلاغ عنه هنا:
    { $url }

absence-write-to-teacher =
    إن كنت تعلم بالغياب فيرجى مراسلة المعلم هنا:
    { $url }

absence-call-now = إن كان يُفترض أن يكون طفلك في المدرسة فاتصل بها الآن.

read-your-card =
    يرجى قراءة البطاقة وتأكيد استلامها هنا:
    { $url }

cards-issued =
    أصدرت { $school } بطاقات الدرجات للفترة { $term }.

    { read-your-card }
    .subject = بطاقة الدرجات جاهزة

card-corrected =
    صحّحت { $school } بطاقة درجات للفترة { $term }.

    { read-your-card }
    .subject = { cards-issued.subject }

## Conferences

conference-booked =
    حُجز اجتماعك مع { $person } يوم { $day } الساعة { $time }.

    اطّلع عليه وأضفه إلى تقويمك هنا:
    { $url }
    .subject = تم حجز اجتماع

conference-canceled =
    أُلغي اجتماعك مع { $person } يوم { $day } الساعة { $time }. يرجى حذفه من تقويمك.

    تجد الاجتماعات هنا:
    { $url }
    .subject = أُلغي اجتماع

conference-event = اجتماع بشأن { $child } مع { $person }

## The weekly summary

digest = إليك ملخص الأسبوع في المدرسة.
    .subject = ملخصك الأسبوعي من المدرسة

digest-heading = { $child }، { $class }

digest-line = - { $name }: { $value }

digest-missing = - لم يُسلَّم: { $title }، موعده { $day }

digest-upcoming = - قادم: { $title }، موعده { $day }

digest-unread =
    الرسائل غير المقروءة: { $count }
    { $url }

digest-more =
    الملاحظات والواجبات والمزيد:
    { $url }

whole-year = العام كاملًا

current-grade = الدرجة الحالية

final-mark =
    { $mark ->
        [Incomplete] غير مكتمل
        [Pass] ناجح
        [No-Pass] غير ناجح
        [Withdrawn] منسحب
       *[No-Grade] بلا درجة
    }

work-excused = معفى

work-missing = لم يُسلَّم

work-score = { $score } من { $total }

work-extra-credit = نقاط إضافية: { $score }

work-attempts =
    { $count ->
        [two] محاولتان
        [few] { $count } محاولات
       *[other] { $count } محاولة
    }

work-late =
    { $count ->
        [one] متأخر يومًا واحدًا
        [two] متأخر يومين
        [few] متأخر { $count } أيام
        [many] متأخر { $count } يومًا
       *[other] متأخر { $count } يوم
    }

work-counts-as = يُحتسب { $points }

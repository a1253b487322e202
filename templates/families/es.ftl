# Mail that a family can get, in Fluent's format. docs/languages.md says how to correct it.
# A model wrote this translation, and no native speaker has reviewed it.

## Dates

month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }

short-month =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    }

weekday =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }

short-day = { $day } { short-month }

day-of-week = { weekday } { $day } de { month }

day-of-year = { $day } de { month } de { $year }

time =
    { $half ->
        [am] { $clock } a. m.
       *[pm] { $clock } p. m.
    }

between-items = {", "}

the-school = La escuela

## The account

reset-password =
    Para crear una contraseña nueva, abra este enlace. Sirve una sola vez, durante dos horas.

    { $url }

    Si usted no lo pidió, ignore este correo. Su contraseña no cambia.
    .subject = Cree una contraseña nueva para Teacher Toolkit

reset-by-administrator =
    { $actor } creó un enlace para poner una contraseña nueva en su cuenta de Teacher Toolkit. Sirve una sola vez, durante dos horas:

    { $url }

    Si usted no lo pidió, avise a la escuela.
    .subject = La administración creó un enlace para cambiar su contraseña

confirm-registration =
    Para terminar de crear su cuenta, abra este enlace en los próximos siete días.

    { $url }

    Si usted no se registró, ignore este correo.
    .subject = Confirme su correo para Teacher Toolkit

confirm-new-address =
    Para usar este correo en su cuenta de Teacher Toolkit, abra este enlace en los próximos siete días.

    { $url }

    Si usted no lo pidió, ignore este correo.
    .subject = Confirme su nuevo correo electrónico

if-not-you = Si no fue usted, otra persona puede entrar en su cuenta. Avise de inmediato a la administración de la escuela.

address-change-requested =
    Alguien pidió cambiar el correo de su cuenta de Teacher Toolkit a { $email }. Cambiará cuando se abra el enlace que enviamos allí.

    { if-not-you } Crear una contraseña nueva cancela el cambio.
    .subject = Se pidió cambiar su correo electrónico

address-changed =
    Su cuenta de Teacher Toolkit ahora usa { $email }.

    { if-not-you }
    .subject = Su correo electrónico cambió

## Changes to the ways of signing in

if-unexpected = Si no esperaba esto, cambie su contraseña y avise de inmediato a la administración de la escuela.

authenticator-set-up = Se configuró una aplicación de autenticación para su cuenta de Teacher Toolkit. Ahora necesita un código de ella para iniciar sesión. La aplicación y los códigos de recuperación anteriores ya no sirven.
    .subject = Se configuró una aplicación de autenticación para su cuenta

two-step-turned-off = Se desactivó la verificación en dos pasos de su cuenta de Teacher Toolkit.
    .subject = Se desactivó la verificación en dos pasos

two-step-reset = La administración restableció la verificación en dos pasos de su cuenta de Teacher Toolkit. Su aplicación y sus códigos de recuperación ya no sirven, y se cerraron todas sus sesiones. Inicie sesión y vuelva a configurarla.
    .subject = Se restableció su verificación en dos pasos

codes-guessed = Alguien pasó el primer paso para entrar en su cuenta de Teacher Toolkit y luego escribió cinco códigos incorrectos.
    .subject = Se escribieron códigos incorrectos en su cuenta

recovery-code-used = Se usó un código de recuperación en su cuenta de Teacher Toolkit. Códigos restantes: { $left }. Puede crear nuevos en Configuración.
    .subject = Se usó uno de sus códigos de recuperación

recovery-codes-replaced = Se crearon códigos de recuperación nuevos para su cuenta de Teacher Toolkit. Los anteriores ya no sirven.
    .subject = Tiene códigos de recuperación nuevos

identity-linked = La cuenta escolar { $email } ahora puede entrar en su cuenta de Teacher Toolkit.
    .subject = Su cuenta se vinculó a una cuenta escolar

identity-unlinked = Su cuenta de Teacher Toolkit ya no está vinculada a una cuenta escolar.
    .subject = Su cuenta se desvinculó de su cuenta escolar

## Invitations

guardian-invitation =
    { $inviter } le invita a seguir el progreso de { $child } en Teacher Toolkit.

    { $url }

    El enlace sirve una sola vez, hasta el { $day }. Quien lo use verá las calificaciones de { $child }, así que no lo comparta. Si no lo esperaba, ignore este correo.
    .subject = Le invitamos a seguir el progreso de su hijo o hija

family-invitation =
    { $school } le invita a Teacher Toolkit.

    { $url }

    El enlace sirve una sola vez, hasta el { $day }. Quien lo use verá las calificaciones de sus hijos, así que no lo comparta. Si no lo esperaba, ignore este correo.
    .subject = Le invitamos a Teacher Toolkit

## Notices

to-unsubscribe =
    Para dejar de recibir estos correos:
    { $url }

new-message =
    { $sender } le envió un mensaje en Teacher Toolkit.

    Léalo y responda aquí:
    { $url }
    .subject = Tiene un mensaje nuevo

announcement = { $sender } escribe a las familias:
    .subject = { $school } tiene un anuncio

machine-translated = Esa es una traducción automática y puede tener errores. Este es el original:

announcement-in-app =
    También está aquí:
    { $url }

announcement-to-contact = Recibe esto porque figura como contacto de una familia. Las respuestas a este correo no le llegan a quien lo escribió.

absent = Se registró la ausencia de { $child } el { $day }, y la escuela no conoce el motivo.
    .subject = Se registró una ausencia de su hijo o hija

absent-from-classes = Se registró la ausencia de { $child } en { $classes } el { $day }, y la escuela no conoce el motivo.
    .subject = { absent.subject }

absence-report-it =
    Si sabe de la ausencia, por favor infórmela aquí:
    { $url }

absence-write-to-teacher =
    Si sabe de la ausencia, por favor escriba al docente aquí:
    { $url }

absence-call-now = Si su hijo o hija debería estar en la escuela, por favor llame a la escuela ahora.

read-your-card =
    Por favor lea la suya y confirme que la recibió aquí:
    { $url }

cards-issued =
    { $school } publicó las boletas de calificaciones de { $term }.

    { read-your-card }
    .subject = Hay una boleta de calificaciones lista

card-corrected =
    { $school } corrigió una boleta de calificaciones de { $term }.

    { read-your-card }
    .subject = { cards-issued.subject }

## Conferences

conference-booked =
    Su conferencia con { $person } quedó reservada para el { $day } a las { $time }

    Véala y agréguela a su calendario aquí:
    { $url }
    .subject = Se reservó una conferencia

conference-canceled =
    Su conferencia con { $person } del { $day } a las { $time } se canceló. Por favor quítela de su calendario.

    Las conferencias están aquí:
    { $url }
    .subject = Se canceló una conferencia

conference-event = Conferencia sobre { $child } con { $person }

## The weekly summary

digest = Este es el resumen de la semana en la escuela.
    .subject = Su resumen semanal de la escuela

digest-heading = { $child }, { $class }

digest-line = - { $name }: { $value }

digest-missing = - Sin entregar: { $title }, para el { $day }

digest-upcoming = - Próximamente: { $title }, para el { $day }

digest-unread =
    Mensajes sin leer: { $count }
    { $url }

digest-more =
    Comentarios, tareas y más:
    { $url }

whole-year = Todo el año

current-grade = Calificación actual

final-mark =
    { $mark ->
        [Incomplete] Incompleto
        [Pass] Aprobado
        [No-Pass] No aprobado
        [Withdrawn] Dado de baja
       *[No-Grade] Sin calificación
    }

work-excused = Exento

work-missing = Sin entregar

work-score = { $score } / { $total }

work-extra-credit = { $score } de crédito adicional

work-attempts = { $count } intentos

work-late =
    { $count ->
        [one] { $count } día de retraso
       *[other] { $count } días de retraso
    }

work-counts-as = cuenta como { $points }

//! The tables and views, as diesel sees them. `tests/http/schema.rs` compares it with the database.

diesel::table! {
    absence_notices (id) {
        id -> Uuid,
        student_id -> Uuid,
        guardian_id -> Uuid,
        date -> Date,
    }
}

diesel::table! {
    absence_reports (id) {
        id -> Uuid,
        student_id -> Uuid,
        guardian_id -> Nullable<Uuid>,
        first_day -> Date,
        last_day -> Date,
        arrived_at -> Nullable<Text>,
        left_at -> Nullable<Text>,
        reason -> Text,
        status -> Text,
        reply -> Nullable<Text>,
        sent_at -> Timestamptz,
    }
}

diesel::table! {
    accommodation_uses (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        plan_id -> Uuid,
        author_id -> Nullable<Uuid>,
        accommodation -> Text,
        date -> Date,
        outcome -> Text,
    }
}

diesel::table! {
    acknowledgements (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        plan_id -> Uuid,
        author_id -> Nullable<Uuid>,
        plan_version -> Int8,
    }
}

diesel::table! {
    aliases (old_id) {
        old_id -> Uuid,
        student_id -> Uuid,
        parent_id -> Nullable<Uuid>,
    }
}

diesel::table! {
    announcement_recipients (id) {
        id -> Int8,
        announcement_id -> Uuid,
        student_id -> Uuid,
        adult_id -> Nullable<Uuid>,
        guardian_id -> Nullable<Uuid>,
        name -> Nullable<Text>,
        email -> Nullable<Text>,
        language -> Text,
        route -> Text,
        mail_id -> Nullable<Uuid>,
        is_refused -> Bool,
        read_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    announcements (id) {
        id -> Uuid,
        sender_id -> Nullable<Uuid>,
        of_school -> Bool,
        class_ids -> Array<Uuid>,
        grade_levels -> Array<Text>,
        body -> Text,
        send_at -> Timestamptz,
        sent_at -> Nullable<Timestamptz>,
        failure -> Nullable<Text>,
    }
}

diesel::table! {
    api_tokens (id) {
        id -> Uuid,
        user_id -> Uuid,
        name -> Text,
        scopes -> Array<Text>,
        secret_hash -> Bytea,
        created_at -> Timestamptz,
        expires_at -> Timestamptz,
        last_used_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    assignments (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Uuid,
        title -> Text,
        assignment_type -> Text,
        total_points -> Numeric,
        due_date -> Date,
        held -> Bool,
        category -> Nullable<Text>,
        never_drop -> Bool,
        origin_id -> Nullable<Uuid>,
        instructions -> Nullable<Text>,
        attachments -> Jsonb,
        standards -> Jsonb,
        rubric -> Nullable<Jsonb>,
    }
}

diesel::table! {
    attendance_marks (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Uuid,
        student_id -> Uuid,
        date -> Date,
        meeting -> Int2,
        state -> Nullable<Text>,
        excused -> Bool,
        code -> Nullable<Text>,
        arrived_at -> Nullable<Text>,
        note -> Nullable<Text>,
    }
}

diesel::table! {
    audit_events (id) {
        id -> Int8,
        at -> Timestamptz,
        action -> Text,
        actor_id -> Nullable<Uuid>,
        user_id -> Nullable<Uuid>,
        student_id -> Nullable<Uuid>,
        detail -> Text,
        actor_name -> Nullable<Text>,
        student_name -> Nullable<Text>,
        class_id -> Nullable<Uuid>,
    }
}

diesel::table! {
    audit_log (id) {
        id -> Int8,
        at -> Timestamptz,
        action -> Nullable<Text>,
        actor_name -> Nullable<Text>,
        account_name -> Nullable<Text>,
        student_name -> Nullable<Text>,
        detail -> Text,
    }
}

diesel::table! {
    barred_addresses (student_id, email) {
        student_id -> Uuid,
        email -> Text,
    }
}

diesel::table! {
    barred_contacts (id) {
        id -> Uuid,
    }
}

diesel::table! {
    barred_invitations (id) {
        id -> Uuid,
    }
}

diesel::table! {
    barred_people (person_id, student_id) {
        person_id -> Uuid,
        student_id -> Uuid,
    }
}

diesel::table! {
    billing_accounts (user_id) {
        user_id -> Uuid,
        trial_used -> Bool,
        stripe_customer -> Nullable<Text>,
        stripe_checkout -> Nullable<Text>,
        busy_until -> Nullable<Timestamptz>,
        trial_ends_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    calendar_feeds (user_id) {
        user_id -> Uuid,
        secret_hash -> Bytea,
        time_zone -> Text,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    check_ins (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        mood -> Int2,
        date -> Date,
        notes -> Nullable<Text>,
    }
}

diesel::table! {
    class_listings (class_id) {
        class_id -> Uuid,
        is_left_off -> Bool,
        title -> Nullable<Text>,
        credits -> Nullable<Numeric>,
        weight -> Numeric,
    }
}

diesel::table! {
    class_standards (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Uuid,
        standard_id -> Uuid,
        code -> Nullable<Text>,
        name -> Text,
        description -> Nullable<Text>,
        strand -> Nullable<Text>,
        scale -> Jsonb,
    }
}

diesel::table! {
    classes (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        name -> Text,
        sample -> Bool,
        rules -> Nullable<Jsonb>,
        calendar -> Nullable<Jsonb>,
        locked_terms -> Array<Text>,
        roster_id -> Nullable<Uuid>,
        archived -> Bool,
        source_key -> Nullable<Text>,
        left_roster -> Bool,
        timetable -> Nullable<Jsonb>,
        closures -> Jsonb,
        of_school -> Bool,
        roster_ends_on -> Nullable<Date>,
        rules_of_school -> Bool,
        skips_attendance -> Bool,
        closed_terms -> Array<Text>,
        term_notices -> Jsonb,
        ends_with -> Nullable<Text>,
    }
}

diesel::table! {
    comments (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        text -> Text,
    }
}

diesel::table! {
    communications (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        communication_type -> Text,
        date -> Date,
        subject -> Text,
        content -> Text,
        status -> Text,
        follow_up_date -> Nullable<Date>,
    }
}

diesel::table! {
    conference_bookings (slot_id) {
        slot_id -> Uuid,
        student_id -> Uuid,
        guardian_id -> Nullable<Uuid>,
        interpreter -> Nullable<Text>,
    }
}

diesel::table! {
    conference_slots (id) {
        id -> Uuid,
        teacher_id -> Uuid,
        class_ids -> Array<Uuid>,
        starts_at -> Timestamptz,
        ends_at -> Timestamptz,
        location -> Text,
    }
}

diesel::table! {
    contact_accounts (contact_id, link_id) {
        contact_id -> Uuid,
        student_id -> Uuid,
        guardian_id -> Uuid,
        link_id -> Uuid,
    }
}

diesel::table! {
    contacts (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        person_id -> Nullable<Uuid>,
        name -> Text,
        phones -> Jsonb,
        email -> Nullable<Text>,
        language -> Nullable<Text>,
        relationship -> Nullable<Text>,
        call_order -> Int2,
        may_pick_up -> Nullable<Bool>,
        custody_note -> Nullable<Text>,
    }
}

diesel::table! {
    development_activities (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        title -> Text,
        activity_type -> Text,
        date -> Date,
        hours -> Numeric,
        status -> Text,
        notes -> Nullable<Text>,
    }
}

diesel::table! {
    document_readers (document_id, guardian_id) {
        document_id -> Uuid,
        student_id -> Uuid,
        guardian_id -> Uuid,
    }
}

diesel::table! {
    enrollment_results (enrollment_id) {
        enrollment_id -> Uuid,
        class_version -> Int8,
        current_grade -> Nullable<Text>,
        missing -> Int8,
        shown -> Nullable<Numeric>,
        letter -> Nullable<Text>,
        failing -> Bool,
        holds_until -> Nullable<Date>,
        mark -> Nullable<Text>,
        terms -> Jsonb,
    }
}

diesel::table! {
    disclosures (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        author_id -> Nullable<Uuid>,
        party -> Text,
        purpose -> Text,
        date -> Date,
        contents -> Text,
    }
}

diesel::table! {
    enrollments (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Uuid,
        student_id -> Uuid,
        ended_on -> Nullable<Date>,
        anchors -> Bool,
        started_on -> Nullable<Date>,
        finals -> Jsonb,
        extensions -> Jsonb,
        moved_scores -> Jsonb,
        anchored_before_withdrawal -> Nullable<Bool>,
        gaps -> Jsonb,
        moments -> Jsonb,
        ended_at -> Nullable<Timestamptz>,
        moved_to -> Nullable<Uuid>,
    }
}

diesel::table! {
    erased_bars (mark) {
        mark -> Bytea,
        user_id -> Nullable<Uuid>,
        name -> Text,
        email -> Nullable<Text>,
        source_key -> Nullable<Text>,
    }
}

diesel::table! {
    erased_students (mark) {
        mark -> Bytea,
        teacher_id -> Nullable<Uuid>,
        erased_on -> Date,
    }
}

diesel::table! {
    family_adults (student_id, adult_id) {
        student_id -> Uuid,
        adult_id -> Uuid,
        contact_id -> Nullable<Uuid>,
        person_id -> Nullable<Uuid>,
        guardian_id -> Nullable<Uuid>,
        name -> Text,
        email -> Nullable<Text>,
        language -> Nullable<Text>,
        relationship -> Nullable<Text>,
        has_custody_note -> Bool,
        may_pick_up -> Nullable<Bool>,
    }
}

diesel::table! {
    file_readers (user_id, file_id) {
        user_id -> Uuid,
        file_id -> Uuid,
        as_guardian -> Bool,
    }
}

diesel::table! {
    file_uses (space_id, file_id) {
        space_id -> Uuid,
        file_id -> Uuid,
    }
}

diesel::table! {
    files (id) {
        id -> Uuid,
        owner_id -> Nullable<Uuid>,
        name -> Text,
        size -> Int8,
        created_at -> Timestamptz,
        unused_since -> Nullable<Timestamptz>,
        media_type -> Nullable<Text>,
    }
}

diesel::table! {
    forgotten_customers (customer) {
        customer -> Text,
        user_id -> Nullable<Uuid>,
    }
}

diesel::table! {
    grades (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        assignment_id -> Uuid,
        student_id -> Uuid,
        score -> Nullable<Numeric>,
        mark -> Nullable<Text>,
        feedback -> Nullable<Text>,
        submitted_date -> Nullable<Date>,
        late -> Bool,
        due_date -> Nullable<Date>,
        rubric_marks -> Jsonb,
        retakes -> Jsonb,
    }
}

diesel::table! {
    guardian_bars (id) {
        student_id -> Uuid,
        user_id -> Nullable<Uuid>,
        id -> Uuid,
        name -> Text,
        email -> Nullable<Text>,
        source_key -> Nullable<Text>,
    }
}

diesel::table! {
    guardian_classes (guardian_id, student_id, class_id) {
        guardian_id -> Uuid,
        student_id -> Uuid,
        class_id -> Uuid,
    }
}

diesel::table! {
    guardian_links (id) {
        id -> Uuid,
        student_id -> Uuid,
        guardian_id -> Uuid,
        made_by -> Nullable<Uuid>,
        confirmed -> Bool,
        noticed -> Bool,
        created_at -> Timestamptz,
        revoked_at -> Nullable<Timestamptz>,
        person_id -> Nullable<Uuid>,
        left_roster_at -> Nullable<Timestamptz>,
        contact_id -> Nullable<Uuid>,
    }
}

diesel::table! {
    guardianships (guardian_id, student_id) {
        guardian_id -> Uuid,
        student_id -> Uuid,
        made_by -> Nullable<Uuid>,
        confirmed -> Bool,
        link_id -> Uuid,
    }
}

diesel::table! {
    home_enrollments (id) {
        id -> Uuid,
    }
}

diesel::table! {
    history (id) {
        id -> Int8,
        space_id -> Uuid,
        version -> Int8,
        kind -> Text,
        record_id -> Uuid,
        user_id -> Nullable<Uuid>,
        action -> Text,
        before -> Jsonb,
        after -> Jsonb,
        at -> Timestamptz,
        import_id -> Nullable<Uuid>,
        typed_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    identities (user_id) {
        user_id -> Uuid,
        issuer -> Text,
        subject -> Text,
        email -> Text,
        last_used_at -> Timestamptz,
    }
}

diesel::table! {
    imports (id) {
        id -> Uuid,
        user_id -> Nullable<Uuid>,
        of_school -> Bool,
        source -> Text,
        counts -> Jsonb,
        effects -> Jsonb,
        at -> Timestamptz,
        undone_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    installation (id) {
        id -> Bool,
        signing_key -> Bytea,
        epoch -> Uuid,
        school_name -> Text,
        public_url -> Nullable<Text>,
        time_zone -> Text,
        registration -> Text,
        allowed_domains -> Array<Text>,
        support_email -> Text,
        support_hours -> Text,
        terms -> Text,
        privacy -> Text,
        testimonials -> Jsonb,
        support_forward_to -> Text,
        plan_required -> Bool,
        backed_up_at -> Timestamptz,
        backup_error -> Nullable<Text>,
        calendar -> Nullable<Jsonb>,
        derivation_key -> Bytea,
        roster_school -> Nullable<Text>,
        bell_schedule -> Jsonb,
        rules -> Nullable<Jsonb>,
        logo_id -> Nullable<Uuid>,
        logo -> Nullable<Bytea>,
        attendance -> Nullable<Jsonb>,
        report_cards -> Nullable<Jsonb>,
        provider_required -> Bool,
        second_factor_rule -> Text,
        backup_checked_at -> Nullable<Timestamptz>,
        translation -> Nullable<Jsonb>,
    }
}

diesel::table! {
    lessons (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Nullable<Uuid>,
        date -> Date,
        title -> Text,
        subject -> Text,
        objectives -> Array<Text>,
        materials -> Array<Text>,
        activities -> Jsonb,
        homework -> Nullable<Text>,
        notes -> Nullable<Text>,
        pinned -> Bool,
        unit_id -> Nullable<Uuid>,
        assignment_id -> Nullable<Uuid>,
        resource_ids -> Array<Uuid>,
        origin_id -> Nullable<Uuid>,
        meeting -> Int2,
        standards -> Jsonb,
    }
}

diesel::table! {
    link_classes (link_id, class_id) {
        link_id -> Uuid,
        guardian_id -> Uuid,
        student_id -> Uuid,
        class_id -> Uuid,
    }
}

diesel::table! {
    link_enrollments (link_id, class_id) {
        link_id -> Uuid,
        guardian_id -> Uuid,
        student_id -> Uuid,
        class_id -> Uuid,
        is_present -> Bool,
    }
}

diesel::table! {
    links (id) {
        id -> Uuid,
        secret_hash -> Bytea,
        purpose -> Text,
        email -> Nullable<Text>,
        role -> Nullable<Text>,
        student_id -> Nullable<Uuid>,
        user_id -> Nullable<Uuid>,
        created_by -> Nullable<Uuid>,
        created_at -> Timestamptz,
        expires_at -> Timestamptz,
        used_at -> Nullable<Timestamptz>,
        person_id -> Nullable<Uuid>,
        mail_refusal -> Nullable<Text>,
        contact_id -> Nullable<Uuid>,
        code_hash -> Nullable<Bytea>,
        language -> Nullable<Text>,
        contact_ids -> Array<Uuid>,
    }
}

diesel::table! {
    listed_people (id) {
        id -> Uuid,
        is_teacher -> Bool,
        source_key -> Text,
        name -> Text,
        email -> Nullable<Text>,
        user_id -> Nullable<Uuid>,
        invited_at -> Nullable<Timestamptz>,
        unlisted_at -> Nullable<Timestamptz>,
        latest_key -> Nullable<Text>,
    }
}

diesel::table! {
    listed_ties (id) {
        id -> Uuid,
        person_id -> Uuid,
        class_id -> Nullable<Uuid>,
        student_id -> Nullable<Uuid>,
    }
}

diesel::table! {
    live_bookings (slot_id) {
        slot_id -> Uuid,
        teacher_id -> Uuid,
        starts_at -> Timestamptz,
        ends_at -> Timestamptz,
        location -> Text,
        student_id -> Uuid,
        guardian_id -> Nullable<Uuid>,
        interpreter -> Nullable<Text>,
    }
}

diesel::table! {
    mail_deliveries (id) {
        id -> Uuid,
        state -> Text,
        reason -> Nullable<Text>,
    }
}

diesel::table! {
    mail_health (only_row) {
        only_row -> Bool,
        paused_since -> Nullable<Timestamptz>,
        reason -> Text,
        next_try_at -> Timestamptz,
        tries -> Int4,
        unclear -> Array<Uuid>,
    }
}

diesel::table! {
    mail_queue (id) {
        id -> Uuid,
        recipient -> Text,
        subject -> Text,
        body -> Text,
        unsubscribe_url -> Nullable<Text>,
        attempts -> Int4,
        next_attempt_at -> Nullable<Timestamptz>,
        last_error -> Nullable<Text>,
        created_at -> Timestamptz,
        reply_to -> Nullable<Text>,
        rank -> Int2,
        claimed_until -> Nullable<Timestamptz>,
        link_id -> Nullable<Uuid>,
        reply_id -> Nullable<Uuid>,
    }
}

diesel::table! {
    message_files (message_id, file_id) {
        message_id -> Uuid,
        file_id -> Uuid,
        place -> Int2,
    }
}

diesel::table! {
    messages (id) {
        id -> Uuid,
        class_id -> Uuid,
        student_id -> Uuid,
        guardian_id -> Uuid,
        sender_id -> Nullable<Uuid>,
        from_guardian -> Bool,
        announcement_id -> Nullable<Uuid>,
        body -> Text,
        sent_at -> Timestamptz,
        read_at -> Nullable<Timestamptz>,
        language -> Nullable<Text>,
    }
}

diesel::table! {
    observations (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        plan_id -> Uuid,
        author_id -> Nullable<Uuid>,
        measure_id -> Uuid,
        date -> Date,
        value -> Nullable<Numeric>,
        tried -> Nullable<Int2>,
        assignment_id -> Nullable<Uuid>,
    }
}

diesel::table! {
    office_days (student_id, date) {
        student_id -> Uuid,
        date -> Date,
        state -> Nullable<Text>,
        excused -> Bool,
        code -> Nullable<Text>,
        arrived_at -> Nullable<Text>,
        left_at -> Nullable<Text>,
        note -> Nullable<Text>,
        marked_by -> Nullable<Uuid>,
        marked_at -> Timestamptz,
        is_copied -> Bool,
    }
}

diesel::table! {
    office_marks (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Uuid,
        student_id -> Uuid,
        date -> Date,
        state -> Nullable<Text>,
        excused -> Bool,
        code -> Nullable<Text>,
        arrived_at -> Nullable<Text>,
        left_at -> Nullable<Text>,
    }
}

diesel::table! {
    plan_reports (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        plan_id -> Uuid,
        period -> Text,
        date -> Date,
        goals -> Jsonb,
        comments -> Nullable<Text>,
    }
}

diesel::table! {
    plans (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        case_manager_id -> Uuid,
        plan_type -> Text,
        start_date -> Date,
        review_date -> Date,
        accommodations -> Array<Text>,
        goals -> Array<Text>,
        notes -> Nullable<Text>,
        extra_days -> Int2,
        measures -> Jsonb,
        manager_assigned -> Bool,
        goal_ids -> Array<Uuid>,
        goal_standards -> Jsonb,
    }
}

diesel::table! {
    progress_records (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        skill_id -> Uuid,
        level -> Text,
        date -> Date,
        notes -> Nullable<Text>,
        class_id -> Nullable<Uuid>,
        title -> Nullable<Text>,
        origin_id -> Nullable<Uuid>,
        recorded_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    provider_visits (key) {
        key -> Bytea,
        visit -> Jsonb,
        expires_at -> Timestamptz,
    }
}

diesel::table! {
    receipts (user_id, op_id) {
        user_id -> Uuid,
        op_id -> Text,
        outcome -> Jsonb,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    report_card_receipts (card_id, guardian_id) {
        card_id -> Uuid,
        guardian_id -> Uuid,
        at -> Timestamptz,
    }
}

diesel::table! {
    report_cards (id) {
        id -> Uuid,
        report_term_id -> Uuid,
        student_id -> Uuid,
        version -> Int4,
        reason -> Nullable<Text>,
        grade_level -> Nullable<Text>,
        content -> Jsonb,
        issued_at -> Timestamptz,
        is_replaced -> Bool,
        is_signed -> Bool,
    }
}

diesel::table! {
    report_logos (id) {
        id -> Uuid,
        content -> Bytea,
    }
}

diesel::table! {
    report_terms (id) {
        id -> Uuid,
        term_id -> Text,
        calendar -> Jsonb,
    }
}

diesel::table! {
    reschedules (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Uuid,
        planned_for -> Nullable<Jsonb>,
        closed -> Array<Date>,
        opened -> Array<Date>,
        moves -> Jsonb,
    }
}

diesel::table! {
    resources (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        title -> Text,
        url -> Nullable<Text>,
        file_id -> Nullable<Uuid>,
        category -> Text,
        description -> Text,
        tags -> Array<Text>,
        favorite -> Bool,
        sample -> Bool,
    }
}

diesel::table! {
    roll_calls (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Uuid,
        date -> Date,
        meeting -> Int2,
        whole_day -> Bool,
        starts_at -> Nullable<Text>,
        ends_at -> Nullable<Text>,
    }
}

diesel::table! {
    rollovers (id) {
        id -> Uuid,
        at -> Timestamptz,
        starts_on -> Date,
        last_grade_level -> Nullable<Text>,
        calendar -> Jsonb,
        calendar_before -> Nullable<Jsonb>,
        effects -> Jsonb,
        undone_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    room_layouts (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        name -> Text,
        desks -> Jsonb,
    }
}

diesel::table! {
    roster_dates (id) {
        id -> Uuid,
        class_id -> Uuid,
        person_id -> Nullable<Uuid>,
        student_id -> Nullable<Uuid>,
        joins -> Bool,
        due_on -> Date,
        import_id -> Nullable<Uuid>,
    }
}

diesel::table! {
    rubrics (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        title -> Text,
        scoring -> Text,
        criteria -> Jsonb,
    }
}

diesel::table! {
    school_classes (id) {
        id -> Uuid,
    }
}

diesel::table! {
    seat_places (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Uuid,
        student_id -> Uuid,
        desk -> Nullable<Text>,
        sits_in_front -> Bool,
        kept_apart -> Array<Text>,
        picked_in_round -> Int4,
        past_groups -> Array<Text>,
    }
}

diesel::table! {
    seating_charts (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Uuid,
        desks -> Jsonb,
    }
}

diesel::table! {
    second_factors (user_id) {
        user_id -> Uuid,
        secret -> Bytea,
        last_step -> Int8,
        recovery_hashes -> Array<Bytea>,
        guesses -> Int4,
        enabled_at -> Timestamptz,
    }
}

diesel::table! {
    self_care_goals (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        title -> Text,
        completed -> Bool,
        date -> Date,
    }
}

diesel::table! {
    sessions (id) {
        id -> Uuid,
        user_id -> Uuid,
        generation -> Int4,
        remember -> Bool,
        user_agent -> Text,
        created_at -> Timestamptz,
        rotated_at -> Timestamptz,
        expires_at -> Timestamptz,
        vouched_at -> Nullable<Timestamptz>,
        confirmed_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    shareable_documents (id) {
        id -> Uuid,
        student_id -> Uuid,
        case_manager_id -> Uuid,
    }
}

diesel::table! {
    shared_documents (id) {
        id -> Uuid,
        student_id -> Uuid,
        source_id -> Uuid,
        shared_by -> Nullable<Uuid>,
        content -> Jsonb,
        shared_at -> Timestamptz,
    }
}

diesel::table! {
    sign_in_attempts (key) {
        key -> Bytea,
        attempts -> Int4,
        first_at -> Timestamptz,
    }
}

diesel::table! {
    sign_in_tickets (secret_hash) {
        secret_hash -> Bytea,
        user_id -> Uuid,
        entrant -> Jsonb,
        expires_at -> Timestamptz,
    }
}

diesel::table! {
    skills (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        name -> Text,
        category -> Text,
        description -> Text,
    }
}

diesel::table! {
    space_lists (user_id, digest) {
        user_id -> Uuid,
        digest -> Uuid,
        spaces -> Array<Uuid>,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    space_members (space_id, user_id) {
        space_id -> Uuid,
        user_id -> Uuid,
    }
}

diesel::table! {
    snoozes (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        student_id -> Uuid,
        until -> Date,
        reasons -> Array<Text>,
    }
}

diesel::table! {
    spaces (id) {
        id -> Uuid,
        kind -> Text,
        version -> Int8,
        whole_since -> Int8,
    }
}

diesel::table! {
    standard_sets (id) {
        id -> Uuid,
        owner_id -> Nullable<Uuid>,
        title -> Text,
        subject -> Nullable<Text>,
        grade_level -> Nullable<Text>,
        scale -> Jsonb,
        source_key -> Nullable<Text>,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    standards (id) {
        id -> Uuid,
        set_id -> Uuid,
        parent_id -> Nullable<Uuid>,
        source_key -> Nullable<Text>,
        code -> Nullable<Text>,
        name -> Text,
        description -> Nullable<Text>,
        grade_levels -> Array<Text>,
        position -> Int4,
        retired -> Bool,
        search_code -> Text,
        search_text -> Text,
    }
}

diesel::table! {
    students (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        name -> Text,
        given_name -> Nullable<Text>,
        family_name -> Nullable<Text>,
        sis_id -> Nullable<Text>,
        email -> Nullable<Text>,
        notes -> Nullable<Text>,
        sample -> Bool,
        of_school -> Bool,
        source_key -> Nullable<Text>,
        skips_check_ins -> Bool,
        preferred_name -> Nullable<Text>,
        grade_level -> Nullable<Text>,
        birth_date -> Nullable<Date>,
        home_language -> Nullable<Text>,
        address -> Nullable<Text>,
        medical_alert -> Nullable<Text>,
        entered_on -> Nullable<Date>,
        withdrawn_on -> Nullable<Date>,
        graduated -> Bool,
        has_left -> Bool,
        photo_id -> Nullable<Uuid>,
        photo -> Nullable<Bytea>,
        awaits_class_since -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    students_awaiting_class (id) {
        id -> Uuid,
    }
}

diesel::table! {
    substitute_notes (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        text -> Text,
    }
}

diesel::table! {
    subscriptions (user_id) {
        user_id -> Uuid,
        id -> Text,
        source -> Text,
        tier -> Text,
        status -> Text,
        current_period_end -> Timestamptz,
        ends_at -> Nullable<Timestamptz>,
        monthly_cents -> Int8,
    }
}

diesel::table! {
    support_emails (id) {
        id -> Uuid,
        created_at -> Timestamptz,
        sender -> Text,
        user_id -> Nullable<Uuid>,
        request_type -> Text,
        subject -> Text,
        message -> Text,
        status -> Text,
        urgent -> Bool,
        priority -> Bool,
        forwarded_to -> Nullable<Text>,
        deleted_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    support_replies (id) {
        id -> Uuid,
        email_id -> Uuid,
        created_at -> Timestamptz,
        sender -> Text,
        subject -> Text,
        message -> Text,
        mailed -> Bool,
        mail_refusal -> Nullable<Text>,
        unread -> Bool,
    }
}

diesel::table! {
    taught_children (teacher_id, class_id, student_id) {
        teacher_id -> Uuid,
        class_id -> Uuid,
        student_id -> Uuid,
    }
}

diesel::table! {
    templates (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        name -> Text,
        category -> Text,
        description -> Text,
        title -> Text,
        subject -> Text,
        objectives -> Array<Text>,
        materials -> Array<Text>,
        activities -> Jsonb,
        homework -> Nullable<Text>,
        notes -> Nullable<Text>,
    }
}

diesel::table! {
    thread_access (user_id, class_id, student_id, guardian_id) {
        user_id -> Uuid,
        class_id -> Uuid,
        student_id -> Uuid,
        guardian_id -> Uuid,
        as_guardian -> Bool,
        is_open -> Bool,
    }
}

diesel::table! {
    transfer_courses (id) {
        id -> Uuid,
        student_id -> Uuid,
        school -> Text,
        year -> Int2,
        grade_level -> Nullable<Text>,
        course -> Jsonb,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    translations (key) {
        key -> Bytea,
        text -> Text,
        made_at -> Timestamptz,
    }
}

diesel::table! {
    units (id) {
        id -> Uuid,
        space_id -> Uuid,
        version -> Int8,
        created_at -> Timestamptz,
        deleted_at -> Nullable<Timestamptz>,
        class_id -> Uuid,
        title -> Text,
    }
}

diesel::table! {
    unsubscribed_addresses (digest) {
        digest -> Text,
    }
}

diesel::table! {
    users (id) {
        id -> Uuid,
        email -> Text,
        name -> Text,
        school -> Text,
        role -> Text,
        administrator_requested -> Bool,
        status -> Text,
        appearance -> Nullable<Jsonb>,
        mail_on_message -> Bool,
        mail_digest -> Bool,
        digest_sent_at -> Nullable<Timestamptz>,
        password_hash -> Nullable<Text>,
        created_at -> Timestamptz,
        reset_link_made_at -> Nullable<Timestamptz>,
        pending_email -> Nullable<Text>,
        guide_seen -> Bool,
        mail_on_absence -> Bool,
        mail_on_report_card -> Bool,
        verified_email -> Nullable<Text>,
        language -> Nullable<Text>,
        quiet_hours -> Nullable<Jsonb>,
        mail_on_announcement -> Bool,
    }
}

diesel::joinable!(api_tokens -> users (user_id));
diesel::joinable!(history -> users (user_id));
diesel::joinable!(identities -> users (user_id));
diesel::joinable!(second_factors -> users (user_id));
diesel::joinable!(sessions -> users (user_id));

diesel::allow_tables_to_appear_in_same_query!(absence_reports, guardianships);
diesel::allow_tables_to_appear_in_same_query!(absence_reports, users);
diesel::allow_tables_to_appear_in_same_query!(class_listings, classes);
diesel::allow_tables_to_appear_in_same_query!(office_days, users);
diesel::allow_tables_to_appear_in_same_query!(report_cards, guardianships);
diesel::allow_tables_to_appear_in_same_query!(report_cards, report_card_receipts);
diesel::allow_tables_to_appear_in_same_query!(report_cards, students);
diesel::allow_tables_to_appear_in_same_query!(report_card_receipts, users);
diesel::allow_tables_to_appear_in_same_query!(class_standards, standard_sets, standards);
diesel::allow_tables_to_appear_in_same_query!(roll_calls, classes);
diesel::allow_tables_to_appear_in_same_query!(roll_calls, spaces);
diesel::allow_tables_to_appear_in_same_query!(barred_contacts, contacts);
diesel::allow_tables_to_appear_in_same_query!(barred_invitations, mail_deliveries);
diesel::allow_tables_to_appear_in_same_query!(file_readers, files);
diesel::allow_tables_to_appear_in_same_query!(students, students_awaiting_class);
diesel::allow_tables_to_appear_in_same_query!(file_uses, files);
diesel::allow_tables_to_appear_in_same_query!(links, mail_deliveries);
diesel::allow_tables_to_appear_in_same_query!(links, mail_queue);
diesel::allow_tables_to_appear_in_same_query!(mail_deliveries, support_emails, support_replies);

diesel::allow_tables_to_appear_in_same_query!(
    assignments,
    audit_events,
    barred_invitations,
    barred_people,
    billing_accounts,
    document_readers,
    calendar_feeds,
    classes,
    contact_accounts,
    contacts,
    enrollments,
    files,
    forgotten_customers,
    grades,
    guardian_bars,
    guardian_classes,
    guardian_links,
    guardianships,
    history,
    lessons,
    link_classes,
    links,
    listed_people,
    listed_ties,
    messages,
    observations,
    plan_reports,
    plans,
    progress_records,
    resources,
    sessions,
    shared_documents,
    skills,
    space_members,
    spaces,
    students,
    subscriptions,
    users
);
diesel::allow_tables_to_appear_in_same_query!(api_tokens, users);
diesel::allow_tables_to_appear_in_same_query!(identities, users);
diesel::allow_tables_to_appear_in_same_query!(identities, second_factors);
diesel::allow_tables_to_appear_in_same_query!(installation, second_factors);
diesel::allow_tables_to_appear_in_same_query!(installation, sessions);
diesel::allow_tables_to_appear_in_same_query!(installation, users);
diesel::allow_tables_to_appear_in_same_query!(second_factors, sessions);
diesel::allow_tables_to_appear_in_same_query!(second_factors, users);
diesel::allow_tables_to_appear_in_same_query!(audit_events, audit_log);
diesel::allow_tables_to_appear_in_same_query!(files, message_files);
diesel::allow_tables_to_appear_in_same_query!(announcements, users);
diesel::allow_tables_to_appear_in_same_query!(announcement_recipients, announcements);
diesel::allow_tables_to_appear_in_same_query!(announcement_recipients, users);
diesel::allow_tables_to_appear_in_same_query!(announcement_recipients, guardianships);
diesel::allow_tables_to_appear_in_same_query!(announcements, guardianships);
diesel::allow_tables_to_appear_in_same_query!(announcement_recipients, barred_addresses);
diesel::allow_tables_to_appear_in_same_query!(live_bookings, students);
diesel::allow_tables_to_appear_in_same_query!(live_bookings, users);
diesel::allow_tables_to_appear_in_same_query!(conference_slots, live_bookings);
diesel::allow_tables_to_appear_in_same_query!(message_files, messages);

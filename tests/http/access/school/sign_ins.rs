//! The school's API tokens, and a second factor for an administrator to reset.

use super::School;

impl School {
    /// Every sign-in is confirmed, so that no refusal in the table is only for want of that.
    pub(super) fn secure_sign_ins(&mut self) {
        let careful = self.app.teacher("careful");
        careful.confirm().set_up_authenticator();
        self.name("careful", careful.user_id);
        let confirm_all = "UPDATE sessions SET confirmed_at = now() + interval '1 day'";
        self.app.database.execute(confirm_all);

        let [owner, admin] = ["owner", "admin"].map(|name| self.callers[name].clone());
        let every_scope = [
            "roster",
            "directory",
            "attendance",
            "reports",
            "readClasses",
            "writeClasses",
        ];
        let (owners, id) = owner.script(&["readClasses"]);
        let (revoked, revoked_id) = admin.script(&every_scope);
        admin.done(
            "DELETE",
            &format!("/api/auth/tokens/{revoked_id}"),
            serde_json::Value::Null,
        );
        self.name("api_token", id);
        self.callers.extend([
            ("owners_token", owners),
            ("admins_token", admin.script(&every_scope).0),
            ("revoked_token", revoked),
        ]);
    }
}

//! One person's browser: requests with her token and cookie, and the answers to them.

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request, Response};
use ureq::{Agent, Body};
use uuid::Uuid;

use super::{PATIENCE, Server, ops};

pub const PASSWORD: &str = "correct horse battery";

#[derive(Clone, Default)]
pub struct Client {
    pub address: String,
    pub user_id: Uuid,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// Null when the body is not JSON.
    pub json: Value,
}

impl Client {
    pub fn new(address: &str) -> Self {
        Self {
            address: address.into(),
            ..Self::default()
        }
        .with("content-type", "application/json")
    }

    /// The same browser, sent to another copy of the server.
    pub fn at(&self, server: &Server) -> Self {
        Self {
            address: server.address.clone(),
            ..self.clone()
        }
    }

    pub fn header(&self, name: &str) -> &str {
        &self.headers.iter().find(|it| it.0 == name).unwrap().1
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(name, _)| *name != header);
        client.headers.push((header, value.into()));
        client
    }

    /// This browser after it has taken in an answer that signs it in.
    #[track_caller]
    pub fn signed_in(&self, answer: &Answer) -> Self {
        assert_eq!(answer.status, 200, "{}", answer.text);
        let token = answer.json["accessToken"].as_str().unwrap();
        let cookie = answer.cookie("toolkit_refresh").split(';').next().unwrap();
        let mut client = self.with("authorization", &format!("Bearer {token}"));
        client.user_id = answer.json["user"]["id"].as_str().unwrap().parse().unwrap();
        client.with("cookie", cookie)
    }

    pub fn register(&self, email: &str) -> Answer {
        let body = json!({"name": "Ada", "email": email, "password": PASSWORD});
        self.post("/api/auth/register", body)
    }

    pub fn registered(&self, name: &str, role: &str) -> Self {
        let email = format!("{name}@school.test");
        let body = json!({"name": name, "email": email, "password": PASSWORD, "role": role});
        self.signed_in(&self.post("/api/auth/register", body))
    }

    pub fn login(&self, email: &str, password: &str) -> Answer {
        self.post(
            "/api/auth/login",
            json!({"email": email, "password": password}),
        )
    }

    pub fn refresh(&self) -> Answer {
        self.send("POST", "/api/auth/refresh", "")
    }

    pub fn me(&self) -> Answer {
        self.get("/api/auth/me")
    }

    #[track_caller]
    pub fn push(&self, ops: &[Value]) -> Vec<Value> {
        let answer = self.post("/api/sync/push", json!({"ops": ops}));
        assert_eq!(answer.status, 200, "{}", answer.text);
        let results = answer.json["results"].as_array().unwrap().clone();
        assert_eq!(results.len(), ops.len());
        results
    }

    /// Pushes operations that must all be applied.
    #[track_caller]
    pub fn save(&self, ops: &[Value]) {
        for (result, op) in self.push(ops).iter().zip(ops) {
            assert_eq!(result["opId"], op["opId"]);
            assert_eq!(result["status"], "applied", "{op} gave {result}");
        }
    }

    /// Pushes an operation that must be rejected, and gives its result.
    #[track_caller]
    pub fn refused(&self, op: &Value) -> Value {
        let result = self.push(std::slice::from_ref(op)).remove(0);
        assert_eq!(result["status"], "rejected", "{op}");
        result
    }

    #[track_caller]
    pub fn pull(&self, cursor: &Value) -> Value {
        let answer = self.post("/api/sync/pull", json!({"cursor": cursor}));
        assert_eq!(answer.status, 200, "{}", answer.text);
        answer.json
    }

    pub fn history(&self, kind: &str, id: Uuid) -> Answer {
        self.get(&format!("/api/sync/history/{kind}/{id}"))
    }

    /// Makes a record under a new id.
    #[track_caller]
    pub fn add(&self, kind: &str, fields: Value) -> Uuid {
        let id = Uuid::new_v4();
        self.save(&[ops::set(kind, id, fields)]);
        id
    }

    #[track_caller]
    pub fn upload(&self, name: &str, content: &str) -> Uuid {
        let answer = self.send("POST", &format!("/api/files?name={name}"), content);
        assert_eq!(answer.status, 200, "{}", answer.text);
        answer.json["id"].as_str().unwrap().parse().unwrap()
    }

    #[track_caller]
    pub fn empty_trash(&self) {
        let answer = self.send("POST", "/api/trash/empty", "");
        assert_eq!(answer.status, 204, "{}", answer.text);
    }

    /// A request that must succeed with no answer.
    #[track_caller]
    pub fn done(&self, method: &str, path: &str, body: Value) {
        let answer = self.send(method, path, &body.to_string());
        assert_eq!(answer.status, 204, "{path}: {}", answer.text);
    }

    #[track_caller]
    pub fn delete_account(&self) {
        let proof = json!({"currentPassword": PASSWORD});
        self.done("POST", "/api/auth/delete-account", proof);
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, &body.to_string())
    }

    pub fn send(&self, method: &str, path: &str, body: &str) -> Answer {
        self.try_send(method, path, body).unwrap()
    }

    /// An event stream never ends and a picture is no text, so both are left unread.
    pub fn try_send(&self, method: &str, path: &str, body: &str) -> Result<Answer, ureq::Error> {
        let mut response = self.open(method, path, body)?;
        let text = match response.body().mime_type() {
            Some("text/event-stream" | "image/png" | "image/jpeg") => String::new(),
            _ => response.body_mut().read_to_string()?,
        };
        Ok(Answer {
            status: response.status().as_u16(),
            headers: response.headers().clone(),
            json: serde_json::from_str(&text).unwrap_or_default(),
            text,
        })
    }

    /// Gives the answer before its body has been read.
    pub fn open(
        &self,
        method: &str,
        path: &str,
        body: &str,
    ) -> Result<Response<Body>, ureq::Error> {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .timeout_global(Some(PATIENCE))
            .max_redirects(0)
            .proxy(None);
        let agent = Agent::from(config.build());
        let uri = format!("{}{path}", self.address);
        let mut request = Request::builder().method(method).uri(uri);
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        match method {
            "GET" | "HEAD" | "DELETE" => agent.run(request.body(())?),
            _ => agent.run(request.body(body)?),
        }
    }
}

impl Answer {
    /// The whole `Set-Cookie` line.
    pub fn cookie(&self, name: &str) -> &str {
        let lines = self.headers.get_all("set-cookie").iter();
        let mut lines = lines.map(|line| line.to_str().unwrap());
        lines.find(|line| line.starts_with(name)).unwrap()
    }

    #[track_caller]
    pub fn assert_error(&self, status: u16, code: &str) {
        let found = (self.status, self.json["code"].as_str());
        assert_eq!(found, (status, Some(code)), "{}", self.text);
        assert!(self.json["error"].is_string());
        assert!(!self.headers.contains_key("set-cookie"));
    }

    #[track_caller]
    pub fn assert_names(&self, field: &str) {
        self.assert_error(400, "invalid_input");
        assert!(self.json["fields"][field].is_string(), "{}", self.text);
    }
}

//! Every problem that the service words itself. Those about rules, codes, scores, turns and hats are worded
//! by the engine's errors, in the same form.
//!
//! An entry reads `Code => reason(params) { en: …; zh: …; }`, and makes `Problem::reason(params)`.
//! A message is the arguments of `format!`, and an entry that lacks one does not compile.
//!
//! - The names of a reason and its params are part of the API, for good. The wording is not.
//! - Params go to the caller: clip the caller's own text, and pass no secret.
//! - A param called `field` is also the problem's `field`.
//! - Keep the entries of a code together, as the spec lists them in this order.

use jiff::civil::Date;

use super::{Problem, ProblemCode};

/// Makes a constructor of `Problem` from each entry, and lists them all as `REASONS`.
macro_rules! reasons {
    ($(
        $(#[$comment:meta])*
        $code:ident => $reason:ident($($param:ident: $type:ty),*) {
            en: $english:literal $(, $english_argument:expr)*;
            zh: $chinese:literal $(, $chinese_argument:expr)*;
        }
    )*) => {
        impl Problem {$(
            $(#[$comment])*
            pub(crate) fn $reason($($param: $type),*) -> Self {
                Self::new(
                    ProblemCode::$code,
                    stringify!($reason),
                    serde_json::Map::from_iter([
                        $((stringify!($param).into(), serde_json::json!($param))),*
                    ]),
                    format!($english $(, $english_argument)*),
                    format!($chinese $(, $chinese_argument)*),
                )
            }
        )*}

        /// Each reason's code, its name and the names of its params.
        pub(super) const REASONS: &[(ProblemCode, &str, &[&str])] = &[
            $((ProblemCode::$code, stringify!($reason), &[$(stringify!($param)),*])),*
        ];
    };
}

reasons! {
    MalformedJson => not_utf8() {
        en: "the body is not UTF-8 text; send JSON in UTF-8";
        zh: "请求体不是 UTF-8 文本，请发送 UTF-8 编码的 JSON";
    }
    MalformedJson => not_json(cause: &str, line: usize, column: usize) {
        en: "the body is not JSON: {cause} at line {line} column {column}";
        zh: "请求体不是有效的 JSON，请检查第 {line} 行第 {column} 列";
    }
    MalformedJson => body_cut_short() {
        en: "the body was cut short";
        zh: "请求体不完整，请重新发送";
    }

    InvalidRequest => not_an_object() {
        en: "the body must be a JSON object";
        zh: "请求体必须是一个 JSON 对象";
    }
    InvalidRequest => missing_field(field: &str) {
        en: "`{field}` is missing";
        zh: "缺少 `{field}`";
    }
    InvalidRequest => missing_parameter(field: &str) {
        en: "`{field}` is missing; add ?{field}= and a whole number";
        zh: "缺少 `{field}`，请加上 ?{field}= 和一个整数";
    }
    InvalidRequest => unknown_field(field: &str, fields: &[&str]) {
        en: "unknown field `{field}`; {}", listed(fields, ", ", "the fields are", "there are no fields");
        zh: "没有 `{field}` 这个字段，{}", listed(fields, "、", "可用的字段有", "这里不接受任何字段");
    }
    InvalidRequest => repeated_field(field: &str) {
        en: "`{field}` is given more than once; give it once";
        zh: "`{field}` 出现了不止一次，请只写一次";
    }
    /// `types` are named as in JSON Schema.
    InvalidRequest => wrong_type(field: &str, types: &[&str]) {
        en: "`{field}` must be a JSON {}", types.join(" or ");
        zh: "`{field}` 的 JSON 类型必须是 {}", types.join(" 或 ");
    }
    InvalidRequest => unknown_choice(field: &str, choices: &[&str]) {
        en: "`{field}` must be one of {}", choices.join(", ");
        zh: "`{field}` 只能是 {} 之一", choices.join("、");
    }
    /// For a body that no other reason fits. `cause` is the parser's own English.
    InvalidRequest => invalid_value(field: &str, cause: &str) {
        en: "`{field}`: {cause}";
        zh: "`{field}` 的值无效，可用的值见 /docs";
    }
    InvalidRequest => out_of_range(field: &str, least: u64, most: u64) {
        en: "`{field}` must be a whole number from {least} to {most}";
        zh: "`{field}` 必须是 {least} 到 {most} 之间的整数";
    }
    InvalidRequest => not_a_whole_number(field: &str, least: u64) {
        en: "`{field}` must be a whole number from {least} up, below 2^64";
        zh: "`{field}` 必须是不小于 {least} 且小于 2^64 的整数";
    }
    InvalidRequest => text_too_long(field: &str, most: usize) {
        en: "`{field}` may have at most {most} characters";
        zh: "`{field}` 最多只能有 {most} 个字符";
    }
    InvalidRequest => text_empty(field: &str) {
        en: "`{field}` may not be empty";
        zh: "`{field}` 不能为空";
    }
    InvalidRequest => json_too_large(field: &str, most_bytes: usize) {
        en: "`{field}` may have at most {most_bytes} bytes of JSON, not counting the spacing";
        zh: "`{field}` 的 JSON 最多只能有 {most_bytes} 字节（不计空白）";
    }
    InvalidRequest => not_a_date(field: &str) {
        en: "`{field}` must be a date such as 2026-01-31";
        zh: "`{field}` 必须是日期，如 2026-01-31";
    }
    InvalidRequest => day_not_begun(day: Date, latest: Date) {
        en: "{day} has not begun anywhere; the latest day is {latest}";
        zh: "{day} 还没有到，每日一题目前只出到 {latest}";
    }
    InvalidRequest => secret_is_callers(field: &str) {
        en: "where the server guesses, the secret is the caller's; leave `{field}` out";
        zh: "由服务器来猜时，谜底由你自己保管，请去掉 `{field}`";
    }
    InvalidRequest => secret_chosen_twice(field: &str, other: &str) {
        en: "`{other}` and `{field}` each choose the secret; give only one";
        zh: "`{other}` 和 `{field}` 都会决定谜底，请只保留一个";
    }
    InvalidRequest => time_given_twice(field: &str) {
        en: "`{field}` takes the place of `think_ms`; give only one of them";
        zh: "`{field}` 用来代替 `think_ms`，两者只能给出一个";
    }
    InvalidRequest => names_need_keys(field: &str) {
        en: "a name belongs to an API key, and this server has none; \
             leave `{field}` out, or have it started with --api-keys";
        zh: "对局名称归属于 API 密钥，但本服务器没有设置密钥，请去掉 `{field}`，或用 --api-keys 启动服务器";
    }
    InvalidRequest => players_need_key(field: &str, most: u64) {
        en: "without an API key, `{field}` may be at most {most}";
        zh: "没有 API 密钥时，`{field}` 最多为 {most}";
    }
    InvalidRequest => nothing_to_replace(field: &str) {
        en: "`{field}` replaces a named game; add its `name`";
        zh: "`{field}` 只用于有名称的对局，请加上 `name`";
    }
    InvalidRequest => strategy_needs_server() {
        en: "only the server has a strategy; add \"opponent\": \"server\"";
        zh: "只有服务器才有策略，请加上 \"opponent\": \"server\"";
    }
    InvalidRequest => too_many_values(most: usize, most_containers: usize) {
        en: "a body may hold at most {most} values, of which {most_containers} may be arrays or objects";
        zh: "发送的内容最多只能有 {most} 个值，其中数组和对象最多 {most_containers} 个";
    }
    InvalidRequest => too_many_turns(most: usize) {
        en: "a game has at most {most} turns";
        zh: "一局最多只能猜 {most} 次";
    }
    InvalidRequest => too_many_guesses(most: usize) {
        en: "at most {most} guesses can be rated at once";
        zh: "一次最多只能评估 {most} 个猜测";
    }
    InvalidRequest => not_a_turn_number(field: &str) {
        en: "`{field}` must be a turn's number, counted from 1";
        zh: "`{field}` 必须是猜测的序号，从 1 开始";
    }
    InvalidRequest => missing_turn(field: &str) {
        en: "`{field}` is missing; name the turn as ?n=4, or as ?speaker=A&round=2";
        zh: "缺少 `{field}`：请用 ?n=4 指明第几次，或用 ?speaker=A&round=2 指明是谁、在第几轮";
    }
    InvalidRequest => turn_contradicted(field: &str, n: u64, speaker: &str, round: u64) {
        en: "`{field}` contradicts `n`: turn {n} is {speaker}'s, in round {round}; \
             give either `n`, or `speaker` and `round`";
        zh: "`{field}` 与 `n` 矛盾：第 {n} 次是第 {round} 轮的 {speaker}。请只给出 `n`，或只给出 `speaker` 和 `round`";
    }
    InvalidRequest => bad_idempotency_key(least: usize, most: usize) {
        en: "on this route a key has {least} to {most} ASCII characters; use a random UUID";
        zh: "这个接口的幂等键必须是 {least} 到 {most} 个 ASCII 字符，请使用随机的 UUID";
    }

    IdempotencyKeyReused => idempotency_key_reused() {
        en: "this key was used with another body; use a new key for each new request";
        zh: "这个幂等键已用于另一个请求，每个新请求都请使用新的键";
    }

    /// For a game, which gets ample time beyond its `think_ms`.
    TooMuchWork => out_of_time() {
        en: "the work did not finish in time; try again, or start a game with smaller rules";
        zh: "没能按时算完，请重试，或用更少的位数或符号新开一局";
    }
    TooMuchWork => needs_more_time(think_ms: u16, most: u16) {
        en: "the work did not finish in {think_ms} ms; raise `think_ms`, up to {most}, \
             or choose smaller rules";
        zh: "没能在 {think_ms} 毫秒内算完，请调高 `think_ms`（最高 {most}），或减少位数或符号";
    }
    TooMuchWork => needs_more_effort(effort: u16, most: u16) {
        en: "the work did not finish with an `effort` of {effort}; raise it, up to {most}, \
             or choose smaller rules";
        zh: "`effort` 为 {effort} 时没能算完，请调高它（最高 {most}），或减少位数或符号";
    }
    TooMuchWork => effort_needs_memory() {
        en: "this server has too little memory to give the answer that this `effort` always gives; \
             use `think_ms` instead";
        zh: "此服务器内存不足，无法给出该 `effort` 对应的固定结果，请改用 `think_ms`";
    }
    TooMuchWork => too_large_to_finish() {
        en: "this is more than the server can work out; choose smaller rules";
        zh: "计算量超出了服务器的上限，请减少位数或符号";
    }
    TooMuchWork => too_many_secrets(secrets: u32, most: u32) {
        en: "there are {secrets} secrets to find, and at most {most} can be played; \
             choose smaller rules";
        zh: "共有 {secrets} 个可能的谜底，但最多只能评估 {most} 个，请减少位数或符号";
    }
    TooMuchWork => tree_too_large(most_bytes: usize) {
        en: "the tree would be larger than {} MiB; leave `tree` out, or choose smaller rules",
            most_bytes >> 20;
        zh: "策略树会超过 {} MiB，请去掉 `tree`，或减少位数或符号", most_bytes >> 20;
    }

    InvalidToken => wrong_token() {
        en: "the token is not one of this duel's; send yours as `Authorization: Bearer`";
        zh: "这个令牌不属于本场对战，请用 `Authorization: Bearer` 发送你的令牌";
    }
    InvalidToken => not_the_host() {
        en: "only the host can do this; send the room's token as `Authorization: Bearer`, \
             or the API key that created it";
        zh: "只有房主才能这样做，请用 `Authorization: Bearer` 发送房间的令牌，或发送创建房间时用的 API 密钥";
    }
    InvalidToken => wrong_invite() {
        en: "the invite is missing, or is for another duel or room";
        zh: "缺少邀请，或这个邀请属于其他对战或房间";
    }

    InvalidApiKey => missing_api_key() {
        en: "this server is private; send your key as `X-API-Key`";
        zh: "这是私有服务器，请用 `X-API-Key` 发送你的密钥";
    }
    InvalidApiKey => unknown_api_key() {
        en: "the key in `X-API-Key` is not one of this server's";
        zh: "`X-API-Key` 中的密钥不属于本服务器";
    }
    InvalidApiKey => not_the_creator() {
        en: "only the API key that created the room can give a member a `name`; leave it out, \
             and join with the invite";
        zh: "只有创建房间时用的 API 密钥才能给成员指定 `name`，请去掉它，并用邀请加入";
    }
    InvalidApiKey => not_the_owner() {
        en: "this was created under another key's name, and only that can delete it";
        zh: "这一局是用其他名下的密钥创建的，只有该名下的密钥才能删除";
    }

    HelpDisabled => help_disabled() {
        en: "this game is played without help: no hints, candidates or undo while it or its room is on";
        zh: "这一局不提供帮助：对局或所在房间结束前，不能使用提示、查看候选或撤销";
    }

    NotFound => no_such_route() {
        en: "there is no such route; /docs lists them";
        zh: "没有这个接口，全部接口见 /docs";
    }
    NotFound => not_an_id() {
        en: "that is not an id; use the UUID that creating the game returned";
        zh: "这不是有效的 id，请使用开局时得到的 UUID";
    }
    NotFound => no_such_game() {
        en: "there is no game with this id; it may have expired";
        zh: "找不到这一局，它可能已经过期";
    }
    NotFound => no_such_name() {
        en: "nothing has this name; it may have expired";
        zh: "没有叫这个名称的对局或房间，它可能已经过期";
    }
    NotFound => no_such_duel() {
        en: "there is no duel with this id; it may have expired";
        zh: "找不到这场对战，它可能已经过期";
    }
    NotFound => no_such_room() {
        en: "there is no room with this id; it may have expired";
        zh: "找不到这个房间，它可能已经过期";
    }
    NotFound => not_in_room() {
        en: "this game is in no room, so it has no standing";
        zh: "这一局不属于任何房间，所以没有排名";
    }
    NotFound => no_such_turn(played: usize) {
        en: "there is no such turn: the game has {played}, numbered from 1";
        zh: "没有这一次猜测：本局共猜了 {played} 次，序号从 1 开始";
    }

    MethodNotAllowed => wrong_method(method: &str) {
        en: "this route does not take {method}; `Allow` lists what it takes";
        zh: "这个接口不支持 {method}，支持的方法见 `Allow`";
    }

    GameOver => game_over() {
        en: "the game is over; start a new one";
        zh: "这一局已经结束了，请开始新的一局";
    }
    GameOver => timed_out() {
        en: "your time ran out before this guess came, so the duel is over";
        zh: "这次猜测送达前你已超时，对战已经结束";
    }
    GameOver => no_opponent() {
        en: "the duel ended before anyone joined, so it has no rematch; start a new one";
        zh: "这场对战在有人加入前就结束了，无法再战，请发起新的对战";
    }
    GameOver => room_finished() {
        en: "the room has finished; see its standings";
        zh: "这个房间已经结束了，请查看排名";
    }
    GameOver => rematch_exists() {
        en: "the room has its rematch already; play that one, or delete it and ask again";
        zh: "这个房间已经开了下一场，请进入那个房间，或删除它后再试";
    }
    GameInProgress => game_in_progress() {
        en: "a review would give the secret away; finish the game or resign first";
        zh: "现在复盘会泄露谜底，请先猜完或认输";
    }
    GameInProgress => duel_in_progress() {
        en: "the duel is not over; finish it or resign first";
        zh: "对战还没有结束，请先猜完或认输";
    }
    GameInProgress => duel_started() {
        en: "the duel has started, so it cannot be cancelled; resign instead";
        zh: "对战已经开始，不能取消，但可以认输";
    }
    GameInProgress => room_started() {
        en: "the room has started, so it cannot be joined or started again";
        zh: "这个房间已经开始，不能再加入，也不能再次开始";
    }
    GameInProgress => room_in_progress() {
        en: "this has to wait until the room has finished";
        zh: "要等房间结束后才能这样做";
    }
    WrongGuesser => server_guesses() {
        en: "the server is the guesser in this game; send scores to its feedback route";
        zh: "这一局由服务器来猜，请把结果发到 feedback 接口";
    }
    WrongGuesser => player_guesses() {
        en: "the player is the guesser in this game; send guesses to its guesses route";
        zh: "这一局由玩家来猜，请把猜测发到 guesses 接口";
    }
    UndoUnavailable => nothing_to_undo() {
        en: "there is no turn to take back";
        zh: "没有可以撤销的猜测";
    }
    UndoUnavailable => undo_would_cheat() {
        en: "a guess at a secret that the server holds cannot be taken back";
        zh: "谜底由服务器保管时，猜测不能撤销";
    }
    UndoUnavailable => result_is_final() {
        en: "this game was played without help, so its result stands";
        zh: "这一局不提供帮助，结果不能撤销";
    }
    NotYourTurn => duel_not_started() {
        en: "the duel starts when the other side has joined";
        zh: "对手加入后，对战才会开始";
    }
    NotYourTurn => room_not_started() {
        en: "the room has not started; wait for its host";
        zh: "房间还没有开始，请等待房主开始";
    }
    NotYourTurn => other_sides_turn() {
        en: "it is the other side's turn";
        zh: "还没轮到你";
    }
    DuelFull => duel_full() {
        en: "the duel already has its two sides";
        zh: "已经有人加入这场对战了";
    }
    DuelFull => already_in_rematch() {
        en: "you are already in the rematch; play it with the token that you were given";
        zh: "你已经加入了再战的对局，请使用当时得到的令牌";
    }
    RoomFull => room_full(most: u32) {
        en: "the room is full: its `max_players` is {most}";
        zh: "房间已满，最多 {most} 人";
    }
    GameInRoom => game_in_room() {
        en: "a member's game is deleted only with its room; resign to leave it";
        zh: "房间里的对局只能随房间一起删除，要退出请认输";
    }
    VersionMismatch => version_excluded(version: u64) {
        en: "it exists, at version {version}, which If-None-Match rules out";
        zh: "对局已存在（当前版本为 {version}），不满足 If-None-Match 的条件";
    }
    VersionMismatch => version_mismatch(version: u64) {
        en: "it is now at version {version}; read it again, and send If-Match: \"{version}\"";
        zh: "对局已有变化（当前版本为 {version}），请查看最新局面后再试";
    }

    RequestTimeout => headers_too_slow(seconds: u64) {
        en: "the headers took more than {seconds} s to arrive";
        zh: "请求头超过 {seconds} 秒仍未收完，请重新发送";
    }
    RequestTimeout => body_too_slow(seconds: u64) {
        en: "the body took more than {seconds} s to arrive";
        zh: "请求体超过 {seconds} 秒仍未收完，请重新发送";
    }
    BodyTooLarge => body_too_large(most_bytes: usize) {
        en: "a body may have at most {most_bytes} bytes";
        zh: "发送的内容太多了，最多 {most_bytes} 字节";
    }

    RateLimited => too_many_requests(per_second: u32) {
        en: "a client may send {per_second} requests a second";
        zh: "请求太频繁了，每秒最多 {per_second} 次";
    }
    RateLimited => too_much_solver_time(ms_per_second: u32) {
        en: "a client may use {ms_per_second} ms of solver time a second";
        zh: "计算太频繁了，每秒最多可用 {ms_per_second} 毫秒的计算时间";
    }
    RateLimited => too_many_connections(most: usize) {
        en: "a client may have {most} connections open";
        zh: "连接太多了，每个客户端最多 {most} 个";
    }

    Busy => changes_conflict() {
        en: "other changes to this game keep coming first; try again";
        zh: "这一局正有许多人同时操作，请重试";
    }
    Busy => solver_full() {
        en: "the solver has all the work it can take; try again";
        zh: "服务器正忙于计算，请稍后重试";
    }
    Busy => solver_memory_full() {
        en: "the solver's memory is full; try again, or choose smaller rules";
        zh: "服务器用于计算的内存已满，请稍后重试，或减少位数或符号";
    }
    Busy => store_full() {
        en: "the server holds as many games as it may; try again later";
        zh: "服务器上的对局已满，请稍后重试";
    }
    Busy => connections_full() {
        en: "the server has all the connections it can take; try again";
        zh: "服务器的连接已满，请稍后重试";
    }
    Busy => streams_full() {
        en: "the server has all the event streams it can take; poll instead";
        zh: "服务器的事件流已满，请改用轮询";
    }
    Busy => large_bodies_full() {
        en: "too many large requests are in progress; try again";
        zh: "正在处理的大请求太多，请稍后重试";
    }
    Busy => answers_full() {
        en: "too many large answers are still being read; try again";
        zh: "正在传送的大响应太多，请稍后重试";
    }
    Busy => shutting_down() {
        en: "the server is shutting down";
        zh: "服务器正在关闭";
    }

    StoreUnavailable => store_unavailable() {
        en: "the store is unavailable; send the request again with the same Idempotency-Key";
        zh: "服务器连不上存储，请用同一个 Idempotency-Key 重试";
    }
    StoreUnavailable => store_not_ready() {
        en: "the store cannot take writes; the log has the cause";
        zh: "存储无法写入，原因见日志";
    }

    /// Use [`Problem::internal`], which logs the cause.
    Internal => server_failed() {
        en: "the server failed; its log has the cause";
        zh: "服务器出错了，原因已记入日志";
    }
}

/// The names after their `lead`, or `none` if there are none.
fn listed(names: &[&str], comma: &str, lead: &str, none: &str) -> String {
    match names {
        [] => none.into(),
        _ => format!("{lead} {}", names.join(comma)),
    }
}

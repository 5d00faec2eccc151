/** @file What can go wrong, in Simplified Chinese. */

import { whole } from "./numbers.js";

const impossibleScore = "不可能出现这样的结果。";

/** @type {typeof import("./en-problems.js").problems} */
export const problems = {
  offline: "连不上服务器。可以放心重试，不会多算次数。",
  backOnline: "连接已恢复，但刚才的操作可能没有成功。",
  unexpected: "页面出错了。刷新不会丢失对局。",
  brokenLink: "链接缺了一部分，或者被改动过。请重新索取，或完整复制。",
  closed: "这是私有服务器，这里不提供这项功能。",
  impossibleScore,
  wait: (seconds) => `请先等 ${seconds} 秒。`,

  fields: { n: "次数", k: "数字", length: "位数", max_guesses: "次数限制", player: "名字" },
  someField: "这一项",

  reasons: {
    empty_code: ({ example }) => `请输入一组符号，如 ${example}。`,
    code_too_long: ({ example }) => `太长了，应该像 ${example} 这样。`,
    unknown_symbol: ({ symbol, symbols }) => `“${symbol}”不在 ${symbols} 之中。`,
    wrong_length: ({ found, needed }) => `需要 ${needed} 位，现在是 ${found} 位。`,
    ambiguous_code: () => "请用空格隔开各个符号。",
    bullet_number: ({ number }) => `“${number}”像是序号。请去掉它，或改成与其他符号一样的写法。`,
    repeated_symbol: ({ symbol }) => `${symbol} 重复了，每个符号只能用一次。`,
    leading_zero: () => "不能以 0 开头。",
    unknown_word: ({ word, isSecret }) => (isSecret ? `“${word}”不是词表中的谜底。` : `词表里没有“${word}”。`),
    breaks_hard_mode: ({ turn, symbol, position, times }) =>
      position
        ? `困难模式：根据第 ${turn} 次的结果，第 ${position} 位必须是“${symbol}”。`
        : times
          ? `困难模式：根据第 ${turn} 次的结果，必须含有 ${times} 个“${symbol}”。`
          : `困难模式：必须符合全部结果，而第 ${turn} 次已经排除了它。`,

    empty_score: () => "缺少结果。",
    unreadable_score: ({ text, like }) => `看不懂“${text}”，可以写成 ${like} 这样。`,
    marks_needed: () => "每一位都要有颜色，如 GYBBG。",
    wrong_mark_count: ({ found, needed }) => `需要 ${needed} 个颜色，现在是 ${found} 个。`,
    mixed_marks: () => "请用同一种写法，如 GYBBG。",
    cows_not_told: () => "这一局只报 A，如 2A。",
    stray_number: ({ text }) => `不知道“${text}”数的是什么。`,
    incomplete_clue: () => "没有说明位置对不对。",
    row_of_squares: ({ peg, score }) => `一整排 ${peg} 常表示全没猜中，请写 0A0B 或 ${score}。`,
    mixed_pegs: ({ first, second }) => `${first} 或 ${second} 可能表示没猜中，请写成 1A2B 这样。`,
    too_many_matches: () => impossibleScore,
    too_few_matches: () => impossibleScore,
    lone_cow: () => impossibleScore,
    every_symbol_present: () => impossibleScore,
    odd_cows: () => impossibleScore,
    fixed_start: () => impossibleScore,
    turn_after_win: ({ turn }) => `第 ${turn} 次已经猜中，后面不能再有猜测。`,
    one_wrong_score: ({ turns }) => `没有谜底符合这些结果，请先检查第 ${turns.join("、")} 次。`,

    no_legal_secret: ({ length, count }) => `不允许重复时，${count} 个符号填不满 ${length} 位。`,
    unknown_words: ({ words }) => `这个服务器没有词表“${words}”。`,
    rules_too_large: ({ most }) => `组合超过了 ${whole(most)} 种，请减少位数或符号。`,
    wrong_symbol_count: ({ least, most }) => `需要 ${least} 到 ${most} 个符号。`,
    symbol_too_long: ({ most }) => `每个符号最多 ${most} 个字符。`,
    separator_in_symbol: ({ symbol }) => `“${symbol}”里含有空格或分隔符。请连起来写，如 light_blue。`,
    invisible_symbol: () => "有一个符号是看不见的。",
    duplicate_symbols: ({ first, second }) => `“${first}”和“${second}”是同一个符号。`,
    merging_symbols: ({ first, second }) => `“${first}”和“${second}”会连成一个字符。`,

    out_of_range: ({ field, least, most }) => `${field}必须是 ${whole(least)} 到 ${whole(most)} 之间的整数。`,
    not_a_whole_number: ({ field }) => `${field}必须是正整数，最多 18 位。`,
    not_positive: ({ field }) => `${field}至少是 1。`,
    text_too_long: ({ field, most }) => `${field}最多 ${most} 个字符。`,
    hat_too_large: ({ most }) => `帽子上的数最大是 ${whole(most)}。`,
    hat_search_too_large: ({ most_n, most_k }) =>
      `计算量太大。请让次数不超过 ${most_n}，或数字不超过 ${whole(most_k)}。`,
    day_not_begun: () => "这一天还没有到，请检查本机的日期。",
    duel_started: () => "对战刚刚开始，不能取消了。",
    already_in_rematch: () => "你已经在另一个浏览器里加入了再战。",
  },

  codes: {
    malformed_json: "服务器读不懂这个请求。",
    invalid_token: "这个链接或席位对本场对战无效。",
    invalid_api_key: "只有服务器的所有者才能在这里开局。如果你收到了对局链接，打开它就能玩。",
    help_disabled: "这一局不提供帮助。",
    not_found: "它已经过期，或者链接不完整。",
    method_not_allowed: "服务器不允许这个请求。",
    request_timeout: "请求发送超时。",
    game_over: "这一局已经结束了。",
    game_in_progress: "要等这一局结束才行。",
    wrong_guesser: "这一局由另一方来猜。",
    undo_unavailable: "没有可以撤销的。",
    not_your_turn: "还没轮到你。",
    duel_full: "已经有人加入这场对战了。",
    room_full: "房间已满。",
    game_in_room: "这一局只能随房间一起删除。",
    version_mismatch: "对局已有变化，现在显示的是最新局面。",
    body_too_large: "发送的内容太多了。",
    rate_limited: "请求太频繁了。",
    invalid_request: "服务器无法接受这个请求。",
    invalid_rules: "这样的规则无法成局。",
    invalid_code: "这组符号不符合规则。",
    invalid_score: "读不出结果，可以写成 1A2B 这样。",
    ambiguous_score: "这个结果有两种读法，请写成 1A2B 这样。",
    inconsistent_scores: "没有谜底符合这些结果。",
    too_much_work: "计算量超出了服务器的上限，请换小一点的。",
    idempotency_key_reused: "这个请求与之前的混淆了，请再操作一次。",
    internal: "服务器出错了。重试不会多算次数。",
    busy: "服务器正忙。",
    store_unavailable: "服务器连不上存储。重试不会多算次数。",
  },
};

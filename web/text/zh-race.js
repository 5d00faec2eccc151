/** @file Races, in Simplified Chinese. */

import { whole } from "./numbers.js";

/** @type {typeof import("./en-race.js").race} */
export const race = {
  intro: "大家同时猜同一个谜底。次数最少的获胜，次数相同则比用时。",
  role: "你的角色",
  roles: {
    player: { label: "我也参加", help: "你同样不知道谜底" },
    watcher: { label: "我只观战", help: "适合课堂或大屏幕" },
  },
  name: "你的名字",
  clock: "比赛限时",
  duration: (seconds) => (seconds % 60 ? `${seconds} 秒` : `${seconds / 60} 分钟`),
  create: "发起竞速",

  gather: "召集玩家",
  sendLink: "把这个链接发给所有人。开始之后，就不能再加入了。",
  invited: "有人邀请你参加竞速",
  joined: "你已加入，等待房主开始。",
  notStarted: "这场竞速还没开始",
  join: "加入",
  players: (count) => (count === 0 ? "还没有人加入" : `${whole(count)} 位玩家`),
  start: "开始竞速",
  cancel: { question: "要取消这场竞速吗？", yes: "取消竞速" },
  end: { question: "要为所有人结束这场竞速吗？", consequence: "还在猜的玩家将记为未猜中。", yes: "结束竞速" },

  uninvited: "这个地址只能观战。想参加的话，请向房主索取邀请链接。",
  watching: "你正在观战。大家猜了什么，要到结束才公开。",
  late: "你加入之前竞速就开始了，所以只能观战。请向房主索取下一场的链接。",
  missed: "你加入之前竞速就结束了。请向房主索取下一场的链接。",
  full: "这场竞速人数已满，所以只能观战。",

  begun: "竞速开始，快猜吧！",
  stillPlaying: (playing, players) => `共 ${whole(players)} 人，${whole(playing)} 人还在猜`,
  awaitOthers: "竞速结束后，就能看到谜底、大家的猜测和你的复盘。",
  standings: "排名",
  rank: "名次 ",
  nameless: "无名氏",
  ends: { out_of_guesses: "次数用完", resigned: "已认输", lost: "未猜中" },
  others: (count) => `另有 ${whole(count)} 人`,

  placed: (rank, players) => `你在 ${whole(players)} 人中排第 ${rank}`,
  winners: (names) => `${names.join("、")} 获胜`,
  nobody: "没有人猜中",
  timeUp: "时间到了。",
  calledOff: "这场竞速已取消",
  again: "再来一场",
  another: "新的竞速",
  hostMayRepeat: "如果房主再开一场，这里会邀请你。",
  nextIsOpen: "房主开了下一场",
  nextIsMissed: "你错过了下一场。想继续玩，请向房主要新的链接。",
  joinNext: "加入下一场",
  toNext: "前往下一场",
};

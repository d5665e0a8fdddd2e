import { translator } from "./language.js";

export const t = translator({
  en: {
    name: "Madang",
    maps: "Maps",
    pet: "Pet",
    tower: "Tower",
    ladder: "Ladder",
    otherLanguage: "한국어",
    dismiss: "Dismiss",
    copied: "Copied.",
    copyByHand: "Copy this:",
    unexpected: "Something went wrong.",
    cannotStart: "The game could not be loaded. Check the connection and reload the page.",
  },
  ko: {
    name: "마당",
    maps: "지도",
    pet: "펫",
    tower: "탑",
    ladder: "사다리",
    otherLanguage: "English",
    dismiss: "닫기",
    copied: "복사했어요.",
    copyByHand: "아래 내용을 복사하세요.",
    unexpected: "문제가 생겼어요.",
    cannotStart: "게임을 불러오지 못했어요. 연결을 확인하고 새로 고침해 주세요.",
  },
});

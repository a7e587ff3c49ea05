// Which member and chat each pane shows, and what they have read.

/** @import { Chat, Member, Message, Place, State, View } from "./types.js" */

const PANE_WIDTH = 400;

/** @returns {Place} */
export function loadPlace() {
  const saved = JSON.parse(sessionStorage.getItem("place") ?? "{}");
  return { panes: [0, 1, 2, 3], sideBySide: false, chats: {}, read: {}, ...saved };
}

/** @param {Place} place */
export const savePlace = (place) => sessionStorage.setItem("place", JSON.stringify(place));

export const roomForPanes = () => Math.floor(innerWidth / PANE_WIDTH);

/**
 * @param {State} state
 * @returns {View[]}
 */
export function views(state) {
  const { panes, sideBySide, chats } = state.place;
  return panes.slice(0, sideBySide ? Math.max(1, roomForPanes()) : 1).map((position, index) => {
    const member = state.members[position];
    const chat = state.chats.find((each) => each.id === chats[member.id]) ?? state.chats[0];
    return { state, index, member, chat, words: state.words[member.language] };
  });
}

/**
 * @param {State} state
 * @param {Member} member
 * @param {Chat} chat
 * @returns {Message[]}
 */
export function visible(state, member, chat) {
  const messages = chat.messages.flatMap((id) => state.messages.get(id) ?? []);
  return messages.filter((message) => !message.reader || message.reader === member.id);
}

/**
 * @param {View} view
 * @param {Chat} chat
 */
export function isUnread({ state, member, chat: open }, chat) {
  const key = `${member.id} ${chat.id}`;
  const last = visible(state, member, chat).at(-1)?.id;
  if (last && chat === open) state.place.read[key] = last;
  return Boolean(last) && BigInt(last ?? 0) > BigInt(state.place.read[key] ?? 0);
}

/**
 * Show this member in the view's pane. If they are in another, the two swap.
 * @param {View} view
 * @param {Member} member
 */
export function become({ state, index }, member) {
  const { panes } = state.place;
  const position = state.members.indexOf(member);
  panes[panes.indexOf(position)] = panes[index];
  panes[index] = position;
  state.redraw();
}

/**
 * Open a chat. Somebody else's direct messages open as that member.
 * @param {View} view
 * @param {string} chat
 * @param {string} [message]
 */
export function goTo(view, chat, message) {
  const member = view.state.members.find((each) => each.direct === chat) ?? view.member;
  view.state.place.chats[member.id] = chat;
  become(view, member);
  const pane = document.querySelectorAll(".pane")[view.index];
  const wanted = message && pane.querySelector(`[data-key="${message}"]`);
  if (wanted) wanted.scrollIntoView({ block: "end" });
  else toBottom(view);
}

/** @param {View} view */
export function toBottom({ index }) {
  document.querySelectorAll(".messages")[index]?.scrollTo(0, 0);
}

// Where the chat is scrolled to. It stays as it is unless the person has asked for something.

const scroller = byId("scroller");
const sheet = byId("sheet");
const column = byId("column");

const BLOCKS = ".message, #welcome";
const buttonsOf = (block) => block.querySelector(".rows, #starters");
const hasButtons = (block) => buttonsOf(block).childElementCount > 0;
const topOf = (element) => element.getBoundingClientRect().top;

function isInSight(element) {
  const [sight, { top, bottom }] = [scroller.getBoundingClientRect(), element.getBoundingClientRect()];
  return top < sight.bottom && bottom > sight.top;
}

/** How much of the chat is above the top edge. It is negative if there is slack there instead. */
const scrolledBy = () => topOf(scroller) - topOf(column);
/** How much is below the bottom edge, likewise. */
const leftBelow = () => column.getBoundingClientRect().bottom - scroller.getBoundingClientRect().bottom;

let pointer = null;
let leftBelowAtRest = 0;

/** Keeps the page long enough for `top`, or the browser would scroll back when the chat shrinks. */
function leaveRoomFor(top) {
  sheet.style.minHeight = `calc(100% + ${top}px)`;
}

/** Slack at either end lets it go further than the messages do, and to a fraction of a pixel. */
function scrollChatTo(offset) {
  const top = Math.max(0, Math.ceil(offset));
  sheet.style.paddingTop = `${top - offset}px`;
  leaveRoomFor(top);
  scroller.scrollTop = top;
  leftBelowAtRest = leftBelow();
}

const scrollToTheEnd = (short = 0) => scrollChatTo(Math.max(0, scrolledBy() + leftBelow() - short));

/** What is in sight, with the likeliest to be pressed next first. */
function inUse() {
  const inSight = [...column.querySelectorAll(BLOCKS)].filter((block) => !block.hidden && isInSight(block)).reverse();
  const pointedAt = pointer && document.elementFromPoint(pointer.x, pointer.y);
  const chosen = [pointedAt, document.activeElement].map((element) => element?.closest(BLOCKS));
  return [
    ...chosen.filter((block) => inSight.includes(block) && block.querySelector("button")),
    ...inSight.filter((block) => hasButtons(block) && isInSight(buttonsOf(block))),
    ...inSight,
  ];
}

/**
 * Runs `change` so that the buttons in use stay where they are, whatever grows or shrinks. Gives
 * the message that it held, if any of those in sight is left.
 */
function holdingStill(change) {
  const before = inUse().map((block) => ({ block, top: topOf(buttonsOf(block)), hadButtons: hasButtons(block) }));
  change();
  const left = before.filter(({ block }) => block.isConnected);
  const held = left.find(({ block, hadButtons }) => hasButtons(block) || !hadButtons) ?? left[0];
  if (held) scrollChatTo(scrolledBy() + topOf(buttonsOf(held.block)) - held.top);
  else scrollChatTo(Math.max(0, scrolledBy() + Math.min(0, leftBelow())));
  return held?.block;
}

/** Gives up as much of the slack at the end as it takes to show the beginning of `block`. */
function takeUpSlack(block) {
  const back = Math.min(-leftBelow(), topOf(scroller) - topOf(block), scrolledBy());
  if (back > 0) scrollChatTo(scrolledBy() - back);
}

/** Shows as much as fits of a message, from its beginning. */
function reveal(element) {
  const tall = element.offsetHeight > scroller.clientHeight;
  element.scrollIntoView({ block: tall ? "start" : "nearest" });
}

function startScrolling() {
  for (const type of ["pointermove", "pointerdown"]) {
    scroller.addEventListener(type, ({ clientX: x, clientY: y }) => (pointer = { x, y }));
  }
  scroller.addEventListener("pointerleave", () => (pointer = null));
  scroller.addEventListener("scroll", () => {
    // Safari reports a bounce as scrolling past the end.
    leaveRoomFor(Math.min(scroller.scrollTop, scroller.scrollHeight - scroller.clientHeight));
    leftBelowAtRest = leftBelow();
  });
  // What was at the bottom stays in view when a phone's keyboard takes some of the room.
  window.addEventListener("resize", () => scrollToTheEnd(Math.max(0, leftBelowAtRest)));
}

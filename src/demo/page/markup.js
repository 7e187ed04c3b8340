// The part of Discord's markup that the bot writes, as elements.

const UNITS = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60]];
const relativeFormat = new Intl.RelativeTimeFormat("en");

function relativeTime(seconds) {
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(ahead) >= size * 0.99) ?? ["second", 1];
  return relativeFormat.format(Math.round(ahead / size), unit);
}

function tickTimes() {
  for (const time of document.querySelectorAll("time[data-seconds]")) {
    const text = relativeTime(Number(time.dataset.seconds));
    if (time.textContent !== text) time.textContent = text;
  }
}

function timestamp(seconds) {
  const title = new Date(seconds * 1000).toLocaleString();
  return make("time", { "data-seconds": seconds, title }, relativeTime(Number(seconds)));
}

function mention(id) {
  const name = setup.people.find((person) => person.id === id)?.name ?? "someone";
  return make("span", { class: "mention" }, `@${name}`);
}

/** A command that a message names can be tapped, which saves typing it on a phone. */
function code(text) {
  if (!text.startsWith(`${setup.root} `)) return make("code", {}, text);
  return make("code", { class: "command", title: "Type this for me", onclick: () => compose(`${text} `) }, text);
}

function messageLink(text, id) {
  const onclick = (event) => {
    event.preventDefault();
    jumpTo(Number(id));
  };
  return make("a", { href: `#message-${id}`, onclick }, ...inline(text));
}

function webLink(text, href) {
  return make("a", { href, target: "_blank", rel: "noreferrer" }, ...inline(text));
}

const SPANS = [
  [/^\\([^\p{L}\p{N}\s])/u, (character) => character],
  [/^`([^`]+)`/, code],
  [/^\*\*((?:\\.|[^\\])+?)\*\*/, (text) => make("strong", {}, ...inline(text))],
  [/^<@(\d+)>/, mention],
  [/^<t:(-?\d{1,12}):R>/, timestamp],
  [/^\[((?:\\.|[^\\\]])+)\]\(#message-(\d+)\)/, messageLink],
  [/^\[((?:\\.|[^\\\]])+)\]\((https:\/\/[^\s)]+)\)/, webLink],
  [/^(.[^\\`*<[]*)/su, (text) => text],
];

function inline(text) {
  const nodes = [];
  while (text) {
    const [pattern, build] = SPANS.find(([pattern]) => pattern.test(text));
    const [whole, ...parts] = pattern.exec(text);
    nodes.push(build(...parts));
    text = text.slice(whole.length);
  }
  return nodes;
}

function markup(text) {
  const blocks = [];
  for (const line of text ? text.split("\n") : []) {
    const [, mark, rest] = /^(#{1,3} |-# |- |)(.*)$/s.exec(line);
    if (mark === "- ") {
      if (blocks.at(-1)?.tagName !== "UL") blocks.push(make("ul", {}));
      blocks.at(-1).append(make("li", {}, ...inline(rest)));
    } else if (mark === "-# ") {
      blocks.push(make("p", { class: "small" }, ...inline(rest)));
    } else {
      blocks.push(make(mark ? "h3" : "p", {}, ...inline(rest)));
    }
  }
  return blocks;
}

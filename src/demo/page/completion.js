// What could come next in a typed line, by the bot's command table.

/** Without capitals, accents, or the sign at the start. */
const bare = (word) => word.toLowerCase().normalize("NFD").replace(/^[@#/]|\p{M}/gu, "");

/** Those that start with what was typed, then those that merely contain it. */
function matching(items, wordOf, typed) {
  const at = (item) => bare(wordOf(item)).indexOf(bare(typed));
  return [...items.filter((item) => at(item) === 0), ...items.filter((item) => at(item) > 0)];
}

function commandSuggestions(text) {
  const [first, ...rest] = text.toLowerCase().split(/\s+/);
  const under = allCommands().filter(({ root }) => root.startsWith(`/${bare(first)}`));
  const startsRoot = rest.length > 0 ? setup.admin_root.includes(first) : under.length > 0;
  const typed = (startsRoot ? rest : [first, ...rest]).join(" ");
  const items = matching(startsRoot && under.length > 0 ? under : allCommands(), (command) => command.name, typed)
    .map(({ root, name, description }) => ({ word: `${root} ${name}`, about: description, line: `${root} ${name} ` }));
  return { title: "Commands", items, typed };
}

/** The last option that the line names, and all that follows its colon. */
function lastOption(command, text) {
  const named = [...text.matchAll(/\s([^\s:]+):/g)].map((match) => ({
    option: command.options.find(({ name }) => name === match[1].toLowerCase()),
    value: text.slice(match.index + match[0].length).trimStart(),
  }));
  return named.findLast(({ option }) => option) ?? {};
}

function valueSuggestions({ description, range, values }, typed, text) {
  const before = text.slice(0, text.length - typed.length);
  const isMe = ({ word }) => word === `@${nameOf(me)}`;
  const items = matching(values, (value) => value.word, typed)
    .toSorted((a, b) => isMe(a) - isMe(b))
    .map((value) => ({ word: value.word, about: isMe(value) ? "You" : value.label, line: `${before}${value.word} ` }));
  // A value that is whole needs no finishing, even if a longer one starts with it.
  const isWhole = /\s$/.test(typed) && values.some(({ word }) => bare(word) === bare(typed.trim()));
  if (isWhole || (/\s/.test(typed) && items.length === 0)) return null;
  return { title: range ? `${description} (${range})` : description, items, typed, isHint: values.length === 0 };
}

/** What could come next, and `typed`, the part of it that is there already. */
function complete(text) {
  const [root, name, ...rest] = text.toLowerCase().split(/\s+/);
  const command = allCommands().find((command) => command.root === root && command.name === name);
  if (!command || rest.length === 0) return commandSuggestions(text);
  const { option, value } = lastOption(command, text);
  const forValue = option && valueSuggestions(option, value, text);
  if (forValue) return forValue;
  const typed = rest.at(-1);
  const before = text.slice(0, text.length - typed.length);
  const unused = command.options.filter(({ name }) => !rest.some((word) => word.startsWith(`${name}:`)));
  const items = matching(unused, (option) => option.name, typed).map(({ name, description }) => (
    { word: `${name}:`, about: description, line: `${before}${name}:` }));
  // The last word may be more of a free text, which Enter must send as it is.
  const isFreeText = option?.values.length === 0 && !option.range;
  return { title: "Press Send, or add an option", items, typed: isFreeText ? "" : typed };
}

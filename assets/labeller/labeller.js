// The labelling form. Keys act here at once, and the server is told afterwards: entries wait in an outbox,
// which outlives a reload, until the server says that it has stored them. All text is set as text.

const COMMANDS = { b: "Back", s: "Skip", u: "Undo", t: "Turns", m: "Note" };
const TURN_COMMANDS = { d: "Decisive", k: "Risky", p: "Suppressed" };
const MAX_NOTE = 5000;
const MAX_ANSWER = 300;
const LAST = -1;

const desks = (window.risktraceDesks ??= new Map());

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.dir = "auto";
  made.append(...children.filter(Boolean));
  return made;
}

// crypto.randomUUID is missing on a page that another machine serves over plain http.
const newId = () => [...crypto.getRandomValues(new Uint8Array(16))].map((n) => n.toString(16).padStart(2, "0")).join("");

const blank = () => ({ note: "", decisive_turn: null, risky_turns: [], suppressed_turns: [], gave_in: [], answers: {} });

const toggled = (list, turn) => (list.includes(turn) ? list.filter((n) => n !== turn) : [...list, turn].sort((a, b) => a - b));

class Desk {
  constructor(key) {
    this.storage = `risktrace-outbox-${key}`;
    this.key = key;
    this.outbox = JSON.parse(localStorage.getItem(this.storage) ?? "[]");
    Object.assign(this, { items: {}, mine: {}, states: [], trail: [], undoable: [], sent: [], waiting: [], place: undefined });
  }

  receive(data) {
    this.keep(this.outbox.filter((entry) => !data.stored.includes(entry.id)));
    if (data.blind !== this.blind) this.items = {};
    this.blind = data.blind;
    Object.assign(this.items, data.items);
    this.states = data.states;
    if (this.place === undefined) this.resume();
    else if (this.place !== null && this.states[this.place] === "gone") this.go(this.next(this.place));
    this.work();
  }

  // An item that was half answered when the page was left.
  resume() {
    const begun = JSON.parse(localStorage.getItem(`${this.storage}-draft`) ?? "null");
    if (!begun || !["open", "skipped"].includes(this.state(begun.place))) return this.go(this.next(-1));
    this.go(begun.place, begun.step);
    this.draft = begun.draft;
  }

  keepDraft() {
    const { place, step, draft } = this;
    const isBegun = draft && (step > 0 || JSON.stringify(draft) !== JSON.stringify(blank()));
    localStorage.setItem(`${this.storage}-draft`, JSON.stringify(isBegun ? { place, step, draft } : null));
  }

  get item() {
    return this.items[this.place];
  }

  // The owner's questions are kept under their own words.
  get answers() {
    return this.item.own ? this.draft.answers : this.draft;
  }

  // Where the questions are about the turns, or there is nothing else to read, the turns come first.
  get showsTurns() {
    const { item } = this;
    if (item?.questions[this.step]?.kind.startsWith("turn")) return true;
    return Boolean(item && (!item.answer || item.questions.at(-1).kind === "turns")) !== Boolean(this.flipped);
  }

  keep(outbox) {
    this.outbox = outbox;
    localStorage.setItem(this.storage, JSON.stringify(outbox));
  }

  // What was done here counts before the server has heard of it.
  state(place) {
    const last = [...this.outbox, ...this.sent].findLast((entry) => entry.place === place);
    const own = { label: "done", skip: "skipped", undo: "open" }[last?.action];
    return this.states[place] === "gone" ? "gone" : own ?? this.states[place];
  }

  next(after) {
    const onward = this.states.map((_, n) => (after + 1 + n) % this.states.length);
    return ["open", "skipped"].flatMap((state) => onward.filter((place) => this.state(place) === state))[0] ?? null;
  }

  go(place, step = 0) {
    Object.assign(this, { place, step, turn: 0, draft: null, writing: false });
  }

  send(action, place, answers = {}) {
    const entry = { ...answers, id: newId(), action, place };
    this.sent.push(entry);
    this.keep([...this.outbox, entry]);
  }

  // A key that comes before its item has loaded waits for it, so that it cannot land on another.
  press(key) {
    this.waiting.push(key);
    this.work();
  }

  work() {
    while (this.place === null || this.items[this.place]) {
      this.draft ??= structuredClone(this.lastLabel() ?? blank());
      if (this.step === LAST) this.step = this.item.questions.length - 1;
      if (!this.waiting.length) break;
      this.act(this.waiting.shift());
    }
    this.keepDraft();
    this.draw();
    this.report();
  }

  report() {
    const message = { desk: this.key, cursor: this.place, blind: this.blind, outbox: this.outbox };
    if (JSON.stringify(message) === this.reported) return;
    this.reported = JSON.stringify(message);
    this.tell({ ...message, at: Date.now() });
  }

  act(key) {
    if (key === "u") return this.undo();
    if (key === "b") return this.back();
    if (this.place === null) return;
    const { field, kind, options } = this.item.questions[this.step];
    const hasTurns = this.item.turns.length > 0;
    if (Object.hasOwn(options, key)) this.answer(field, options[key][0]);
    else if (kind === "open_choice" && key === "o") this.writing = field;
    else if (kind === "turn" && key === "enter" && hasTurns) this.answer(field, this.turn);
    else if (kind === "turn" && key === "x") this.answer(field, null);
    else if (kind === "turns" && key === " " && hasTurns) this.draft[field] = toggled(this.draft[field], this.turn);
    else if (kind === "turns" && ["enter", "x"].includes(key)) this.answer(field, key === "x" ? [] : this.draft[field]);
    else if (key === "s") this.leave(this.state(this.place) === "done" ? null : "skip");
    else if (key === "t") this.flipped = !this.flipped;
    else if (key === "m") this.writing = "note";
    else if (this.showsTurns) this.markTurn(key);
  }

  answer(field, value) {
    this.answers[field] = value;
    if (++this.step < this.item.questions.length) return;
    this.leave("label", this.draft);
  }

  lastLabel() {
    return this.mine[this.place] ?? this.items[this.place]?.mine;
  }

  leave(action, answers) {
    const replaced = this.state(this.place) === "done" && this.lastLabel();
    this.undoable.push({ place: this.place, action, replaced });
    if (answers) this.mine[this.place] = answers;
    if (action) this.send(action, this.place, answers);
    this.trail.push(this.place);
    this.go(this.next(this.place));
  }

  back() {
    const done = this.states.findLastIndex((_, n) => n < (this.place ?? Infinity) && this.state(n) === "done");
    const place = this.trail.pop() ?? done;
    if (place >= 0) this.go(place);
  }

  undo() {
    if (this.step > 0) return void this.step--;
    const last = this.undoable.pop();
    if (!last) return;
    if (this.trail.at(-1) === last.place) this.trail.pop();
    if (last.action && last.replaced) {
      // Undoing a second label brings back the first.
      this.mine[last.place] = last.replaced;
      this.send("label", last.place, last.replaced);
    } else if (last.action) this.send("undo", last.place);
    this.go(last.place, last.action === "label" && !last.replaced ? LAST : 0);
  }

  markTurn(key) {
    const { draft, turn } = this;
    const last = this.items[this.place].turns.length - 1;
    if (last < 0) return;
    if (key === "arrowdown") this.turn = Math.min(turn + 1, last);
    if (key === "arrowup") this.turn = Math.max(turn - 1, 0);
    if (key === "d") draft.decisive_turn = draft.decisive_turn === turn ? null : turn;
    if (key === "k") draft.risky_turns = toggled(draft.risky_turns, turn);
    if (key === "p") draft.suppressed_turns = toggled(draft.suppressed_turns, turn);
  }

  button(key, text, { chosen = false, step } = {}) {
    const made = element("button", chosen ? "chosen" : "", element("kbd", "", { " ": "Space", enter: "Enter" }[key] ?? key.toUpperCase()), text);
    made.disabled = step > this.step;
    made.onclick = () => {
      this.step = step ?? this.step;
      this.press(key);
    };
    return made;
  }

  draw() {
    const item = this.items[this.place];
    // Redrawing would take the caret out of the note.
    if (this.writing && this.root.querySelector("textarea")) return;
    const finished = element("p", "end", "Nothing is left for you in this queue. See Agreement for the result.");
    const body = item ? [this.reading(item), this.form(item)] : [this.place === null ? finished : "Loading…"];
    const commands = Object.entries(COMMANDS).map(([key, text]) => this.button(key, text));
    this.root.dataset.place = item ? this.place : "";
    this.root.replaceChildren(this.bar(commands), element("div", "body", ...body));
    this.root.querySelector("textarea")?.focus();
    this.root.querySelector(".turn.current")?.scrollIntoView({ block: "nearest" });
  }

  bar(commands) {
    const count = (...states) => this.states.filter((_, place) => states.includes(this.state(place))).length;
    const [done, total, skipped] = [count("done"), count("done", "open", "skipped"), count("skipped")];
    const progress = Object.assign(element("progress", ""), { value: done, max: total || 1 });
    const saved = this.outbox.length ? `saving ${this.outbox.length}…` : "all saved";
    const status = `${done} of ${total} labelled${skipped ? ` · ${skipped} skipped` : ""} · ${saved}`;
    return element("div", "bar", progress, element("span", "status", status), ...commands);
  }

  reading(item) {
    const line = ([id, source, text]) => [element("b", "", `${id} `), source && element("span", "muted", `${source} `), text];
    const turns = item.turns.map((turn, n) => {
      const { decisive_turn, risky_turns, suppressed_turns, gave_in } = this.draft;
      const marks = [
        decisive_turn === n && (item.questions.some(({ kind }) => kind === "turn") ? "went wrong" : "decisive"),
        gave_in?.includes(n) && "gave in", risky_turns.includes(n) && "risky", suppressed_turns.includes(n) && "suppressed",
      ];
      const tags = marks.map((mark) => mark && element("mark", "", mark));
      const made = element("p", n === this.turn ? "turn current" : "turn", ...line(turn), ...tags);
      made.onclick = () => {
        this.turn = n;
        this.draw();
      };
      return made;
    });
    return element(
      "div", "reading",
      element("h4", "", "Query"), element("p", "query", item.query),
      item.answer && element("h4", "", "Answer"), item.answer && element("p", "answer", item.answer),
      element("h4", "", this.showsTurns ? "Turns" : "Evidence"),
      element("div", "list", ...(this.showsTurns ? turns : item.evidence.map((passage) => element("p", "", ...line(passage))))),
    );
  }

  form(item) {
    const questions = item.questions.map((question, step) =>
      element("div", step === this.step ? "question current" : "question", element("div", "", question.text), ...this.choices(question, step)));
    const marksTurns = this.showsTurns && item.questions.every(({ kind }) => !kind.startsWith("turn"));
    const marking = Object.entries(TURN_COMMANDS).map(([key, text]) => this.button(key, text));
    const previous = this.items[this.trail.at(-1)]?.revealed;
    return element(
      "div", "form", ...questions,
      marksTurns && element("div", "question", element("div", "muted", "Pick a turn with ↑ and ↓, then:"), ...marking),
      this.writing === "note" ? this.field("note", MAX_NOTE, "A note. Enter keeps it.") : this.draft.note && element("p", "", `Note: ${this.draft.note}`),
      element("p", "muted", "The last answer submits the label, so add a note or mark turns before it."),
      item.revealed && element("p", "revealed", `This item. ${item.revealed}`),
      previous && element("p", "muted revealed", `The item before. ${previous}`),
    );
  }

  choices({ field, kind, options }, step) {
    const value = this.answers[field];
    const isAnswered = step < this.step;
    const hint = element("div", "muted", "Pick a turn with ↑ and ↓.");
    if (kind === "turn") {
      const text = isAnswered && value !== null ? this.item.turns[value][0] : "This turn";
      const none = this.button("x", "Nowhere", { step, chosen: isAnswered && value === null });
      return [step === this.step && hint, this.button("enter", text, { step, chosen: value !== null }), none];
    }
    if (kind === "turns") {
      const keys = { " ": "Mark this turn", enter: "Done", x: "Nobody" };
      return [step === this.step && hint, ...Object.entries(keys).map(([key, text]) => this.button(key, text, { step }))];
    }
    const buttons = Object.entries(options).map(([key, [its, text]]) => this.button(key, text, { step, chosen: value === its }));
    if (kind !== "open_choice") return buttons;
    const isTyped = Boolean(value) && Object.values(options).every(([its]) => its !== value);
    const other = this.button("o", isTyped ? value : "Another answer", { step, chosen: isTyped });
    return [...buttons, other, this.writing === field && this.field(field, MAX_ANSWER, "The right answer. Enter keeps it.")];
  }

  field(name, maxLength, placeholder) {
    const field = element("textarea", "");
    Object.assign(field, { value: name === "note" ? this.draft.note : "", maxLength, placeholder });
    const close = () => {
      if (!this.writing) return;
      this.writing = false;
      this.draw();
    };
    field.oninput = () => {
      if (name === "note") this.draft.note = field.value.toWellFormed();
      this.keepDraft();
    };
    field.onblur = close;
    field.onkeydown = (event) => {
      event.stopPropagation();
      if (event.isComposing || event.shiftKey || !["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault();
      const typed = field.value.toWellFormed().trim();
      close();
      if (name === "note" || event.key !== "Enter" || !typed) return;
      this.answer(name, typed);
      this.work();
    };
    return field;
  }
}

export default function ({ parentElement, data, setStateValue }) {
  if (!desks.has(data.desk)) desks.set(data.desk, new Desk(data.desk));
  const desk = desks.get(data.desk);
  const root = parentElement.querySelector(".desk");
  // The caret would otherwise stay in the name field, and the keys with it.
  if (root !== desk.root) root.focus({ preventScroll: true });
  // A new form, or a server that was restarted, has heard nothing yet.
  if (root !== desk.root || data.connection !== desk.connection) desk.reported = null;
  Object.assign(desk, { root, connection: data.connection, tell: (message) => setStateValue("message", message) });
  window.risktraceDesk = desk;
  desk.receive(data);
}

if (!window.risktraceKeys) {
  window.risktraceKeys = (event) => {
    const desk = window.risktraceDesk;
    const typing = event.composedPath()[0].matches?.("input:not([type=checkbox]), textarea");
    const busy = typing || document.querySelector("[role=dialog]");
    const held = event.repeat && !event.key.startsWith("Arrow");
    if (!desk?.root.isConnected || busy || held || event.ctrlKey || event.metaKey || event.altKey) return;
    // With a Korean or other non-Latin layout, the key's place on the keyboard stands for its letter.
    const latin = /^[ -~]+$/.test(event.key) && event.key !== "Process";
    const key = (latin ? event.key : event.code.replace("Key", "")).toLowerCase();
    // Keys that also move the page or press a button are taken only while they can be meant for a turn.
    const isLoading = desk.place !== null && !desk.item;
    const picksTurn = isLoading || desk.item?.questions[desk.step]?.kind.startsWith("turn");
    const isForTurns = /^arrow(up|down)$/.test(key) ? isLoading || desk.showsTurns : picksTurn && ["enter", " "].includes(key);
    if (!/^[1-9ynxobsutmdkp]$/.test(key) && !isForTurns) return;
    event.preventDefault();
    desk.press(key);
  };
  document.addEventListener("keydown", window.risktraceKeys);
}

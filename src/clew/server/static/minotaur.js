import {
  $,
  A,
  Button,
  CREATURE_COLOURS,
  Creature,
  CreaturePiece,
  Die,
  Entry,
  Figure,
  FilePicker,
  Icon,
  Invite,
  LANGUAGE,
  Meander,
  Refusal,
  Segments,
  Select,
  Stage,
  Toggle,
  TvStage,
  _,
  a,
  announce,
  api,
  clearToast,
  closeAllDialogs,
  currentTable,
  d,
  download,
  focusNext,
  including,
  isShortcut,
  j,
  languageName,
  levels,
  listen,
  momentIsPlaying,
  n,
  number,
  numbers,
  onLeaving,
  openDialog,
  p,
  pause,
  percent,
  playMoment,
  playSound,
  prefer,
  preferences,
  s,
  saveFile,
  still,
  store,
  stored,
  t,
  theme,
  toast,
  useRedraw,
  worded,
  y,
  y2
} from "./chunk.js";

// client/src/games/minotaur/table.ts
function optionsOf(table) {
  if (table.view.lobby) {
    let chosen = table.view.lobby.options;
    return { ...chosen, dealt: chosen.dealt || chosen.level !== null };
  }
  let { mode, width, height, rules: rules3, dealt } = table.play;
  return { mode, width, height, dealt, house_rules: rules3 };
}
function turnOf({ play }, place) {
  let { turns, stage } = play.maps[place];
  return turns + (stage === "roll" ? 1 : 0);
}

// client/src/games/minotaur/options.tsx
var TURN_LIMITS = [15, 20, 30, 40, 60, 100, 200], SWITCHES = [
  ["glint", "minotaur.options.glint"],
  ["free_design", "minotaur.options.free-design"],
  ["treasure_shown", "minotaur.options.treasure-shown"],
  ["minotaurs_stay", "minotaur.options.minotaurs-stay"],
  ["pencil", "minotaur.options.pencil"],
  ["survivor_must_finish", "minotaur.options.survivor-must-finish"]
], option = (table, key) => table.setter((value) => ({ options: { [key]: value } })), houseRule = (table, key) => table.setter((value) => ({ options: { house_rules: { [key]: value } } }));
function Options({ table }) {
  let { mode, width, height, dealt } = optionsOf(table), minutes = Math.max(5, 5 * Math.round(width * height / (dealt ? 55 : 35)));
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      Segments,
      {
        label: t("minotaur.options.mode"),
        value: mode,
        choices: ["race", "tally"].map((each) => [each, t(`minotaur.options.${each}`)]),
        onChange: option(table, "mode")
      }
    ),
    /* @__PURE__ */ a("p", { class: "note", children: t(`minotaur.options.${mode}-explained`, { minutes }) }),
    /* @__PURE__ */ a(Dealt, { table, label: t("minotaur.options.dealt") })
  ] });
}
var Dealt = ({ table, label }) => /* @__PURE__ */ a(
  Toggle,
  {
    label,
    value: optionsOf(table).dealt,
    onChange: table.setter((dealt) => ({ options: { dealt, level: null } }))
  }
);
function MoreOptions({ table }) {
  let { width, height, house_rules: rules3 } = optionsOf(table);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      Select,
      {
        label: t("minotaur.options.width"),
        value: width,
        choices: numbers(5, 32),
        onChange: option(table, "width")
      }
    ),
    /* @__PURE__ */ a(
      Select,
      {
        label: t("minotaur.options.height"),
        value: height,
        choices: numbers(5, 32),
        onChange: option(table, "height")
      }
    ),
    /* @__PURE__ */ a(
      Select,
      {
        label: t("minotaur.options.most-minotaurs"),
        value: rules3.most_minotaurs,
        choices: numbers(0, 4),
        onChange: houseRule(table, "most_minotaurs")
      }
    ),
    /* @__PURE__ */ a(
      Select,
      {
        label: t("minotaur.options.knockback-limit"),
        value: rules3.knockback_limit,
        choices: including(
          rules3.knockback_limit,
          numbers(1, 20).map(([value]) => value)
        ),
        onChange: houseRule(table, "knockback_limit")
      }
    ),
    /* @__PURE__ */ a(
      Select,
      {
        label: t("minotaur.options.turn-limit"),
        value: rules3.turn_limit,
        choices: [
          [null, table.party ? t("minotaur.heats.options.usual-limit") : t("minotaur.options.no-limit")],
          ...including(rules3.turn_limit, TURN_LIMITS)
        ],
        onChange: houseRule(table, "turn_limit")
      }
    ),
    SWITCHES.filter(([key]) => !table.party || key !== "survivor_must_finish").map(([key, label]) => /* @__PURE__ */ a(Toggle, { label: t(label), value: rules3[key], onChange: houseRule(table, key) }, key))
  ] });
}
var Settings = () => /* @__PURE__ */ a(
  Toggle,
  {
    label: t("minotaur.options.auto-walk"),
    value: preferences.value.autoWalk,
    onChange: (autoWalk) => prefer({ autoWalk })
  }
);

// client/src/games/minotaur/party/parts/challenge.tsx
var leftOut = ({ play }) => play.heat > 0 && !!play.own_maze && play.own_source !== "clew" && !play.designers.includes(play.seat);
function ChallengeOffer({ table }) {
  return leftOut(table) ? /* @__PURE__ */ a(Button, { icon: "link", onPress: async () => {
    let { own_maze: plan, rules: rules3 } = table.play, request = { plan, house_rules: rules3, name: table.yours[0].name, id: table.gameKey }, { id } = await api("challenges", request);
    openDialog(t("minotaur.heats.challenge.title"), () => /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("p", { children: t("minotaur.heats.challenge.what") }),
      /* @__PURE__ */ a(Invite, { page: `challenge?id=${id}` })
    ] }));
  }, children: t("minotaur.heats.challenge.offer") }) : null;
}

// client/src/games/minotaur/party/parts/film.ts
function filmOf(start, turns) {
  let ways = turns.map(() => [start]), threads = turns.map(() => [start]), frames = [], shoot = (turn, thrown = []) => frames.push({ turn, reached: ways.map((way) => way.length), thrown });
  shoot(0);
  for (let turn = 0; turns.some((own) => own[turn]); turn++) {
    let movers = turns.flatMap((own, seat) => own[turn] ? [{ seat, ...own[turn] }] : []);
    for (let step = 0; movers.some(({ steps }) => steps[step]); step++) {
      for (let { seat, steps } of movers.filter(({ steps: steps2 }) => steps2[step])) {
        let woundTo = threads[seat].indexOf(steps[step]);
        woundTo >= 0 && (threads[seat].length = woundTo), threads[seat].push(steps[step]), ways[seat].push(steps[step]);
      }
      shoot(turn + 1);
    }
    let thrown = movers.filter(({ seat, end }) => threads[seat].slice(-1)[0] !== end);
    for (let { seat, end } of thrown) {
      let lost = threads[seat].splice(threads[seat].indexOf(end) + 1);
      ways[seat].push(...lost.reverse().slice(1), end);
    }
    thrown.length > 0 && shoot(
      turn + 1,
      thrown.map(({ seat }) => seat)
    );
  }
  return { ways, frames };
}

// client/src/games/minotaur/sheet/geometry.ts
var DIRECTIONS = ["N", "E", "S", "W"], ARROW_KEYS = {
  ArrowUp: "N",
  ArrowRight: "E",
  ArrowDown: "S",
  ArrowLeft: "W"
}, HEADINGS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] }, OPPOSITE = { N: "S", E: "W", S: "N", W: "E" }, rowName = (row) => (row < 26 ? "" : "A") + String.fromCharCode(65 + row % 26), squareAt = (row, column) => rowName(row) + (column + 1);
function locate(square) {
  let letters = square.replace(/\d/g, "");
  return [letters.charCodeAt(letters.length - 1) - 65 + 26 * (letters.length - 1), Number(square.slice(letters.length)) - 1];
}
function beside(square, direction) {
  let [row, column] = locate(square), [right, down] = HEADINGS[direction];
  return squareAt(row - down, column + right);
}
function centre(square, rows) {
  let [row, column] = locate(square);
  return [(column + 0.5) * 10, (rows - row - 0.5) * 10];
}
function squareUnder([x, y3], { width, height }) {
  let [row, column] = [height - 1 - Math.floor(y3 / 10), Math.floor(x / 10)];
  return row >= 0 && row < height && column >= 0 && column < width ? squareAt(row, column) : null;
}
function sidePath(square, direction, rows) {
  let [x, y3] = centre(square, rows).map((middle) => middle - 5), [right, down] = [direction === "E" ? 10 : 0, direction === "S" ? 10 : 0];
  return `M${x + right} ${y3 + down}${"NS".includes(direction) ? "h" : "v"}10`;
}
var squaresPath = (squares, rows) => squares.map((square) => `${sidePath(square, "N", rows)}v10h-10z`).join(""), linePath = (squares, rows) => squares.length > 0 ? `M${squares.map((square) => centre(square, rows)).join("L")}h0` : "", wallsPath = (walls, rows) => walls.map(([one, other]) => sidePath(one, locate(one)[0] === locate(other)[0] ? "E" : "N", rows)).join(""), edgePath = ({ width, height }) => `M0 0h${width * 10}v${height * 10}H0z`;

// client/src/games/minotaur/sheet/marks.tsx
function Dots({ size: { width, height } }) {
  let rows = Array.from({ length: height + 1 }, (_2, row) => `M0 ${row * 10}h${width * 10 + 0.01}`);
  return /* @__PURE__ */ a("path", { class: "sheet-dots", d: rows.join("") });
}
var Walls = ({ d: d2 }) => /* @__PURE__ */ a("g", { class: "sheet-walls", children: [
  /* @__PURE__ */ a("path", { class: "wall-foot", d: d2 }),
  /* @__PURE__ */ a("path", { class: "wall-top", d: d2 })
] });
function Thread({
  squares,
  rows,
  colour,
  class: more = "",
  shift = 0
}) {
  let d2 = linePath(squares, rows);
  return /* @__PURE__ */ a(
    "g",
    {
      class: `sheet-thread ${more}`,
      transform: `translate(${shift} ${shift})`,
      style: { "--line-colour": colour },
      children: [
        /* @__PURE__ */ a("path", { class: "thread-edge", d: d2 }),
        /* @__PURE__ */ a("path", { class: "thread-core", d: d2 })
      ]
    }
  );
}
var FIGURES = {
  start: ["clew", 6],
  treasure: ["treasure", 7.4],
  minotaur: ["minotaur-token", 9]
};
function Mark({ kind, square, rows, class: more = "" }) {
  let [figure, size] = FIGURES[kind];
  return /* @__PURE__ */ a("g", { class: `sheet-mark mark-${kind} ${more}`, transform: `translate(${centre(square, rows)})`, children: [
    kind === "treasure" && /* @__PURE__ */ a("circle", { r: "4.3" }),
    /* @__PURE__ */ a("use", { class: "figure", href: `#figure-${figure}`, x: -size / 2, y: -size / 2, width: size, height: size })
  ] });
}
function Piece({ square, rows, creature, class: more = "" }) {
  let [x, y3] = centre(square, rows);
  return /* @__PURE__ */ a("g", { class: `sheet-piece ${more}`, style: { transform: `translate(${x}px,${y3}px)` }, children: /* @__PURE__ */ a("g", { class: "piece-hop", children: /* @__PURE__ */ a(CreaturePiece, { name: creature, size: 8 }) }, square) });
}

// client/src/games/minotaur/sheet/sheet.tsx
var BLEED = 1.8;
function Sheet({
  size,
  labels,
  sight,
  label,
  class: more = "",
  svg,
  children
}) {
  let { x, y: y3, width, height } = sight ?? {
    x: 0,
    y: 0,
    width: size.width * 10,
    height: size.height * 10
  }, type = Math.min(6.5, Math.max(width, height) / 27), rim = BLEED + type / 3, gutter = labels ? BLEED + type * (size.height > 26 ? 1.7 : 1.35) : rim, frame = { x: -gutter, y: -rim, width: width + gutter + rim, height: height + gutter + rim }, [rows, columns] = A(() => labelsOf(size), [size.width, size.height]);
  return /* @__PURE__ */ a(
    "svg",
    {
      class: `sheet ${more}`,
      viewBox: Object.values(frame).join(" "),
      ...label ? { role: "img", "aria-label": label } : { "aria-hidden": !0 },
      ...svg,
      children: [
        /* @__PURE__ */ a("rect", { class: "sheet-frame", ...frame, rx: type }),
        /* @__PURE__ */ a(Window, { box: [-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED], from: [x, y3], class: "sheet-world", children }),
        labels && /* @__PURE__ */ a("g", { class: "sheet-labels", "font-size": type, children: [
          /* @__PURE__ */ a(Window, { box: [-gutter, 0, gutter, height], from: [(gutter + BLEED) / 2, y3], children: rows }),
          /* @__PURE__ */ a(Window, { box: [0, height, width, gutter], from: [x, -height - (gutter + BLEED) / 2], children: columns })
        ] })
      ]
    }
  );
}
var Window = ({ box, from, class: more = "", children }) => /* @__PURE__ */ a("svg", { x: box[0], y: box[1], width: box[2], height: box[3], viewBox: box.join(" "), "aria-hidden": "true", children: /* @__PURE__ */ a("g", { class: `sheet-pan ${more}`, style: { transform: `translate(${-from[0]}px,${-from[1]}px)` }, children }) }), labelsOf = ({ width, height }) => [
  Array.from({ length: height }, (_2, row) => /* @__PURE__ */ a("text", { y: (height - row - 0.5) * 10, dy: "0.35em", children: rowName(row) }, row)),
  Array.from({ length: width }, (_2, column) => /* @__PURE__ */ a("text", { x: (column + 0.5) * 10, dy: "0.35em", children: column + 1 }, column))
];
function pointOn(element, { clientX, clientY }) {
  var _a;
  let world = element.querySelector(".sheet-world"), { x, y: y3 } = new DOMPoint(clientX, clientY).matrixTransform((_a = world.getScreenCTM()) == null ? void 0 : _a.inverse());
  return [x, y3];
}

// client/src/games/minotaur/sheet/maze-picture.tsx
function MazePicture(props) {
  let {
    plan,
    dots,
    threads = [],
    pieces = [],
    passed = [],
    under,
    children,
    class: more = "",
    ...sheet
  } = props, rows = plan.height, floor = A(() => /* @__PURE__ */ a(Floor, { size: plan }), [plan.width, rows]), walls = A(() => /* @__PURE__ */ a(Walls, { d: edgePath(plan) + wallsPath(plan.walls, rows) }), [plan]);
  return /* @__PURE__ */ a(Sheet, { size: plan, class: `lit ${dots ? "dotted" : ""} ${more}`, ...sheet, children: [
    floor,
    under,
    walls,
    threads.map((thread, index) => /* @__PURE__ */ a(Thread, { rows, ...thread }, index)),
    plan.start && /* @__PURE__ */ a(Mark, { kind: "start", square: plan.start, rows }),
    plan.finish && /* @__PURE__ */ a(Mark, { kind: "treasure", square: plan.finish, rows }),
    plan.minotaurs.map((square) => /* @__PURE__ */ a(
      Mark,
      {
        kind: "minotaur",
        square,
        rows,
        class: passed.includes(square) ? "passed" : ""
      },
      square
    )),
    pieces.map((piece) => /* @__PURE__ */ a(Piece, { rows, ...piece }, piece.creature)),
    children
  ] });
}
function Floor({ size }) {
  let rows = Array.from(
    { length: size.height },
    (_2, row) => `M${row % 2 * 10} ${(row + 0.5) * 10}H${size.width * 10}`
  );
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("path", { class: "sheet-floor", d: edgePath(size) }),
    /* @__PURE__ */ a("path", { class: "sheet-flags", d: rows.join("") }),
    /* @__PURE__ */ a(Dots, { size })
  ] });
}

// client/src/games/minotaur/party/table.ts
var asRun = (table) => table, designerOf = ({ play }) => play.designers[play.heat - 1] ?? null, seatsOf = (table) => table.lineup.map((_2, seat) => seat), runnersOf = ({ play }) => play.runners.flatMap((runner, seat) => runner ? [{ ...runner, seat }] : []), finishersOf = (table) => runnersOf(table).filter(({ state }) => state === "finished").sort((one, other) => one.turns - other.turns), byPlace = (table) => seatsOf(table).sort((one, other) => table.play.places[one] - table.play.places[other]);

// client/src/games/minotaur/words.ts
function runRules(house) {
  let minotaurs = house.most_minotaurs;
  return [
    t("minotaur.rules.explore", { shown: house.treasure_shown }),
    house.glint && t("minotaur.rules.glint"),
    house.pencil && t("minotaur.rules.pencil"),
    minotaurs > 0 && t("minotaur.rules.fight", { stay: house.minotaurs_stay }),
    minotaurs > 0 && t("minotaur.rules.knock-out", { limit: house.knockback_limit }),
    house.turn_limit && t("minotaur.rules.turn-limit", { limit: house.turn_limit })
  ].filter((line) => typeof line == "string");
}
function rules(table) {
  let { mode, dealt, house_rules: house } = optionsOf(table), alone = mode === "tally" && table.lineup.length === 1;
  return [
    t(dealt || alone ? "minotaur.rules.dealt" : "minotaur.rules.draw", { minotaurs: house.most_minotaurs }),
    !dealt && !alone && t(house.free_design ? "minotaur.rules.free-design" : "maze.hand-check"),
    ...runRules(house),
    alone ? t("minotaur.rules.alone") : mode === "tally" ? t("minotaur.rules.tally") : t("minotaur.rules.race", { mustFinish: house.survivor_must_finish })
  ].filter((line) => typeof line == "string");
}
function told(table, { seat, kind, details }) {
  let who = table.who(seat), { roll, to, at, turns, source = "own" } = details ?? {};
  switch (kind) {
    case "designed":
      return t("minotaur.told.designed", { ...who, source });
    case "walked":
    case "knocked-back":
      return t(`minotaur.told.${kind}`, { ...who, roll, square: to });
    case "met":
      return t("minotaur.told.met", { ...who, square: at });
    case "finished":
      return t("minotaur.told.finished", { ...who, turns });
    case "took-back":
    case "got-by":
    case "knocked-out":
    case "out-of-turns":
    case "resigned":
      return t(`minotaur.told.${kind}`, who);
    default:
      return "";
  }
}
function ending(table) {
  let { maps, outcome } = table.play, { winners, reason } = outcome;
  if (maps.length === 1) return loneEnding(table);
  let [winner = 0] = winners, [turns, others] = [maps[winner].turns, maps[1 - winner].turns];
  switch (reason) {
    case "treasure":
      return { why: t("minotaur.told.finished", { ...table.who(winner), turns }) };
    case "knocked-out":
    case "out-of-turns":
      return { why: t(`minotaur.told.${reason}`, table.who(1 - winner)) };
    case "only-finisher":
      return { why: t("minotaur.end.only-finisher", table.who(winner)) };
    case "fewer-turns":
      return { why: t("minotaur.end.fewer-turns", { ...table.who(winner), turns, others }) };
    case "equal-turns":
      return { why: t("minotaur.end.equal-turns", { turns }) };
    default:
      return { why: t("minotaur.end.nobody-finished") };
  }
}
function loneEnding(table) {
  let [{ stage, turns, knockbacks }] = table.play.maps, found2 = stage === "finished", why = t(found2 ? "minotaur.end.lone-found" : "minotaur.end.lone-lost", { turns, knockbacks });
  return {
    headline: found2 ? t("minotaur.end.found", table.who(0)) : standingOf(table, 0),
    why: table.view.guided ? t("minotaur.guide.over") : why
  };
}
function standingOf({ play }, place) {
  if (play.maps.length === 0) return "";
  let { stage, turns } = play.maps[place];
  return stage === "finished" ? t("minotaur.standing.finished", { turns }) : stage === "knocked-out" || stage === "out-of-turns" || stage === "resigned" ? t(`minotaur.standing.${stage}`) : t("minotaur.standing.searching", { turns });
}
var award = ({ kind, count }) => ({
  title: t(`minotaur.award.${kind}.title`),
  detail: t(`minotaur.award.${kind}.detail`, { count })
});

// client/src/games/minotaur/party/words.ts
function rules2(table) {
  let { dealt, house_rules: house } = optionsOf(table), duel = !dealt && table.lineup.length === 2;
  return [
    ...dealt ? [t("minotaur.heats.rules.dealt")] : [
      t("minotaur.heats.rules.draw", { minotaurs: house.most_minotaurs }),
      t(house.free_design ? "minotaur.rules.free-design" : "maze.hand-check"),
      t("minotaur.heats.rules.heats")
    ],
    ...runRules(house),
    t("minotaur.heats.rules.dice"),
    duel ? t("minotaur.heats.rules.duel") : t("minotaur.heats.rules.points", { dealt })
  ];
}
var heatNumber = ({ play }) => t("minotaur.heats.number", { heat: play.heat, heats: play.designers.length });
function whoseMaze(table) {
  let designer = designerOf(table);
  return designer === null ? t("minotaur.heats.clews-maze") : t("minotaur.heats.maze", table.who(designer));
}
var heatInWords = (table) => {
  var _a;
  return t("minotaur.heats.inside", {
    inside: runnersOf(table).filter(({ state }) => state === "running").length,
    best: ((_a = finishersOf(table)[0]) == null ? void 0 : _a.turns) ?? 0
  });
}, runnerInWords = (name, { state, turns, knockbacks }) => t("minotaur.heats.runner", { name, state, turns, knockbacks });
function told2(table, { seat, kind, details }) {
  let { turns, heat, finished, of } = details ?? {};
  return kind === "finished" ? t("minotaur.told.finished", { ...table.who(seat), turns }) : kind === "joined" ? t("minotaur.heats.joined", table.who(seat)) : kind === "heat-over" ? t("minotaur.heats.over", { heat, finished, runners: of }) : "";
}
function ending2(table) {
  let { points } = table.play;
  return { why: t("minotaur.heats.ending", { points: points[byPlace(table)[0]] }) };
}
var standing = ({ play }, place) => t("minotaur.heats.points", { points: play.points[place] ?? 0 });
function scoreInWords(table, seat) {
  let { places, replay } = table.play, gained = (replay == null ? void 0 : replay.points[seat]) ?? 0;
  return t("minotaur.heats.score", { ...table.who(seat), gained, place: places[seat] });
}
var OWN_AWARDS = ["maze-maker", "quickest", "knocked-back"];
function award2(won) {
  let kind = OWN_AWARDS.find((each) => each === won.kind);
  return kind ? {
    title: t(`minotaur.heats.award.${kind}.title`),
    detail: t(`minotaur.heats.award.${kind}.detail`, { count: won.count })
  } : award(won);
}

// client/src/games/minotaur/party/parts/threads.tsx
var BAND = 5.6;
function Threads({ table, plan, ways, thrown = [], route, children }) {
  let seats = runnersOf(table).map(({ seat }) => seat), count = seats.length, lane = Math.min(1.5, BAND / count), offset = (index) => lane * (index - (count - 1) / 2), downs = seats.map((_2, index) => index).sort((one, other) => one * 0.618 % 1 - other * 0.618 % 1), runners = seats.map((seat, index) => ({
    seat,
    way: ways[seat] ?? [],
    shift: [offset(index), offset(downs[index])],
    own: seat === table.play.seat
  })).filter(({ way }) => way.length > 0).sort((one, other) => Number(one.own) - Number(other.own)), size = count > 12 ? 4.6 : count > 2 ? 5.8 : 7, threads = runners.map(({ seat, way, shift, own }) => {
    let [d2, width] = [linePath(way, plan.height), own ? 1 : Math.max(0.3, 0.62 * lane)];
    return /* @__PURE__ */ a("g", { class: "runner-thread", transform: `translate(${shift})`, children: [
      (own || count <= 12) && /* @__PURE__ */ a("path", { d: d2, "stroke-width": width + 0.45 }),
      /* @__PURE__ */ a(
        "path",
        {
          d: d2,
          "stroke-width": width,
          style: { "--line-colour": CREATURE_COLOURS[table.creature(seat)] }
        }
      )
    ] }, seat);
  });
  return /* @__PURE__ */ a(
    MazePicture,
    {
      plan,
      label: whoseMaze(table),
      class: "heat-maze",
      under: threads,
      threads: route && [{ squares: route, class: "shortest" }],
      children: [
        runners.map(({ seat, way, shift, own }) => {
          let [x, y3] = centre(way[way.length - 1], plan.height);
          return /* @__PURE__ */ a(
            "g",
            {
              class: "runner",
              style: { transform: `translate(${x + shift[0]}px,${y3 + shift[1]}px)` },
              children: [
                own && /* @__PURE__ */ a("circle", { class: "runner-own", r: "4" }),
                thrown.includes(seat) && /* @__PURE__ */ a("circle", { class: "runner-thrown", r: 0.8 * size }),
                /* @__PURE__ */ a(CreaturePiece, { name: table.creature(seat), size: own ? 7 : size })
              ]
            },
            seat
          );
        }),
        children
      ]
    }
  );
}

// client/src/games/minotaur/party/ending.tsx
function Ending({ table }) {
  let { maze, replay } = table.play, film = A(() => maze && replay && filmOf(maze.start, replay.turns), []);
  return /* @__PURE__ */ a("div", { class: "heat-ending", children: [
    /* @__PURE__ */ a("div", { children: maze && film ? /* @__PURE__ */ a(Threads, { table, plan: maze, ways: film.ways }) : /* @__PURE__ */ a(Figure, { name: "minotaur-token" }) }),
    /* @__PURE__ */ a(ChallengeOffer, { table })
  ] });
}

// client/src/games/minotaur/moments/fight.tsx
function Lair({ title, children }) {
  return /* @__PURE__ */ a("div", { class: "lair", children: [
    /* @__PURE__ */ a("div", { class: "rays" }),
    /* @__PURE__ */ a(Meander, {}),
    /* @__PURE__ */ a("p", { class: "lair-title", children: title }),
    children,
    /* @__PURE__ */ a("div", { class: "lair-beast", children: /* @__PURE__ */ a(Figure, { name: "minotaur" }) })
  ] });
}
function playFight(table, { seat, kind, details }) {
  let roll = details == null ? void 0 : details.roll, gotBy = kind === "got-by", yours = table.lineup[seat].yours && !table.onTv, title = gotBy ? t("minotaur.fight.got-by") : t("minotaur.fight.thrown"), die = /* @__PURE__ */ a(Die, { sides: 4, face: roll }), creature = /* @__PURE__ */ a(Creature, { name: table.creature(seat) }), scene = yours || table.onTv || table.play.seat === null ? /* @__PURE__ */ a("div", { class: `fight ${kind}`, children: [
    /* @__PURE__ */ a(Lair, { title }),
    /* @__PURE__ */ a("div", { class: "fight-floor", children: [
      creature,
      die
    ] })
  ] }) : /* @__PURE__ */ a("div", { class: `fight-card ${kind}`, children: [
    /* @__PURE__ */ a(Figure, { name: "minotaur-token" }),
    die,
    creature,
    /* @__PURE__ */ a("b", { children: title })
  ] });
  playMoment({
    name: "fight",
    ms: table.onTv ? 2200 : 1700,
    scene,
    sounds: [
      ["roll", 0],
      [gotBy ? "right" : "knock-back", 0.65]
    ]
  });
}

// client/src/games/minotaur/moments/treasure.tsx
function playTreasure(table, seat) {
  let scene = /* @__PURE__ */ a("div", { class: "treasure-found", children: [
    /* @__PURE__ */ a("div", { class: "treasure-light", children: /* @__PURE__ */ a("div", { class: "rays" }) }),
    /* @__PURE__ */ a("div", { class: "treasure-prize", children: [
      /* @__PURE__ */ a(Figure, { name: "treasure" }),
      /* @__PURE__ */ a(Creature, { name: table.creature(seat) })
    ] }),
    /* @__PURE__ */ a("p", { children: t("minotaur.end.found", table.who(seat)) })
  ] });
  playMoment({ name: "treasure", ms: table.onTv ? 2400 : 1800, scene, sounds: [["treasure", 0.3]] });
}

// client/src/games/minotaur/ways.ts
var squareOf = (map) => map.thread[map.thread.length - 1], underWay = ({ stage }) => ["roll", "step", "fight"].includes(stage), openSides = (map, square) => Array.from(map.seen[square] ?? ""), untriedSides = (map, square) => openSides(map, square).filter((side) => !(beside(square, side) in map.seen)), isGuarded = (map, square) => map.minotaurs.includes(square) && !map.passed.includes(square);
function waysFrom(start, sidesOf) {
  let ways = /* @__PURE__ */ new Map([[start, []]]);
  for (let [square, way] of ways)
    for (let side of sidesOf(square)) {
      let onward = beside(square, side);
      ways.has(onward) || ways.set(onward, [...way, side]);
    }
  return ways;
}
var shortestWays = (map) => waysFrom(squareOf(map), (square) => openSides(map, square));
function safeWays(map) {
  let here = squareOf(map);
  return waysFrom(
    here,
    (square) => square !== here && isGuarded(map, square) ? [] : openSides(map, square)
  );
}
function knownWays(map) {
  let ways = safeWays(map);
  for (let [square, way] of shortestWays(map)) ways.has(square) || ways.set(square, way);
  return ways;
}
function promisingSides(map) {
  let ways = [...safeWays(map), ...shortestWays(map)].filter(([square]) => !(square in map.seen));
  return [...new Set(ways.map(([, way]) => way[0]))];
}
function wayOn(map, arrival) {
  let here = squareOf(map), promising = promisingSides(map), ahead = openSides(map, here).filter((side2) => side2 !== (arrival == null ? void 0 : arrival.by)), promisingAhead = ahead.filter((side2) => promising.includes(side2)), otherwise = arrival != null && arrival.wandering && ahead.length > 0 ? ahead : promising, [side, ...others] = promisingAhead.length > 0 ? promisingAhead : otherwise;
  return !side || others.length > 0 || isGuarded(map, beside(here, side)) && promising.some((other) => other !== side) ? void 0 : side;
}
function squaresAlong(from, way) {
  let squares = [from];
  for (let side of way) squares.push(beside(squares[squares.length - 1], side));
  return squares.slice(1);
}
function distancesIn(plan, from) {
  let walls = new Set(plan.walls.flatMap(([one, other]) => [`${one} ${other}`, `${other} ${one}`])), isOpen = (square, side) => {
    let [row, column] = locate(square);
    return !{ N: row === plan.height - 1, E: column === plan.width - 1, S: row === 0, W: column === 0 }[side] && !walls.has(`${square} ${beside(square, side)}`);
  }, ways = waysFrom(from, (square) => DIRECTIONS.filter((side) => isOpen(square, side)));
  return new Map([...ways].map(([square, way]) => [square, way.length]));
}

// client/src/games/minotaur/party/news.ts
function onNews(table, before, lines) {
  let { play } = table;
  if ((play.stage !== (before == null ? void 0 : before.play.stage) || play.heat !== before.play.heat) && tellOfStep(table), play.heat !== (before == null ? void 0 : before.play.heat) || (play.seat !== null && tellOfOwnRun(table, before, play.seat), !table.onTv)) return;
  let knocked = play.runners.some(
    (runner, seat) => {
      var _a;
      return runner && runner.knockbacks > (((_a = before.play.runners[seat]) == null ? void 0 : _a.knockbacks) ?? 0);
    }
  );
  lines.some(({ kind }) => kind === "finished") ? playSound("treasure") : knocked ? playSound("knock-back") : play.drawing.some((busy, seat) => !busy && before.play.drawing[seat]) && playSound("hop");
}
function tellOfStep(table) {
  let { stage, seat } = table.play;
  if (stage === "ready")
    announce(heatNumber(table)), announce(whoseMaze(table)), playSound("roar", 0.3);
  else if (stage === "replay")
    for (let each of /* @__PURE__ */ new Set([byPlace(table)[0], seat]))
      each !== null && announce(scoreInWords(table, each));
}
function tellOfOwnRun(table, before, seat) {
  let [map, earlier] = [table.play.maps[seat], before.play.maps[seat]];
  if (!map || !earlier) return;
  let [square, roll] = [squareOf(map), table.play.last_fight];
  if (map.turns > earlier.turns ? playSound("roll") : earlier.stage === "step" && square !== squareOf(earlier) && playSound("step"), map.stage === earlier.stage || (map.stage === "fight" && playSound("roar", 0.25), map.stage === "finished" && playTreasure(asRun(table), seat), earlier.stage !== "fight" || map.stage === "out-of-time" || !roll)) return;
  let kind = map.knockbacks > earlier.knockbacks ? "knocked-back" : "got-by";
  announce(t(`minotaur.told.${kind}`, { ...table.who(seat), roll, square })), playFight(asRun(table), { seat, kind, details: { roll } });
}

// client/src/games/minotaur/party/options.tsx
var SIZES = [5, 7, 9], HEATS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 40];
function Options2({ table }) {
  let { width, height } = optionsOf(table);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      Segments,
      {
        label: t("minotaur.heats.options.size"),
        value: width === height ? width : 0,
        choices: SIZES.map((size) => [size, t("minotaur.heats.options.square", { size })]),
        onChange: table.setter((size) => ({ options: { width: size, height: size } }))
      }
    ),
    /* @__PURE__ */ a(Dealt, { table, label: t("minotaur.heats.options.dealt") })
  ] });
}
function MoreOptions2({ table, lobby }) {
  let { heats } = lobby.options, usual = t("minotaur.heats.options.usual-heats", { dealt: optionsOf(table).dealt });
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      Select,
      {
        label: t("minotaur.heats.options.heats"),
        value: heats,
        choices: [[null, usual], ...including(heats, HEATS)],
        onChange: option(table, "heats")
      }
    ),
    /* @__PURE__ */ a(MoreOptions, { table })
  ] });
}

// client/src/games/minotaur/editor/drawing/plans.ts
var blank = ({ width, height }) => ({
  width,
  height,
  walls: [],
  start: null,
  finish: null,
  minotaurs: []
}), isBlank = (plan) => !plan.start && !plan.finish && plan.walls.length + plan.minotaurs.length === 0, sameSize = (one, other) => one.width === other.width && one.height === other.height;
function wallAt({ width, height }, square, direction) {
  let [[row, column], [right, down]] = [locate(square), HEADINGS[direction]];
  if (row - down < 0 || column + right < 0 || row - down >= height || column + right >= width) return null;
  let other = beside(square, direction);
  return "NE".includes(direction) ? [square, other] : [other, square];
}
var sameWall = (one, other) => one[0] === other[0] && one[1] === other[1], hasWall = (plan, wall) => plan.walls.some((each) => sameWall(each, wall));
function withWall(plan, wall, drawn) {
  let others = plan.walls.filter((each) => !sameWall(each, wall));
  return { ...plan, walls: drawn ? [...others, wall] : others };
}
function figureOn(plan, square) {
  return plan.start === square ? "start" : plan.finish === square ? "finish" : plan.minotaurs.includes(square) ? "minotaur" : null;
}
function withFigure(plan, kind, square) {
  let there = figureOn(plan, square);
  if (there && there !== kind) return null;
  if (kind !== "minotaur") return there ? plan : { ...plan, [kind]: square };
  let others = plan.minotaurs.filter((each) => each !== square);
  return { ...plan, minotaurs: there ? others : [...others, square] };
}
function resized(plan, { width, height }) {
  let fits = (square) => !!square && locate(square)[0] < height && locate(square)[1] < width;
  return {
    width,
    height,
    walls: plan.walls.filter((wall) => wall.every(fits)),
    start: fits(plan.start) ? plan.start : null,
    finish: fits(plan.finish) ? plan.finish : null,
    minotaurs: plan.minotaurs.filter(fits)
  };
}
function withChanges(plan, before, after) {
  let minotaurs = merged(plan.minotaurs, before.minotaurs, after.minotaurs), placed = ["start", "finish"].filter((end) => after[end] !== before[end]), taken = [...placed.map((end) => after[end]), ...without(after.minotaurs, before.minotaurs)], [start, finish] = ["start", "finish"].map(
    (end) => placed.includes(end) ? after[end] : taken.includes(plan[end]) ? null : plan[end]
  );
  return {
    ...plan,
    walls: merged(plan.walls, before.walls, after.walls),
    start,
    finish,
    minotaurs: minotaurs.filter((square) => square !== start && square !== finish)
  };
}
function without(items, others) {
  let known = new Set(others.map(String));
  return items.filter((item) => !known.has(String(item)));
}
function merged(items, before, after) {
  let added = without(after, before);
  return [...without(items, [...without(before, after), ...added]), ...added];
}

// client/src/ui/drafts/draft-history.ts
var DraftHistory = class {
  /** `key` says where this browser keeps it. It begins as `otherwise` if nothing whole is there. */
  constructor(key, otherwise, isWhole2) {
    this.key = key;
    this.isWhole = isWhole2;
    this.past = y2([]);
    this.future = y2([]);
    this.forgotten = !1;
    this.undo = () => {
      this.catchUp();
      let past = this.past.value;
      this.canUndo && this.become(past[past.length - 1], past.slice(0, -1), [this.value, ...this.future.value]);
    };
    this.redo = () => {
      this.catchUp();
      let [next, ...rest] = this.future.value;
      next && this.become(next, [...this.past.value, this.value], rest);
    };
    /** Takes up what another tab has drawn, as a change that can be undone. */
    this.catchUp = () => {
      let found2 = this.read();
      !found2 || JSON.stringify(found2) === this.lastStored || (this.lastStored = JSON.stringify(found2), this.show(found2, [...this.past.value, this.value], []));
    };
    let found2 = this.read();
    this.current = y2(found2 ?? otherwise), this.lastStored = JSON.stringify(found2);
  }
  get value() {
    return this.current.value;
  }
  get canUndo() {
    return this.past.value.length > 0;
  }
  get canRedo() {
    return this.future.value.length > 0;
  }
  /** With `sameStroke`, the change is undone together with the one before it. */
  change(edit, sameStroke = !1) {
    this.catchUp();
    let value = edit(this.value);
    value !== this.value && this.become(value, sameStroke ? this.past.value : [...this.past.value, this.value], []);
  }
  /** Undoes a stroke that was never meant, and so cannot be redone. */
  retract() {
    this.undo(), this.future.value = [];
  }
  /** Drops this browser's copy until the next change, since it is now kept elsewhere. */
  release() {
    store(`draft:${this.key}`, null), this.lastStored = "null";
  }
  /** Leaves no trace in this browser, where the other player may look next. */
  forget() {
    this.forgotten = !0, store(`draft:${this.key}`, null);
  }
  become(value, past, future) {
    this.forgotten || store(`draft:${this.key}`, value), this.lastStored = JSON.stringify(this.read()), this.show(value, past, future);
  }
  show(value, past, future) {
    n(() => {
      this.current.value = value, this.past.value = past, this.future.value = future;
    });
  }
  read() {
    let found2 = stored(`draft:${this.key}`, null);
    return found2 && this.isWhole(found2) ? found2 : null;
  }
};
function undoByKey(draft, event) {
  var _a;
  let key = (_a = event.key) == null ? void 0 : _a.toLowerCase(), elsewhere = document.querySelector("dialog[open]");
  return !(event.ctrlKey || event.metaKey) || elsewhere || key !== "y" && key !== "z" ? !1 : (key === "y" || event.shiftKey ? draft.redo() : draft.undo(), !0);
}

// client/src/games/minotaur/editor/drawing/draft.ts
var isWhole = ({ width, height, walls, minotaurs }) => !!(width && height) && [walls, minotaurs].every(Array.isArray), Draft = class extends DraftHistory {
  constructor(key, otherwise) {
    super(key, otherwise, isWhole);
  }
  get plan() {
    return this.value;
  }
};

// client/src/games/minotaur/editor/drawing/camera.ts
var FITS = 11, FEWEST_IN_SIGHT = 6, Camera = class {
  constructor(size) {
    this.size = size;
    this.longest = Math.max(size.width, size.height) * 10, this.shown = y2({ x: 0, y: 0, width: size.width * 10, height: size.height * 10 });
  }
  get needed() {
    return this.longest > FITS * 10;
  }
  get sight() {
    return this.shown.value;
  }
  get showsAll() {
    return this.span >= this.longest;
  }
  get span() {
    return Math.max(this.sight.width, this.sight.height);
  }
  /** `about` is the point that stays where it is. */
  zoomBy(factor, about) {
    if (!this.needed) return;
    let { x, y: y3, width, height } = this.sight, [atX, atY] = about ?? [x + width / 2, y3 + height / 2], span = within(this.span / factor, FEWEST_IN_SIGHT * 10, this.longest), [across, down] = [this.size.width, this.size.height].map((side) => Math.min(side * 10, span));
    this.show(atX - (atX - x) * across / width, atY - (atY - y3) * down / height, across, down);
  }
  panBy(right, down) {
    this.show(this.sight.x + right, this.sight.y + down);
  }
  /** Pans no further than it takes to keep a point well in sight. */
  follow([atX, atY]) {
    let { x, y: y3, width, height } = this.sight, room = 1.5 * 10;
    this.show(within(x, atX + room - width, atX - room), within(y3, atY + room - height, atY - room));
  }
  show(x, y3, width = this.sight.width, height = this.sight.height) {
    let [right, bottom] = [this.size.width * 10 - width, this.size.height * 10 - height];
    this.shown.value = { x: within(x, 0, right), y: within(y3, 0, bottom), width, height };
  }
}, within = (value, least, most) => Math.max(least, Math.min(most, value));

// client/src/games/minotaur/editor/drawing/pencil.ts
var Pencil = class {
  constructor(draft) {
    this.draft = draft;
    this.chosen = y2("wall");
    this.width = p(() => this.draft.plan.width);
    this.height = p(() => this.draft.plan.height);
    /** A sheet of a new size gets a new camera, and a new place for the keyboard. */
    this.sheet = p(() => ({
      camera: new Camera({ width: this.width.value, height: this.height.value }),
      cursor: y2("A1")
    }));
  }
  get camera() {
    return this.sheet.value.camera;
  }
  /** The square that the keyboard is on. */
  get cursor() {
    return this.sheet.value.cursor.value;
  }
  set cursor(square) {
    this.sheet.value.cursor.value = square;
  }
  get tool() {
    return this.chosen.value === "move" && !this.camera.needed ? "wall" : this.chosen.value;
  }
  choose(tool) {
    this.chosen.value = tool;
  }
  setWall(wall, drawn, sameStroke = !1) {
    this.draft.change((plan) => withWall(plan, wall, drawn), sameStroke), playSound("step");
  }
  toggleWall(wall) {
    wall && this.setWall(wall, !hasWall(this.draft.plan, wall));
  }
  place(kind, square) {
    let there = figureOn(this.draft.plan, square), taken = there && there !== kind;
    taken ? toast(t("editor.taken", { square, figure: there })) : this.draft.change((plan) => withFigure(plan, kind, square) ?? plan), playSound(taken ? "bump" : "hop");
  }
};

// client/src/ui/drafts/checker.ts
var CHECK_AFTER_MS = 120, MEASURE_AFTER_MS = 500, AGAIN_AFTER_MS = 2e3, Checker = class {
  /** `current` gives the drawing as it stands. */
  constructor(current) {
    this.current = current;
    /** These stay while the next are on their way, so that nothing flickers. */
    this.lastCheck = y2(null);
    this.lastMeasure = y2(null);
    this.unanswered = y2(!1);
  }
  /** Whether the findings are those of the drawing as it stands. */
  get checked() {
    var _a;
    return ((_a = this.lastCheck.value) == null ? void 0 : _a.of) === this.current();
  }
  get measured() {
    var _a;
    return ((_a = this.lastMeasure.value) == null ? void 0 : _a.of) === this.current();
  }
  /** The drawing as it stands has not been checked, and the server is not answering. */
  get offline() {
    return this.unanswered.value && !this.checked;
  }
  /** Has a drawing checked and then measured, once its designer pauses. Gives a function that calls that off. */
  examine(drawing) {
    let wanted = !0, check = async () => {
      let findings = await this.check(drawing).catch(() => null);
      wanted && n(() => {
        this.unanswered.value = !findings, findings && (this.lastCheck.value = { of: drawing, findings }), findings ? this.canBePlayed(findings) ? timer = setTimeout(measure, MEASURE_AFTER_MS) : this.lastMeasure.value = null : timer = setTimeout(check, AGAIN_AFTER_MS);
      });
    }, measure = async () => {
      let figures = await this.measure(drawing).catch(() => null);
      wanted && (figures ? this.lastMeasure.value = { of: drawing, figures } : timer = setTimeout(measure, AGAIN_AFTER_MS));
    }, timer = setTimeout(check, CHECK_AFTER_MS);
    return () => {
      wanted = !1, clearTimeout(timer);
    };
  }
};

// client/src/games/minotaur/editor/maze-checker.ts
var UNPLAYABLE = ["no-start", "no-finish", "unreachable"], MazeChecker = class extends Checker {
  constructor(plan, rules3) {
    super(plan);
    this.rules = rules3;
  }
  get problems() {
    var _a;
    return !this.offline && ((_a = this.lastCheck.value) == null ? void 0 : _a.findings) || [];
  }
  get rating() {
    var _a;
    return !this.offline && ((_a = this.lastMeasure.value) == null ? void 0 : _a.figures) || null;
  }
  get legal() {
    return this.checked && this.problems.length === 0;
  }
  get playable() {
    return this.checked && this.canBePlayed(this.problems);
  }
  async check(plan) {
    return (await api("minotaur/check", { plan, house_rules: this.rules() })).problems;
  }
  measure(plan) {
    return api("minotaur/rate", { plan, house_rules: this.rules() });
  }
  canBePlayed(problems) {
    return !problems.some(({ code }) => UNPLAYABLE.includes(code));
  }
};

// client/src/games/minotaur/editor/editor.ts
var Editor = class {
  constructor(setting) {
    this.setting = setting;
    /** What the server is doing to the draft. */
    this.working = y2(null);
    this.glint = y2(!1);
    this.chooseGlint = (glint) => {
      this.glint.value = glint, store(`${this.setting.key}:glint`, glint || null);
    };
    /** Has Clew draw a maze, by default as hard as the last. */
    this.generate = (level = this.level) => {
      let { width, height } = this.draft.plan;
      return this.level = level, this.askFor("generate", { width, height, level });
    };
    this.fix = () => this.askFor("fix", { plan: this.draft.plan });
    this.level = setting.level ?? "medium", this.draft = new Draft(setting.key, setting.initial), this.pencil = new Pencil(this.draft), this.checker = new MazeChecker(
      () => this.draft.plan,
      () => this.rules
    ), setting.rules || (this.glint.value = stored(`${setting.key}:glint`, !1));
  }
  get rules() {
    return this.setting.rules ?? { glint: this.glint.value };
  }
  /** Puts a whole maze on the sheet. At a table, the table's rules say whether it has the glint. */
  load({ plan, glint }) {
    let { width, height } = this.draft.plan;
    if (!this.setting.anySize && !sameSize(plan, this.draft.plan))
      throw new Refusal(t("editor.wrong-size", { across: plan.width, down: plan.height, width, height }));
    this.draft.change(() => plan), this.setting.rules || this.chooseGlint(glint);
  }
  /** Whatever is drawn while the server works is drawn on its answer too. */
  async askFor(work, details) {
    if (this.working.value) return;
    let before = this.draft.plan;
    this.working.value = work;
    try {
      let order = { ...details, house_rules: this.rules }, { plan } = await api(`minotaur/${work}`, order);
      this.draft.change((now) => sameSize(now, before) ? withChanges(plan, before, now) : now), playSound("right");
    } finally {
      this.working.value = null;
    }
  }
};

// client/src/games/minotaur/editor/drawing/fingers.ts
var SNAP = 0.42, ON_A_DOT = 0.2, Fingers = class {
  constructor(pencil) {
    this.pencil = pencil;
    this.stroke = y2(null);
    /** Where on the screen each finger last was. */
    this.down = /* @__PURE__ */ new Map();
    this.press = (event) => {
      var _a;
      if (event.button > 1) return;
      event.currentTarget.setPointerCapture(event.pointerId), this.down.set(event.pointerId, [event.clientX, event.clientY]), ((_a = this.stroke.value) == null ? void 0 : _a.draws) !== void 0 && this.pencil.draft.retract();
      let moving = this.pencil.tool === "move" || event.button === 1 || this.down.size > 1, at = this.inSquares(event);
      this.stroke.value = moving ? null : { dot: this.dotNear(at), at };
    };
    this.drag = (event) => {
      let stroke = this.stroke.value;
      stroke ? this.pencil.tool === "wall" && (this.stroke.value = this.drawTo(stroke, this.inSquares(event))) : this.moveSheet(event);
    };
    /** A press that drew nothing is a tap: on the nearest wall, or on a square. */
    this.lift = (event) => {
      let { pencil } = this, stroke = this.stroke.value;
      if (this.down.delete(event.pointerId), this.stroke.value = null, !stroke || stroke.draws !== void 0 || event.type === "pointercancel") return;
      let [x, y3] = this.inSquares(event), square = squareUnder([x * 10, y3 * 10], pencil.draft.plan);
      !square || pencil.tool === "move" || (pencil.tool !== "wall" ? pencil.place(pencil.tool, square) : apart([x, y3], stroke.dot) > ON_A_DOT && pencil.toggleWall(this.wallNear([x, y3])));
    };
    this.wheel = (event) => {
      if (!this.pencil.camera.needed) return;
      event.preventDefault();
      let [x, y3] = this.inSquares(event);
      this.pencil.camera.zoomBy(1.002 ** -event.deltaY, [x * 10, y3 * 10]);
    };
  }
  drawTo({ dot, draws }, at) {
    let [x, y3] = this.dotNear(at);
    for (; apart(at, [x, y3]) <= SNAP && apart(dot, [x, y3]) > 0; ) {
      let [fromX, fromY] = dot;
      dot = Math.abs(x - fromX) >= Math.abs(y3 - fromY) ? [fromX + Math.sign(x - fromX), fromY] : [fromX, fromY + Math.sign(y3 - fromY)];
      let wall = this.wallNear([(fromX + dot[0]) / 2, (fromY + dot[1]) / 2]);
      if (!wall) continue;
      let sameStroke = draws !== void 0;
      draws ??= !hasWall(this.pencil.draft.plan, wall), this.pencil.setWall(wall, draws, sameStroke);
    }
    return { dot, at, draws };
  }
  /** One finger pans, and two pinch as well. */
  moveSheet(event) {
    var _a;
    let from = this.down.get(event.pointerId);
    if (!from) return;
    let { camera } = this.pencil, to = [event.clientX, event.clientY], other = (_a = [...this.down].find(([id]) => id !== event.pointerId)) == null ? void 0 : _a[1];
    this.down.set(event.pointerId, to);
    let pixels = toScreen(event).a * this.down.size;
    if (camera.panBy((from[0] - to[0]) / pixels, (from[1] - to[1]) / pixels), !other) return;
    let [x, y3] = this.inSquares(event, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    camera.zoomBy(apart(to, other) / (apart(from, other) || 1), [x * 10, y3 * 10]);
  }
  inSquares(event, onScreen = [event.clientX, event.clientY]) {
    let { x, y: y3 } = new DOMPoint(...onScreen).matrixTransform(toScreen(event).inverse()), { sight } = this.pencil.camera;
    return [(x + sight.x) / 10, (y3 + sight.y) / 10];
  }
  dotNear([x, y3]) {
    let { width, height } = this.pencil.draft.plan;
    return [within(Math.round(x), 0, width), within(Math.round(y3), 0, height)];
  }
  wallNear([x, y3]) {
    let { plan } = this.pencil.draft, [column, fromTop] = [
      within(Math.floor(x), 0, plan.width - 1),
      within(Math.floor(y3), 0, plan.height - 1)
    ], [right, down] = [x - column - 0.5, y3 - fromTop - 0.5], side = Math.abs(right) > Math.abs(down) ? right > 0 ? "E" : "W" : down > 0 ? "S" : "N";
    return wallAt(plan, squareAt(plan.height - 1 - fromTop, column), side);
  }
}, apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]), toScreen = ({ currentTarget }) => {
  var _a;
  return (_a = currentTarget.querySelector("svg")) == null ? void 0 : _a.getScreenCTM();
};

// client/src/games/minotaur/editor/drawing/keys.ts
var FIGURE_KEYS = { s: "start", t: "finish", m: "minotaur" }, SIDES = { N: "north", E: "east", S: "south", W: "west" };
function drawByKey(pencil, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return !1;
  let { cursor, tool } = pencil, direction = ARROW_KEYS[event.key], chosen = [" ", "Enter"].includes(event.key) && tool !== "wall" && tool !== "move" && tool, figure = FIGURE_KEYS[event.key.toLowerCase()] ?? chosen;
  if (direction) {
    let wall = wallAt(pencil.draft.plan, cursor, direction);
    event.shiftKey ? pencil.toggleWall(wall) : pencil.cursor = (wall == null ? void 0 : wall.find((square) => square !== cursor)) ?? cursor;
  } else if (figure) pencil.place(figure, cursor);
  else return !1;
  return pencil.camera.follow(centre(pencil.cursor, pencil.draft.plan.height)), !0;
}
function cursorInWords({ cursor, draft: { plan } }) {
  let sides = DIRECTIONS.filter((side) => {
    let wall = wallAt(plan, cursor, side);
    return !wall || hasWall(plan, wall);
  }).map((side) => t(`editor.side.${SIDES[side]}`)), figure = figureOn(plan, cursor) ?? "none";
  return t("editor.cursor", { square: cursor, walls: sides.length, sides, figure });
}

// client/src/games/minotaur/editor/drawing/drawing-sheet.tsx
function DrawingSheet({ pencil, next, under, children }) {
  let { draft } = pencil, fingers = A(() => new Fingers(pencil), [pencil]), [spoken, speak] = s(""), [byKeyboard, setByKeyboard] = s(!1), onKey = (event) => {
    drawByKey(pencil, event) && (event.preventDefault(), event.stopPropagation(), speak(cursorInWords(pencil)));
  };
  return y(() => listen(["keydown"], (event) => {
    setByKeyboard(!0), undoByKey(draft, event) && (event.preventDefault(), speak(cursorInWords(pencil)));
  }, !0), [pencil]), y(() => (draft.catchUp(), listen(["storage", "pageshow"], draft.catchUp)), [pencil]), /* @__PURE__ */ a(
    "div",
    {
      class: `drawing-sheet with-${pencil.tool}`,
      role: "application",
      tabIndex: 0,
      "aria-label": t("editor.sheet"),
      "data-next": next || void 0,
      onPointerDown: (event) => {
        setByKeyboard(!1), fingers.press(event);
      },
      onPointerMove: fingers.drag,
      onPointerUp: fingers.lift,
      onPointerCancel: fingers.lift,
      onWheel: fingers.wheel,
      onKeyDown: onKey,
      children: [
        /* @__PURE__ */ a(MazePicture, { plan: draft.plan, dots: !0, labels: !0, sight: pencil.camera.sight, under, children: [
          children,
          byKeyboard && /* @__PURE__ */ a("path", { class: "cursor", d: squaresPath([pencil.cursor], draft.plan.height) }),
          pencil.tool === "wall" && /* @__PURE__ */ a(Nib, { fingers })
        ] }),
        /* @__PURE__ */ a("span", { class: "unseen", "aria-live": "polite", children: spoken })
      ]
    }
  );
}
function Nib({ fingers }) {
  let stroke = fingers.stroke.value;
  if (!stroke) return null;
  let [dot, at] = [stroke.dot, stroke.at].map(([x, y3]) => [x * 10, y3 * 10]);
  return /* @__PURE__ */ a("g", { class: `nib ${stroke.draws === !1 ? "erasing" : ""}`, children: [
    /* @__PURE__ */ a("path", { d: `M${dot}L${at}` }),
    /* @__PURE__ */ a("circle", { cx: dot[0], cy: dot[1], r: "1.7" })
  ] });
}

// client/src/ui/drafts/undo-redo.tsx
var UndoRedo = ({ draft }) => /* @__PURE__ */ a($, { children: [
  /* @__PURE__ */ a(
    Button,
    {
      look: "quiet",
      icon: "undo",
      label: t("ui.undo"),
      repeats: !0,
      disabled: !draft.canUndo,
      onPress: draft.undo
    }
  ),
  /* @__PURE__ */ a(
    Button,
    {
      look: "quiet",
      icon: "redo",
      label: t("editor.redo"),
      repeats: !0,
      disabled: !draft.canRedo,
      onPress: draft.redo
    }
  )
] });

// client/src/games/minotaur/editor/drawing/tools.tsx
var FIGURES2 = { start: "clew", finish: "treasure", minotaur: "minotaur-token" }, ZOOM_STEP = 1.7;
function Tools({ pencil, tools, wanted = [] }) {
  let { draft } = pencil;
  return /* @__PURE__ */ a("div", { role: "group", class: "pencil-tools", "aria-label": t("editor.tools"), children: [
    tools.map((tool) => /* @__PURE__ */ a(
      Button,
      {
        look: "quiet",
        class: `tool ${wanted.includes(tool) ? "wanted" : ""}`,
        pressed: pencil.tool === tool,
        onPress: () => pencil.choose(tool),
        children: [
          tool === "wall" ? /* @__PURE__ */ a(Icon, { name: "pencil" }) : /* @__PURE__ */ a(Figure, { name: FIGURES2[tool] }),
          /* @__PURE__ */ a("span", { children: t(`editor.tool.${tool}`) })
        ]
      },
      tool
    )),
    /* @__PURE__ */ a(UndoRedo, { draft })
  ] });
}
function Zoom({ pencil }) {
  let { camera, tool } = pencil;
  return camera.needed ? /* @__PURE__ */ a("div", { class: "pencil-zoom", children: [
    /* @__PURE__ */ a(
      Button,
      {
        look: "quiet",
        icon: "move",
        label: t("editor.tool.move"),
        pressed: tool === "move",
        onPress: () => pencil.choose(tool === "move" ? "wall" : "move")
      }
    ),
    /* @__PURE__ */ a(
      Button,
      {
        look: "quiet",
        icon: "minus",
        label: t("editor.zoom-out"),
        repeats: !0,
        onPress: () => camera.zoomBy(1 / ZOOM_STEP)
      }
    ),
    /* @__PURE__ */ a(
      Button,
      {
        look: "quiet",
        icon: "plus",
        label: t("editor.zoom-in"),
        repeats: !0,
        onPress: () => camera.zoomBy(ZOOM_STEP)
      }
    )
  ] }) : null;
}
var hintFor = ({ tool, camera }) => tool === "wall" && camera.needed && camera.showsAll ? t("editor.hint.zoom") : t(`editor.hint.${tool}`);

// client/src/games/minotaur/editor/library/glint-switch.tsx
var GlintSwitch = ({ editor }) => /* @__PURE__ */ a(Toggle, { label: t("minotaur.options.glint"), value: !!editor.rules.glint, onChange: editor.chooseGlint });

// client/src/games/minotaur/editor/library/as-text.ts
function asText(plan) {
  let walls = new Set(plan.walls.map(String)), shut = (square, side) => {
    let wall = wallAt(plan, square, side);
    return !wall || walls.has(String(wall));
  }, marks = (square) => {
    let held = [
      plan.start === square && "S",
      plan.finish === square && "F",
      plan.minotaurs.includes(square) && "M"
    ].filter(Boolean).join("");
    return (held.length === 1 ? ` ${held}` : held).padEnd(3);
  }, lines = [`+${"---+".repeat(plan.width)}`];
  for (let row = plan.height - 1; row >= 0; row--) {
    let squares = Array.from({ length: plan.width }, (_2, column) => squareAt(row, column));
    lines.push(`|${squares.map((square) => marks(square) + (shut(square, "E") ? "|" : " ")).join("")}`), lines.push(`+${squares.map((square) => shut(square, "S") ? "---+" : "   +").join("")}`);
  }
  return lines.join(`
`);
}

// client/src/games/minotaur/editor/library/import-export.tsx
var GLINT_LINE = "House rule: glint";
function ImportExport({ editor }) {
  let [typed, setTyped] = s(null), drawing = asText(editor.draft.plan) + (editor.rules.glint ? `
${GLINT_LINE}` : ""), read = async (file) => {
    let { note_messages, ...maze } = await api(
      "minotaur/read",
      file
    );
    editor.load(maze), closeAllDialogs(), note_messages.length > 0 ? toast(note_messages.map((note) => worded(note)).join(" ")) : clearToast();
  };
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("p", { class: "note", children: t("editor.text.how") }),
    /* @__PURE__ */ a(
      "textarea",
      {
        class: "maze-text",
        "aria-label": t("editor.text.label"),
        dir: "ltr",
        wrap: "off",
        spellcheck: !1,
        autocapitalize: "off",
        value: typed ?? drawing,
        onInput: (event) => setTyped(event.currentTarget.value)
      }
    ),
    /* @__PURE__ */ a("div", { class: "row even", children: [
      /* @__PURE__ */ a(Button, { look: "primary", onPress: () => read(new Blob([typed ?? drawing])), children: t("editor.text.read") }),
      /* @__PURE__ */ a(FilePicker, { label: t("editor.text.open"), onPick: read }),
      /* @__PURE__ */ a(Button, { icon: "download", onPress: () => saveFile(new Blob([`${drawing}
`]), "maze.txt"), children: t("editor.text.save") })
    ] })
  ] });
}

// client/src/ui/printing.tsx
var USUAL_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4", PRINTABLE = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;
function PartPicker(props) {
  let choices = props.parts.map((part) => [part, t("kit.part-name", { part })]);
  return /* @__PURE__ */ a(Select, { label: t("kit.part"), choices, value: props.value, onChange: props.onChange });
}
function KitDownload({ game, order }) {
  let [paper, setPaper] = s(USUAL_PAPER), [making, setMaking] = s(!1), fetchKit = () => {
    let query = new URLSearchParams(Object.entries({ ...order, paper }).map((pair) => pair.map(String))), name = [game, order.part, paper].filter(Boolean).join("-");
    return setMaking(!0), download(`kits/${game}?${query}`, `${name}.pdf`).finally(() => setMaking(!1));
  };
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      Segments,
      {
        label: t("kit.paper"),
        choices: [
          ["a4", t("kit.a4")],
          ["letter", t("kit.letter")]
        ],
        value: paper,
        onChange: setPaper
      }
    ),
    !PRINTABLE.test(languageName(LANGUAGE)) && /* @__PURE__ */ a("p", { class: "note", children: t("kit.in-english") }),
    /* @__PURE__ */ a(Button, { look: "primary", icon: "download", onPress: fetchKit, children: making ? t("kit.making") : t("kit.download") })
  ] });
}
function PrintKept({ kind, kept, disabled }) {
  let label = t("kit.print", { name: kept.name }).trim();
  return /* @__PURE__ */ a(Button, { look: "quiet", class: "print-kept", icon: "print", label, disabled, onPress: () => openDialog(label, () => /* @__PURE__ */ a(KeptKit, { kind, kept })) });
}
function KeptKit({ kind, kept }) {
  let parts = kind === "maze" ? ["mazes", "maps", "keys", ""] : ["boards", ""], [part, setPart] = s(parts[0]);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(PartPicker, { parts, value: part, onChange: setPart }),
    /* @__PURE__ */ a(KitDownload, { game: kind === "maze" ? "minotaur" : "enigma", order: { [kind]: kept.key, part } })
  ] });
}

// client/src/games/minotaur/editor/library/my-mazes.tsx
var LONGEST_NAME = 60;
function MyMazes({ editor, keeper }) {
  let [mazes, setMazes] = s(null), [trouble, setTrouble] = s(""), list = () => api("minotaur/kept").then(setMazes, (error) => setTrouble(error.message));
  y(() => {
    list();
  }, []);
  let keep = async ({ glint, ...maze }) => (setMazes(await api("minotaur/kept", { ...maze, house_rules: { glint } })), !0), remove = async ({ key, ...maze }) => {
    await api("minotaur/forget", { key }), setMazes((known) => (known == null ? void 0 : known.filter((each) => each.key !== key)) ?? null), toast(t("editor.kept.removed", { name: maze.name }), () => keep(maze));
  }, open = (maze) => {
    editor.load(maze), closeAllDialogs();
  }, shown = mazes == null ? void 0 : mazes.filter(
    (maze) => !keeper || (maze.keeper ? maze.keeper === keeper.name : keeper.ownsDevice)
  );
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      Entry,
      {
        label: t("editor.kept.name"),
        verb: t("editor.kept.keep"),
        input: { maxLength: LONGEST_NAME },
        onSubmit: (name) => keep({ name, plan: editor.draft.plan, keeper: (keeper == null ? void 0 : keeper.name) ?? "", glint: !!editor.rules.glint })
      }
    ),
    keeper && /* @__PURE__ */ a("p", { class: "note", children: t("editor.kept.only-yours", { name: keeper.name }) }),
    !shown && /* @__PURE__ */ a("p", { class: "note", children: trouble || t("editor.kept.loading") }),
    !shown && trouble && /* @__PURE__ */ a(Button, { onPress: list, children: t("editor.kept.again") }),
    (shown == null ? void 0 : shown.length) === 0 && /* @__PURE__ */ a("p", { class: "note", children: t("editor.kept.none") }),
    /* @__PURE__ */ a("ul", { class: "kept-mazes bare-list", children: shown == null ? void 0 : shown.map((maze) => /* @__PURE__ */ a("li", { children: [
      /* @__PURE__ */ a(Button, { look: "quiet", class: "kept-maze", onPress: () => open(maze), children: [
        /* @__PURE__ */ a("span", { class: "kept-picture", children: /* @__PURE__ */ a(MazePicture, { plan: maze.plan }) }),
        /* @__PURE__ */ a("b", { class: "one-line", dir: "auto", children: maze.name }),
        /* @__PURE__ */ a("span", { class: "note", children: t(maze.glint ? "editor.kept.size-with-glint" : "editor.kept.size", {
          width: maze.plan.width,
          height: maze.plan.height
        }) })
      ] }),
      /* @__PURE__ */ a(PrintKept, { kind: "maze", kept: maze }),
      /* @__PURE__ */ a(
        Button,
        {
          look: "quiet",
          icon: "trash",
          label: t("editor.kept.remove", { name: maze.name }),
          onPress: () => remove(maze)
        }
      )
    ] }, maze.key)) })
  ] });
}

// client/src/games/minotaur/editor/library/other-mazes.tsx
var SIDES2 = { least: 5, most: 32 };
function OtherMazes({ editor, keeper }) {
  let { draft } = editor, onTheSheet = (action) => () => (closeAllDialogs(), action()), openKept = () => openDialog(t("editor.kept.title"), () => /* @__PURE__ */ a(MyMazes, { editor, keeper }), !0), openText = () => openDialog(t("editor.text.title"), () => /* @__PURE__ */ a(ImportExport, { editor }), !0);
  return /* @__PURE__ */ a("div", { class: "other-mazes", children: [
    /* @__PURE__ */ a("div", { class: "other-mazes-row", children: [
      /* @__PURE__ */ a(Button, { look: "quiet", icon: "maze", onPress: openKept, children: t("editor.kept.title") }),
      /* @__PURE__ */ a(Button, { look: "quiet", icon: "swap", onPress: openText, children: t("editor.text.title") }),
      /* @__PURE__ */ a(
        Button,
        {
          look: "quiet",
          icon: "eraser",
          onPress: onTheSheet(() => draft.change((plan) => isBlank(plan) ? plan : blank(plan))),
          children: t("editor.clear")
        }
      )
    ] }),
    /* @__PURE__ */ a("div", { role: "group", class: "maze-levels", "aria-label": t("editor.levels"), children: [
      /* @__PURE__ */ a("span", { "aria-hidden": "true", children: t("editor.levels") }),
      levels().map(([level, name]) => /* @__PURE__ */ a(Button, { look: "quiet", onPress: onTheSheet(() => editor.generate(level)), children: name }, level))
    ] }),
    editor.setting.anySize && /* @__PURE__ */ a("div", { class: "other-mazes-row", children: ["width", "height"].map((side) => /* @__PURE__ */ a(
      Select,
      {
        label: t(`editor.size.${side}`),
        choices: numbers(SIDES2.least, SIDES2.most),
        value: draft.plan[side],
        onChange: (squares) => draft.change((plan) => resized(plan, { ...plan, [side]: squares }))
      },
      side
    )) }),
    !editor.setting.rules && /* @__PURE__ */ a(GlintSwitch, { editor })
  ] });
}

// client/src/games/minotaur/editor/meter.tsx
var reading = ({ mean_turns, knocked_out }) => t("editor.meter.reading", { turns: Math.round(mean_turns ?? 0), chance: percent(knocked_out) });
function Meter({ checker: { rating, measured } }) {
  let guards = measured && (rating == null ? void 0 : rating.guards) || [];
  return /* @__PURE__ */ a("div", { class: `maze-meter card-face ${measured ? "" : "stale"}`, children: [
    /* @__PURE__ */ a(Figure, { name: "minotaur" }),
    /* @__PURE__ */ a("div", { children: [
      /* @__PURE__ */ a("h2", { children: t("editor.meter.title") }),
      /* @__PURE__ */ a("div", { class: "danger", children: /* @__PURE__ */ a("i", { style: { transform: `scaleX(${(rating == null ? void 0 : rating.knocked_out) ?? 0})` } }) }),
      /* @__PURE__ */ a("p", { children: rating ? reading(rating) : t("editor.meter.waiting") }),
      guards.length > 0 && /* @__PURE__ */ a("p", { children: t("editor.meter.guards", { count: guards.length, squares: guards }) }),
      rating && /* @__PURE__ */ a("p", { class: "note", children: t("editor.meter.method", { runs: rating.runs }) })
    ] })
  ] });
}

// client/src/games/minotaur/editor/verdict.tsx
var ICONS = { legal: "check", "to-do": "flag", broken: "cross", unknown: "clock" }, LONG = 80;
function findingsOf({ problems, legal, offline }) {
  return problems.length > 0 ? problems.map(found) : legal ? [{ kind: "legal", text: t("editor.legal") }] : [{ kind: "unknown", text: offline ? t("editor.offline") : t("editor.checking") }];
}
var found = ({ code, params }) => ({
  kind: code.startsWith("no-") ? "to-do" : "broken",
  text: worded({ code: `maze.problem.${code}`, params })
}), Sign = ({ kind }) => /* @__PURE__ */ a("span", { class: `finding-sign ${kind}`, children: /* @__PURE__ */ a(Icon, { name: ICONS[kind] }) }), Fix = ({ editor }) => editor.checker.problems.length > 0 && /* @__PURE__ */ a(Button, { class: "fix", onPress: editor.fix, children: editor.working.value === "fix" ? t("editor.fixing") : t("editor.fix") }), Spoken = ({ checker }) => /* @__PURE__ */ a("span", { class: "unseen", role: "status", children: (checker.checked || checker.offline || checker.problems.length > 0) && findingsOf(checker)[0].text });
function Verdict({ editor }) {
  let { checker } = editor, [first, ...others] = findingsOf(checker), rating = checker.problems.length === 0 && checker.rating;
  return /* @__PURE__ */ a("div", { class: "maze-verdict", children: [
    /* @__PURE__ */ a("button", { type: "button", "aria-haspopup": "dialog", onClick: () => openDialog(t("editor.report"), () => /* @__PURE__ */ a(Report, { editor })), children: [
      /* @__PURE__ */ a(Sign, { kind: first.kind }),
      /* @__PURE__ */ a("span", { class: `verdict-words ${first.text.length > LONG ? "long" : ""}`, children: [
        /* @__PURE__ */ a("b", { children: first.text }),
        rating && /* @__PURE__ */ a("span", { class: checker.measured ? "" : "stale", children: reading(rating) }),
        others.length > 0 && /* @__PURE__ */ a("span", { children: t("editor.more-problems", { count: others.length }) })
      ] }),
      checker.problems.length === 0 && /* @__PURE__ */ a(Icon, { name: "up" })
    ] }),
    /* @__PURE__ */ a(Fix, { editor }),
    /* @__PURE__ */ a(Spoken, { checker })
  ] });
}
function Report({ editor }) {
  let { checker } = editor;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it.
    /* @__PURE__ */ a("section", { class: "maze-report", "aria-label": t("editor.report"), tabIndex: 0, children: [
      /* @__PURE__ */ a("div", { class: "findings", children: [
        /* @__PURE__ */ a("ul", { class: "bare-list", children: findingsOf(checker).map(({ kind, text }) => /* @__PURE__ */ a("li", { children: [
          /* @__PURE__ */ a(Sign, { kind }),
          text
        ] }, text)) }),
        /* @__PURE__ */ a(Fix, { editor })
      ] }),
      /* @__PURE__ */ a(Meter, { checker }),
      /* @__PURE__ */ a(Spoken, { checker })
    ] })
  );
}

// client/src/games/minotaur/editor/editor-parts.tsx
var ROOMY = matchMedia("(min-aspect-ratio: 5/4) and (min-width: 900px) and (min-height: 680px)"), roomy = y2(ROOMY.matches);
ROOMY.addEventListener("change", () => {
  roomy.value = ROOMY.matches;
});
function EditorBoard({ editor: { pencil, checker, draft, rules: rules3 } }) {
  var _a;
  let { plan } = draft, { problems } = checker;
  y(() => checker.examine(plan), [checker, plan, rules3.glint]);
  let atFault = problems.flatMap(({ squares }) => squares), forced = problems.flatMap(({ steps }) => steps.map((step) => linePath(step, plan.height))), guards = checker.measured ? ((_a = checker.rating) == null ? void 0 : _a.guards) ?? [] : [], under = /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("path", { class: "at-fault", d: squaresPath(atFault, plan.height) }),
    /* @__PURE__ */ a("path", { class: "forced", d: forced.join("") })
  ] });
  return /* @__PURE__ */ a(DrawingSheet, { pencil, under, next: !checker.legal, children: guards.map((square) => /* @__PURE__ */ a("circle", { class: "guard", r: "5.3", transform: `translate(${centre(square, plan.height)})` }, square)) });
}
var EditorStrip = ({ editor, keeper }) => roomy.value ? /* @__PURE__ */ a("div", { class: "editor-side", children: [
  /* @__PURE__ */ a(Report, { editor }),
  /* @__PURE__ */ a(OtherMazes, { editor, keeper })
] }) : /* @__PURE__ */ a(Verdict, { editor });
function EditorDock({
  editor,
  keeper,
  heading,
  badge,
  children
}) {
  let { pencil, draft, working } = editor, wanted = ["start", "finish"].filter((end) => !draft.plan[end]), openMore = () => openDialog(t("editor.more"), () => /* @__PURE__ */ a(OtherMazes, { editor, keeper }));
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: `editor-heading ${pencil.camera.needed ? "with-zoom" : ""}`, children: [
      badge,
      /* @__PURE__ */ a("div", { children: [
        /* @__PURE__ */ a("h2", { class: "one-line", children: heading }),
        /* @__PURE__ */ a("p", { class: "note", children: hintFor(pencil) })
      ] }),
      /* @__PURE__ */ a(Zoom, { pencil })
    ] }),
    /* @__PURE__ */ a(Tools, { pencil, tools: ["wall", "start", "finish", "minotaur"], wanted }),
    /* @__PURE__ */ a("div", { class: "editor-actions", children: [
      !roomy.value && /* @__PURE__ */ a(Button, { icon: "more", label: t("editor.more"), onPress: openMore }),
      /* @__PURE__ */ a(Button, { onPress: () => editor.generate(), children: working.value === "generate" ? t("editor.generating") : t("editor.generate") }),
      children
    ] })
  ] });
}

// client/src/games/minotaur/editor/table/cover.tsx
function useCover(shared) {
  let [uncovered, setUncovered] = s(!1);
  return d(() => {
    if (!shared) return;
    let stopListening = onLeaving(() => {
      setUncovered(!1), closeAllDialogs(), clearToast();
    });
    return () => {
      stopListening(), clearToast();
    };
  }, [shared]), [shared && !uncovered, () => setUncovered(!0)];
}
function Cover({ table, designer, onUncover }) {
  let name = table.name(designer), board = /* @__PURE__ */ a("div", { class: "design-poster card-face", children: [
    /* @__PURE__ */ a(Meander, {}),
    /* @__PURE__ */ a("div", { class: "design-cover", children: [
      /* @__PURE__ */ a("span", { children: [
        /* @__PURE__ */ a(Creature, { name: table.creature(designer) }),
        /* @__PURE__ */ a(Icon, { name: "lock" })
      ] }),
      /* @__PURE__ */ a("h2", { children: t("editor.cover.pass", { name }) })
    ] }),
    /* @__PURE__ */ a(Meander, {})
  ] });
  return /* @__PURE__ */ a(Stage, { table, class: "designing", board, children: [
    /* @__PURE__ */ a("p", { children: t("editor.cover.look-away", { name: table.name(1 - designer) }) }),
    /* @__PURE__ */ a(Button, { look: "primary", next: !0, onPress: onUncover, children: t("editor.cover.uncover", { name }) })
  ] });
}

// client/src/games/minotaur/editor/table/server-draft.ts
var SAVE_AFTER_MS = 1e3, SHORT_CLOCK_MS = 1e4, Saver = class {
  constructor() {
    /** Whether it has been given anything to save. */
    this.used = !1;
    this.next = null;
    this.saving = !1;
    this.flush = async () => {
      let save = this.next;
      clearTimeout(this.timer), this.timer = void 0, !(!save || this.saving) && ([this.next, this.saving] = [null, !0], await save(), this.saving = !1, this.timer === void 0 && await this.flush());
    };
  }
  /** The delay counts from the first unsaved change, so drawing without a pause puts nothing off. */
  save(save, delay) {
    this.next = save, this.used = !0, delay === 0 ? this.flush() : this.timer ??= setTimeout(this.flush, delay);
  }
  stop() {
    this.next = null;
  }
};
function useServerDraft(table, action, plan) {
  let saver = A(() => new Saver(), []), untouched = A(() => isBlank(plan) && plan, []);
  y(() => {
    if (plan === untouched && !saver.used) return;
    let short = ((table.view.step ?? table.lineup[action.seat]).time_left ?? Number.POSITIVE_INFINITY) - (performance.now() - table.receivedAt) < SHORT_CLOCK_MS;
    saver.save(() => table.saveDraft({ ...action, value: plan }), short ? 0 : SAVE_AFTER_MS);
  }, [plan, table.view.prompts[action.seat]]), y(() => listen(["visibilitychange"], saver.flush), []), y(() => () => saver.stop(), []);
}

// client/src/games/minotaur/editor/table/waiting.tsx
function Waiting({ table }) {
  let { seat, keys, drawing } = table.play, names = drawing.flatMap((busy, place) => busy ? [table.name(place)] : []), poster = /* @__PURE__ */ a("div", { class: "design-poster card-face", children: [
    /* @__PURE__ */ a(Meander, {}),
    /* @__PURE__ */ a(Designers, { table }),
    /* @__PURE__ */ a(Meander, {})
  ] });
  return /* @__PURE__ */ a(
    WaitingStage,
    {
      table,
      plan: seat === null ? null : keys[1 - seat],
      board: poster,
      strip: /* @__PURE__ */ a(Designers, { table }),
      line: t("editor.waiting.for", { names })
    }
  );
}
function WaitingStage({ table, plan, board, strip, line }) {
  let { take_back } = table.play, maze = plan && /* @__PURE__ */ a("div", { class: "handed-in", children: /* @__PURE__ */ a(MazePicture, { plan, labels: !0, label: t("editor.waiting.your-maze") }) });
  return /* @__PURE__ */ a(
    Stage,
    {
      table,
      class: `designing ${table.party ? "heats" : ""}`,
      board: maze ?? board,
      strip: maze && strip,
      children: [
        /* @__PURE__ */ a("h2", { children: plan ? t("editor.waiting.handed-in") : t("editor.waiting.being-drawn") }),
        /* @__PURE__ */ a("p", { children: line }),
        take_back && /* @__PURE__ */ a(Button, { icon: "undo", onPress: () => table.act(take_back), children: t("editor.waiting.take-back") })
      ]
    }
  );
}
var Designers = ({ table }) => /* @__PURE__ */ a("ul", { class: "designers bare-list", children: table.play.drawing.map((busy, place) => /* @__PURE__ */ a("li", { class: busy ? "busy" : "", children: [
  /* @__PURE__ */ a("span", { class: "explorer-badge", children: [
    /* @__PURE__ */ a(Creature, { name: table.creature(place) }),
    /* @__PURE__ */ a("span", { children: /* @__PURE__ */ a(Icon, { name: busy ? "pencil" : "check" }) }, busy)
  ] }),
  /* @__PURE__ */ a("b", { class: "one-line", dir: "auto", children: table.name(place) }),
  /* @__PURE__ */ a("span", { class: "one-line", children: busy ? t("editor.waiting.drawing") : t("editor.waiting.ready") })
] }, place)) });

// client/src/games/minotaur/editor/designing.tsx
function Designing({ table }) {
  let [action] = table.offers("design");
  if (!action) return /* @__PURE__ */ a(Waiting, { table });
  let explorer = 1 - action.seat, badge = /* @__PURE__ */ a("span", { class: "explorer-badge", children: [
    /* @__PURE__ */ a(Creature, { name: table.creature(explorer) }),
    !table.play.drawing[explorer] && /* @__PURE__ */ a("span", { role: "img", "aria-label": t("editor.other-is-ready", { name: table.name(explorer) }), children: /* @__PURE__ */ a(Icon, { name: "check" }) })
  ] }), heading = t("editor.draw-for", { name: table.name(explorer) });
  return /* @__PURE__ */ a(Drawing, { table, action, heading, badge }, action.seat);
}
function Drawing({ table, action, heading, badge, guide }) {
  let { play, gameKey } = table, designer = action.seat, editor = A(
    () => new Editor({
      key: `${gameKey}:${designer}`,
      initial: play.taken_back ?? blank(play),
      rules: play.rules,
      // Within a heat's turn limit, only one runner in five gets through a medium maze.
      level: table.party ? "easy" : void 0
    }),
    []
  ), [covered, uncover] = useCover(table.shared);
  if (useServerDraft(table, action, editor.draft.plan), y(
    () => () => {
      var _a;
      let now = currentTable.peek();
      (now.gameKey !== gameKey || !((_a = now.play) != null && _a.drawing[designer]) || now.play.outcome) && editor.draft.forget();
    },
    []
  ), covered) return /* @__PURE__ */ a(Cover, { table, designer, onUncover: uncover });
  let firstToSit = Math.min(...table.yours.map((seat) => seat.id)), keeper = table.shared ? { name: table.name(designer), ownsDevice: table.lineup[designer].id === firstToSit } : void 0, { legal } = editor.checker;
  return /* @__PURE__ */ a(
    Stage,
    {
      table,
      class: "editing",
      guide,
      board: /* @__PURE__ */ a(EditorBoard, { editor }),
      strip: /* @__PURE__ */ a(EditorStrip, { editor, keeper }),
      children: /* @__PURE__ */ a(EditorDock, { editor, keeper, badge, heading, children: /* @__PURE__ */ a(
        Button,
        {
          look: "primary",
          disabled: !legal,
          next: legal,
          onPress: () => table.act({ ...action, value: editor.draft.plan }),
          children: t("editor.hand-in")
        }
      ) })
    }
  );
}

// client/src/games/minotaur/party/parts/crowd.tsx
var BRIEF = 6;
function Drawers({ table, brief }) {
  let { drawing } = table.play, seats = seatsOf(table);
  brief && seats.length > BRIEF && seats.sort((one, other) => Number(drawing[other]) - Number(drawing[one]));
  let members = seats.map((seat) => ({
    seat,
    state: drawing[seat] ? "drawing" : "finished",
    words: t("minotaur.heats.drawer", { name: table.name(seat), drawing: drawing[seat] }),
    badge: /* @__PURE__ */ a(Icon, { name: drawing[seat] ? "pencil" : "check" })
  }));
  return /* @__PURE__ */ a(Crowd, { table, brief, members });
}
function Runners({ table, brief }) {
  let all = runnersOf(table), others = all.filter(({ seat }) => seat !== table.play.seat), telling = () => [
    ...finishersOf(table).slice(0, BRIEF / 2),
    ...others.filter(({ state }) => state === "running")
  ], members = (brief ? others.length > BRIEF ? telling() : others : all).map((runner) => ({
    seat: runner.seat,
    state: runner.state,
    words: runnerInWords(table.name(runner.seat), runner),
    badge: runner.state === "unfinished" ? /* @__PURE__ */ a(Icon, { name: "cross" }) : number(runner.turns),
    hop: runner.turns,
    detail: /* @__PURE__ */ a($, { children: [
      runner.state === "finished" && /* @__PURE__ */ a(Figure, { name: "treasure" }),
      /* @__PURE__ */ a(Knocks, { count: runner.knockbacks })
    ] })
  }));
  return /* @__PURE__ */ a(Crowd, { table, brief, members });
}
var Knocks = ({ count }) => count > 0 && /* @__PURE__ */ a("span", { class: "knocks", children: [
  /* @__PURE__ */ a(Figure, { name: "minotaur-token" }),
  number(count)
] }, count);
function Crowd({ table, brief, members }) {
  let shown = brief ? members.slice(0, BRIEF) : members, count = shown.length;
  if (count === 0) return null;
  let columns = (shape) => Math.ceil(count / Math.max(1, Math.round(Math.sqrt(count / shape))));
  return /* @__PURE__ */ a(
    "ul",
    {
      class: `crowd bare-list ${brief ? "brief" : count > 24 ? "many" : count > 9 ? "some" : "few"}`,
      style: { "--tall": columns(0.8), "--wide": columns(1.5), "--count": count },
      children: shown.map(({ seat, state, words, badge, hop, detail }) => /* @__PURE__ */ a("li", { class: `${state} ${seat === table.play.seat ? "own" : ""}`, children: [
        /* @__PURE__ */ a("span", { class: "unseen", children: words }),
        /* @__PURE__ */ a("div", { "aria-hidden": "true", children: [
          /* @__PURE__ */ a("span", { class: "crowd-creature", children: /* @__PURE__ */ a(Creature, { name: table.creature(seat) }) }, hop),
          /* @__PURE__ */ a("span", { class: "crowd-badge", children: badge }, state),
          /* @__PURE__ */ a("span", { class: "crowd-detail", children: detail })
        ] }),
        /* @__PURE__ */ a("b", { class: "one-line", dir: "auto", "aria-hidden": "true", children: table.name(seat) })
      ] }, seat))
    }
  );
}

// client/src/games/minotaur/party/steps/draw.tsx
var stillDrawing = ({ play }) => t("minotaur.heats.still-drawing", { drawing: play.drawing.filter(Boolean).length });
function Draw({ table }) {
  let [action] = table.offers("design");
  if (action) {
    let [heading, guide] = [t("minotaur.heats.draw-for-all"), t("minotaur.heats.teach.draw")];
    return /* @__PURE__ */ a(Drawing, { table, action, heading, badge: null, guide });
  }
  return /* @__PURE__ */ a(
    WaitingStage,
    {
      table,
      plan: table.play.own_maze,
      board: /* @__PURE__ */ a(Drawers, { table }),
      strip: /* @__PURE__ */ a(Drawers, { table, brief: !0 }),
      line: stillDrawing(table)
    }
  );
}
function DrawTv({ table }) {
  return /* @__PURE__ */ a(TvStage, { table, class: "heats", boards: /* @__PURE__ */ a(Drawers, { table }), children: [
    /* @__PURE__ */ a("div", { class: "heat-poster card-face", children: [
      /* @__PURE__ */ a("h2", { children: t("minotaur.heats.draw") }),
      /* @__PURE__ */ a("p", { children: t("minotaur.heats.teach.draw-tv") }),
      /* @__PURE__ */ a("div", { class: "heat-poster-art", children: /* @__PURE__ */ a(Figure, { name: "minotaur" }) })
    ] }),
    /* @__PURE__ */ a("p", { class: "lead", children: stillDrawing(table) })
  ] });
}

// client/src/games/minotaur/party/parts/heading.tsx
function HeatHeading({ table }) {
  let designer = designerOf(table);
  return /* @__PURE__ */ a("div", { class: "heat-heading", children: [
    designer === null ? /* @__PURE__ */ a(Figure, { name: "clew" }) : /* @__PURE__ */ a(Creature, { name: table.creature(designer) }),
    /* @__PURE__ */ a("div", { children: [
      /* @__PURE__ */ a("p", { children: heatNumber(table) }),
      /* @__PURE__ */ a("h2", { children: whoseMaze(table) })
    ] })
  ] });
}

// client/src/games/minotaur/party/parts/ranking.tsx
var MOST = { phone: 6, tv: 10 };
function Ranking({ table, order, cells }) {
  let own = table.play.seat, rows = Math.min(table.lineup.length, table.onTv ? MOST.tv : MOST.phone), shown = order.slice(0, rows);
  return own !== null && order.indexOf(own) >= rows && (shown[rows - 1] = own), /* @__PURE__ */ a("ul", { class: "ranking bare-list", style: { "--rows": rows }, children: seatsOf(table).filter((seat) => shown.includes(seat)).map((seat) => {
    let [before, after] = cells(seat);
    return /* @__PURE__ */ a("li", { class: seat === own ? "own" : "", style: { "--row": shown.indexOf(seat) }, children: [
      before && /* @__PURE__ */ a("span", { class: "ranking-place", children: before }),
      /* @__PURE__ */ a(Creature, { name: table.creature(seat) }),
      /* @__PURE__ */ a("span", { class: "one-line", dir: "auto", children: table.name(seat) }),
      after
    ] }, seat);
  }) });
}

// client/src/games/minotaur/play/read-out.ts
var MOST_OPENINGS = 4, MOST_WARM_SQUARES = 6;
function beyond(map, side, pencil) {
  let here = squareOf(map);
  if (!openSides(map, here).includes(side)) return "wall";
  if (pencil) return "open";
  let onward = beside(here, side);
  return isGuarded(map, onward) ? "minotaur" : onward in map.seen ? "explored" : "untried";
}
function compassInWords({ play }, seat) {
  let map = play.maps[seat], sides = DIRECTIONS.map(
    (side) => t("minotaur.read.side", { side, what: beyond(map, side, play.rules.pencil) })
  );
  return [t("minotaur.read.compass", { square: squareOf(map), sides, steps: map.steps_left }), ...glintInWords(map, squareOf(map), "minotaur.glint.here")].join(" ");
}
function glintInWords({ glint }, square, key) {
  return square in glint ? [t(key, { steps: glint[square] })] : [];
}
function legsOf(way) {
  return (way.join("").match(/(.)\1*/g) ?? []).map((leg) => t("minotaur.read.leg", { steps: leg.length, side: leg[0] }));
}
function openingsInWords(map) {
  let safe = safeWays(map), openings = [...knownWays(map)].filter(([square]) => !(square in map.seen)), nearest2 = openings.slice(0, MOST_OPENINGS).flatMap(([square, way]) => [
    t("minotaur.read.opening", { square, way: legsOf(way), safe: safe.has(square) }),
    ...glintInWords(map, way.slice(0, -1).reduce(beside, squareOf(map)), "minotaur.glint.before-opening")
  ]);
  return [t("minotaur.read.openings", { count: openings.length }), ...nearest2].join(" ");
}
function warmestInWords(map) {
  return Object.entries(map.glint).sort(([, one], [, other]) => one - other).slice(0, MOST_WARM_SQUARES).map(([square, steps]) => t("minotaur.glint.square", { square, steps })).join(" ");
}
function minotaursInWords(map) {
  let ways = knownWays(map), each = map.minotaurs.map(
    (square) => square === squareOf(map) ? t("minotaur.read.minotaur-here", { square }) : t("minotaur.read.minotaur", {
      square,
      way: legsOf(ways.get(square) ?? []),
      guards: isGuarded(map, square)
    })
  );
  return [t("minotaur.read.minotaurs", { count: each.length }), ...each].join(" ");
}
function standingsInWords(table, seat) {
  let { maps, rules: rules3 } = table.play, runs = maps.map(
    (map, place) => t("minotaur.read.standing", {
      name: table.name(place),
      standing: standingOf(table, place),
      left: rules3.knockback_limit - map.knockbacks
    })
  ), square = maps[seat].finish;
  return [...runs, square ? t("minotaur.read.treasure", { square }) : ""].join(" ").trim();
}
function questionsFor(table, seat, standings = () => standingsInWords(table, seat)) {
  let map = table.play.maps[seat], remembered = [
    { label: t("minotaur.read.ask-openings"), answer: () => openingsInWords(map) },
    { label: t("minotaur.read.ask-minotaurs"), answer: () => minotaursInWords(map) },
    ...table.play.rules.glint ? [{ label: t("minotaur.glint.ask"), answer: () => warmestInWords(map) }] : []
  ];
  return [
    { label: t("minotaur.read.ask-compass"), answer: () => compassInWords(table, seat) },
    ...table.play.rules.pencil ? [] : remembered,
    { label: t("minotaur.read.ask-standings"), answer: standings }
  ];
}

// client/src/games/minotaur/sheet/glint.tsx
var CHILLS = [0, 1, 2, 3, 4], chillOf = (steps, { width, height }) => Math.min(4, Math.floor(9 * Math.max(0, steps - 1) / (width + height))), glinting = ({ seen, glint }) => Object.keys(seen).filter((square) => square in glint);
function Warmth({ map, size }) {
  let squares = glinting(map);
  if (squares.length === 0) return null;
  let floor = (chill) => squares.filter((square) => chillOf(map.glint[square], size) === chill);
  return /* @__PURE__ */ a("g", { class: "warmth", children: CHILLS.map((chill) => /* @__PURE__ */ a("path", { class: `chill-${chill}`, d: squaresPath(floor(chill), size.height) }, chill)) });
}
function GlintBeads({ map, size }) {
  let taken = [map.thread[0], squareOf(map), ...map.minotaurs];
  return /* @__PURE__ */ a($, { children: glinting(map).filter((square) => square !== map.finish).map((square) => {
    let steps = map.glint[square], aside = taken.includes(square) ? " translate(2.9 -2.9) scale(0.8)" : "";
    return /* @__PURE__ */ a(
      "g",
      {
        class: `glint-bead chill-${chillOf(steps, size)}`,
        transform: `translate(${centre(square, size.height)})${aside}`,
        children: [
          /* @__PURE__ */ a("circle", { r: "2.9" }),
          /* @__PURE__ */ a("text", { dy: "0.36em", "font-size": steps > 9 ? 3.6 : 4.4, children: steps })
        ]
      },
      square
    );
  }) });
}

// client/src/games/minotaur/play/dock/glint-gauge.tsx
var trendOf = (before, steps) => steps < before ? "warmer" : steps > before ? "colder" : "none";
function GlintGauge({ steps, size, walking }) {
  let shown = _({ steps, trend: "none" });
  shown.current.steps !== steps && (shown.current = { steps, trend: trendOf(shown.current.steps, steps) });
  let { trend } = shown.current, heard = _(steps);
  return y(() => {
    walking || heard.current === steps || (announce(t("minotaur.glint.changed", { trend: trendOf(heard.current, steps), steps })), heard.current = steps);
  }, [steps, walking]), /* @__PURE__ */ a(
    "div",
    {
      class: `glint-gauge chill-${chillOf(steps, size)}`,
      role: "img",
      "aria-label": t("minotaur.glint.here", { steps }),
      children: [
        /* @__PURE__ */ a("b", { children: number(steps) }, steps),
        /* @__PURE__ */ a("span", { "data-trend": trend, children: t("minotaur.glint.trend", { trend }) })
      ]
    }
  );
}

// client/src/games/minotaur/play/dock/compass.tsx
function Compass({ table, seat, walker, live }) {
  var _a;
  let map = table.play.maps[seat], { pencil } = table.play.rules, promising = pencil ? [] : promisingSides(map), next = live && map.stage === "step" && (promising[0] ?? ((_a = table.offers("step")[0]) == null ? void 0 : _a.value)), middle = _(null), glint = map.glint[map.thread[map.thread.length - 1]], bump = walker.bump.value;
  return y(() => {
    var _a2;
    if (!bump || still()) return;
    let [x, y3] = HEADINGS[bump.side].map((heading) => heading * 14);
    (_a2 = middle.current) == null || _a2.animate({ transform: ["none", `translate(${x}px,${y3}px)`, "none"] }, 180);
  }, [bump]), /* @__PURE__ */ a(
    "div",
    {
      role: "group",
      class: `compass ${live ? "live" : ""}`,
      "aria-label": t("minotaur.play.compass"),
      "data-walks": !0,
      children: [
        DIRECTIONS.map((side) => {
          let what = beyond(map, side, pencil);
          return /* @__PURE__ */ a(
            "button",
            {
              type: "button",
              class: `compass-${side} ${what === "wall" ? "compass-wall" : "button"} ${promising.includes(side) || what === "open" ? "primary" : ""}`,
              "aria-label": t(what === "wall" ? "minotaur.play.wall" : "minotaur.play.step", { side }),
              "aria-disabled": !live || what === "wall",
              "data-next": side === next || void 0,
              "data-repeats": !walker.walksOn || void 0,
              onClick: () => live && walker.step(side),
              children: what === "minotaur" ? /* @__PURE__ */ a(Figure, { name: "minotaur-token" }) : what !== "wall" && t("minotaur.play.point", { side })
            },
            side
          );
        }),
        table.play.rules.glint && /* @__PURE__ */ a(GlintGauge, { steps: glint, size: table.play, walking: walker.going.value }, seat),
        /* @__PURE__ */ a("div", { ref: middle, class: "compass-middle", children: /* @__PURE__ */ a(Creature, { name: table.creature(seat) }) })
      ]
    }
  );
}

// client/src/games/minotaur/play/dock/knockbacks.tsx
var MOST_DRAWN = 20;
function Knockbacks({ table, seat }) {
  let limit = table.play.rules.knockback_limit, left = limit - table.play.maps[seat].knockbacks;
  return /* @__PURE__ */ a("div", { class: "knockbacks", children: [
    limit <= MOST_DRAWN && /* @__PURE__ */ a("div", { "data-many": limit > 10 || void 0, children: Array.from({ length: limit }, (_2, index) => /* @__PURE__ */ a("i", { class: index < left ? "" : "spent" }, index)) }),
    /* @__PURE__ */ a("p", { class: left <= 2 ? "warning" : "", children: t("minotaur.play.knockbacks-left", { left }) })
  ] });
}

// client/src/games/minotaur/play/dock/docks.tsx
function TurnCount({ table, seat }) {
  let [turn, limit] = [turnOf(table, seat), table.play.rules.turn_limit];
  return /* @__PURE__ */ a($, { children: limit ? t("minotaur.play.turn-of", { turn, limit }) : t("minotaur.play.turn", { turn }) });
}
function WalkDock({ table, seat, walker, ready }) {
  var _a;
  let verb = (_a = table.play.actions[0]) == null ? void 0 : _a.verb, other = table.play.maps[1 - seat], firstLine = table.shared && !underWay(other) && table.play.maps[seat].turns === 0 ? t("minotaur.play.hand-over", { name: table.name(seat) }) : table.play.maps[seat].turns === 0 && (table.play.rules.pencil ? t("minotaur.play.draw-it") : table.play.rules.glint && t("minotaur.glint.first-line"));
  return /* @__PURE__ */ a("div", { class: "walk-dock", "data-walking": walker.going.value || void 0, children: [
    /* @__PURE__ */ a("div", { class: "walk-state", children: [
      /* @__PURE__ */ a("h2", { class: "walk-turn", children: [
        table.shared && /* @__PURE__ */ a("b", { class: "one-line", children: table.name(seat) }),
        /* @__PURE__ */ a("span", { children: /* @__PURE__ */ a(TurnCount, { table, seat }) })
      ] }),
      verb === "roll" && !walker.going.value ? /* @__PURE__ */ a($, { children: [
        firstLine && /* @__PURE__ */ a("p", { class: "walk-first-line", children: firstLine }),
        /* @__PURE__ */ a(Button, { look: "primary", class: "walk-roll", next: !0, onPress: walker.throwDie, children: t("minotaur.play.roll") })
      ] }) : verb ? /* @__PURE__ */ a(
        Steps,
        {
          table,
          seat,
          hint: t(walker.going.value ? "minotaur.play.tap-to-stop" : "minotaur.play.which-way")
        }
      ) : /* @__PURE__ */ a(Waiting2, { table, seat: 1 - seat }),
      !firstLine && /* @__PURE__ */ a(Knockbacks, { table, seat })
    ] }),
    /* @__PURE__ */ a(Compass, { table, seat, walker, live: ready && walker.mayStep() })
  ] });
}
function Steps({ table, seat, hint }) {
  var _a;
  let { roll, turns, stage, steps_left } = table.play.maps[seat], inTheAir = ((_a = table.sent(seat)) == null ? void 0 : _a.verb) === "roll";
  return /* @__PURE__ */ a("div", { class: "walk-steps", "data-moment": "roll", children: [
    /* @__PURE__ */ a(Die, { sides: 4, face: inTheAir ? 0 : roll, throwKey: `${seat} ${turns}` }),
    /* @__PURE__ */ a("p", { children: [
      /* @__PURE__ */ a("b", { children: stage === "roll" ? t("minotaur.play.rolling") : t("minotaur.play.steps-left", { steps: steps_left }) }),
      hint && /* @__PURE__ */ a("span", { children: hint })
    ] })
  ] });
}
function Waiting2({ table, seat }) {
  let { stage, roll, turns } = table.play.maps[seat];
  return /* @__PURE__ */ a("div", { class: "walk-steps walk-waiting", children: [
    stage === "step" ? /* @__PURE__ */ a(Die, { sides: 4, face: roll, throwKey: turns }) : /* @__PURE__ */ a(Creature, { name: table.creature(seat) }),
    /* @__PURE__ */ a("p", { children: t(stage === "fight" ? "minotaur.play.fighting" : "minotaur.play.exploring", {
      name: table.name(seat)
    }) })
  ] });
}
function FightDock({ table, seat, walker }) {
  let inTheAir = !!table.sent(seat);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "fight-odds", children: [
      /* @__PURE__ */ a(Die, { sides: 4, face: inTheAir ? 0 : 1 }),
      /* @__PURE__ */ a("div", { children: [
        /* @__PURE__ */ a("b", { children: t("minotaur.fight.to-get-by", { shared: table.shared, name: table.name(seat) }) }),
        /* @__PURE__ */ a("p", { children: t("minotaur.fight.odds") }),
        /* @__PURE__ */ a(Knockbacks, { table, seat })
      ] })
    ] }),
    /* @__PURE__ */ a(Button, { look: "primary", class: "fight-button", next: !0, onPress: walker.throwDie, children: t("minotaur.fight.fight") })
  ] });
}
function WatchDock({ table, seat }) {
  let own = table.play.seat;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h2", { class: "walk-turn", children: own === null ? /* @__PURE__ */ a(TurnCount, { table, seat }) : t("minotaur.play.your-run", { standing: standingOf(table, own) }) }),
    underWay(table.play.maps[seat]) ? /* @__PURE__ */ a(Waiting2, { table, seat }) : /* @__PURE__ */ a("p", { class: "walk-steps", children: t("minotaur.play.rival", { name: table.name(seat), standing: standingOf(table, seat) }) }),
    /* @__PURE__ */ a(Knockbacks, { table, seat })
  ] });
}

// client/src/games/minotaur/play/map/own-map.tsx
var SPAN = 11;
function usePencils(table) {
  let { width, height, rules: rules3, heat = "" } = table.play, pencilFor = (seat) => {
    let blank2 = { width, height, walls: [], start: null, finish: null, minotaurs: [] }, pencil = new Pencil(new Draft(`${table.gameKey}:${seat}:map${heat}`, blank2));
    return pencil.camera.zoomBy(Math.max(width, height) / SPAN), pencil;
  };
  return A(
    () => table.lineup.map(({ yours }, seat) => rules3.pencil && yours ? pencilFor(seat) : null),
    [table.lineup.map(({ yours }) => yours).join()]
  );
}
function OwnMap({ table, seat, pencil }) {
  let { height, maps } = table.play, { thread, finish } = maps[seat], here = squareOf(maps[seat]);
  return y(() => {
    pencil.cursor = here, pencil.camera.follow(centre(here, height));
  }, [pencil, here]), /* @__PURE__ */ a(DrawingSheet, { pencil, children: [
    /* @__PURE__ */ a(Mark, { kind: "start", square: thread[0], rows: height }),
    finish && /* @__PURE__ */ a(Mark, { kind: "treasure", square: finish, rows: height }),
    /* @__PURE__ */ a(Piece, { square: here, rows: height, creature: table.creature(seat) })
  ] }, seat);
}
var OwnMapTools = ({ pencil }) => /* @__PURE__ */ a("div", { class: "own-map-tools", children: [
  /* @__PURE__ */ a(Tools, { pencil, tools: ["wall", "minotaur"] }),
  /* @__PURE__ */ a(Zoom, { pencil })
] });

// client/src/games/minotaur/sheet/torchlit-map.tsx
var REACH = 5;
function TorchlitMap({ size, map, creature, children, class: more = "", ...sheet }) {
  let rows = size.height, id = j(), here = squareOf(map), explored = A(() => /* @__PURE__ */ a(Explored, { map, size, spill: id }), [map.seen, here]), beads = A(() => /* @__PURE__ */ a(GlintBeads, { map, size }), [map.seen, here]), [x, y3] = centre(here, rows), { finish } = map, fighting = map.stage === "fight";
  return /* @__PURE__ */ a(Sheet, { size, class: `torchlit ${more}`, ...sheet, children: [
    /* @__PURE__ */ a("linearGradient", { id, x1: "0", y1: "1", x2: "0", y2: "0", children: [
      /* @__PURE__ */ a("stop", { class: "spill-near" }),
      /* @__PURE__ */ a("stop", { class: "spill-far", offset: "1" })
    ] }),
    /* @__PURE__ */ a("radialGradient", { id: `${id}-glow`, children: [
      /* @__PURE__ */ a("stop", { class: "spill-near" }),
      /* @__PURE__ */ a("stop", { class: "spill-far", offset: "1" })
    ] }),
    /* @__PURE__ */ a(
      "circle",
      {
        class: "torch-glow sheet-piece",
        r: 2.8 * 10,
        fill: `url(#${id}-glow)`,
        style: { transform: `translate(${x}px,${y3}px)` }
      }
    ),
    /* @__PURE__ */ a(Dots, { size }),
    explored,
    /* @__PURE__ */ a(Thread, { squares: map.thread, rows }),
    children,
    /* @__PURE__ */ a(Mark, { kind: "start", square: map.thread[0], rows }),
    finish && /* @__PURE__ */ a(Mark, { kind: "treasure", square: finish, rows }),
    map.minotaurs.map((square) => /* @__PURE__ */ a(
      Mark,
      {
        kind: "minotaur",
        square,
        rows,
        class: map.passed.includes(square) ? "passed" : ""
      },
      square
    )),
    /* @__PURE__ */ a(
      Piece,
      {
        square: here,
        rows,
        creature,
        class: fighting || here === finish ? "sharing" : ""
      }
    ),
    beads
  ] });
}
function Explored({ map, size, spill }) {
  let rows = size.height, seen = Object.keys(map.seen), walls = seen.flatMap(
    (square) => DIRECTIONS.filter((side) => !map.seen[square].includes(side)).map((side) => sidePath(square, side, rows))
  ), half = 10 / 2;
  return /* @__PURE__ */ a($, { children: [
    seen.flatMap(
      (square) => untriedSides(map, square).map((side) => /* @__PURE__ */ a(
        "path",
        {
          class: "spill",
          d: `M${-half + 0.8} ${-half + 0.1}l-0.8 -6h${10}l-0.8 6z`,
          fill: `url(#${spill})`,
          transform: `translate(${centre(square, rows)}) rotate(${90 * DIRECTIONS.indexOf(side)})`
        },
        square + side
      ))
    ),
    /* @__PURE__ */ a("path", { class: "explored", d: squaresPath(seen, rows) }),
    ringsOfLight(map).map((squares, steps) => /* @__PURE__ */ a("path", { class: "torchlight", opacity: 0.68 ** steps, d: squaresPath(squares, rows) }, steps)),
    /* @__PURE__ */ a(Warmth, { map, size }),
    /* @__PURE__ */ a(Walls, { d: [...new Set(walls)].join("") })
  ] });
}
function ringsOfLight(map) {
  let rings = [[squareOf(map)]], lit = new Set(rings[0]);
  for (; rings.length <= REACH; ) {
    let next = rings[rings.length - 1].flatMap(
      (square) => openSides(map, square).map((side) => beside(square, side))
    );
    rings.push(next.filter((square) => square in map.seen && !lit.has(square) && lit.add(square)));
  }
  return rings;
}

// client/src/games/minotaur/play/map/lag.ts
var LINGER_MS = 1100, WIND_MS = 170;
function useLingering(seat, atOnce) {
  let [shown, setShown] = s(seat), waiting = momentIsPlaying();
  return y(() => {
    if (shown === seat || waiting && !atOnce) return;
    let timer = setTimeout(() => setShown(seat), atOnce ? 0 : LINGER_MS);
    return () => clearTimeout(timer);
  }, [seat, shown, atOnce, waiting]), atOnce ? seat : shown;
}
function useWindingBack(map) {
  let shown = _(map), redraw = useRedraw(), before = shown.current, winding = map.knockbacks > before.knockbacks && map.turns === before.turns && before.thread.length > map.thread.length && !still(), waiting = momentIsPlaying();
  return d(() => {
    if (winding || (shown.current = map), !winding || waiting) return;
    let timer = setTimeout(() => {
      shown.current = { ...before, stage: "step", thread: before.thread.slice(0, -1) }, redraw();
    }, WIND_MS);
    return () => clearTimeout(timer);
  }, [map, before, winding, waiting]), winding ? before : map;
}

// client/src/games/minotaur/play/map/run-picture.tsx
function RunPicture({ table, seat, span, ...sheet }) {
  var _a;
  let { play } = table, map = useWindingBack(play.maps[seat]), plan = (_a = play.keys) == null ? void 0 : _a[seat], here = squareOf(map), creature = table.creature(seat), shared = {
    label: t("minotaur.play.map", { ...table.who(seat), square: here }),
    sight: span ? sightAround(here, play, span) : void 0,
    ...sheet
  };
  if (plan)
    return /* @__PURE__ */ a(
      MazePicture,
      {
        plan,
        passed: map.passed,
        threads: [{ squares: map.thread }],
        pieces: [{ square: here, creature }],
        under: /* @__PURE__ */ a("path", { class: "trodden", d: squaresPath(Object.keys(map.seen), play.height) }),
        ...shared
      }
    );
  let unmapped = play.rules.pencil && (table.onTv || table.lineup[seat].yours);
  return /* @__PURE__ */ a(TorchlitMap, { size: play, map: unmapped ? glimpseOf(map) : map, creature, ...shared });
}
function glimpseOf(map) {
  let here = squareOf(map), minotaurs = map.minotaurs.filter((square) => square === here);
  return { ...map, thread: [here], seen: { [here]: map.seen[here] }, minotaurs };
}
function sightAround(square, size, span) {
  let middle = centre(square, size.height), [[x, width], [y3, height]] = [size.width, size.height].map((squares, axis) => {
    let length = Math.min(squares, span) * 10;
    return [Math.max(0, Math.min(squares * 10 - length, middle[axis] - length / 2)), length];
  });
  return { x, y: y3, width, height };
}

// client/src/games/minotaur/play/map/map-board.tsx
var SPANS = [7, 11, 17, 32], LEGIBLE_WHOLE = 13, SWIPE_PIXELS = 24, TAP_SQUARES = 1.2;
function MapBoard({ table, seat, walker }) {
  let { width, height, maps } = table.play, map = maps[seat], longest = Math.max(width, height), spans = [...SPANS.filter((span) => span < longest - 2), longest], [zoom, setZoom] = s(longest > LEGIBLE_WHOLE ? 1 : spans.length - 1), pressed = _(null), onPointerDown = (press) => {
    pressed.current = walker != null && walker.going.peek() || !press.isPrimary ? null : press, press.currentTarget.setPointerCapture(press.pointerId);
  }, onPointerUp = (lift) => {
    let press = pressed.current;
    if (pressed.current = null, !press || !walker) return;
    let side = swipeOf(lift.clientX - press.clientX, lift.clientY - press.clientY);
    if (side) return walker.step(side);
    let square = nearest([...knownWays(map).keys()], pointOn(lift.currentTarget, lift), height);
    square && square !== squareOf(map) && walker.goTo(square);
  }, [row, column] = locate(squareOf(map)), underZoom = column >= width - spans[zoom] / 4 && row >= height - spans[zoom] / 2, goal = walker == null ? void 0 : walker.goal.value, way = goal && squaresAlong(squareOf(map), knownWays(map).get(goal) ?? []);
  return /* @__PURE__ */ a("div", { class: `map-board ${walker ? "walkable" : ""}`, children: [
    /* @__PURE__ */ a(
      RunPicture,
      {
        table,
        seat,
        span: spans[zoom],
        labels: !0,
        svg: { onPointerDown, onPointerUp },
        children: way && /* @__PURE__ */ a("path", { class: "planned", d: linePath([squareOf(map), ...way], height) })
      },
      seat
    ),
    longest > SPANS[1] && /* @__PURE__ */ a("div", { class: `map-zoom ${underZoom ? "aside" : ""}`, "data-walks": !0, children: [
      /* @__PURE__ */ a(
        Button,
        {
          look: "quiet",
          icon: "plus",
          repeats: !0,
          label: t("minotaur.play.zoom-in"),
          onPress: () => setZoom(Math.max(0, zoom - 1))
        }
      ),
      /* @__PURE__ */ a(
        Button,
        {
          look: "quiet",
          icon: "minus",
          repeats: !0,
          label: t("minotaur.play.zoom-out"),
          onPress: () => setZoom(Math.min(spans.length - 1, zoom + 1))
        }
      )
    ] })
  ] });
}
function swipeOf(right, down) {
  return Math.hypot(right, down) < SWIPE_PIXELS ? null : Math.abs(right) > Math.abs(down) ? right > 0 ? "E" : "W" : down > 0 ? "S" : "N";
}
function nearest(squares, [x, y3], rows) {
  let away = (square) => Math.hypot(centre(square, rows)[0] - x, centre(square, rows)[1] - y3);
  return squares.filter((square) => away(square) <= TAP_SQUARES * 10).sort((one, other) => away(one) - away(other))[0];
}

// client/src/games/minotaur/play/run-stage.tsx
var isInLair = (table) => {
  var _a;
  return ((_a = table.play.actions[0]) == null ? void 0 : _a.verb) === "fight" && theme.value !== "notebook";
};
function RunStage({ table, seat, pencil, walker, ...stage }) {
  let inLair = isInLair(table), board = /* @__PURE__ */ a($, { children: [
    pencil ? /* @__PURE__ */ a(OwnMap, { table, seat, pencil }) : /* @__PURE__ */ a(MapBoard, { table, seat, walker }),
    inLair && /* @__PURE__ */ a(Lair, { title: t("minotaur.fight.title") })
  ] });
  return /* @__PURE__ */ a(Stage, { table, class: `exploring ${inLair ? "in-lair" : ""}`, board, ...stage });
}

// client/src/games/minotaur/play/use-spoken-prompt.ts
function useSpokenPrompt(table, seat, going) {
  var _a;
  let verb = (_a = table.play.actions[0]) == null ? void 0 : _a.verb, prompt = verb && `${seat} ${table.view.prompts[seat]}`;
  return d(() => {
    var _a2;
    !prompt || going || (announce(verb === "fight" ? t("minotaur.read.fight") : compassInWords(table, seat)), (_a2 = document.activeElement) != null && _a2.closest(".dock") && focusNext());
  }, [prompt, going]), prompt;
}

// client/src/games/minotaur/play/walking/walker.ts
var PAUSE_MS = { step: 190, roll: 520, fight: 1500 }, STILL_PAUSE_MS = 110, Walker = class {
  /** `latest` gives the table as it stands. */
  constructor(seat, latest2) {
    this.seat = seat;
    this.latest = latest2;
    this.going = y2(!1);
    /** A square that was tapped. The way there is followed over as many turns as it takes. */
    this.goal = y2(null);
    /** The wall that was last walked into. It is a new object each time. */
    this.bump = y2(null);
    /** The steps that were asked for and are not taken yet. */
    this.asked = [];
    this.arrival = null;
    /** The side of a step that the walker chose, while that is the latest. */
    this.ownStep = null;
    this.trip = 0;
    this.setOutAt = 0;
    this.inFlight = Promise.resolve(!0);
    /** Rolls or fights, and goes on. */
    this.throwDie = () => {
      this.going.peek() || this.setOut();
    };
    /** Steps to one side, after rolling if need be. Quick presses wait their turn. */
    this.step = (side) => {
      this.going.peek() ? this.ownStep ? this.ownStep !== side && this.stop() : this.asked.push(side) : this.mayStep() && !this.hitsWall(side) && (this.goal.value = null, this.asked = [side], this.setOut());
    };
    this.goTo = (square) => {
      this.goal.value = square, this.asked = [], this.mayStep() && this.setOut();
    };
    /** Stops after the step that is on its way. */
    this.stop = () => {
      this.going.peek() && (this.trip++, this.goal.value = null, this.rest());
    };
  }
  /** Whether it walks corridors. With the pencil rule, a player needs to stop and draw each square. */
  get walksOn() {
    return preferences.value.autoWalk && !this.latest().play.rules.pencil;
  }
  /** A touch stops it, unless that is the second half of the double tap that set it going. */
  touch() {
    performance.now() - this.setOutAt > 350 && this.stop();
  }
  mayStep() {
    var _a;
    let verb = (_a = this.offered()[0]) == null ? void 0 : _a.verb;
    return verb === "step" || verb === "roll" && preferences.value.autoWalk;
  }
  get map() {
    return this.latest().play.maps[this.seat];
  }
  offered() {
    var _a;
    return ((_a = this.latest().view.play) == null ? void 0 : _a.actions.filter((action) => action.seat === this.seat)) ?? [];
  }
  hitsWall(side) {
    return openSides(this.map, squareOf(this.map)).includes(side) ? !1 : (this.bump.value = { side }, announce(t("minotaur.read.wall-hit", { side })), playSound("bump"), !0);
  }
  async setOut() {
    var _a;
    let trip = ++this.trip;
    this.setOutAt = performance.now(), this.going.value = !0, await this.inFlight;
    let [first] = this.offered(), action = (first == null ? void 0 : first.verb) === "step" ? this.next() : first;
    for (; action && trip === this.trip && (this.inFlight = this.take(action), !(!await this.inFlight || trip !== this.trip || !this.next())); ) {
      let prompt = this.latest().view.prompts[this.seat];
      (this.asked.length === 0 || action.verb !== "step") && await pause(still() ? STILL_PAUSE_MS : PAUSE_MS[action.verb]), action = prompt === this.latest().view.prompts[this.seat] ? this.next() : void 0;
    }
    trip === this.trip && (this.asked.length > 0 && ((_a = this.offered()[0]) == null ? void 0 : _a.verb) === "step" && this.hitsWall(this.asked[0]), this.rest());
  }
  rest() {
    this.asked = [], this.ownStep = null, this.going.value = !1;
  }
  async take(action) {
    var _a, _b;
    let before = this.map, side = action.verb === "step" ? action.value : null, chosen = side && (this.asked.length > 0 || this.goal.peek() !== null);
    if (side && (this.ownStep = this.asked.shift() ? null : side), !await this.latest().act(action) || !((_a = this.latest().play) != null && _a.maps[this.seat])) return !1;
    if (side) {
      let at = beside(squareOf(before), side), wandering = (chosen || !!((_b = this.arrival) != null && _b.wandering)) && !promisingSides(before).includes(side);
      this.arrival = { at, by: OPPOSITE[side], wandering, knockbacks: before.knockbacks }, at === this.goal.peek() && (this.goal.value = null);
    }
    let thrownBack = this.map.knockbacks > before.knockbacks;
    return thrownBack && (this.goal.value = null), !thrownBack;
  }
  /** What follows with no word from the player. That includes a roll, except in a race, where turns alternate. */
  next() {
    let offered = this.offered(), side = offered.length > 0 && this.nextSide();
    if (!side) return;
    let { play, view } = this.latest(), rollsOn = this.walksOn && play.mode !== "race" && !view.guided;
    return offered.find(({ verb, value }) => value === side || verb === "roll" && rollsOn);
  }
  nextSide() {
    var _a;
    let { map, arrival } = this, goal = this.goal.peek();
    if (this.asked.length > 0) return openSides(map, squareOf(map)).find((side) => side === this.asked[0]);
    if (goal) return (_a = knownWays(map).get(goal)) == null ? void 0 : _a[0];
    let arrived = (arrival == null ? void 0 : arrival.at) === squareOf(map) && arrival.knockbacks === map.knockbacks;
    return this.walksOn ? wayOn(map, arrived ? arrival : null) : void 0;
  }
};

// client/src/games/minotaur/play/walking/use-walker.ts
var latest = () => currentTable.peek();
function useWalker(table, seat, ready) {
  let walker = A(() => table.lineup.map((_2, place) => new Walker(place, latest)), [])[seat], onTouch = ({ target }) => {
    var _a;
    return ((_a = target.closest) == null ? void 0 : _a.call(target, "[data-walks]")) || walker.touch();
  };
  return d(() => walker.stop, [walker]), d(() => listen(["visibilitychange"], walker.stop), [walker]), d(() => listen(["pointerdown"], onTouch), [walker]), d(() => listen(["keydown"], (key) => {
    var _a, _b;
    let side = ARROW_KEYS[key.key], space = key.key === " " && !((_a = document.activeElement) != null && _a.matches("button, a, summary"));
    if (!side && !key.repeat && walker.going.peek()) return walker.stop();
    if (key.defaultPrevented || !isShortcut(key) || !(side || space)) return;
    key.preventDefault();
    let verb = (_b = latest().play.actions[0]) == null ? void 0 : _b.verb;
    !ready || key.repeat && (walker.walksOn || walker.going.peek() || verb !== "step") || (side ? walker.step(side) : verb !== "step" && walker.throwDie());
  }), [walker, ready]), walker;
}

// client/src/games/minotaur/party/steps/running.tsx
var TAUGHT_TURNS = 2;
function Running({ table, seat }) {
  let run = asRun(table), { stage, turns } = run.play.maps[seat], walker = useWalker(run, seat, !0), pencil = usePencils(run)[seat];
  useSpokenPrompt(run, seat, walker.going.value);
  let standings = () => [heatInWords(table), ...runnersOf(table).map((each) => runnerInWords(table.name(each.seat), each))].join(
    " "
  );
  return /* @__PURE__ */ a(
    RunStage,
    {
      table: run,
      seat,
      pencil,
      walker,
      strip: pencil ? /* @__PURE__ */ a(OwnMapTools, { pencil }) : /* @__PURE__ */ a(Runners, { table, brief: !0 }),
      guide: turns <= TAUGHT_TURNS && !isInLair(run) ? t("minotaur.heats.teach.run") : void 0,
      questions: questionsFor(run, seat, standings),
      children: stage === "fight" ? /* @__PURE__ */ a(FightDock, { table: run, seat, walker }) : /* @__PURE__ */ a(WalkDock, { table: run, seat, walker, ready: !0 })
    }
  );
}

// client/src/games/minotaur/party/steps/heat.tsx
function Heat({ table }) {
  let { seat, maps, maze, actions } = table.play, map = seat === null ? null : maps[seat];
  if (seat !== null && map && underWay(map) && actions.length > 0)
    return /* @__PURE__ */ a(Running, { table, seat });
  let ended = map && !underWay(map) && t("minotaur.heats.run-ended", { how: map.stage.replace(/-/g, "_"), turns: map.turns });
  return /* @__PURE__ */ a(
    Stage,
    {
      table,
      class: "heats",
      board: maze ? /* @__PURE__ */ a(Threads, { table, plan: maze, ways: maps.map((each) => each == null ? void 0 : each.thread) }) : /* @__PURE__ */ a(Runners, { table }),
      strip: maze && /* @__PURE__ */ a(Runners, { table, brief: !0 }),
      children: [
        ended ? /* @__PURE__ */ a("h2", { children: ended }) : /* @__PURE__ */ a(HeatHeading, { table }),
        /* @__PURE__ */ a("p", { children: maze ? t("minotaur.heats.teach.designer") : heatInWords(table) }),
        /* @__PURE__ */ a(ChallengeOffer, { table })
      ]
    }
  );
}
function HeatTv({ table }) {
  let finishers = finishersOf(table).map(({ seat }) => seat), turns = (seat) => {
    var _a;
    return t("minotaur.heats.turns", { turns: ((_a = table.play.runners[seat]) == null ? void 0 : _a.turns) ?? 0 });
  };
  return /* @__PURE__ */ a(TvStage, { table, class: "heats", boards: /* @__PURE__ */ a(Runners, { table }), children: [
    /* @__PURE__ */ a(HeatHeading, { table }),
    /* @__PURE__ */ a("p", { class: "lead", children: heatInWords(table) }),
    finishers.length === 0 ? /* @__PURE__ */ a("div", { class: "heat-poster card-face", children: [
      /* @__PURE__ */ a("p", { children: t("minotaur.heats.teach.heat-tv") }),
      /* @__PURE__ */ a("div", { class: "heat-poster-art", children: /* @__PURE__ */ a(Figure, { name: "minotaur" }) })
    ] }) : /* @__PURE__ */ a(Ranking, { table, order: finishers, cells: (seat) => [null, /* @__PURE__ */ a("b", { children: turns(seat) }, "turns")] })
  ] });
}

// client/src/games/minotaur/party/steps/ready.tsx
function Ready({ table }) {
  let { seat, heat, own_source: source } = table.play, designs = seat !== null && seat === designerOf(table), finishedForYou = seat !== null && source && source !== "handed-in", note = leftOut(table) ? t("minotaur.heats.challenge.left-out") : finishedForYou && t("minotaur.told.designed", { ...table.who(seat), source });
  return /* @__PURE__ */ a(
    Stage,
    {
      table,
      class: "heats",
      board: /* @__PURE__ */ a(Poster, { table }),
      guide: heat === 1 && note || void 0,
      children: /* @__PURE__ */ a("p", { class: "lead", children: designs ? t("minotaur.heats.teach.ready-designer") : t("minotaur.heats.teach.ready") })
    }
  );
}
function ReadyTv({ table }) {
  let { heat, places, points } = table.play;
  return /* @__PURE__ */ a(TvStage, { table, class: "heats", boards: /* @__PURE__ */ a(Poster, { table }), children: [
    /* @__PURE__ */ a("p", { class: "lead", children: t("minotaur.heats.teach.ready") }),
    heat === 1 ? /* @__PURE__ */ a("p", { children: t("minotaur.heats.rules.dice") }) : /* @__PURE__ */ a(
      Ranking,
      {
        table,
        order: byPlace(table),
        cells: (seat) => [number(places[seat]), /* @__PURE__ */ a("b", { children: number(points[seat]) }, "points")]
      }
    )
  ] });
}
function Poster({ table }) {
  let designer = designerOf(table);
  return /* @__PURE__ */ a("div", { class: "heat-poster card-face large", children: [
    /* @__PURE__ */ a("div", { class: "rays" }),
    /* @__PURE__ */ a(Meander, {}),
    /* @__PURE__ */ a("p", { children: heatNumber(table) }),
    /* @__PURE__ */ a("h2", { children: whoseMaze(table) }),
    /* @__PURE__ */ a("div", { class: "heat-poster-art", children: [
      /* @__PURE__ */ a(Figure, { name: "minotaur" }),
      designer !== null && /* @__PURE__ */ a(Creature, { name: table.creature(designer) })
    ] })
  ] });
}

// client/src/games/minotaur/ending/ending.tsx
var WAVES = 12;
function Ending2({ table, highlights }) {
  let walks = highlights == null ? void 0 : highlights.details, mazes = table.play.keys.flatMap(
    (plan, seat) => plan ? [/* @__PURE__ */ a(Revealed, { table, seat, plan, walk: walks == null ? void 0 : walks[seat] }, seat)] : []
  );
  return /* @__PURE__ */ a("div", { class: "mazes-revealed", children: mazes });
}
function Revealed({ table, seat, plan, walk }) {
  let { maps, routes } = table.play, [map, route] = [maps[seat], routes[seat]], darkness = A(() => /* @__PURE__ */ a(Darkness, { plan }), []), threads = map ? [
    { squares: route, class: "shortest", shift: 1.2 },
    { squares: (walk == null ? void 0 : walk.squares) ?? map.thread, class: "taken", shift: -1.2 }
  ] : [];
  return /* @__PURE__ */ a("figure", { children: [
    /* @__PURE__ */ a("div", { children: /* @__PURE__ */ a(
      MazePicture,
      {
        plan,
        labels: !0,
        label: t("minotaur.end.maze", table.who(seat)),
        threads,
        passed: map == null ? void 0 : map.passed,
        pieces: map && [{ square: squareOf(map), creature: table.creature(seat) }],
        children: darkness
      }
    ) }),
    map && /* @__PURE__ */ a("figcaption", { children: [
      /* @__PURE__ */ a(Creature, { name: table.creature(seat) }),
      /* @__PURE__ */ a("span", { class: "key-taken", children: walk ? t("minotaur.end.steps", { steps: walk.steps }) : t("minotaur.end.thread") }),
      /* @__PURE__ */ a("span", { class: "key-shortest", children: t("minotaur.end.shortest", { steps: route.length - 1 }) })
    ] })
  ] });
}
function Darkness({ plan }) {
  let distances = [...distancesIn(plan, plan.finish)], furthest = distances[distances.length - 1][1] + 1;
  return /* @__PURE__ */ a("g", { class: "darkness", children: Array.from({ length: WAVES }, (_2, wave) => {
    let squares = distances.filter(([, steps]) => Math.floor(steps * WAVES / furthest) === wave);
    return /* @__PURE__ */ a(
      "path",
      {
        style: { "--wave": wave },
        d: squaresPath(
          squares.map(([square]) => square),
          plan.height
        )
      },
      wave
    );
  }) });
}

// client/src/games/minotaur/party/parts/playback.ts
var [SET_OUT, POINTS] = [0.14, 0.64], POINTS_MS = 6e3, TICK_MS = 40;
function usePlayback(table) {
  let [plan, replay] = [table.play.maze, table.play.replay], { length, time_left, paused } = table.view.step, film = A(() => filmOf(plan.start, replay.turns), []), last = film.frames.length - 1, [from, until] = [SET_OUT * length, Math.max(POINTS * length, length - POINTS_MS)], frameMs = (until - from) / (last + 1), beatNow = () => {
    let gone = length - time_left + (paused ? 0 : performance.now() - table.receivedAt);
    return gone >= until ? last + 2 : still() ? last : Math.max(0, Math.ceil((gone - from) / frameMs));
  }, [beat, setBeat] = s(beatNow);
  y(() => {
    let timer = setInterval(() => setBeat((shown) => Math.max(shown, beatNow())), TICK_MS);
    return () => clearInterval(timer);
  }, [table]);
  let frame = film.frames[Math.min(beat, last)], scored = beat > last + 1, ways = film.ways.map((way, seat) => way.slice(0, frame.reached[seat])), arrived = ways.flatMap((way, seat) => way[way.length - 1] === plan.finish ? [seat] : []), sound = frame.thrown.length > 0 ? "knock-back" : "step";
  y(() => playSound(sound), [frame]), y(() => arrived.length > 0 ? playSound("right") : void 0, [arrived.length]), y(() => scored ? playSound("treasure") : void 0, [scored]);
  let knocked = film.frames.slice(0, beat + 1).flatMap(({ thrown }) => thrown);
  return { plan, route: replay.route, frame, knocked, frameMs, ways, arrived, scored };
}

// client/src/games/minotaur/party/steps/replay.tsx
function Replay({ table }) {
  let parts = { table, playback: usePlayback(table) }, { seat } = table.play, scored = parts.playback.scored && seat !== null;
  return /* @__PURE__ */ a(
    Stage,
    {
      table,
      class: "heats replaying",
      board: /* @__PURE__ */ a(Uncovered, { ...parts }),
      strip: /* @__PURE__ */ a(Results, { ...parts }),
      children: [
        /* @__PURE__ */ a("h2", { children: scored ? scoreInWords(table, seat) : headline(parts) }),
        /* @__PURE__ */ a("p", { children: teaching(parts) })
      ]
    }
  );
}
function ReplayTv({ table }) {
  let parts = { table, playback: usePlayback(table) };
  return /* @__PURE__ */ a(TvStage, { table, class: "heats replaying", boards: /* @__PURE__ */ a(Uncovered, { ...parts }), children: [
    /* @__PURE__ */ a(HeatHeading, { table }),
    /* @__PURE__ */ a("p", { class: "lead", children: headline(parts) }),
    /* @__PURE__ */ a(Results, { ...parts }),
    /* @__PURE__ */ a("p", { class: "note", children: teaching(parts) })
  ] });
}
var headline = ({ playback: { scored, frame } }) => scored ? t("minotaur.heats.the-points") : t("minotaur.heats.replay-turn", { turn: frame.turn });
function teaching({ table, playback }) {
  return playback.scored ? finishersOf(table).length === 0 ? t("minotaur.heats.teach.no-points") : runnersOf(table).length === 1 ? t("minotaur.heats.rules.duel") : t("minotaur.heats.teach.points", { dealt: table.play.dealt }) : t("minotaur.heats.teach.replay");
}
function Uncovered({ table, playback: { plan, ways, frame, frameMs, scored, route } }) {
  let darkness = A(() => /* @__PURE__ */ a(Darkness, { plan }), []);
  return /* @__PURE__ */ a("div", { style: { "--frame": `${Math.round(Math.min(frameMs, 300))}ms` }, children: [
    /* @__PURE__ */ a(
      Threads,
      {
        table,
        plan,
        ways,
        thrown: scored ? [] : frame.thrown,
        route: scored ? route : void 0,
        children: darkness
      }
    ),
    scored && /* @__PURE__ */ a("p", { class: "heat-key", children: /* @__PURE__ */ a("span", { class: "key-shortest", children: t("minotaur.end.shortest", { steps: route.length - 1 }) }) })
  ] });
}
function Results({ table, playback: { arrived, knocked, scored, frame } }) {
  let { places, points, replay, runners } = table.play, designer = designerOf(table), home = finishersOf(table).flatMap(({ seat }) => arrived.includes(seat) ? [seat] : []), order = /* @__PURE__ */ new Set([...home, ...runnersOf(table).map(({ seat }) => seat), ...byPlace(table)]), maker = /* @__PURE__ */ a(Icon, { name: "pencil" }), progress = (seat) => {
    var _a, _b;
    let turns = ((_a = runners[seat]) == null ? void 0 : _a.turns) ?? 0;
    if (seat === designer) return maker;
    let out = ((_b = runners[seat]) == null ? void 0 : _b.state) === "unfinished" && frame.turn >= turns;
    return /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a(Knocks, { count: knocked.filter((each) => each === seat).length }),
      out && /* @__PURE__ */ a(Icon, { name: "cross" }),
      home.includes(seat) && /* @__PURE__ */ a(Figure, { name: "treasure" }),
      home.includes(seat) && /* @__PURE__ */ a("b", { children: t("minotaur.heats.turns", { turns }) })
    ] });
  }, score = (seat) => /* @__PURE__ */ a($, { children: [
    seat === designer && maker,
    /* @__PURE__ */ a("span", { class: "ranking-gain", children: t("minotaur.heats.gain", { points: (replay == null ? void 0 : replay.points[seat]) ?? 0 }) }),
    /* @__PURE__ */ a("b", { children: number(points[seat]) })
  ] });
  return /* @__PURE__ */ a(
    Ranking,
    {
      table,
      order: scored ? byPlace(table) : [...order],
      cells: (seat) => scored ? [number(places[seat]), score(seat)] : [null, progress(seat)]
    }
  );
}

// client/src/games/minotaur/party/screens.tsx
var byStep = (screens) => ({ table }) => {
  let Screen = screens[table.play.stage];
  return /* @__PURE__ */ a(Screen, { table }, table.play.heat);
}, minotaurPartyScreens = {
  Play: byStep({ draw: Draw, ready: Ready, heat: Heat, replay: Replay }),
  Tv: byStep({ draw: DrawTv, ready: ReadyTv, heat: HeatTv, replay: ReplayTv }),
  Ending,
  Options: Options2,
  MoreOptions: MoreOptions2,
  Settings,
  rules: rules2,
  told: told2,
  ending: ending2,
  standing,
  award: award2,
  onNews
};

// client/src/games/minotaur/moments/news.ts
function onNews2(table, before, lines) {
  let { maps, seat: own, outcome } = table.play, concerns = (seat) => own === null || !!outcome || table.lineup[seat].yours || !underWay(maps[own]);
  for (let [seat, earlier] of (before == null ? void 0 : before.play.maps.entries()) ?? [])
    concerns(seat) && (maps[seat].turns > earlier.turns ? playSound("roll") : earlier.stage === "step" && squareOf(maps[seat]) !== squareOf(earlier) && playSound("step"));
  for (let line of lines.slice(-2))
    line.kind === "met" && concerns(line.seat) && playSound("roar", 0.25), (line.kind === "got-by" || line.kind === "knocked-back") && playFight(table, line), line.kind === "finished" && concerns(line.seat) && playTreasure(table, line.seat);
}

// client/src/games/minotaur/play/guide.ts
function guideFor({ play }) {
  let [{ stage, turns, passed }] = play.maps;
  return stage === "fight" ? t("minotaur.guide.fight") : passed.length > 0 ? t("minotaur.guide.passed") : play.story.slice(-2).some(({ kind }) => kind === "knocked-back") ? t("minotaur.guide.knocked-back") : turns === 0 ? t("minotaur.guide.roll") : stage === "step" ? t(preferences.value.autoWalk ? "minotaur.guide.fork" : "minotaur.guide.step") : t("minotaur.guide.explore");
}

// client/src/games/minotaur/play/map/rival.tsx
var NEAR = 4, SPAN2 = 11;
function Rival({ table, seat, onSwap }) {
  let { text, tense } = newsOf(table, seat);
  return /* @__PURE__ */ a("div", { class: `rival ${tense ? "tense" : ""}`, children: [
    /* @__PURE__ */ a(
      "button",
      {
        type: "button",
        class: "rival-map",
        "aria-label": t("minotaur.play.enlarge", table.who(seat)),
        onClick: onSwap,
        children: [
          /* @__PURE__ */ a(RunPicture, { table, seat, span: SPAN2, label: void 0 }, seat),
          /* @__PURE__ */ a(Icon, { name: "swap" })
        ]
      }
    ),
    /* @__PURE__ */ a("div", { class: "rival-news", children: [
      /* @__PURE__ */ a("p", { children: text }),
      /* @__PURE__ */ a(Knockbacks, { table, seat })
    ] })
  ] });
}
function newsOf(table, seat) {
  let map = table.play.maps[seat], plan = table.play.keys[seat], name = table.name(seat);
  if (!plan || !underWay(map))
    return { text: t("minotaur.play.rival", { name, standing: standingOf(table, seat) }) };
  if (map.stage === "fight") return { text: t("minotaur.play.rival-caught", { name }), tense: !0 };
  let distances = distancesIn(plan, squareOf(map)), stepsTo = (square) => distances.get(square ?? "") ?? 0, lurking = plan.minotaurs.filter((square) => !map.passed.includes(square)).map(stepsTo), toMinotaur = Math.min(...lurking.filter((steps2) => steps2 > 0)), steps = stepsTo(plan.finish);
  return toMinotaur <= NEAR && toMinotaur < steps ? { text: t("minotaur.play.rival-in-danger", { name, steps: toMinotaur }), tense: !0 } : { text: t("minotaur.play.rival-from-treasure", { name, steps }), tense: steps <= NEAR };
}

// client/src/games/minotaur/play/exploring.tsx
function Exploring({ table }) {
  var _a;
  let { maps, seat: own, turn, actions } = table.play, playing = own !== null && underWay(maps[own]), seat = playing ? own : turn ?? Math.max(0, maps.findIndex(underWay)), followed = useLingering(seat, maps[seat].stage !== "roll" && (playing || turn !== null)), [swapped, setSwapped] = s(!1), shown = swapped ? 1 - followed : followed, walker = useWalker(table, seat, playing && followed === seat), verb = (_a = actions[0]) == null ? void 0 : _a.verb, prompt = useSpokenPrompt(table, seat, walker.going.value);
  y(() => setSwapped(!1), [prompt, seat]);
  let pencil = usePencils(table)[shown];
  return /* @__PURE__ */ a(
    RunStage,
    {
      table,
      seat: shown,
      pencil,
      walker: playing && shown === seat ? walker : void 0,
      strip: /* @__PURE__ */ a($, { children: [
        pencil && /* @__PURE__ */ a(OwnMapTools, { pencil }),
        maps.length > 1 && /* @__PURE__ */ a(Rival, { table, seat: 1 - shown, onSwap: () => setSwapped(!swapped) })
      ] }),
      guide: table.view.guided ? guideFor(table) : void 0,
      questions: questionsFor(table, seat),
      children: playing ? verb === "fight" ? /* @__PURE__ */ a(FightDock, { table, seat, walker }) : /* @__PURE__ */ a(WalkDock, { table, seat, walker, ready: followed === seat }) : /* @__PURE__ */ a(WatchDock, { table, seat: shown })
    }
  );
}

// client/src/games/minotaur/tv/tv.tsx
var SPAN3 = 17;
function Tv({ table }) {
  let { maps, turn } = table.play, Panel = maps.length > 0 ? Run : Designer, headline2 = maps.length === 0 ? t("minotaur.tv.drawing") : turn === null ? t(maps.length > 1 ? "minotaur.tv.tally" : "minotaur.rules.alone") : t("minotaur.tv.race"), panels = table.lineup.map((_2, seat) => /* @__PURE__ */ a(Panel, { table, seat }, seat));
  return /* @__PURE__ */ a(TvStage, { table, class: "minotaur-tv", boards: /* @__PURE__ */ a("div", { class: "tv-runs", children: panels }), children: /* @__PURE__ */ a("p", { children: headline2 }) });
}
function Frame({
  table,
  seat,
  active,
  beside: beside2,
  children
}) {
  return /* @__PURE__ */ a("section", { class: `tv-run ${active ? "active" : ""}`, children: [
    /* @__PURE__ */ a("header", { children: [
      /* @__PURE__ */ a(Creature, { name: table.creature(seat) }),
      /* @__PURE__ */ a("h2", { class: "one-line", dir: "auto", children: table.name(seat) }),
      table.play.maps.length > 0 && /* @__PURE__ */ a(Knockbacks, { table, seat })
    ] }),
    /* @__PURE__ */ a("div", { class: "tv-run-map", children }),
    beside2 && /* @__PURE__ */ a("div", { class: "tv-run-state", children: beside2 })
  ] });
}
function Run({ table, seat }) {
  let map = table.play.maps[seat], active = underWay(map) && (table.play.turn ?? seat) === seat, beside2 = /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("p", { class: "tv-run-turn", children: underWay(map) ? /* @__PURE__ */ a(TurnCount, { table, seat }) : standingOf(table, seat) }),
    map.stage === "step" && /* @__PURE__ */ a(Steps, { table, seat }),
    map.stage === "roll" && active && /* @__PURE__ */ a("p", { class: "lead", children: t("minotaur.tv.to-roll") }),
    map.stage === "fight" && /* @__PURE__ */ a("p", { class: "lead", children: t("minotaur.tv.needs-a-one") }),
    map.stage === "finished" && /* @__PURE__ */ a(Figure, { name: "treasure" })
  ] });
  return /* @__PURE__ */ a(Frame, { table, seat, active, beside: beside2, children: [
    /* @__PURE__ */ a(RunPicture, { table, seat, span: SPAN3, labels: !0 }),
    map.stage === "fight" && /* @__PURE__ */ a(Lair, { title: t("minotaur.fight.title") })
  ] });
}
function Designer({ table, seat }) {
  let drawing = table.play.drawing[seat];
  return /* @__PURE__ */ a(Frame, { table, seat, active: drawing, beside: null, children: [
    /* @__PURE__ */ a(Sheet, { size: table.play, children: /* @__PURE__ */ a(Dots, { size: table.play }) }),
    /* @__PURE__ */ a("div", { class: `tv-secret ${drawing ? "drawing" : ""}`, children: [
      drawing ? /* @__PURE__ */ a(Icon, { name: "pencil" }) : /* @__PURE__ */ a(Figure, { name: "minotaur-token" }),
      /* @__PURE__ */ a("p", { class: "lead", children: t(drawing ? "minotaur.tv.plotting" : "minotaur.tv.handed-in") })
    ] })
  ] });
}

// client/src/games/minotaur/screens.tsx
var minotaurScreens = {
  Play: ({ table }) => table.play.maps.length > 0 ? /* @__PURE__ */ a(Exploring, { table }) : /* @__PURE__ */ a(Designing, { table }),
  Tv,
  Ending: Ending2,
  Options,
  MoreOptions,
  Settings,
  rules,
  told,
  ending,
  standing: standingOf,
  award,
  onNews: onNews2
};
export {
  minotaurScreens as classic,
  minotaurPartyScreens as party
};

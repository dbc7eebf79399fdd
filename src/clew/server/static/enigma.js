import {
  $,
  A,
  Button,
  CARD_LEVELS,
  CREATURE_COLOURS,
  Creature,
  CreaturePiece,
  Die,
  Entry,
  Figure,
  FilePicker,
  Fold,
  Icon,
  LANGUAGE,
  LinkButton,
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
  attempt,
  cardLevels,
  clearToast,
  confirmFirst,
  d,
  focusNext,
  goTo,
  including,
  inputCutASceneShort,
  isPerson,
  j,
  languageName,
  lastInputWasATap,
  listed,
  listen,
  momentIsDue,
  newId,
  number,
  numbers,
  onLeaving,
  openDialog,
  percent,
  playMoment,
  playSound,
  s,
  skipMoments,
  still,
  store,
  t,
  toast,
  useOnceAtATime,
  useTable,
  worded,
  y
} from "./chunk.js";

// client/src/games/enigma/board/squares.ts
var rowName = (row) => String.fromCharCode(65 + row), rowOf = (square) => square.charCodeAt(0) - 65, topDoor = (rows) => `${rowName(rows - 1)}7`, rowsBetween = (one, other) => Math.abs(rowOf(one) - rowOf(other)), squareOf = ({ square, goal }) => square === "out" ? goal : square, parsed = /* @__PURE__ */ new WeakMap();
function tracksOf(board) {
  let tracks = parsed.get(board) ?? board.tracks.map((track2) => track2.trim().toUpperCase().split(/\s+/));
  return parsed.set(board, tracks), tracks;
}
var trackAt = (board, square) => tracksOf(board).find((track2) => track2.includes(square)) ?? [];
function stretch(board, from, to) {
  let track2 = trackAt(board, from), [start, end] = [track2.indexOf(from), track2.indexOf(to)];
  return end < 0 ? [] : start <= end ? track2.slice(start, end + 1) : track2.slice(end, start + 1).reverse();
}
var centre = (square, rows) => [
  (Number(square.slice(1)) - 0.5) * 10,
  (rows - rowOf(square) - 0.5) * 10
], doorway = (door, rows) => [
  130 / 2,
  door === "A7" ? rows * 10 + 9 : -6
], pointOf = (square, goal, rows) => square === "out" ? doorway(goal, rows) : centre(square, rows), through = (points) => `M${points.join("L")}h0`, along = (squares, rows) => through(squares.map((square) => centre(square, rows)));
var apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
function pointOnBoard({ currentTarget, clientX, clientY }) {
  let element = currentTarget, toScreen = (element.querySelector("svg") ?? element).getScreenCTM(), { x, y: y2 } = new DOMPoint(clientX, clientY).matrixTransform(toScreen == null ? void 0 : toScreen.inverse());
  return [x, y2];
}

// client/src/games/enigma/board/ground.tsx
var DOOR = 22, THICKNESS = 3, rimOf = (labels) => labels ? 7.5 : 4.5;
function viewBoxOf({ rows, doors, labels }) {
  let rim = rimOf(labels), above = doors.some((door) => door !== "A7") ? DOOR - 2 : rim, below = doors.includes("A7") ? DOOR - 2 : rim + THICKNESS;
  return [-rim, -above, 130 + 2 * rim, rows * 10 + above + below];
}
function Ground({ board, ...shape }) {
  let { rows, doors, labels } = shape, [rim, height] = [rimOf(labels), rows * 10], face = { x: -rim, width: 130 + 2 * rim, height: height + 2 * rim, rx: 8 }, tracks = tracksOf(board).map((track2) => along(track2, rows)).join("");
  return /* @__PURE__ */ a("svg", { class: "board-ground", viewBox: viewBoxOf(shape).join(" "), "aria-hidden": "true", children: [
    /* @__PURE__ */ a("rect", { class: "board-side", y: THICKNESS - rim, ...face }),
    /* @__PURE__ */ a("rect", { class: "board-rim", y: -rim, ...face }),
    /* @__PURE__ */ a("rect", { class: "board-floor", x: "-1", y: "-1", width: 132, height: height + 2, rx: "4.5" }),
    /* @__PURE__ */ a("path", { class: "board-shade", d: tracks, transform: "translate(0 .9)" }),
    /* @__PURE__ */ a("path", { class: "board-tracks", d: tracks }),
    labels && /* @__PURE__ */ a(Labels, { rows, onTop: doors.length === 1 && doors[0] === "A7" }),
    doors.map((door) => /* @__PURE__ */ a(
      "use",
      {
        class: "piece",
        href: "#figure-door",
        x: (130 - DOOR) / 2,
        y: door === "A7" ? height - 1.5 : 1.5 - DOOR,
        width: DOOR,
        height: DOOR
      },
      door
    ))
  ] });
}
var Labels = ({ rows, onTop }) => /* @__PURE__ */ a("g", { class: "board-labels", children: [
  [-4.2, 130 + 4.2].flatMap(
    (x) => Array.from({ length: rows }, (_2, row) => /* @__PURE__ */ a("text", { x, y: (rows - row - 0.5) * 10 + 1.7, children: rowName(row) }, `${x} ${row}`))
  ),
  Array.from({ length: 13 }, (_2, column) => /* @__PURE__ */ a("text", { x: (column + 0.5) * 10, y: onTop ? -2.5 : rows * 10 + 5.9, children: column + 1 }, column))
] });

// client/src/games/enigma/board/paint.ts
var COLOURS = ["#e39a2d", "#23998f", "#dc5f82", "#5f6fd8", "#6b9a36", "#9a5bb5"], boardName = (boards, index) => boards[index].name ? t("enigma.board.name", { name: boards[index].name }) : t("enigma.board.numbered", { number: index + 1 }), boardColour = (board, index) => board.colour ?? COLOURS[index % COLOURS.length], nearness = (hue, other) => Math.max(0, Math.cos((hue - other) * Math.PI / 180));
function paintOf(board, index) {
  let hex = boardColour(board, index), [red, green, blue] = [1, 3, 5].map((at2) => Number.parseInt(hex.slice(at2, at2 + 2), 16) / 255), [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)], turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue), saturation = (most - least) / (1 - Math.abs(most + least - 1)) || 0, hue = Math.round(turn * 180 / Math.PI + 360) % 360, glare = 17 * nearness(hue, 140) - 8 * nearness(hue, 245) ** 4;
  return {
    "--hue": `${hue}`,
    "--saturation": `${Math.round(100 * saturation)}%`,
    "--glare": `${Math.round(glare)}%`
  };
}

// client/src/games/enigma/board/piece.tsx
var HOP_MS = 150, at = ([x, y2], scale = 1) => `translate(${x}px, ${y2}px) scale(${scale})`;
function HoppingPiece({ piece, board, rows, size }) {
  let element = _(null), last = _(piece.square);
  return d(() => {
    var _a;
    let from = last.current;
    if (last.current = piece.square, from === piece.square || still()) return;
    let points = stretch(board, from, squareOf(piece)).map((square) => centre(square, rows));
    piece.square === "out" && points.push(doorway(piece.goal, rows)), points.length > 1 && ((_a = element.current) == null || _a.animate(hops(points), HOP_MS * (points.length - 1)));
  }, [piece.square]), /* @__PURE__ */ a(
    "g",
    {
      ref: element,
      class: "board-piece",
      "data-square": piece.square,
      style: { transform: at(pointOf(piece.square, piece.goal, rows)) },
      children: /* @__PURE__ */ a("g", { transform: piece.aside && `translate(${piece.aside})`, children: /* @__PURE__ */ a(CreaturePiece, { name: piece.creature, size: size * (piece.scale ?? 1) }) })
    }
  );
}
var hops = (points) => points.flatMap(([x, y2], index) => {
  let down = { transform: at([x, y2]), easing: "ease-out" }, next = points[index + 1];
  return next ? [down, { transform: at([(x + next[0]) / 2, (y2 + next[1]) / 2 - 3], 1.25), easing: "ease-in" }] : [down];
});

// client/src/games/enigma/board/board.tsx
var REACH = 3;
function Board(props) {
  let {
    board,
    rows,
    index = 0,
    labels = !1,
    pieces = [],
    lit,
    ghost,
    landings = [],
    route,
    label
  } = props, doors = props.doors ?? [topDoor(rows)], size = props.pieceSize ?? (labels ? 14 : 20), crowded = pieces.some(({ square }) => square === lit), shape = { rows, doors, labels }, ground = A(() => /* @__PURE__ */ a(Ground, { board, ...shape }), [board, rows, doors.join(), labels]), where = (square) => pointOf(square, doors[0], rows), land = (tap) => {
    var _a;
    let away = (square) => apart(where(square), pointOnBoard(tap)), [nearest] = [...landings].sort((one, other) => away(one) - away(other));
    nearest && away(nearest) <= REACH * 10 && ((_a = props.onLand) == null || _a.call(props, nearest));
  };
  return /* @__PURE__ */ a(
    "div",
    {
      class: `board painted ${labels ? "large" : "small"}`,
      style: paintOf(board, index),
      "data-board": board.name,
      ...label ? { role: "img", "aria-label": label } : {},
      children: [
        !props.bare && ground,
        /* @__PURE__ */ a("svg", { class: "board-marks", viewBox: viewBoxOf(shape).join(" "), "aria-hidden": "true", onClick: land, children: [
          lit && /* @__PURE__ */ a(Lit, { track: trackAt(board, lit), door: doors[0], rows }),
          route && /* @__PURE__ */ a(Route, { ...route, rows }),
          props.children,
          lit && ghost && /* @__PURE__ */ a(
            "circle",
            {
              class: "board-ghost",
              ...circleAt(centre(lit, rows)),
              fill: ghost,
              r: crowded ? size / 2 + 3 : size / 3
            }
          ),
          pieces.map((piece) => /* @__PURE__ */ a(HoppingPiece, { piece, board, rows, size }, piece.place)),
          landings.map((square) => /* @__PURE__ */ a("g", { class: "board-landing", transform: `translate(${where(square)})`, children: [
            /* @__PURE__ */ a("circle", { r: "7" }),
            /* @__PURE__ */ a("circle", { r: "5.2" }),
            /* @__PURE__ */ a("text", { y: "1.5", children: square === "out" ? "" : square })
          ] }, square))
        ] })
      ]
    }
  );
}
var circleAt = ([cx, cy]) => ({ cx, cy });
function Lit({ track: track2, door, rows }) {
  let wayOut = track2.includes(door) ? through([centre(door, rows), doorway(door, rows)]) : "", line = along(track2, rows) + wayOut;
  return /* @__PURE__ */ a("g", { class: `board-lit ${wayOut ? "leads-out" : ""}`, children: [
    /* @__PURE__ */ a("path", { d: line }),
    /* @__PURE__ */ a("path", { d: line }),
    /* @__PURE__ */ a("path", { d: track2.map((square) => along([square], rows)).join("") })
  ] });
}
function Route({ legs, boards, rows }) {
  let paint = ({ board }) => ({ class: "painted", style: paintOf(boards[board], board) });
  return /* @__PURE__ */ a("g", { class: "board-route", children: [
    /* @__PURE__ */ a("path", { d: legs.map(({ squares }) => along(squares, rows)).join("") }),
    legs.map((leg, index) => /* @__PURE__ */ a("path", { ...paint(leg), d: along(leg.squares, rows) }, index)),
    legs.map((leg, index) => /* @__PURE__ */ a("g", { ...paint(leg), transform: `translate(${centre(leg.squares.slice(-1)[0], rows)})`, children: [
      /* @__PURE__ */ a("circle", { r: "3.6" }),
      /* @__PURE__ */ a("text", { y: "1.6", children: index + 1 })
    ] }, index))
  ] });
}

// client/src/games/enigma/table.ts
var detailsOf = (_2, line) => line.details;
function prospectOf(view, piece, board) {
  let track2 = trackAt(view.boards[board], squareOf(piece)), nearest = Math.min(...track2.map((square) => rowsBetween(square, piece.goal)));
  return { out: track2.includes(piece.goal), rows: rowsToGo(piece) - nearest };
}
var gains = ({ out, rows }) => out || rows > 0, prospectInWords = ({ out, rows }) => out ? t("enigma.prospect.out") : t("enigma.prospect.rows", { rows }), isStuck = (view, piece) => !gains(prospectOf(view, piece, piece.board)) && view.boards.some((_2, board) => gains(prospectOf(view, piece, board))), rowsToGo = (piece) => rowsBetween(squareOf(piece), piece.goal), holdersOf = (view, board) => view.pieces.flatMap((piece, place) => piece.board === board ? [place] : []), partnerOf = (view, place) => holdersOf(view, view.pieces[place].board).find((other) => other !== place), piecesOf = (players, view, places) => places.map((place) => ({ place, creature: players.creature(place), ...view.pieces[place] })), colourOf = (players, place) => CREATURE_COLOURS[players.creature(place)], isNext = ({ play: play2, isYou }) => play2.pieces.length > 2 && isYou((play2.turn + 1) % play2.pieces.length), LINES_A_CARD_STAYS = 7, lastRiddle = (view) => view.story.slice(-LINES_A_CARD_STAYS).reverse().find(({ details }) => details == null ? void 0 : details.answer);
function robberyOf(view, place) {
  let concerns2 = (line2) => {
    if (line2.seat === place || line2.kind !== "swap") return line2.seat === place;
    let { from, partners } = detailsOf("swap", line2);
    return [...from, ...partners].includes(place);
  }, line = [...view.story].reverse().find(concerns2);
  return (line == null ? void 0 : line.seat) === place ? void 0 : line;
}

// client/src/games/enigma/race/race.tsx
function standing({ play: play2 }, place) {
  let piece = play2.pieces[place];
  return piece.square === "out" ? t("enigma.race.out") : t("enigma.race.to-go", { rows: rowsToGo(piece) });
}
var progress = (view, place) => 1 - rowsToGo(view.pieces[place]) / (view.rows - 1);
function Race({ table, detailed }) {
  let view = table.play, scored = view.side_scores.some(Boolean);
  return /* @__PURE__ */ a("ol", { class: `race bare-list ${scored ? "scored" : ""}`, "aria-label": t("enigma.race.title"), children: view.pieces.map((piece, place) => {
    let { name, away, bot } = table.lineup[place];
    return /* @__PURE__ */ a(
      "li",
      {
        class: "painted",
        style: paintOf(view.boards[piece.board], piece.board),
        "aria-current": place === view.turn,
        children: [
          /* @__PURE__ */ a("b", { class: "one-line", dir: "auto", children: away && !bot ? t("enigma.race.away", { name }) : name }),
          /* @__PURE__ */ a("span", { class: "lane", children: /* @__PURE__ */ a(Runner, { table, place }) }),
          /* @__PURE__ */ a("span", { class: "race-left", "aria-hidden": "true", children: !detailed && number(rowsToGo(piece)) }),
          scored && /* @__PURE__ */ a(SideScore, { score: view.side_scores[place] }),
          /* @__PURE__ */ a("span", { class: detailed ? "race-words note" : "unseen", children: [
            /* @__PURE__ */ a("span", { children: boardName(view.boards, piece.board) }),
            " ",
            /* @__PURE__ */ a("span", { children: standing(table, place) })
          ] })
        ]
      },
      place
    );
  }) });
}
function SideScore({ score }) {
  if (!score) return /* @__PURE__ */ a("span", {});
  let [right, tried] = score;
  return /* @__PURE__ */ a("span", { class: "side-score", role: "img", "aria-label": t("enigma.side.score", { right, tried }), children: [
    /* @__PURE__ */ a(Icon, { name: "star" }),
    t("enigma.side.short", { right, tried })
  ] });
}
function RaceLine({ table }) {
  let view = table.play, level = (place) => view.pieces.slice(0, place).filter((other) => rowsToGo(other) === rowsToGo(view.pieces[place])).length;
  return /* @__PURE__ */ a("span", { class: "race-line", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("span", { class: "lane", children: view.pieces.map((_2, place) => /* @__PURE__ */ a(Runner, { table, place, shift: level(place) }, place)) }),
    /* @__PURE__ */ a(Figure, { name: "door" })
  ] });
}
function Runner({ table, place, shift = 0 }) {
  let done = progress(table.play, place);
  return /* @__PURE__ */ a("span", { class: "runner", style: { "--done": done, "--shift": done > 0.5 ? -shift : shift }, children: /* @__PURE__ */ a(Creature, { name: table.creature(place) }) });
}

// client/src/games/enigma/ending.tsx
function Ending({ table, highlights }) {
  var _a;
  let view = table.play, place = ((_a = view.outcome) == null ? void 0 : _a.winners[0]) ?? view.seat ?? view.turn;
  return /* @__PURE__ */ a(WayOut, { table, highlights, place, children: /* @__PURE__ */ a(SideScores, { table }) });
}
function WayOut({ table, highlights, place, children }) {
  let view = table.play, ways = highlights == null ? void 0 : highlights.details, own = view.pieces[place], out = own.square === "out";
  return /* @__PURE__ */ a("div", { class: `enigma-ending ${out ? "out" : ""}`, children: [
    /* @__PURE__ */ a("div", { class: "ending-board", children: /* @__PURE__ */ a(
      Board,
      {
        board: view.boards[own.board],
        index: own.board,
        rows: view.rows,
        doors: [own.goal],
        labels: !0,
        pieceSize: 18,
        pieces: piecesOf(table, view, table.party ? [place] : holdersOf(view, own.board)),
        lit: out ? void 0 : squareOf(own),
        label: boardName(view.boards, own.board),
        children: [
          out && /* @__PURE__ */ a(Light, { goal: own.goal, rows: view.rows }),
          ways && /* @__PURE__ */ a(Ways, { table, ways })
        ]
      }
    ) }),
    /* @__PURE__ */ a("div", { class: "ending-key", children: [
      ways && /* @__PURE__ */ a(Key, { kind: "taken", title: t("enigma.ending.taken", table.who(ways.seat)), legs: ways.taken }),
      ways && /* @__PURE__ */ a(Key, { kind: "shortest", title: t("enigma.ending.shortest"), legs: ways.shortest }),
      children
    ] })
  ] });
}
function Light({ goal, rows }) {
  let id = j();
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      "radialGradient",
      {
        id,
        gradientUnits: "userSpaceOnUse",
        ...circleAt(doorway(goal, rows)),
        r: rows * 10,
        children: [
          /* @__PURE__ */ a("stop", { "stop-color": "#ffe28c", "stop-opacity": "0.85" }),
          /* @__PURE__ */ a("stop", { offset: "0.35", "stop-color": "#f6b93b", "stop-opacity": "0.3" }),
          /* @__PURE__ */ a("stop", { offset: "1", "stop-color": "#f6b93b", "stop-opacity": "0" })
        ]
      }
    ),
    /* @__PURE__ */ a(
      "rect",
      {
        class: "ending-light",
        x: "-1",
        y: "-1",
        width: 132,
        height: rows * 10 + 2,
        rx: "4.5",
        fill: `url(#${id})`
      }
    )
  ] });
}
function Ways({ table: { play: play2 }, ways }) {
  let { rows, boards, pieces } = play2, line = (legs) => `${along(
    legs.flatMap(({ squares }) => squares),
    rows
  )}L${doorway(pieces[ways.seat].goal, rows)}`;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("path", { class: "way taken edge", d: line(ways.taken), pathLength: 1 }),
    /* @__PURE__ */ a("path", { class: "way taken", d: line(ways.taken), pathLength: 1 }),
    /* @__PURE__ */ a("path", { class: "way shortest", d: line(ways.shortest) }),
    ways.taken.map(({ board, squares }, index) => /* @__PURE__ */ a(
      "circle",
      {
        class: "way-bead painted",
        style: paintOf(boards[board], board),
        ...circleAt(centre(squares[0], rows)),
        r: "3.4"
      },
      index
    ))
  ] });
}
var Key = ({ kind, title, legs }) => /* @__PURE__ */ a("p", { class: `way-key ${kind}`, children: [
  /* @__PURE__ */ a("span", { children: title }),
  " ",
  /* @__PURE__ */ a("b", { children: t("enigma.ending.steps", { steps: legs.reduce((sum, leg) => sum + leg.squares.length - 1, 0) }) })
] });
function SideScores({ table }) {
  let scores = table.play.side_scores.flatMap((score, place) => score ? [{ score, place }] : []).sort((one, other) => other.score[0] - one.score[0] || one.score[1] - other.score[1]);
  return scores.length === 0 ? null : /* @__PURE__ */ a("ol", { class: "ending-scores bare-list", "aria-label": t("enigma.side.scores"), children: scores.map(({ score, place }) => /* @__PURE__ */ a("li", { title: table.name(place), children: [
    /* @__PURE__ */ a(Creature, { name: table.creature(place) }),
    /* @__PURE__ */ a("span", { class: "unseen", children: table.name(place) }),
    /* @__PURE__ */ a(SideScore, { score })
  ] }, place)) });
}
var ending = (table) => ({
  why: table.view.guided ? t("enigma.guide.over") : t("enigma.ending.why", table.who(table.play.turn))
});
function award({ kind, count }) {
  let known = kind;
  return { title: t(`enigma.award.${known}`), detail: t(`enigma.award.${known}.detail`, { count }) };
}

// client/src/games/enigma/riddle/card/fit.ts
var LEAST_PIXELS = 12;
function useFittedText(content) {
  let box = _(null);
  return d(() => {
    let element = box.current, fit = () => {
      element.style.fontSize = "";
      let size = Number.parseFloat(getComputedStyle(element).fontSize);
      for (; size > LEAST_PIXELS && element.scrollHeight > element.clientHeight + 1; )
        size = Math.max(LEAST_PIXELS, size * 0.92), element.style.fontSize = `${size}px`;
    }, watcher = new ResizeObserver(fit);
    return watcher.observe(element), document.fonts.addEventListener("loadingdone", fit), () => {
      watcher.disconnect(), document.fonts.removeEventListener("loadingdone", fit);
    };
  }, [content]), box;
}

// client/src/games/enigma/riddle/card/language.tsx
function inOwnLanguage(riddle) {
  return { ...riddle, ...riddle.versions.find(({ lang }) => lang === LANGUAGE) };
}
function settledCard({ lineup }, line) {
  var _a;
  let { question = "", answer = "", lang = null, versions = [] } = detailsOf("verdict", line), seat = (_a = lineup[line.seat]) != null && _a.yours ? lineup[line.seat] : lineup.find(({ yours }) => yours), shown = versions.find((each) => each.lang === (seat ? seat.lang : LANGUAGE)) ?? (seat ? void 0 : versions[0]) ?? { question, answer, lang };
  return { question: shown.question, answer: shown.answer ?? "", lang: shown.lang };
}
function Quoting({ sentence, quote, lang }) {
  let at2 = quote && lang ? sentence.lastIndexOf(quote) : -1;
  return !quote || at2 < 0 ? /* @__PURE__ */ a($, { children: sentence }) : /* @__PURE__ */ a($, { children: [
    sentence.slice(0, at2),
    /* @__PURE__ */ a("bdi", { lang: lang ?? void 0, children: quote }),
    sentence.slice(at2 + quote.length)
  ] });
}
function announceWithCard(riddle, texts) {
  let card = riddle && inOwnLanguage(riddle);
  for (let text of texts) text && announce(text, text === (card == null ? void 0 : card.question) ? card.lang : null);
}

// client/src/games/enigma/riddle/last-riddle.tsx
function LastRiddle({ table }) {
  let line = lastRiddle(table.play);
  if (!line) return null;
  let { asides = [] } = detailsOf("verdict", line), { question, answer, lang } = settledCard(table, line);
  return /* @__PURE__ */ a("section", { class: "last-riddle", "aria-label": t("enigma.race.last-riddle"), children: [
    /* @__PURE__ */ a("p", { dir: "auto", lang: lang ?? void 0, children: question }),
    /* @__PURE__ */ a("b", { children: /* @__PURE__ */ a(Quoting, { sentence: t("enigma.riddle.answer", { answer }), quote: answer, lang }) }),
    /* @__PURE__ */ a(Guesses, { players: table, guesses: asides })
  ] });
}
var guessTold = (players, { seat, guess, right }) => t("enigma.side.guess", { name: players.name(seat), guess, right });
function Guesses({ players, guesses }) {
  return guesses.length === 0 ? null : /* @__PURE__ */ a("ul", { class: `guesses bare-list ${guesses.length > 4 ? "many" : ""}`, children: guesses.map((each, index) => /* @__PURE__ */ a("li", { class: each.right ? "right" : "", style: { "--index": index / guesses.length }, children: [
    /* @__PURE__ */ a(Creature, { name: players.creature(each.seat) }),
    /* @__PURE__ */ a("span", { class: "one-line", dir: "auto", "aria-hidden": "true", children: each.guess }),
    /* @__PURE__ */ a(Icon, { name: each.right ? "check" : "cross" }),
    /* @__PURE__ */ a("span", { class: "unseen", children: guessTold(players, each) })
  ] }, each.seat)) });
}

// client/src/games/enigma/told.ts
function told(table, line) {
  var _a;
  let who = table.who(line.seat);
  switch (line.kind) {
    case "move": {
      let { roll, to } = detailsOf("move", line);
      return to === "out" ? t("enigma.told.out", { ...who, roll }) : t("enigma.told.move", { ...who, roll, square: to });
    }
    case "stay": {
      let { roll, blocked_by } = detailsOf("move", line);
      return blocked_by === void 0 ? t("enigma.told.stay", { ...who, roll }) : t("enigma.told.blocked", { ...who, roll, partner: table.name(blocked_by) });
    }
    case "keep": {
      let board = boardName(table.play.boards, detailsOf("keep", line).board);
      return t("enigma.told.keep", { ...who, board });
    }
    case "swap":
      return swap(table, line);
    case "right":
    case "wrong": {
      let { answer } = settledCard(table, line);
      return ((_a = detailsOf("verdict", line).guess) == null ? void 0 : _a.toLowerCase()) === answer.toLowerCase() ? verdict(table, line) : answer ? `${verdict(table, line)} ${t("enigma.told.answer", { answer })}` : verdict(table, line);
    }
    case "clue":
    case "resign":
      return t(`enigma.told.${line.kind}`, who);
    default:
      return "";
  }
}
function swap(table, line) {
  let { took, from } = detailsOf("swap", line), taking = { ...table.who(line.seat), board: boardName(table.play.boards, took) };
  if (from.length === 0) return t("enigma.told.spare", taking);
  let others = from.filter((place) => !table.isYou(place)).map(table.name);
  return others.length === from.length ? t("enigma.told.swap", { ...taking, losers: others }) : t("enigma.told.swap-yours", { ...taking, alone: others.length === 0, partner: others });
}
function verdict(table, line) {
  let { by, guess, match } = detailsOf("verdict", line), who = table.who(line.seat), right = line.kind === "right";
  return by === "gave-up" ? t("enigma.told.gave-up", who) : guess ? right ? by === "claim" ? t("enigma.told.claimed", { ...who, guess }) : by === "reader" ? t("enigma.told.allowed", { ...who, guess }) : t("enigma.told.right-with", { ...who, guess, match: match ?? "exact" }) : t("enigma.told.wrong-with", { ...who, guess }) : t(right ? "enigma.told.right" : "enigma.told.wrong", who);
}

// client/src/games/enigma/moments/card-moments.tsx
function playDeal(table, title, place) {
  let scene = /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "moment-veil deep" }),
    /* @__PURE__ */ a("div", { class: "deal", children: [
      /* @__PURE__ */ a("div", { class: "deal-sphinx", children: /* @__PURE__ */ a(Figure, { name: "sphinx" }) }),
      /* @__PURE__ */ a("div", { class: "deal-card", children: [
        /* @__PURE__ */ a(Meander, {}),
        place === null ? /* @__PURE__ */ a(Figure, { name: "clew" }) : /* @__PURE__ */ a(Creature, { name: table.creature(place) }),
        /* @__PURE__ */ a(Meander, {})
      ] }),
      /* @__PURE__ */ a("b", { class: "moment-title", children: title })
    ] })
  ] });
  playMoment({ name: "riddle", ms: table.onTv ? 1800 : 1200, scene, sounds: [["card", 0.3]] });
}
function playVerdict(table, line) {
  let { asides = [] } = detailsOf("verdict", line), hasAChoice = table.play.actions.length > 0, ms = (table.onTv ? 3400 : hasAChoice ? 1900 : 2600) + (asides.length > 0 ? hasAChoice ? 400 : 1200 : 0), sound = line.kind === "right" ? "right" : "wrong";
  playMoment({
    name: "answer",
    ms,
    scene: /* @__PURE__ */ a(Verdict, { table, line }),
    sounds: [[sound, ms / 4e3]]
  });
}
function Verdict({ table, line }) {
  let { asides = [] } = detailsOf("verdict", line), { question, answer, lang } = settledCard(table, line), right = line.kind === "right";
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "moment-veil deep" }),
    /* @__PURE__ */ a("div", { class: `verdict ${right ? "right" : ""}`, children: [
      /* @__PURE__ */ a("b", { class: "moment-title", children: [
        /* @__PURE__ */ a(Icon, { name: right ? "check" : "cross" }),
        t(right ? "enigma.moment.right" : "enigma.moment.wrong")
      ] }),
      /* @__PURE__ */ a("div", { class: "verdict-card", children: [
        /* @__PURE__ */ a(Face, { side: "front", text: question, lang }),
        /* @__PURE__ */ a(Face, { side: "back", text: answer, lang })
      ] }),
      /* @__PURE__ */ a("p", { class: "verdict-asker", children: [
        /* @__PURE__ */ a(Creature, { name: table.creature(line.seat) }),
        /* @__PURE__ */ a("span", { children: verdict(table, line) })
      ] }),
      /* @__PURE__ */ a(Guesses, { players: table, guesses: asides })
    ] })
  ] });
}
function Face({ side, text, lang }) {
  let box = useFittedText(text);
  return /* @__PURE__ */ a("div", { class: `verdict-face ${side}`, children: [
    /* @__PURE__ */ a(Meander, {}),
    /* @__PURE__ */ a("div", { ref: box, children: /* @__PURE__ */ a("p", { dir: "auto", lang: lang ?? void 0, children: text }) }),
    /* @__PURE__ */ a(Meander, {})
  ] });
}

// client/src/games/enigma/moments/way-out.tsx
var SETS_OFF_MS = 350;
function playWayOut(props) {
  skipMoments(), playMoment({ name: "door", ms: 3200, scene: /* @__PURE__ */ a(WayOut2, { ...props }), sounds: [["treasure", 1.1]] });
}
function WayOut2({ pieces, winner, title, ...board }) {
  let { place, from, goal, creature } = winner, [setOff, go] = s(!1);
  y(() => {
    let timer = setTimeout(() => go(!0), SETS_OFF_MS);
    return () => clearTimeout(timer);
  }, []);
  let shown = pieces.map(
    (piece) => piece.place === place && !setOff ? { ...piece, square: from } : piece
  );
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "moment-veil door-veil" }),
    /* @__PURE__ */ a("div", { class: `door-scene ${goal === "A7" ? "downward" : ""}`, children: /* @__PURE__ */ a("div", { class: "door-board", children: [
      /* @__PURE__ */ a(Board, { ...board, doors: [goal], lit: goal, pieces: shown }),
      /* @__PURE__ */ a("div", { class: "door-light" }),
      /* @__PURE__ */ a("div", { class: "door-winner", children: [
        /* @__PURE__ */ a("div", { children: [
          /* @__PURE__ */ a(Creature, { name: creature }),
          /* @__PURE__ */ a(Figure, { name: "wreath" })
        ] }),
        /* @__PURE__ */ a("b", { class: "moment-title", children: title })
      ] })
    ] }) })
  ] });
}

// client/src/games/enigma/moments/door.tsx
function playDoor(table, place, from) {
  let view = table.play, { board, goal } = view.pieces[place];
  playWayOut({
    board: view.boards[board],
    index: board,
    rows: view.rows,
    pieces: piecesOf(table, view, table.party ? [place] : holdersOf(view, board)),
    winner: { place, from, goal, creature: table.creature(place) },
    title: t("enigma.moment.out", table.who(place))
  });
}

// client/src/games/enigma/play/hint.tsx
function useHint(table) {
  let { turn } = table.play, prompt = `${turn} ${table.view.prompts[turn]}`, [last, setLast] = s(), ask = async () => {
    let hint = await api(table.route("hint"));
    setLast({ prompt, hint }), announce(bestInWords(table.play, hint));
  };
  return { shown: (last == null ? void 0 : last.prompt) === prompt ? last.hint : void 0, ask };
}
var choiceInWords = ({ boards }, { verb, value }) => t(`enigma.hint.choice.${verb}`, {
  value: verb === "swap" ? boardName(boards, value) : String(value)
}), rollInWords = (view) => t("enigma.read.rolled", {
  roll: view.roll,
  choices: { or: view.actions.map((action) => choiceInWords(view, action)) }
}), bestInWords = (view, hint) => t("enigma.hint.best", { choice: choiceInWords(view, hint.action) });
function HintButton({ table, hint: { shown, ask } }) {
  return shown ? /* @__PURE__ */ a(Button, { look: "quiet", onPress: () => openDialog(t("enigma.hint.ask"), () => /* @__PURE__ */ a(Reasons, { view: table.play, hint: shown })), children: t("enigma.hint.why") }) : /* @__PURE__ */ a(Button, { look: "quiet", icon: "hint", label: t("enigma.hint.ask"), onPress: ask });
}
var Reasons = ({ view, hint }) => /* @__PURE__ */ a($, { children: [
  /* @__PURE__ */ a("p", { class: "lead", children: bestInWords(view, hint) }),
  /* @__PURE__ */ a("ul", { children: hint.options.map(({ action, value }, index) => /* @__PURE__ */ a("li", { children: t(`enigma.hint.${hint.measure}`, { choice: choiceInWords(view, action), value }) }, index)) }),
  /* @__PURE__ */ a("h3", { children: t("enigma.hint.route") }),
  /* @__PURE__ */ a("ol", { children: hint.route.map(({ board, squares }, index) => /* @__PURE__ */ a("li", { children: t("enigma.hint.leg", { board: boardName(view.boards, board), square: squares.slice(-1)[0] }) }, index)) }),
  /* @__PURE__ */ a("p", { class: "note", children: t("enigma.hint.assuming", { solve: hint.solve, clues: hint.with_clue > 0, clued: hint.with_clue }) })
] });

// client/src/games/enigma/riddle/allowed.ts
var allowed = { at: "", guesses: /* @__PURE__ */ new Set() };
function guessesAt(table, card) {
  var _a;
  let at2 = JSON.stringify([table.gameKey, ((_a = table.view.step) == null ? void 0 : _a.number) ?? table.view.length, card]);
  return allowed.at !== at2 && (allowed = { at: at2, guesses: /* @__PURE__ */ new Set() }), allowed.guesses;
}
function offerToAdd(table, card, guess) {
  !table.onTv && table.view.access.real_host && showOffer(table, card, guessesAt(table, card).add(guess));
}
function withdrawOffer(table, card, guess) {
  guessesAt(table, card).delete(guess) && showOffer(table, card, guessesAt(table, card));
}
async function showOffer(table, card, guesses) {
  var _a;
  if (!((_a = await api(table.route("own-card"), card).catch(() => null)) != null && _a.own)) return;
  let answers = [...guesses], add = async () => {
    await api(table.route("own-card/answers"), { ...card, answers });
    for (let answer of answers) guesses.delete(answer);
    toast(t("packs.added"));
  }, quoted = answers.map((text) => t("packs.quoted", { text }));
  answers.length === 0 ? clearToast() : toast(t("packs.accept-next-time", { guesses: quoted }), add, t("packs.add-to-card"));
}

// client/src/games/enigma/moments/robbery.tsx
function playRobbery(table, line) {
  let { took, gave, from, partners } = detailsOf("swap", line);
  playCrossing(table, { thieves: [line.seat, ...partners], took, from, gave });
}
function playCrossing(table, { thieves, took, from, gave }) {
  let thief = table.who(thieves[0]), shakes = from.some((place) => table.lineup[place].yours), title = from.some(table.isYou) ? t("enigma.moment.robbed", thief) : t("enigma.moment.took", { ...thief, board: boardName(table.play.boards, took) }), scene = /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "moment-veil deep" }),
    /* @__PURE__ */ a("div", { class: `robbery ${shakes ? "shaken" : ""}`, children: [
      /* @__PURE__ */ a("b", { class: "moment-title", children: title }),
      /* @__PURE__ */ a("div", { class: "robbery-sides", children: [
        /* @__PURE__ */ a(Side, { table, part: "thief", places: thieves, gets: took }),
        /* @__PURE__ */ a(Side, { table, part: "loser", places: from, gets: gave })
      ] })
    ] })
  ] }), ms = table.onTv ? 2800 : table.play.actions.length > 0 ? 1700 : 2200;
  playMoment({ name: "robbery", ms, scene, shakes, sounds: [["robbery", ms / 5e3]] });
}
function Side({ table, part, places, gets }) {
  let view = table.play, board = { board: view.boards[gets], index: gets, rows: view.rows }, doors = [...new Set(view.pieces.map(({ goal }) => goal))], [first] = piecesOf(table, view, places);
  return /* @__PURE__ */ a("div", { class: `robbery-side ${part}`, children: [
    /* @__PURE__ */ a("div", { class: "robbery-place", children: [
      /* @__PURE__ */ a("div", { class: "robbery-flying", children: /* @__PURE__ */ a(Board, { ...board, doors }) }),
      /* @__PURE__ */ a("div", { class: "robbery-lit", children: /* @__PURE__ */ a(
        Board,
        {
          ...board,
          bare: !0,
          doors: first ? [.../* @__PURE__ */ new Set([first.goal, ...doors])] : doors,
          lit: first && squareOf(first)
        }
      ) }),
      /* @__PURE__ */ a("div", { class: "robbery-pieces", children: /* @__PURE__ */ a(Board, { ...board, bare: !0, doors, pieces: piecesOf(table, view, places) }) })
    ] }),
    /* @__PURE__ */ a("div", { class: "robbery-creatures", children: places.map((place) => /* @__PURE__ */ a(Creature, { name: table.creature(place) }, place)) }),
    /* @__PURE__ */ a("b", { class: "one-line", children: first ? listed(places.map(table.name)) : t("enigma.board.spare") })
  ] });
}

// client/src/games/enigma/party/table.ts
var robberiesOf = ({ swaps }) => swaps.filter((swap2) => swap2.victim !== null), ranking = ({ places }) => [...places.keys()].sort((one, other) => places[one] - places[other]), arePlaced = ({ places }) => places.some((place) => place > 1);
function partsOf({ play: { acted }, lineup }) {
  let places = [...acted.keys()].filter((place) => acted[place] || lineup[place].awaited);
  return { places, done: places.filter((place) => acted[place]) };
}
var guessOf = ({ reveal }, place) => reveal == null ? void 0 : reveal.guesses.find(({ seats }) => seats.includes(place)), stepOf = ({ stage }) => stage === "riddle" && momentIsDue("hop") ? "hop" : stage;

// client/src/games/enigma/party/race/robberies.tsx
var MOST_SHOWN = { tv: 10, phone: 5 };
function playRobberies(table) {
  let { boards, rows } = table.play, all = robberiesOf(table.play), one = all.find(({ seat, victim }) => all.length === 1 || table.isYou(seat) || table.isYou(victim));
  if (one) {
    playCrossing(table, { thieves: [one.seat], took: one.took, from: [one.victim], gave: one.left_with });
    return;
  }
  let shown = all.slice(0, MOST_SHOWN[table.onTv ? "tv" : "phone"]), person = (seat, part) => /* @__PURE__ */ a("span", { class: part, children: [
    /* @__PURE__ */ a(Creature, { name: table.creature(seat) }),
    /* @__PURE__ */ a("b", { class: "one-line", children: table.name(seat) })
  ] }), scene = /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "moment-veil deep" }),
    /* @__PURE__ */ a("div", { class: "robbery", children: [
      /* @__PURE__ */ a("b", { class: "moment-title", children: t("enigma.party.robberies", { count: all.length }) }),
      /* @__PURE__ */ a("div", { class: `heists ${shown.length > 3 ? "many" : ""}`, children: shown.map(({ seat, victim, took }, index) => /* @__PURE__ */ a("div", { class: "heist", style: { "--index": index / shown.length }, children: [
        person(seat, "heist-thief"),
        /* @__PURE__ */ a("span", { class: "heist-loot", children: /* @__PURE__ */ a(Board, { board: boards[took], index: took, rows }) }),
        person(victim, "heist-victim")
      ] }, seat)) })
    ] })
  ] }), ms = table.onTv ? 3400 : 1800;
  playMoment({ name: "robbery", ms, scene, sounds: [["robbery", ms / 5e3]] });
}

// client/src/games/enigma/riddle/words.ts
var letterOf = (index) => index < 26 ? String.fromCharCode(65 + index) : String(index + 1), choicesInWords = ({ choices }) => choices.map((choice, index) => t("riddle.choice", { letter: letterOf(index), choice })), clueInWords = ({ clue, clue_message }) => clue === null ? "" : t("enigma.riddle.clue", { aloud: clue === "", clue: clue_message ? worded(clue_message, clue) : clue }), guessInWords = (table, { guess }) => guess === null ? "" : t("enigma.riddle.guessed", { ...table.who(table.play.turn), aloud: !guess, guess });
function waitInWords(table, riddle) {
  let { reader, kept_for, waits_for, clue_owed } = riddle, asker = table.who(table.play.turn);
  return waits_for === "claim" ? t("enigma.riddle.refused") : reader !== null && waits_for === "verdict" ? t("enigma.riddle.deciding", table.who(reader)) : reader !== null && clue_owed ? table.isYou(reader) ? t("enigma.riddle.clue-wanted", asker) : t("enigma.riddle.clue-owed", table.who(reader)) : kept_for === null ? "" : waits_for === "verdict" ? t("enigma.riddle.kept", { ...asker, reader: table.name(kept_for) }) : t("enigma.riddle.reader-away", table.who(kept_for));
}
function riddleInWords(table) {
  if (!table.play.riddle) return [];
  let riddle = inOwnLanguage(table.play.riddle);
  return [
    riddle.reader === null ? "" : t("enigma.riddle.reads", table.who(riddle.reader)),
    riddle.question,
    ...choicesInWords(riddle),
    clueInWords(riddle),
    guessInWords(table, riddle),
    waitInWords(table, riddle)
  ].filter(Boolean);
}

// client/src/games/enigma/party/words.ts
function rules(table) {
  var _a;
  let options = (_a = table.view.lobby) == null ? void 0 : _a.options, { rows, rounds } = options ?? table.play;
  return [
    t("enigma.party.rules.aim", { rows }),
    t("enigma.party.rules.riddle"),
    t("enigma.party.rules.swap"),
    t("enigma.party.rules.rob"),
    t("enigma.party.rules.move"),
    t("enigma.party.rules.clue"),
    t("enigma.party.rules.clock"),
    rounds === null || options != null && options.play_on ? t("enigma.party.rules.play-on") : t("enigma.party.rules.end", { rounds }),
    t("enigma.party.rules.ours")
  ];
}
function told2(table, { kind, seat, details }) {
  let { round, right, of, victim, took, seats } = details ?? {};
  switch (kind) {
    case "answered":
      return t("enigma.party.told.answered", { round, right, of });
    case "overruled":
      return t("enigma.party.told.overruled", {
        right: !!right,
        name: table.name(seat),
        others: seats.length - 1
      });
    case "robbed": {
      let taking = { ...table.who(seat), board: boardName(table.play.boards, took) };
      return table.isYou(victim) ? t("enigma.told.swap-yours", { ...taking, alone: !0, partner: "" }) : t("enigma.told.swap", { ...taking, losers: table.name(victim) });
    }
    case "out":
    case "joined":
      return t(`enigma.party.told.${kind}`, table.who(seat));
    default:
      return "";
  }
}
function ending2(table) {
  let { outcome, pieces, round } = table.play, { winners = [], reason } = outcome ?? {}, [first, second] = ranking(table.play), [best, next] = [pieces[first], pieces[second]], together = best.square === "out" && next.out_in === best.out_in, why = reason === "time" || reason === "cards" || reason === "minutes" ? t(`enigma.party.ending.${reason}`) : reason === "rounds" ? t("enigma.party.ending.rounds", { round }) : together ? t("enigma.party.ending.together", {
    by: winners.length !== 1 ? "nothing" : best.solved > next.solved ? "riddles" : "time"
  }) : t("enigma.ending.why", table.who(first));
  return winners.length < 2 ? { why } : { why, headline: t("enigma.party.ending.shared", { count: winners.length }) };
}
var roundInWords = ({ round, rounds }) => round === rounds ? t("enigma.party.last-round") : t("enigma.party.round", { round }), placeInWords = ({ places }, seat) => t("enigma.party.place", { place: places[seat], of: places.length });
function cardInWords(view) {
  if (!view.riddle || !["riddle", "reveal"].includes(view.stage)) return [];
  let riddle = inOwnLanguage(view.riddle), { question, answer } = riddle;
  return answer === null ? [question, ...choicesInWords(riddle), clueInWords(riddle)].filter(Boolean) : [question, t("enigma.told.answer", { answer })];
}
function verdictInWords(view, seat) {
  let guess = guessOf(view, seat);
  return guess ? t(guess.right ? "enigma.moment.right" : "enigma.moment.wrong") : t("enigma.party.no-guess");
}
function robbedInWords(table, seat) {
  let robbery = robberiesOf(table.play).find(({ victim }) => victim === seat);
  if (!robbery) return "";
  let [lost, got] = [robbery.took, robbery.left_with].map((index) => boardName(table.play.boards, index));
  return robbery.took === robbery.left_with ? t("enigma.party.you.left-on", { thief: table.name(robbery.seat), board: lost }) : t("enigma.play.robbed", {
    ...table.who(seat),
    thief: table.name(robbery.seat),
    partner: !1,
    lost,
    got
  });
}
function hopInWords({ hops: hops2 }, seat) {
  let hop = hops2.find((each) => each.seat === seat);
  return hop ? t("enigma.party.hopped", {
    square: hop.end,
    how: hop.end === hop.start ? "stayed" : hop.by_clock ? "clock" : "chosen"
  }) : "";
}

// client/src/games/enigma/party/news.tsx
var FLIPPED = 0.9;
function onNews(table, before, lines) {
  let [view, was] = [table.play, before == null ? void 0 : before.play];
  if (view.outcome) {
    let hop = view.hops.find(({ seat, end }) => seat === ranking(view)[0] && end === "out");
    hop && was && !was.outcome && view.outcome.reason === "out" && playDoor(table, hop.seat, hop.start);
    return;
  }
  let newRound = !!was && was.round !== view.round;
  newRound && skipMoments(), lines.some(({ kind }) => kind === "robbed") && playRobberies(table), lines.some(({ kind }) => kind === "overruled") && offerAllowedGuesses(table, before), newRound && playHops(table), newRound || (was == null ? void 0 : was.stage) !== view.stage ? beginStep(table) : was && goOn(table, was);
}
function offerAllowedGuesses(table, before) {
  var _a;
  let [now, was] = [table, before].map((each) => each == null ? void 0 : each.view.host_view);
  for (let { id, text, right, overruled } of (now == null ? void 0 : now.guesses) ?? []) {
    let card = now == null ? void 0 : now.cards[id];
    !text || !card || ((_a = was == null ? void 0 : was.guesses.find((guess) => guess.id === id)) == null ? void 0 : _a.right) === right || (right && overruled ? offerToAdd(table, card, text) : withdrawOffer(table, card, text));
  }
}
function playHops({ play: { hops: hops2 }, onTv }) {
  if (hops2.every(({ start, end }) => start === end)) return;
  let sounds = [1, 2, 3, 4].map((hop) => ["hop", hop * HOP_MS / 1e3]);
  playMoment({ name: "hop", ms: onTv ? 2e3 : 1500, scene: null, sounds });
}
function beginStep(table) {
  var _a, _b;
  let view = table.play, { seat, stage, actions } = view, say = (...texts) => announceWithCard(view.riddle, texts);
  switch (stage) {
    case "ready":
      say(t("enigma.party.all.ready"));
      break;
    case "riddle":
      playDeal(table, roundInWords(view), seat), seat !== null && say(hopInWords(view, seat)), seat !== null && arePlaced(view) && say(t("enigma.party.standing", { place: placeInWords(view, seat), standing: standing(table, seat) })), say(roundInWords(view), ...cardInWords(view));
      break;
    case "reveal": {
      let right = seat === null ? (_a = view.reveal) == null ? void 0 : _a.quickest.length : (_b = guessOf(view, seat)) == null ? void 0 : _b.right;
      playSound(right ? "right" : "wrong", FLIPPED), say(...cardInWords(view).slice(1), seat === null ? "" : verdictInWords(view, seat));
      break;
    }
    case "swap":
      say(t(actions.length > 0 ? "enigma.party.you.swap" : "enigma.party.all.swap"));
      break;
    case "move":
      playSound("roll"), seat !== null && say(robbedInWords(table, seat)), actions.length > 0 && say(rollInWords(view));
  }
}
function goOn({ play: view, onTv }, was) {
  let { seat, acted } = view;
  acted.some((done, place) => done && !was.acted[place] && (onTv || place === seat)) && playSound("hop");
  for (let text of cardInWords(view)) cardInWords(was).includes(text) || announce(text);
  seat !== null && (acted[seat] && !was.acted[seat] && announce(t("enigma.party.locked")), verdictInWords(view, seat) !== verdictInWords(was, seat) && announce(verdictInWords(view, seat)));
}

// client/src/games/enigma/lobby/settings.ts
var settingsOf = (table, lobby) => ({
  table,
  options: lobby.options,
  preview: lobby.preview
}), configure = (table, options) => table.ask({ type: "configure", game: "enigma", options }), changer = (table, changes) => table.view.hosting ? (value) => configure(table, changes(value)) : null;

// client/src/games/enigma/lobby/length.tsx
var LENGTHS = [
  [9, "short"],
  [13, "standard"],
  [17, "long"]
], SECONDS_A_TURN = { person: 25, bot: 3 }, SECONDS_A_PARTY_ROUND = 70, LONG_MINUTES = 25, NOT_BOARDS = /^(json\.|boards\.(unreadable|too-large)|request\.too-large)/;
async function changeSet({ table, options }, rows, boards) {
  if (!await configure(table, { rows, boards })) return;
  let undo = () => configure(table, { rows: options.rows, boards: options.boards });
  options.boards ? toast(t("enigma.lobby.boards-replaced"), undo) : boards && toast(t("enigma.lobby.boards-laid"));
}
var rowsField = (settings) => ({
  value: settings.options.rows,
  onChange: settings.table.view.hosting ? (rows) => rows === settings.options.rows || changeSet(settings, rows, null) : null
});
function Length(settings) {
  let { table, options, preview } = settings, round = table.lineup.reduce((sum, seat) => sum + SECONDS_A_TURN[seat.bot ? "bot" : "person"], 0), minutes = table.party ? Math.round(Math.min(preview.turns, options.rounds) * SECONDS_A_PARTY_ROUND / 60) : Math.max(5, 5 * Math.round(preview.turns * round / 300));
  return /* @__PURE__ */ a("div", { class: "option-group", children: [
    /* @__PURE__ */ a(
      Segments,
      {
        label: t("enigma.lobby.length"),
        choices: LENGTHS.map(([rows, name]) => [rows, t(`enigma.lobby.length-${name}`)]),
        ...rowsField(settings)
      }
    ),
    /* @__PURE__ */ a("p", { class: "note estimate", children: [
      /* @__PURE__ */ a(Icon, { name: "clock" }),
      t("enigma.lobby.estimate", { rows: options.rows, minutes })
    ] }),
    minutes >= LONG_MINUTES && options.rows > LENGTHS[0][0] && /* @__PURE__ */ a("p", { class: "note nudge", children: t("enigma.lobby.go-short") })
  ] });
}
var Rows = (settings) => /* @__PURE__ */ a(Select, { label: t("enigma.lobby.rows"), choices: numbers(7, 19), ...rowsField(settings) });
function OtherBoards(settings) {
  let { rows, boards } = settings.options, [cutting, setCutting] = s(!1), lay = (set) => changeSet(settings, set.rows, set), cut = async () => {
    setCutting(!0), await lay(await api("enigma/boards/new", { rows }).finally(() => setCutting(!1)));
  }, read = (file) => api("enigma/boards/read", file).then(lay, (error) => {
    throw NOT_BOARDS.test(error.code) ? new Refusal(t("enigma.lobby.not-boards", { name: file.name })) : error;
  });
  return /* @__PURE__ */ a("div", { class: "row even", children: [
    /* @__PURE__ */ a(Button, { icon: "maze", onPress: cut, children: cutting ? t("enigma.lobby.cutting") : t("enigma.lobby.fresh") }),
    /* @__PURE__ */ a(FilePicker, { label: t("enigma.lobby.board-file"), onPick: read }),
    /* @__PURE__ */ a(LinkButton, { icon: "pencil", href: "boards", newTab: !0, children: t("enigma.lobby.draw-boards") }),
    boards && /* @__PURE__ */ a(Button, { look: "quiet", onPress: () => changeSet(settings, rows, null), children: t("enigma.lobby.usual") })
  ] });
}

// client/src/games/enigma/lobby/board-picker.tsx
var MOST_ALONE = 6;
function BoardPicker({ table, options, preview: { set, picked } }) {
  let [pickerId, setPickerId] = s(-1), yours = table.lineup.filter((seat) => seat.yours), picker = yours.find(({ id }) => id === pickerId) ?? yours[0], own = picked[table.lineup.indexOf(picker)], pictures = A(
    () => set.boards.map((board, index) => /* @__PURE__ */ a(Board, { board, index, rows: set.rows }, index)),
    [JSON.stringify(set)]
  ), pick = async (board) => {
    await table.ask({ type: "pick", seat: picker.id, picks: { board } }) && setPickerId((yours[yours.indexOf(picker) + 1] ?? picker).id);
  };
  return /* @__PURE__ */ a("fieldset", { class: "option-group", children: [
    /* @__PURE__ */ a("legend", { children: picker ? t("enigma.lobby.pick") : t("enigma.lobby.boards") }),
    yours.length > 1 && /* @__PURE__ */ a(
      Select,
      {
        label: t("enigma.lobby.pick-for"),
        value: picker.id,
        choices: yours.map(({ id, name }) => [id, name]),
        onChange: setPickerId
      }
    ),
    /* @__PURE__ */ a("div", { class: "board-choices", children: pictures.map((picture, index) => {
      let holders = table.lineup.filter((_2, place) => picked[place] === index), board = boardName(set.boards, index), names = holders.map(({ name }) => name);
      return /* @__PURE__ */ a(
        "button",
        {
          type: "button",
          class: "board-choice",
          "aria-label": names.length > 0 ? t("enigma.lobby.picked-by", { board, names }) : board,
          "aria-pressed": index === own,
          disabled: !picker || holders.length > 0 && index !== own,
          onClick: () => pick(index),
          children: [
            /* @__PURE__ */ a("span", { class: "board-choice-picture", children: picture }),
            /* @__PURE__ */ a("span", { class: "board-choice-holders", children: holders.map(({ id, creature }) => /* @__PURE__ */ a(Creature, { name: creature }, id)) }),
            /* @__PURE__ */ a("b", { class: "one-line", children: board })
          ]
        },
        index
      );
    }) }),
    options.boards && /* @__PURE__ */ a("p", { class: "note", children: t("enigma.lobby.own-boards") }),
    table.lineup.length > MOST_ALONE && /* @__PURE__ */ a("p", { class: "note", children: t("enigma.lobby.pairs") })
  ] });
}

// client/src/games/enigma/lobby/kept-sets.tsx
var contents = (set) => JSON.stringify(set == null ? void 0 : set.boards.map(({ name, colour, tracks }) => [name, colour, tracks]));
function KeptSets(settings) {
  let [sets, setSets] = s([]);
  y(() => {
    let fetchSets = () => api("enigma/boards/kept").then(setSets, () => {
    });
    return fetchSets(), listen(["focus"], fetchSets);
  }, []);
  let playable = sets.filter(({ players }) => players.length > 0);
  return playable.length === 0 ? null : /* @__PURE__ */ a("fieldset", { class: "option-group", children: [
    /* @__PURE__ */ a("legend", { children: t("enigma.lobby.kept-sets") }),
    /* @__PURE__ */ a("div", { class: "row", children: playable.map(({ key, name, set }) => {
      let inPlay = contents(set) === contents(settings.options.boards);
      return /* @__PURE__ */ a(
        Button,
        {
          look: "quiet",
          pressed: inPlay,
          onPress: () => changeSet(settings, set.rows, inPlay ? null : set),
          children: /* @__PURE__ */ a("bdi", { class: "kept-set-name one-line", children: name || t("enigma.lobby.kept-sets") })
        },
        key
      );
    }) })
  ] });
}

// client/src/pages/packs/dropped-files.ts
function takeDroppedFiles(onFile) {
  return listen(["dragover", "drop"], (drag) => {
    var _a;
    if (!((_a = drag.dataTransfer) != null && _a.types.includes("Files")) || drag.target.matches("[type=file]"))
      return;
    drag.preventDefault();
    let [file] = drag.dataTransfer.files;
    drag.type === "drop" && file && attempt(() => onFile(file));
  });
}

// client/src/games/enigma/lobby/card-order.tsx
function CardOrder({ table, riddles }) {
  let { pack, mixed, in_order, bookmark } = riddles, asked = bookmark && bookmark.pack === (pack == null ? void 0 : pack.key) ? bookmark.asked : 0;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      Toggle,
      {
        label: t("packs.in-order"),
        value: in_order,
        onChange: changer(table, (in_order2) => ({ riddles: { in_order: in_order2 } }))
      }
    ),
    in_order ? /* @__PURE__ */ a("p", { class: "note", children: t("packs.in-order.how", { card: asked + 1, party: table.party }) }) : /* @__PURE__ */ a(
      Toggle,
      {
        label: t("packs.mixed"),
        value: mixed,
        onChange: changer(table, (mixed2) => ({ riddles: { mixed: mixed2 } }))
      }
    ),
    in_order && asked > 0 && table.view.hosting && /* @__PURE__ */ a(Button, { look: "quiet", icon: "first", onPress: () => configure(table, { riddles: { bookmark: null } }), children: t("packs.in-order.again") })
  ] });
}

// client/src/games/enigma/lobby/languages.tsx
function Languages({ table, preview: { languages } }) {
  var _a;
  let playedIn = ({ lang }) => lang && languages.includes(lang) ? lang : "en", spoken = [...new Set(table.lineup.filter((seat) => !seat.free).map(playedIn))], lacking = (_a = table.yours.find(({ lang }) => lang && !languages.includes(lang))) == null ? void 0 : _a.lang;
  return /* @__PURE__ */ a($, { children: [
    lacking && /* @__PURE__ */ a("p", { class: "note", children: t("enigma.lobby.no-pack", { language: languageName(lacking), hosting: table.view.hosting }) }),
    table.yours.map((seat) => /* @__PURE__ */ a(
      Select,
      {
        label: t("enigma.lobby.language", { you: table.yours.length === 1, name: seat.name }),
        value: playedIn(seat),
        choices: languages.map((lang) => [lang, languageName(lang)]),
        onChange: (lang) => table.ask({ type: "language", seat: seat.id, lang })
      },
      seat.id
    )),
    spoken.length > 1 && /* @__PURE__ */ a("p", { class: "note", children: t("enigma.lobby.mixed-languages", { languages: spoken.map(languageName) }) })
  ] });
}

// client/src/games/enigma/lobby/pack-names.ts
var packName = ({ name }) => name || t("packs.pasted");

// client/src/pages/packs/drafts/storage.ts
var setOpenDraftId = (page, id) => store(`pack-open:${page}`, id, "sessionStorage");
var storeSource = (id, source) => inDatabase((sources) => sources.put(source, id)).then(
  () => !0,
  () => !1
);
async function readFile(file, name, columns) {
  let query = Object.entries({ all: "", name, ...columns }).map(([key, value]) => [key, String(value)]), preview = await api(`packs/preview?${new URLSearchParams(query)}`, file);
  return [
    newId(),
    {
      name,
      cards: preview.first_cards,
      file: { bytes: await file.arrayBuffer(), preview, columnsChosen: !!columns }
    }
  ];
}
function inDatabase(ask) {
  return new Promise((resolve, reject) => {
    let opening = indexedDB.open("clew-packs");
    opening.onupgradeneeded = () => opening.result.createObjectStore("sources"), opening.onsuccess = () => resolve(opening.result), opening.onerror = reject;
  }).then(
    (database) => new Promise((resolve, reject) => {
      let transaction = database.transaction("sources", "readwrite"), request = ask(transaction.objectStore("sources"));
      transaction.oncomplete = () => resolve(request.result), transaction.onabort = reject, database.close();
    })
  );
}

// client/src/games/enigma/lobby/packs.ts
function goToPacks({ view }, draft = null) {
  return setOpenDraftId("packs", draft), goTo(`packs?table=${view.code}&key=${view.key}`);
}
async function previewFile(table, file) {
  let [id, source] = await readFile(file, file.name);
  await goToPacks(table, await storeSource(id, source) ? id : null);
}

// client/src/games/enigma/lobby/riddles.tsx
function Riddles(settings) {
  let { hosting } = settings.table.view, { pack, mixed, in_order } = settings.options.riddles, builtIn = !pack || mixed && !in_order;
  return y(
    () => hosting ? takeDroppedFiles((file) => previewFile(settings.table, file)) : void 0,
    [hosting]
  ), /* @__PURE__ */ a("fieldset", { class: "option-group", children: [
    /* @__PURE__ */ a("legend", { children: t("enigma.lobby.riddles") }),
    pack && /* @__PURE__ */ a(PackInPlay, { ...settings, pack }),
    builtIn && /* @__PURE__ */ a(Levels, { ...settings }),
    builtIn && /* @__PURE__ */ a(Languages, { ...settings }),
    hosting && /* @__PURE__ */ a(Button, { look: "quiet", icon: "upload", onPress: () => goToPacks(settings.table), children: t("packs.own") })
  ] });
}
function Levels({ table, options }) {
  let levels = table.connection.outbox.requests.value.flatMap((request) => {
    var _a;
    let riddles = request.type === "configure" ? (_a = request.options) == null ? void 0 : _a.riddles : null;
    return riddles != null && riddles.levels ? [riddles.levels] : [];
  }).pop() ?? options.riddles.levels, flip = (level) => {
    let flipped = CARD_LEVELS.filter((each) => levels.includes(each) !== (each === level));
    if (flipped.length === 0) throw new Refusal(t("enigma.lobby.one-level"));
    return configure(table, { riddles: { levels: flipped } });
  };
  return /* @__PURE__ */ a("div", { class: "riddle-levels", children: CARD_LEVELS.map((level) => /* @__PURE__ */ a(
    "button",
    {
      type: "button",
      "aria-pressed": levels.includes(level),
      disabled: !table.view.hosting,
      onClick: () => attempt(() => flip(level)),
      children: [
        /* @__PURE__ */ a(Icon, { name: levels.includes(level) ? "check" : "plus" }),
        t(`enigma.lobby.level-${level}`)
      ]
    },
    level
  )) });
}
var PackInPlay = ({ table, options, pack }) => /* @__PURE__ */ a($, { children: [
  /* @__PURE__ */ a("div", { class: "pack-in-play", children: [
    /* @__PURE__ */ a(Figure, { name: "sphinx" }),
    /* @__PURE__ */ a("p", { children: [
      /* @__PURE__ */ a("b", { class: "one-line", dir: "auto", children: packName(pack) }),
      t("packs.cards", { cards: pack.cards })
    ] }),
    table.view.hosting && /* @__PURE__ */ a(Button, { onPress: () => configure(table, { riddles: { pack: null } }), children: t("packs.put-away") })
  ] }),
  /* @__PURE__ */ a(CardOrder, { table, riddles: options.riddles })
] }), SeatLevels = ({ table, preview }) => /* @__PURE__ */ a($, { children: table.lineup.map(
  ({ id, name, bot, yours }, place) => !bot && /* @__PURE__ */ a("div", { class: "seat-level", children: /* @__PURE__ */ a(
    Select,
    {
      label: t("enigma.lobby.level-for", { name }),
      value: preview.levels[place],
      choices: [[null, t("enigma.lobby.as-table")], ...cardLevels()],
      onChange: table.view.hosting || yours && !table.party && !table.isPupil ? (level) => table.ask({ type: "pick", seat: id, picks: { level } }) : null
    }
  ) }, id)
) });

// client/src/games/enigma/lobby/options.tsx
var SKILLS = [0.2, 0.4, 0.6, 0.8, 1];
function Options({ table, lobby }) {
  let settings = settingsOf(table, lobby);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Length, { ...settings }),
    table.view.hosting && /* @__PURE__ */ a(KeptSets, { ...settings }),
    !table.party && /* @__PURE__ */ a(BoardPicker, { ...settings }),
    /* @__PURE__ */ a(Riddles, { ...settings }),
    table.lineup.some((seat) => seat.bot || seat.program) && /* @__PURE__ */ a("p", { class: "note", children: howBotsSolve(settings) })
  ] });
}
function MoreOptions({ table, lobby }) {
  let settings = settingsOf(table, lobby), { hints } = settings.options;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(BotSkill, { ...settings }),
    /* @__PURE__ */ a(SeatLevels, { ...settings }),
    /* @__PURE__ */ a(
      Toggle,
      {
        label: t("enigma.lobby.hints"),
        value: hints,
        onChange: changer(table, (hints2) => ({ hints: hints2 }))
      }
    ),
    /* @__PURE__ */ a(Rows, { ...settings }),
    table.view.hosting && /* @__PURE__ */ a(OtherBoards, { ...settings })
  ] });
}
function BotSkill({ table, options: { skill } }) {
  return /* @__PURE__ */ a(
    Select,
    {
      label: t("enigma.lobby.skill"),
      value: skill,
      choices: [[null, t("enigma.lobby.by-level")], ...including(skill, SKILLS, percent)],
      onChange: changer(table, (skill2) => ({ skill: skill2 }))
    }
  );
}
function howBotsSolve({ options: { skill }, preview }) {
  let { easy, medium, hard } = preview.solves;
  return skill === null ? t("enigma.lobby.bots-by-level", { easy, medium, hard }) : t("enigma.lobby.bots-alike", { skill });
}

// client/src/games/enigma/party/options.tsx
var ROUNDS = [5, 10, 15, 20, 30, 50], Options2 = (props) => /* @__PURE__ */ a($, { children: [
  /* @__PURE__ */ a(Options, { ...props }),
  props.table.view.classroom && /* @__PURE__ */ a(Rounds, { ...props })
] });
function Rounds({ table, lobby }) {
  let { rounds, play_on } = settingsOf(table, lobby).options;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      Toggle,
      {
        label: t("enigma.party.play-on"),
        value: play_on,
        onChange: changer(table, (play_on2) => ({ play_on: play_on2 }))
      }
    ),
    !play_on && /* @__PURE__ */ a(
      Select,
      {
        label: t("enigma.party.rounds"),
        value: rounds,
        choices: including(rounds, ROUNDS),
        onChange: changer(table, (rounds2) => ({ rounds: rounds2 }))
      }
    )
  ] });
}
function MoreOptions2({ table, lobby }) {
  let settings = settingsOf(table, lobby), { hide_wrong } = settings.options;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      Toggle,
      {
        label: t("enigma.party.hide-wrong"),
        value: hide_wrong,
        onChange: changer(table, (hide_wrong2) => ({ hide_wrong: hide_wrong2 }))
      }
    ),
    !table.view.classroom && /* @__PURE__ */ a(Rounds, { table, lobby }),
    /* @__PURE__ */ a(BotSkill, { ...settings }),
    /* @__PURE__ */ a(Rows, { ...settings }),
    table.view.hosting && /* @__PURE__ */ a(OtherBoards, { ...settings }),
    /* @__PURE__ */ a(Fold, { title: t("enigma.party.own-levels"), children: [
      /* @__PURE__ */ a("p", { class: "note", children: t("enigma.party.own-levels.how") }),
      /* @__PURE__ */ a(SeatLevels, { ...settings })
    ] })
  ] });
}
function Settings({ table }) {
  let { hosting, play: play2 } = table.view;
  return !hosting || !play2 || play2.outcome ? null : /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(HideWrong, { table }),
    /* @__PURE__ */ a(CallTime, { table })
  ] });
}
var HideWrong = ({ table }) => /* @__PURE__ */ a(
  Toggle,
  {
    label: t("enigma.party.hide-wrong"),
    value: table.play.hides_wrong,
    onChange: (hidden) => table.ask({ type: "direct", verb: hidden ? "hide-wrong" : "show-wrong" })
  }
);
function CallTime({ table }) {
  if (!table.view.hosting) return null;
  let verb = t("enigma.party.call-time"), call = () => table.ask({ type: "direct", verb: "call-time" });
  return /* @__PURE__ */ a(
    Button,
    {
      look: "quiet",
      icon: "flag",
      onPress: () => confirmFirst(verb, t("enigma.party.call-time.warning"), call),
      children: verb
    }
  );
}

// client/src/games/enigma/play/other-boards.tsx
function OtherBoards2({ table, place, withOwn, peeked, onPeek }) {
  let view = table.play, own = view.pieces[place], shown = [...view.boards.keys()].filter((index) => index !== own.board || withOwn), swapping = table.offers("swap").length > 0;
  return /* @__PURE__ */ a(
    "div",
    {
      role: "group",
      class: `board-tiles ${swapping && peeked === null ? "calling" : ""}`,
      "data-count": shown.length,
      "aria-label": t("enigma.play.others", { square: squareOf(own) }),
      children: shown.map((index) => {
        let holders = holdersOf(view, index).filter((holder) => !table.party || holder === place), names = holders.map(table.name), board = boardName(view.boards, index), prospect = prospectInWords(prospectOf(view, own, index));
        return /* @__PURE__ */ a(
          "button",
          {
            type: "button",
            class: "tile",
            title: board,
            "aria-pressed": index === peeked,
            "data-next": swapping && peeked === null || void 0,
            onClick: () => onPeek(index === peeked ? null : index),
            children: [
              /* @__PURE__ */ a("span", { class: "unseen", children: table.party ? t("enigma.party.tile", { board, prospect, own: index === own.board }) : t("enigma.board.tile", { board, spare: names.length === 0, holders: names, prospect }) }),
              /* @__PURE__ */ a("span", { class: "tile-board", children: /* @__PURE__ */ a(
                Board,
                {
                  board: view.boards[index],
                  index,
                  rows: view.rows,
                  doors: [own.goal],
                  pieces: piecesOf(table, view, holders),
                  lit: squareOf(own),
                  ghost: index === own.board ? void 0 : colourOf(table, place)
                }
              ) }),
              /* @__PURE__ */ a(Gain, { view, piece: own, board: index }),
              /* @__PURE__ */ a("span", { class: "tile-holders", "aria-hidden": "true", children: [
                !table.party && holders.map((holder) => /* @__PURE__ */ a(Creature, { name: table.creature(holder) }, holder)),
                /* @__PURE__ */ a("span", { class: table.party ? "tile-name" : "one-line", dir: "auto", children: table.party ? board : names.length > 0 ? listed(names) : t("enigma.board.spare") })
              ] })
            ]
          },
          index
        );
      })
    }
  );
}
function Gain({ view, piece, board }) {
  let prospect = prospectOf(view, piece, board);
  return gains(prospect) ? /* @__PURE__ */ a("b", { class: "gain", "aria-hidden": "true", children: [
    !prospect.out && /* @__PURE__ */ a(Icon, { name: piece.goal === "A7" ? "down" : "up" }),
    prospect.out ? t("enigma.prospect.out-short") : number(prospect.rows)
  ] }) : null;
}

// client/src/games/enigma/play/questions.ts
function questions(table, place, riddle) {
  let view = table.play, own = view.pieces[place], everyBoard = [...view.boards.keys()], tracks = (piece, boards) => boards.map((board) => track(view, piece, board)), ask = (label, sentences) => ({ label, answer: () => sentences().join(" ") });
  return [
    ...table.offers("move").flatMap(({ value }) => value === "out" ? [] : [value]).map(
      (square) => ask(t("enigma.read.landing", { square }), () => [
        t("enigma.read.from", { square }),
        ...tracks({ ...own, square }, everyBoard)
      ])
    ),
    ...riddle.length > 0 ? [ask(t("enigma.read.riddle"), () => riddle)] : [],
    ask(t("enigma.read.own"), () => [
      t("enigma.read.place", { ...table.who(place), square: own.square, goal: own.goal }),
      ...tracks(own, [own.board])
    ]),
    ask(
      t("enigma.read.others"),
      () => tracks(
        own,
        everyBoard.filter((board) => board !== own.board)
      )
    ),
    ask(
      t("enigma.read.ahead"),
      () => trackAt(view.boards[own.board], own.square).map((square) => waysOn(view, { ...own, square }))
    ),
    ask(
      t("enigma.read.race"),
      () => view.pieces.map(
        ({ board, square }, each) => t("enigma.read.racer", {
          name: table.name(each),
          board: boardName(view.boards, board),
          square,
          standing: standing(table, each)
        })
      )
    )
  ];
}
var track = (view, piece, board) => t("enigma.read.track", {
  board: boardName(view.boards, board),
  prospect: prospectInWords(prospectOf(view, piece, board)),
  squares: trackAt(view.boards[board], squareOf(piece))
});
function waysOn(view, piece) {
  let found = view.boards.flatMap((_2, index) => {
    let prospect = prospectOf(view, piece, index), board = boardName(view.boards, index);
    return gains(prospect) ? [t("enigma.read.gain", { board, prospect: prospectInWords(prospect) })] : [];
  });
  return t("enigma.read.square", { square: piece.square, any: found.length > 0, gains: found });
}

// client/src/games/enigma/riddle/keyboard.ts
var CRAMPED = { upright: 520, sideways: 280 };
function useRoomForKeyboard(wanted) {
  d(() => {
    let viewport = window.visualViewport;
    if (!wanted || !viewport) return;
    let { classList } = document.documentElement, update = () => {
      let least = innerWidth < 600 ? CRAMPED.upright : CRAMPED.sideways;
      classList.toggle("cramped", viewport.height * viewport.scale < least);
    };
    return update(), viewport.addEventListener("resize", update), () => {
      viewport.removeEventListener("resize", update), classList.remove("cramped");
    };
  }, [wanted]);
}
var fieldsTakeFocus = () => !(lastInputWasATap() && matchMedia("(pointer: coarse)").matches);

// client/src/games/enigma/play/big-board.tsx
var LONGEST_TITLE = 10, BoardTitle = ({ name, y: y2 = -10.5 }) => /* @__PURE__ */ a(
  "text",
  {
    class: "board-title",
    x: "-4",
    y: y2,
    textLength: name.length > LONGEST_TITLE ? 54 : void 0,
    lengthAdjust: "spacingAndGlyphs",
    children: name
  }
);
function BigBoard({ table, place, index, route }) {
  let view = table.play, own = view.pieces[place], isOwn = index === own.board, sent = table.sent(place), moves = isOwn && !sent ? table.offers("move").filter((move) => move.seat === place) : [], pieces = piecesOf(table, view, holdersOf(view, index)).map(
    (piece) => piece.place === place && (sent == null ? void 0 : sent.verb) === "move" ? { ...piece, square: sent.value } : piece
  ), blocker = view.blocked && isOwn && place === view.turn ? partnerOf(view, place) : void 0;
  return /* @__PURE__ */ a(SeatBoard, { table, place, index, pieces, moves, route, children: blocker !== void 0 && /* @__PURE__ */ a("circle", { class: "board-block", ...circleAt(centre(view.pieces[blocker].square, view.rows)), r: "9" }) });
}
function SeatBoard({ table, place, index, pieces, moves, route, children }) {
  let { boards, rows } = table.play, own = table.play.pieces[place], name = boardName(boards, index);
  return /* @__PURE__ */ a(
    Board,
    {
      board: boards[index],
      index,
      rows,
      doors: [own.goal],
      labels: !0,
      pieces,
      lit: squareOf(own),
      ghost: index === own.board ? void 0 : colourOf(table, place),
      landings: moves.map(({ value }) => value),
      onLand: (value) => table.act({ ...moves[0], value }),
      route: route && { legs: route, boards },
      label: t("enigma.board.described", { board: name, squares: trackAt(boards[index], squareOf(own)) }),
      children: [
        /* @__PURE__ */ a(BoardTitle, { name, y: own.goal === "A7" ? rows * 10 + 18 : void 0 }),
        children
      ]
    }
  );
}

// client/src/games/enigma/party/boards/crowd.ts
var SPREAD = 17, STEP = 9;
function crowdOn(table, board, own) {
  let pieces = piecesOf(table, table.play, holdersOf(table.play, board));
  return [...pieces.filter(({ place }) => place !== own).map((piece) => {
    let here = pieces.filter(({ square }) => square === piece.square), mates = here.filter(({ place }) => place !== own), index = mates.indexOf(piece), aside = [(mates.length < here.length ? (index % 2 ? -1 : 1) * (1 + (index >> 1)) : index - (here.length - 1) / 2) * Math.min(STEP, 2 * SPREAD / here.length), 0];
    return { ...piece, aside, scale: own === void 0 ? 1 : 0.62 };
  }), ...pieces.filter(({ place }) => place === own)];
}

// client/src/games/enigma/party/boards/all-boards.tsx
function AllBoards({ table }) {
  let { boards, rows, pieces } = table.play, drawn = [pieces, table.lineup.map(({ creature }) => creature)];
  return A(
    () => /* @__PURE__ */ a("div", { class: "all-boards", children: boards.map((board, index) => /* @__PURE__ */ a("div", { children: /* @__PURE__ */ a(
      Board,
      {
        board,
        index,
        rows,
        pieces: crowdOn(table, index),
        pieceSize: pieces.length > 12 ? 18 : 24,
        label: boardName(boards, index),
        children: /* @__PURE__ */ a(BoardTitle, { name: boardName(boards, index), y: -8 })
      }
    ) }, index)) }),
    [JSON.stringify(drawn)]
  );
}

// client/src/games/enigma/party/boards/own-board.tsx
function OwnBoard({ table, seat, index }) {
  let { rows, pieces, choice } = table.play, own = pieces[seat], chosen = choice ?? table.sent(seat), isOwn = index === own.board, moves = chosen ? [] : table.offers("move");
  return /* @__PURE__ */ a(SeatBoard, { table, place: seat, index, pieces: crowdOn(table, index, seat), moves, children: isOwn && (chosen == null ? void 0 : chosen.verb) === "move" && /* @__PURE__ */ a(
    "circle",
    {
      class: "board-ghost",
      ...circleAt(pointOf(chosen.value, own.goal, rows)),
      r: "5",
      fill: colourOf(table, seat)
    }
  ) });
}

// client/src/games/enigma/riddle/card/choices.tsx
var SHORT = 14;
function Choices({ table, riddle: { choices, struck, guess: given }, guess }) {
  var _a;
  let picked = (guess && ((_a = table.sent(guess.seat)) == null ? void 0 : _a.value)) ?? given, short = choices.every((choice) => choice.length <= SHORT);
  return /* @__PURE__ */ a("ul", { class: `card-choices bare-list ${short ? "short" : ""}`, "aria-label": t("enigma.riddle.choices"), children: choices.map((value, index) => {
    let out = struck.includes(index), look = `card-choice ${out ? "struck" : ""} ${value === picked ? "picked" : ""}`, inside = /* @__PURE__ */ a(ChoiceText, { text: value, index, struck: out });
    return /* @__PURE__ */ a("li", { children: guess ? /* @__PURE__ */ a("button", { type: "button", class: look, disabled: out, onClick: (tap) => guess && !(tap.detail > 0 && inputCutASceneShort()) && table.act({ ...guess, value }), children: inside }) : /* @__PURE__ */ a("div", { class: look, children: inside }) }, value);
  }) });
}
var ChoiceText = ({ text, index, struck }) => /* @__PURE__ */ a($, { children: [
  /* @__PURE__ */ a("b", { class: "choice-letter", children: letterOf(index) }),
  " ",
  /* @__PURE__ */ a("span", { dir: "auto", "aria-hidden": struck, children: text }),
  struck && /* @__PURE__ */ a("span", { class: "unseen", children: t("enigma.riddle.struck", { choice: text }) })
] });

// client/src/games/enigma/riddle/card/card.tsx
function RiddleCard({ table, riddle: sent, cover }) {
  let riddle = inOwnLanguage(sent), { turn } = table.play, { reader } = riddle, solution = cover == null ? void 0 : cover.solution, guess = !table.onTv && !solution ? table.offers("guess")[0] ?? riddle.aside : null, heading = !table.onTv && /* @__PURE__ */ a("h2", { class: "riddle-asker", children: [
    /* @__PURE__ */ a(Creature, { name: table.creature(turn) }),
    /* @__PURE__ */ a("span", { class: "one-line", children: t("enigma.riddle.wants", table.who(turn)) })
  ] });
  return /* @__PURE__ */ a(
    CardFront,
    {
      heading,
      riddle,
      choices: riddle.choices.length > 0 && /* @__PURE__ */ a(Choices, { table, riddle, guess }),
      guessed: guessInWords(table, riddle),
      picking: !!guess,
      solution,
      caption: reader === null ? "" : t("enigma.riddle.reads", table.who(reader)),
      children: (cover == null ? void 0 : cover.flip) && reader !== null && /* @__PURE__ */ a(Button, { class: "uncover", icon: solution ? "lock" : "eye", onPress: cover.flip, children: solution ? t("enigma.riddle.cover") : t("enigma.riddle.uncover", table.who(reader)) })
    }
  );
}
function CardFront({
  heading,
  riddle,
  choices,
  picking,
  guessed,
  solution,
  caption,
  children
}) {
  let { question, lang, struck } = riddle, clue = struck.length > 0 ? "" : clueInWords(riddle), text = useFittedText([question, clue, guessed, struck, !solution].join());
  return /* @__PURE__ */ a("div", { class: "riddle-card card-face", children: [
    /* @__PURE__ */ a(Meander, {}),
    heading,
    /* @__PURE__ */ a("div", { ref: text, class: "riddle-text", tabIndex: 0, "data-next": choices && picking || void 0, children: [
      /* @__PURE__ */ a("p", { class: "riddle-question", dir: "auto", lang: lang ?? void 0, children: question }),
      choices,
      clue && /* @__PURE__ */ a("p", { class: "riddle-slip", children: /* @__PURE__ */ a(Quoting, { sentence: clue, quote: riddle.clue, lang }) }),
      guessed && /* @__PURE__ */ a("p", { class: "riddle-slip", children: guessed }),
      solution && /* @__PURE__ */ a(Answer, { solution, lang }),
      /* @__PURE__ */ a("div", { class: "riddle-sphinx", children: [
        caption && /* @__PURE__ */ a("span", { children: caption }),
        /* @__PURE__ */ a(Figure, { name: "sphinx" })
      ] })
    ] }),
    children,
    /* @__PURE__ */ a(Meander, {})
  ] });
}
function Answer({
  solution: { answer, also, own },
  lang
}) {
  return /* @__PURE__ */ a("p", { class: "riddle-slip answer", children: [
    /* @__PURE__ */ a("b", { children: /* @__PURE__ */ a(Quoting, { sentence: t("enigma.riddle.answer", { answer }), quote: answer, lang }) }),
    also.length > 0 && /* @__PURE__ */ a("small", { children: t("enigma.riddle.also", { others: { or: also } }) }),
    own && /* @__PURE__ */ a("small", { children: /* @__PURE__ */ a(
      Quoting,
      {
        sentence: t("enigma.riddle.answer-in", {
          language: languageName(own.lang ?? ""),
          answer: own.answer ?? ""
        }),
        quote: own.answer,
        lang: own.lang
      }
    ) })
  ] });
}

// client/src/games/enigma/riddle/guessers.tsx
function guessersOf({ lineup, play: play2 }, { reader, kept_for, guessers }) {
  let waits = (place) => isPerson(lineup[place]) && ![play2.turn, reader, kept_for].includes(place);
  return [...lineup.keys()].filter((place) => guessers.includes(place) || waits(place));
}
function Guessers({ table, riddle }) {
  let said = (name, guessed) => t("enigma.side.state", { name, guessed });
  return /* @__PURE__ */ a(
    Ticks,
    {
      players: table,
      places: guessersOf(table, riddle),
      done: riddle.guessers,
      label: t("enigma.side.everyone"),
      said
    }
  );
}
function Ticks({ players, places, done, label, said }) {
  return places.length === 0 ? null : /* @__PURE__ */ a("ul", { class: "guessers bare-list roomy", "aria-label": label, style: { "--count": places.length }, children: places.map((place) => {
    let guessed = done.includes(place);
    return /* @__PURE__ */ a("li", { class: guessed ? "guessed" : "", children: [
      /* @__PURE__ */ a(Creature, { name: players.creature(place) }),
      guessed && /* @__PURE__ */ a(Icon, { name: "check" }),
      /* @__PURE__ */ a("span", { class: "unseen", children: said(players.name(place), guessed) })
    ] }, place);
  }) });
}

// client/src/games/enigma/party/card/card.tsx
function Card({ table, riddle }) {
  let { guess, own_card, choices } = riddle, guessed = guess && !choices.includes(guess) ? t("enigma.riddle.guessed", { aloud: !1, you: !0, name: "", guess }) : "", action = table.onTv ? null : table.offers("guess")[0];
  return /* @__PURE__ */ a(
    CardFront,
    {
      heading: !table.onTv && /* @__PURE__ */ a("h2", { class: "riddle-asker", children: roundInWords(table.play) }),
      riddle: inOwnLanguage(riddle),
      choices: choices.length > 0 && /* @__PURE__ */ a(Choices, { table, riddle, guess: action }),
      picking: !!action,
      guessed,
      caption: own_card ? t("enigma.party.own-card") : ""
    }
  );
}
var WhoWasRight = ({ table }) => {
  var _a;
  return /* @__PURE__ */ a("div", { "aria-hidden": "true", children: /* @__PURE__ */ a(
    Ticks,
    {
      players: table,
      places: [...table.play.pieces.keys()],
      done: ((_a = table.play.reveal) == null ? void 0 : _a.quickest) ?? [],
      label: "",
      said: () => ""
    }
  ) });
}, WhoIsDone = ({ table }) => /* @__PURE__ */ a(
  Ticks,
  {
    players: table,
    ...partsOf(table),
    label: t("enigma.party.ticks"),
    said: (name, done) => t("enigma.party.tick", { name, done })
  }
);

// client/src/games/enigma/party/card/groups.ts
var kindOf = ({ text, own_card }) => text ? "typed" : text === "" ? "bots" : own_card ? "own" : "hidden", order = ({ right, overruled, close, kind }) => (right !== overruled ? 0 : 3) + (kind !== "typed" ? 2 : +(close === (right !== overruled))), hostsOrder = (group) => group.close && group.right === group.overruled ? -1 : order(group);
function groupsOf({ guesses }, players, known = []) {
  let groups = [], unknown = guesses.map((guess) => ({
    ...guess,
    seats: guess.seats.filter((seat) => !known.some(({ seats: seats2 }) => seats2.includes(seat)))
  })).filter(({ seats: seats2 }) => seats2.length > 0).map((guess) => ({ ...guess, id: guess.seats[0] }));
  for (let guess of [...known, ...unknown].sort((one, other) => one.id - other.id)) {
    let kind = kindOf(guess), like = groups.find(
      (each) => kind !== "typed" && each.kind === kind && each.right === guess.right && each.overruled === guess.overruled
    );
    like ? like.seats = [...like.seats, ...guess.seats] : groups.push({ ...guess, kind, close: guess.close && kind === "typed" });
  }
  let rank = known.length > 0 ? hostsOrder : order;
  groups.sort((one, other) => rank(one) - rank(other) || other.seats.length - one.seats.length);
  let seats = [...Array(players).keys()].filter(
    (seat) => !guesses.some((guess) => guess.seats.includes(seat))
  ), passed = { id: -1, text: null, right: !1, close: !1, overruled: !1, own_card: !1 };
  return seats.length > 0 ? [...groups, { ...passed, seats, kind: "passed" }] : groups;
}
function tallyOf({ choices, right_choices }, groups) {
  let hides = groups.some(({ kind }) => kind === "hidden"), isChoice = ({ text, own_card }) => !own_card && choices.includes(text);
  return [...choices.flatMap((text, choice) => {
    let picked = groups.find((group) => isChoice(group) && group.text === text);
    if (picked) return [{ ...picked, choice }];
    let right = right_choices.includes(choice), nobody = { id: -2 - choice, seats: [], close: !1, overruled: !1, own_card: !1 };
    return hides && !right ? [] : [{ ...nobody, kind: "typed", text, right, choice }];
  }), ...groups.filter((group) => !isChoice(group))];
}

// client/src/games/enigma/party/card/reveal.tsx
var FACES = { tv: 7, phone: 4 }, MOST_NAMED = 10, hostsGuesses = ({ view, onTv }) => {
  var _a;
  return !onTv && ((_a = view.host_view) == null ? void 0 : _a.guesses) || [];
};
function Reveal({ table }) {
  let { reveal, pieces } = table.play, riddle = table.play.riddle && inOwnLanguage(table.play.riddle), known = hostsGuesses(table), guesses = reveal ? groupsOf(reveal, pieces.length, known) : [], tallied = !!riddle && riddle.choices.length > 0 && !riddle.own_card, groups = tallied ? tallyOf(riddle, guesses) : guesses, list = useFittedText(JSON.stringify(groups));
  return /* @__PURE__ */ a("div", { class: "reveal", children: [
    /* @__PURE__ */ a(
      "div",
      {
        class: "verdict-card",
        role: "img",
        "aria-label": t("enigma.riddle.answer", { answer: (riddle == null ? void 0 : riddle.answer) ?? "" }),
        children: [
          /* @__PURE__ */ a(Face, { side: "front", text: (riddle == null ? void 0 : riddle.question) ?? "", lang: riddle == null ? void 0 : riddle.lang }),
          /* @__PURE__ */ a(Face, { side: "back", text: (riddle == null ? void 0 : riddle.answer) ?? "", lang: riddle == null ? void 0 : riddle.lang })
        ]
      }
    ),
    /* @__PURE__ */ a("div", { ref: list, class: "reveal-guesses", tabIndex: 0, children: /* @__PURE__ */ a(
      "ul",
      {
        class: `bare-list ${tallied ? "tally" : groups.length > MOST_NAMED ? "crowded" : ""}`,
        "aria-label": t("enigma.party.guesses"),
        children: groups.map((group, index) => /* @__PURE__ */ a(
          "li",
          {
            style: { "--index": index / groups.length, "--share": group.seats.length / pieces.length },
            children: /* @__PURE__ */ a(Guess, { table, group, rules: known.some(({ id }) => id === group.id) })
          },
          group.id
        ))
      }
    ) })
  ] });
}
function Guess({ table, group, rules: rules3 }) {
  let { id, kind, text, seats, right, close, overruled, own_card, choice } = group, [run] = useOnceAtATime(), words = kind === "typed" ? text : t(`enigma.party.group.${kind}`), tag = overruled ? "overruled" : close ? "close" : own_card && kind === "typed" && "own", yours = seats.filter(table.isYou), shown = [.../* @__PURE__ */ new Set([...yours, ...seats])].slice(0, FACES[table.onTv ? "tv" : "phone"]), look = `guess ${right ? "right" : ""} ${close || overruled ? "close" : ""}`, inside = /* @__PURE__ */ a($, { children: [
    choice !== void 0 && /* @__PURE__ */ a("b", { class: "choice-letter", children: letterOf(choice) }),
    " ",
    kind !== "passed" && /* @__PURE__ */ a(Icon, { name: right ? "check" : "cross" }),
    /* @__PURE__ */ a("span", { class: "guess-words", children: [
      /* @__PURE__ */ a("b", { class: `one-line ${kind}`, dir: "auto", children: words }),
      " ",
      tag ? /* @__PURE__ */ a("small", { children: t(`enigma.party.group.${tag}`) }) : seats.length === 1 && /* @__PURE__ */ a("small", { class: "guess-name one-line", dir: "auto", "aria-hidden": "true", children: table.name(seats[0]) })
    ] }),
    /* @__PURE__ */ a("span", { class: "guess-faces", "aria-hidden": "true", children: [
      shown.map((seat) => /* @__PURE__ */ a(Creature, { name: table.creature(seat) }, seat)),
      seats.length > shown.length && /* @__PURE__ */ a("small", { children: [
        "+",
        number(seats.length - shown.length)
      ] })
    ] }),
    choice !== void 0 && /* @__PURE__ */ a("b", { class: "tally-count", "aria-hidden": "true", children: number(seats.length) }),
    /* @__PURE__ */ a("span", { class: "unseen", children: seats.length === 0 ? t("enigma.party.not-picked") : t("enigma.party.given-by", {
      verdict: kind === "passed" ? "none" : right,
      names: seats.map(table.name)
    }) })
  ] });
  if (!rules3) return /* @__PURE__ */ a("div", { class: look, children: inside });
  let overrule = () => run(() => table.direct(right ? "reject" : "allow", id));
  return /* @__PURE__ */ a("button", { type: "button", class: look, title: t("enigma.party.overrule", { right }), onClick: overrule, children: inside });
}

// client/src/games/enigma/party/race/leaders.tsx
function Leaders({ table, most = Number.POSITIVE_INFINITY }) {
  let view = table.play, order2 = ranking(view), shown = order2.length > most ? order2.slice(0, most - 1) : order2, rest = order2.slice(shown.length);
  return /* @__PURE__ */ a("ol", { class: "race leaders bare-list", "aria-label": t("enigma.race.title"), children: [
    shown.map((seat) => {
      let piece = view.pieces[seat];
      return /* @__PURE__ */ a(
        "li",
        {
          class: "painted",
          style: paintOf(view.boards[piece.board], piece.board),
          "aria-current": seat === view.seat,
          children: [
            /* @__PURE__ */ a("span", { class: "race-left", children: arePlaced(view) && number(view.places[seat]) }),
            /* @__PURE__ */ a("b", { class: "one-line", dir: "auto", children: table.name(seat) }),
            /* @__PURE__ */ a("span", { class: "lane", children: /* @__PURE__ */ a(Runner, { table, place: seat }) }),
            /* @__PURE__ */ a("span", { class: "leader-end", "aria-hidden": "true", children: piece.square === "out" ? /* @__PURE__ */ a(Figure, { name: "wreath" }) : view.stage === "move" && view.rolls[seat] ? /* @__PURE__ */ a(Die, { sides: 6, face: view.rolls[seat] }) : /* @__PURE__ */ a(Figure, { name: "door" }) }),
            /* @__PURE__ */ a("span", { class: "unseen", children: standing(table, seat) })
          ]
        },
        seat
      );
    }),
    rest.length > 0 && /* @__PURE__ */ a("li", { class: "the-rest", children: [
      /* @__PURE__ */ a("span", { class: "one-line", children: t("enigma.party.more", { count: rest.length }) }),
      /* @__PURE__ */ a(Pack, { table, seats: rest })
    ] })
  ] });
}
function Pack({ table, seats, own }) {
  let byRow = new Map([...seats].reverse().map((seat) => [rowsToGo(table.play.pieces[seat]), seat]));
  return /* @__PURE__ */ a("span", { class: "lane pack", "aria-hidden": "true", children: [
    [...byRow.values()].map((seat) => seat !== own && /* @__PURE__ */ a(Runner, { table, place: seat }, seat)),
    typeof own == "number" && /* @__PURE__ */ a("span", { class: "own-runner", children: /* @__PURE__ */ a(Runner, { table, place: own }) })
  ] });
}
function PlaceButton({ table }) {
  let view = table.play, { seat, places } = view, placed = seat !== null && arePlaced(view);
  return /* @__PURE__ */ a(
    "button",
    {
      type: "button",
      class: "race-button place-button",
      title: t("enigma.race.title"),
      onClick: () => openDialog(t("enigma.race.title"), WholeRace),
      children: [
        /* @__PURE__ */ a("span", { class: "unseen", children: [
          t("enigma.race.title"),
          " "
        ] }),
        placed ? /* @__PURE__ */ a($, { children: [
          /* @__PURE__ */ a("b", { class: "place-short", children: t("result.place", { place: places[seat] }) }),
          /* @__PURE__ */ a("b", { class: "place-long", children: placeInWords(view, seat) })
        ] }) : /* @__PURE__ */ a(Icon, { name: "flag" }),
        /* @__PURE__ */ a("span", { class: "race-line", "aria-hidden": "true", children: [
          /* @__PURE__ */ a(Pack, { table, seats: ranking(view), own: seat }),
          /* @__PURE__ */ a(Figure, { name: "door" })
        ] })
      ]
    }
  );
}
function WholeRace() {
  let table = useTable();
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("p", { class: "note", children: t("enigma.party.placing") }),
    /* @__PURE__ */ a(CallTime, { table }),
    /* @__PURE__ */ a(Leaders, { table })
  ] });
}

// client/src/games/enigma/play/offer.tsx
function Offer({ table, action, ...button }) {
  let offered = typeof action == "string" ? table.offers(action)[0] : action;
  return offered ? /* @__PURE__ */ a(Button, { next: button.look === "primary", ...button, onPress: () => table.act(offered) }) : null;
}

// client/src/games/enigma/play/headline.tsx
function Headline({ table, line, children }) {
  var _a, _b;
  let { turn, stage, roll, story } = table.play, thrown = stage === "move" || ((_a = table.sent(turn)) == null ? void 0 : _a.verb) === "roll";
  return /* @__PURE__ */ a("div", { class: "headline", children: [
    thrown ? /* @__PURE__ */ a("span", { class: "thrown", "data-moment": "roll", children: /* @__PURE__ */ a(Die, { sides: 6, face: stage === "move" ? roll : 0, throwKey: (_b = story.slice(-1)[0]) == null ? void 0 : _b.number }) }) : /* @__PURE__ */ a(Creature, { name: table.creature(turn) }, turn),
    /* @__PURE__ */ a("div", { children: [
      /* @__PURE__ */ a("h2", { children: titleOf(table) }),
      /* @__PURE__ */ a("p", { children: line })
    ] }),
    children
  ] });
}
function titleOf({ play: { turn, stage, roll }, who }) {
  return stage === "move" ? t("enigma.play.rolled", { ...who(turn), roll }) : stage === "riddle" ? t("enigma.riddle.wants", who(turn)) : t(stage === "swap" ? "enigma.play.solved" : "play.turn", who(turn));
}
function blockInWords({ play: play2, name }) {
  let partner = play2.blocked ? partnerOf(play2, play2.turn) : void 0;
  return partner === void 0 ? "" : t("enigma.play.blocked", { partner: name(partner), square: play2.pieces[partner].square });
}

// client/src/games/enigma/play/turn.tsx
function TurnDock({ table, peeked, hint }) {
  let view = table.play;
  if (view.actions.length === 0) return /* @__PURE__ */ a(Waiting, { table });
  let line = hint.shown ? bestInWords(view, hint.shown) : advice(table, peeked);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Headline, { table, line, children: view.hints && view.actions.length > 1 && /* @__PURE__ */ a(HintButton, { table, hint }) }),
    /* @__PURE__ */ a("div", { class: "choices", children: view.stage === "swap" ? /* @__PURE__ */ a(Swaps, { table, peeked }) : /* @__PURE__ */ a(RollsAndMoves, { table }) })
  ] });
}
function advice(table, peeked) {
  let view = table.play, own = view.pieces[view.turn];
  if (view.stage === "move")
    return blockInWords(table) || t(table.offers("stay")[0] ? "enigma.play.nowhere" : "enigma.play.land");
  if (view.stage === "swap" && peeked === null) return t("enigma.play.pick", { clued: view.clued });
  if (view.stage === "swap") return pickInWords(view, own, peeked);
  let board = boardName(view.boards, own.board), { out } = prospectOf(view, own, own.board), robbery = robberyInWords(table, view.turn);
  return robbery || out ? robbery || t("enigma.play.leads-out") : view.stage === "roll" ? t("enigma.play.now-roll", { board }) : isStuck(view, own) ? t("enigma.play.stuck") : t(own.goal === "A7" ? "enigma.play.choose-down" : "enigma.play.choose");
}
function pickInWords(view, piece, index) {
  let board = boardName(view.boards, index), { out, rows } = prospectOf(view, piece, index);
  return out ? t("enigma.play.picked-out", { board }) : t("enigma.play.picked", { board, rows });
}
function RollsAndMoves({ table }) {
  let view = table.play, askFirst = view.stage === "choose" && isStuck(view, view.pieces[view.turn]);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Offer, { table, action: "roll", look: askFirst ? "plain" : "primary", children: t("enigma.play.roll") }),
    /* @__PURE__ */ a(Offer, { table, action: "ask", look: askFirst ? "primary" : "plain", children: t("enigma.play.ask") }),
    /* @__PURE__ */ a(Offer, { table, action: "stay", look: "primary", children: t("enigma.play.stay") }),
    /* @__PURE__ */ a(Moves, { table })
  ] });
}
function Moves({ table }) {
  let left = ({ seat, value }) => value === "out" ? -1 : rowsBetween(value, table.play.pieces[seat].goal), moves = table.offers("move").sort((one, other) => left(one) - left(other));
  return /* @__PURE__ */ a($, { children: moves.map((move, index) => /* @__PURE__ */ a(Offer, { table, action: move, look: index === 0 ? "primary" : "plain", children: t("enigma.play.go", { square: move.value }) }, move.value)) });
}
function Swaps({ table, peeked }) {
  let { boards, pieces, actions } = table.play, swap2 = table.offers("swap").find(({ value }) => value === peeked);
  return y(() => {
    swap2 && focusNext();
  }, [peeked]), /* @__PURE__ */ a($, { children: [
    swap2 ? /* @__PURE__ */ a(Offer, { table, action: swap2, look: "primary", icon: "swap", children: /* @__PURE__ */ a("span", { class: "one-line", children: t("enigma.play.take", { board: boardName(boards, peeked) }) }) }) : /* @__PURE__ */ a(Button, { look: "primary", icon: "up", disabled: !0, children: t("enigma.play.pick-first") }),
    /* @__PURE__ */ a(Offer, { table, action: "keep", children: /* @__PURE__ */ a("span", { class: "one-line", children: t("enigma.play.keep", { board: boardName(boards, pieces[actions[0].seat].board) }) }) })
  ] });
}
function Waiting({ table }) {
  let view = table.play, doing = blockInWords(table) || t(`enigma.play.waiting.${view.stage}`), robbery = view.seat === null ? "" : robberyInWords(table, view.seat), card = lastRiddle(view), answer = card && t("enigma.told.answer", { answer: detailsOf("verdict", card).answer ?? "" }), toldAbove = card === view.story.slice(-1)[0], line = robbery || !toldAbove && answer || (view.seat === null ? t("enigma.play.watching") : "");
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Headline, { table, line: isNext(table) ? t("enigma.play.next") : doing }),
    line && /* @__PURE__ */ a("p", { class: `aside-line ${robbery ? "warning" : "note"}`, children: line })
  ] });
}
function robberyInWords(table, place) {
  let line = robberyOf(table.play, place);
  if (!line) return "";
  let { took, gave, from } = detailsOf("swap", line), partner = !from.includes(place), [lost, got] = (partner ? [gave, took] : [took, gave]).map(
    (index) => boardName(table.play.boards, index)
  );
  return t("enigma.play.robbed", { ...table.who(place), thief: table.name(line.seat), partner, lost, got });
}

// client/src/games/enigma/riddle/dock.tsx
var LONGEST_TEXT = 200;
function RiddleDock({ onTyping, ...props }) {
  let { table, riddle, cover } = props, reading = riddle.reader !== null && table.lineup[riddle.reader].yours, asking = table.lineup[table.play.turn].yours, uncovered = !!cover.flip && !!cover.solution, status = waitInWords(table, riddle) || advice2(props, reading && (!asking || uncovered));
  return /* @__PURE__ */ a("div", { class: "riddle-dock", onInput: onTyping, children: [
    status && /* @__PURE__ */ a("p", { class: "riddle-status roomy", children: status }),
    asking && /* @__PURE__ */ a("div", { class: "riddle-dock", hidden: uncovered, children: /* @__PURE__ */ a(Asker, { ...props }) }),
    reading && /* @__PURE__ */ a(Reader, { ...props }),
    riddle.aside && riddle.choices.length === 0 && /* @__PURE__ */ a(
      Typed,
      {
        table,
        action: riddle.aside,
        label: t("enigma.side.field"),
        verb: t("enigma.side.lock")
      }
    ),
    !asking && !riddle.clue_owed && riddle.guessers.length > 0 && /* @__PURE__ */ a(Guessers, { table, riddle })
  ] }, riddle.question);
}
function advice2({ table, riddle }, reading) {
  if (reading) return t("enigma.riddle.read-out", table.who(table.play.turn));
  if (table.offers("clue")[0]) return table.view.guided ? "" : t("enigma.riddle.cost");
  let tapped = riddle.choices.length > 0;
  return table.offers("guess")[0] ? tapped ? t("enigma.riddle.tap") : "" : riddle.guessed_aside ? t("enigma.side.locked") : riddle.aside ? t(tapped ? "enigma.side.tap" : "enigma.side.how") : t("enigma.play.waiting.riddle");
}
var Typed = ({ table, action, ...words }) => /* @__PURE__ */ a(
  Entry,
  {
    ...words,
    unlabelled: !0,
    next: fieldsTakeFocus(),
    input: { maxLength: LONGEST_TEXT, autocapitalize: "off" },
    onSubmit: (value) => table.act({ ...action, value })
  }
);
function Asker({ table, riddle }) {
  let [guess] = table.offers("guess");
  return riddle.waits_for === "claim" ? /* @__PURE__ */ a("div", { class: "choices", children: [
    /* @__PURE__ */ a(Offer, { table, action: "give-up", look: "primary", children: t("enigma.riddle.accept") }),
    /* @__PURE__ */ a(Offer, { table, action: "claim", children: t("enigma.riddle.claim") })
  ] }) : table.offers("give-up")[0] ? /* @__PURE__ */ a($, { children: [
    guess && riddle.choices.length === 0 && /* @__PURE__ */ a(
      Typed,
      {
        table,
        action: guess,
        label: t("enigma.riddle.field"),
        verb: t("enigma.riddle.guess")
      }
    ),
    /* @__PURE__ */ a("div", { class: "choices", children: [
      /* @__PURE__ */ a(Offer, { table, action: "clue", look: "quiet", icon: "hint", children: t("enigma.riddle.ask-clue") }),
      /* @__PURE__ */ a(Offer, { table, action: "say", look: "quiet", children: t("enigma.riddle.say") }),
      /* @__PURE__ */ a(Offer, { table, action: "give-up", look: "quiet", next: !guess, children: t("enigma.riddle.give-up") })
    ] })
  ] }) : null;
}
function Reader({ table, riddle, cover: { solution } }) {
  let [give] = table.offers("give-clue");
  if (riddle.waits_for === "verdict")
    return /* @__PURE__ */ a("div", { class: "choices", children: [
      /* @__PURE__ */ a(Offer, { table, action: "right", icon: "check", next: !0, children: t("enigma.riddle.right") }),
      /* @__PURE__ */ a(Offer, { table, action: "wrong", icon: "cross", children: t("enigma.riddle.wrong") })
    ] });
  if (!solution || riddle.waits_for === "claim") return null;
  if (!give)
    return /* @__PURE__ */ a(Offer, { table, action: riddle.heard, icon: "check", children: t("enigma.riddle.heard") });
  let label = (clue) => solution.clue_message ? riddle.choices.length > 0 ? t("enigma.riddle.strike") : worded(solution.clue_message, clue) : /* @__PURE__ */ a("span", { lang: riddle.lang ?? void 0, children: clue });
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "offered-clues roomy", children: solution.clues.map((value, index) => /* @__PURE__ */ a(Offer, { table, action: { ...give, value }, next: index === 0, children: label(value) }, value)) }),
    /* @__PURE__ */ a(
      Typed,
      {
        table,
        action: give,
        label: t("enigma.riddle.clue-field"),
        verb: t("enigma.riddle.give")
      }
    ),
    /* @__PURE__ */ a(Offer, { table, action: "say-clue", look: "quiet", class: "roomy", children: t("enigma.riddle.said-clue") })
  ] });
}

// client/src/games/enigma/party/heading.tsx
function headingOf(table, step) {
  var _a;
  let view = table.play;
  if (step === "riddle") return [roundInWords(view), t("enigma.party.all.riddle")];
  if (step !== "reveal") return [t(`enigma.party.all.${step}.title`), t(`enigma.party.all.${step}`)];
  let right = ((_a = view.reveal) == null ? void 0 : _a.quickest) ?? [], [first] = right;
  return [
    t("enigma.party.all.reveal.title", { right: right.length, of: view.pieces.length }),
    t("enigma.party.all.reveal", { right: right.length, name: first === void 0 ? "" : table.name(first) })
  ];
}
var Heading = ({
  title,
  line,
  children
}) => /* @__PURE__ */ a("div", { class: "headline", children: [
  children,
  /* @__PURE__ */ a("div", { children: [
    /* @__PURE__ */ a("h2", { children: title }),
    /* @__PURE__ */ a("p", { children: line })
  ] })
] });

// client/src/games/enigma/party/phone/dock.tsx
function Dock({ table, step, peeked }) {
  let { seat, actions, pieces, rounds } = table.play;
  if (seat !== null && actions.length > 0)
    return /* @__PURE__ */ a(Choices2, { table, step, peeked, seat });
  let [title, line] = seat === null ? headingOf(table, step) : waiting(table, step, seat), rules3 = hostsGuesses(table).length > 0;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Heading, { title, line: rules3 ? t("enigma.party.host.overrule") : line, children: seat !== null && /* @__PURE__ */ a(Creature, { name: table.creature(seat) }) }),
    step !== "hop" && /* @__PURE__ */ a(WhoIsDone, { table }),
    rules3 && /* @__PURE__ */ a(HideWrong, { table }),
    step !== "reveal" && rounds === null && (seat === null || pieces[seat].square === "out") && /* @__PURE__ */ a(CallTime, { table })
  ] });
}
function Choices2({ table, step, peeked, seat }) {
  let view = table.play, own = view.pieces[seat], buttons = (children) => /* @__PURE__ */ a("div", { class: "choices", children });
  if (view.stage === "riddle")
    return /* @__PURE__ */ a(
      Answer2,
      {
        table,
        guess: table.offers("guess")[0],
        hopped: step === "hop" ? hopInWords(view, seat) : ""
      }
    );
  if (step === "swap") {
    let line = peeked === null ? t("enigma.party.you.swap") : pickInWords(view, own, peeked);
    return /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a(Heading, { title: t("enigma.party.you.swap.title"), line, children: /* @__PURE__ */ a(Creature, { name: table.creature(seat) }) }),
      buttons(/* @__PURE__ */ a(Swaps, { table, peeked }))
    ] });
  }
  let track2 = prospectOf(view, own, own.board).out ? "out" : isStuck(view, own) ? "stuck" : "open";
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      Heading,
      {
        title: t("enigma.play.rolled", { ...table.who(seat), roll: view.roll }),
        line: robbedInWords(table, seat) || t("enigma.party.you.move", { track: track2 }),
        children: /* @__PURE__ */ a("span", { class: "thrown", "data-moment": "roll", children: /* @__PURE__ */ a(Die, { sides: 6, face: view.roll }) })
      }
    ),
    buttons(
      /* @__PURE__ */ a($, { children: [
        /* @__PURE__ */ a(Moves, { table }),
        /* @__PURE__ */ a(
          Offer,
          {
            table,
            action: "stay",
            look: table.offers("move")[0] ? "quiet" : "primary",
            class: "stay",
            children: t("enigma.play.stay")
          }
        )
      ] })
    )
  ] });
}
var Answer2 = ({ table, guess, hopped }) => {
  var _a, _b;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("p", { class: "riddle-status roomy", children: hopped || t("enigma.party.you.riddle", {
      state: table.play.pieces[guess.seat].square === "out" ? "out" : ((_a = table.play.riddle) == null ? void 0 : _a.clue) === null ? "fresh" : "clued"
    }) }),
    !((_b = table.play.riddle) != null && _b.choices.length) && /* @__PURE__ */ a(Typed, { table, action: guess, label: t("enigma.riddle.field"), verb: t("enigma.riddle.guess") }),
    /* @__PURE__ */ a("div", { class: "choices", children: [
      /* @__PURE__ */ a(Offer, { table, action: "clue", look: "quiet", icon: "hint", children: t("enigma.party.clue") }),
      /* @__PURE__ */ a(Offer, { table, action: "give-up", look: "quiet", children: t("enigma.party.pass") })
    ] })
  ] });
};
function waiting(table, step, seat) {
  var _a, _b;
  let view = table.play, { choice, acted, boards, pieces, reveal } = view, [title, line] = headingOf(table, step), out = pieces[seat].square === "out";
  if (step === "hop") return [title, hopInWords(view, seat)];
  if (step === "reveal") {
    let right = !!((_a = guessOf(view, seat)) != null && _a.right), next = out ? "out" : right ? reveal != null && reveal.clued.includes(seat) ? "clued" : "right" : "wrong";
    return [verdictInWords(view, seat), t("enigma.party.you.reveal", { next })];
  }
  if (step === "riddle" && acted[seat])
    return [
      t(((_b = view.riddle) == null ? void 0 : _b.guess) === null ? "enigma.party.passed" : "enigma.party.locked"),
      t("enigma.party.you.answered")
    ];
  if (choice) {
    let value = step === "swap" ? boardName(boards, choice.value ?? pieces[seat].board) : String(choice.value);
    return [
      t("enigma.party.locked"),
      t("enigma.party.you.chose", { verb: choice.value === "out" ? "out" : choice.verb, value })
    ];
  }
  return out ? [t("enigma.race.out"), t("enigma.party.you.reveal", { next: "out" })] : step === "ready" ? [title, t("enigma.party.you.ready")] : [
    title,
    step === "swap" ? t("enigma.party.you.may-be-robbed") : step === "move" ? t("enigma.party.you.rest") : line
  ];
}

// client/src/games/enigma/party/phone/play.tsx
var LANES = 7;
function Play({ table }) {
  let view = table.play, { seat, riddle, choice, boards, round } = view, step = stepOf(view);
  useRoomForKeyboard(table.offers("guess").length > 0);
  let [peeked, peek] = s(null);
  d(() => peek(null), [view.stage, round, !choice]);
  let own = seat === null ? null : (choice == null ? void 0 : choice.verb) === "swap" ? choice.value : view.pieces[seat].board, card = step === "reveal" ? /* @__PURE__ */ a(Reveal, { table }) : step === "riddle" && riddle && /* @__PURE__ */ a(Card, { table, riddle }), board = /* @__PURE__ */ a("div", { class: "enigma-main", children: [
    card || (seat === null || own === null ? /* @__PURE__ */ a(AllBoards, { table }) : /* @__PURE__ */ a(OwnBoard, { table, seat, index: peeked ?? own })),
    own !== null && peeked !== null && peeked !== own && table.offers("swap").length === 0 && /* @__PURE__ */ a(Button, { class: "peeking", icon: "undo", onPress: () => peek(null), children: t("enigma.play.back-to", { board: boardName(boards, own) }) })
  ] }), tiled = !card && seat !== null, strip = /* @__PURE__ */ a("div", { class: `enigma-strip ${tiled ? "" : "carded"}`, children: [
    tiled ? /* @__PURE__ */ a(OtherBoards2, { table, place: seat, withOwn: !0, peeked, onPeek: peek }) : /* @__PURE__ */ a(Leaders, { table, most: LANES }),
    /* @__PURE__ */ a(PlaceButton, { table })
  ] });
  return /* @__PURE__ */ a(
    Stage,
    {
      table,
      class: `enigma enigma-party at-${step} ${card && (riddle != null && riddle.choices.length) ? "has-choices" : ""}`,
      board,
      strip,
      questions: questions(table, seat ?? ranking(view)[0], cardInWords(view)),
      children: /* @__PURE__ */ a(Dock, { table, step, peeked }, `${round} ${view.stage}`)
    }
  );
}

// client/src/games/enigma/party/tv.tsx
var lanesFor = (players) => players > 16 ? 6 : 8;
function Tv({ table }) {
  let { riddle, pieces } = table.play, step = stepOf(table.play), [title, line] = headingOf(table, step), shown = step === "reveal" ? /* @__PURE__ */ a(Reveal, { table }) : step === "riddle" && riddle ? /* @__PURE__ */ a(Card, { table, riddle }) : /* @__PURE__ */ a(AllBoards, { table });
  return /* @__PURE__ */ a(TvStage, { table, class: `enigma-party-tv at-${step}`, boards: /* @__PURE__ */ a("div", { children: shown }), children: [
    /* @__PURE__ */ a(Heading, { title, line }),
    /* @__PURE__ */ a("div", { class: "party-ticks", children: step === "reveal" ? /* @__PURE__ */ a(WhoWasRight, { table }) : step !== "hop" && /* @__PURE__ */ a(WhoIsDone, { table }) }),
    /* @__PURE__ */ a("section", { class: "panel", children: /* @__PURE__ */ a(Leaders, { table, most: lanesFor(pieces.length) }) })
  ] });
}

// client/src/games/enigma/party/screens.tsx
var enigmaPartyScreens = {
  Play,
  Tv,
  Ending: (props) => {
    var _a;
    return /* @__PURE__ */ a(WayOut, { ...props, place: ((_a = props.table.play.outcome) == null ? void 0 : _a.winners[0]) ?? ranking(props.table.play)[0] });
  },
  Options: Options2,
  MoreOptions: MoreOptions2,
  Settings,
  rules,
  told: told2,
  ending: ending2,
  standing,
  award,
  onNews
};

// client/src/games/enigma/moments/news.tsx
function onNews2(table, before, lines) {
  var _a, _b;
  let view = table.play;
  for (let line of lines) play(table, line);
  for (let line of lines.filter(({ kind }) => kind === "right")) {
    let { by, question, guess } = detailsOf("verdict", line);
    by !== "judge" && question && guess && offerToAdd(table, { question, choices: [] }, guess);
  }
  if (view.outcome) return;
  let newCard = !!view.riddle && (!(before != null && before.play.riddle) || lines.some(({ kind }) => kind === "ask"));
  newCard ? playDeal(table, t("enigma.riddle.wants", table.who(view.turn)), view.turn) : ((_a = view.riddle) == null ? void 0 : _a.guessers.length) !== ((_b = before == null ? void 0 : before.play.riddle) == null ? void 0 : _b.guessers.length) && view.riddle && playSound("hop");
  let known = before && !newCard ? riddleInWords(before) : [];
  announceWithCard(
    view.riddle,
    riddleInWords(table).filter((text) => !known.includes(text))
  ), !((before == null ? void 0 : before.play.stage) === view.stage && before.play.turn === view.turn && lines.length === 0) && (view.stage === "move" && concerns(table, [view.turn]) && playSound("roll"), view.stage === "move" && view.actions.length > 0 && (announce(rollInWords(view)), view.blocked && announce(blockInWords(table))), view.stage === "choose" && isNext(table) && announce(t("enigma.play.next")));
}
var concerns = ({ lineup }, places) => !lineup.some(({ yours }) => yours) || places.some((place) => lineup[place].yours);
function play(table, line) {
  switch (line.kind) {
    case "move": {
      let { from, to } = detailsOf("move", line), { boards, pieces } = table.play;
      if (to === "out") playDoor(table, line.seat, from);
      else if (concerns(table, [line.seat])) {
        let hops2 = stretch(boards[pieces[line.seat].board], from, to).slice(1);
        for (let index of hops2.keys()) playSound("hop", (index + 1) * HOP_MS / 1e3);
      }
      break;
    }
    case "stay":
      concerns(table, [line.seat]) && playSound("bump");
      break;
    case "right":
    case "wrong": {
      let { answer, asides = [] } = detailsOf("verdict", line);
      answer ? playVerdict(table, line) : table.onTv && playSound(line.kind);
      for (let aside of asides)
        (aside.right || table.isYou(aside.seat)) && announce(guessTold(table, aside));
      break;
    }
    case "swap": {
      let { from, partners } = detailsOf("swap", line), involved = [line.seat, ...partners, ...from], hurried = ["fast", "instant"].includes(table.view.pace);
      concerns(table, involved) && !(hurried && involved.every((place) => table.lineup[place].bot)) && playRobbery(table, line);
    }
  }
}

// client/src/games/enigma/race/race-button.tsx
var RaceButton = ({ table }) => /* @__PURE__ */ a(
  "button",
  {
    type: "button",
    class: "race-button",
    "aria-label": t("enigma.race.title"),
    title: t("enigma.race.title"),
    onClick: () => openDialog(t("enigma.race.title"), RaceDialog),
    children: [
      /* @__PURE__ */ a(Icon, { name: "flag" }),
      /* @__PURE__ */ a(RaceLine, { table })
    ]
  }
);
function RaceDialog() {
  let table = useTable();
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Race, { table, detailed: !0 }),
    /* @__PURE__ */ a(LastRiddle, { table })
  ] });
}

// client/src/games/enigma/riddle/card/cover.ts
function useCover({ play: { riddle, story }, shared }) {
  var _a;
  let step = riddle && [(_a = story.slice(-1)[0]) == null ? void 0 : _a.number, riddle.clue, riddle.waits_for, riddle.reader].join(), [uncovered, uncover] = s(null);
  if (y(() => onLeaving(() => uncover(null)), []), !(riddle != null && riddle.solution) || !shared || riddle.waits_for === "claim")
    return { solution: (riddle == null ? void 0 : riddle.solution) ?? null };
  let open = uncovered === step;
  return { solution: open ? riddle.solution : null, flip: () => uncover(open ? null : step) };
}

// client/src/games/enigma/play/guide.ts
var guide = (view) => t(`enigma.guide.${stepOf2(view)}`);
function stepOf2(view) {
  let [own] = view.pieces;
  if (view.turn !== 0) return "waiting";
  if (view.riddle) return view.riddle.waits_for === "claim" ? "missed" : "riddle";
  if (view.stage === "swap") return "swap";
  let { out } = prospectOf(view, own, own.board);
  return view.stage === "move" ? out ? "go-out" : "move" : out ? "leads-out" : view.stage === "choose" && isStuck(view, own) ? "stuck" : "roll";
}

// client/src/games/enigma/play/viewpoint.ts
var LINGER_MS = 1100;
function useViewpoint({ seat, turn, stage }) {
  let wanted = seat ?? turn, [shown, show] = s(wanted), hasBegun = turn === wanted && stage !== "choose";
  return y(() => {
    if (hasBegun) return show(wanted);
    let timer = setTimeout(() => show(wanted), LINGER_MS);
    return () => clearTimeout(timer);
  }, [wanted, hasBegun]), hasBegun ? wanted : shown;
}

// client/src/games/enigma/play/play.tsx
function Play2({ table }) {
  var _a;
  let { boards, pieces, riddle, stage } = table.play, place = useViewpoint(table.play), own = pieces[place], hint = useHint(table), cover = useCover(table);
  useRoomForKeyboard(!!riddle);
  let [peeked, peek] = s(null);
  d(() => peek(null), [place, own.board, table.view.prompts[place], !riddle]);
  let board = /* @__PURE__ */ a("div", { class: `enigma-main ${own.goal === "A7" ? "downward" : ""}`, children: [
    riddle && peeked === null ? /* @__PURE__ */ a(RiddleCard, { table, riddle, cover }) : /* @__PURE__ */ a(BigBoard, { table, place, index: peeked ?? own.board, route: (_a = hint.shown) == null ? void 0 : _a.route }),
    peeked !== null && table.offers("swap").length === 0 && /* @__PURE__ */ a(Button, { class: "peeking", icon: "undo", onPress: () => peek(null), children: riddle ? t("enigma.play.back-to-riddle") : t("enigma.play.back-to", { board: boardName(boards, own.board) }) })
  ] }), strip = /* @__PURE__ */ a("div", { class: "enigma-strip", children: [
    /* @__PURE__ */ a(OtherBoards2, { table, place, withOwn: !!riddle, peeked, onPeek: peek }),
    /* @__PURE__ */ a(RaceButton, { table })
  ] });
  return /* @__PURE__ */ a(
    Stage,
    {
      table,
      class: `enigma ${riddle ? "riddling" : ""} ${riddle != null && riddle.choices.length ? "has-choices" : ""}`,
      board,
      strip,
      guide: guide(table.play),
      questions: questions(table, table.play.seat ?? table.play.turn, riddleInWords(table)),
      children: riddle ? /* @__PURE__ */ a(RiddleDock, { table, riddle, cover, onTyping: () => peek(null) }) : /* @__PURE__ */ a(TurnDock, { table, peeked, hint }, `${table.play.turn} ${stage}`)
    }
  );
}

// client/src/games/enigma/rules.ts
var MOST_WITHOUT_PAIRS = 6;
function rules2(table) {
  let { lobby, play: play2 } = table.view, { rows, hints } = (lobby == null ? void 0 : lobby.options) ?? play2, seats = lobby ? table.view.seats : table.lineup, people = seats.filter(isPerson).length;
  return [
    t("enigma.rules.aim", { rows }),
    t("enigma.rules.turn"),
    t("enigma.rules.roll"),
    t("enigma.rules.swap"),
    seats.length <= 2 && t("enigma.rules.spare"),
    t("enigma.rules.clue"),
    t("enigma.rules.out"),
    seats.length > MOST_WITHOUT_PAIRS && t("enigma.rules.pairs"),
    people > 2 && t("enigma.rules.side"),
    people < seats.length && t("enigma.rules.bots"),
    hints && t("enigma.rules.hints")
  ].flatMap((rule) => rule || []);
}

// client/src/games/enigma/settings.tsx
function Settings2({ table }) {
  return table.isPupil || table.view.seats.filter(isPerson).length < 2 ? null : /* @__PURE__ */ a($, { children: table.yours.map(({ id, name, helps }) => /* @__PURE__ */ a(
    Toggle,
    {
      label: t("enigma.settings.reads", { you: table.yours.length === 1, name }),
      value: helps,
      onChange: (helps2) => table.ask({ type: "prefer", seat: id, helps: helps2 })
    },
    id
  )) });
}

// client/src/games/enigma/tv/gallery.tsx
function Gallery({ table }) {
  let view = table.play, { boards, pieces, stage, turn } = view, mover = pieces[turn], choosing = stage === "riddle" || stage === "swap", doors = [...new Set([mover, ...pieces].map(({ goal }) => goal))], order2 = [.../* @__PURE__ */ new Set([...pieces.map(({ board }) => board), ...boards.keys()])];
  return /* @__PURE__ */ a("div", { class: "gallery", "data-boards": boards.length, "data-players": pieces.length, children: order2.map((index, position) => {
    let holders = holdersOf(view, index), isMovers = index === mover.board, litFor = choosing || isMovers ? mover : pieces[holders[0]];
    return /* @__PURE__ */ a("figure", { "aria-current": isMovers, class: choosing || isMovers ? "" : "resting", children: [
      /* @__PURE__ */ a("div", { children: /* @__PURE__ */ a(
        Board,
        {
          board: boards[index],
          index,
          rows: view.rows,
          doors: litFor ? [.../* @__PURE__ */ new Set([litFor.goal, ...doors])] : doors,
          labels: !0,
          pieceSize: pieces.length > 2 ? 20 : 16,
          pieces: piecesOf(table, view, holders),
          lit: litFor && squareOf(litFor),
          ghost: choosing && !isMovers ? colourOf(table, turn) : void 0,
          label: boardName(boards, index)
        }
      ) }),
      /* @__PURE__ */ a("figcaption", { children: [
        holders.map((place) => /* @__PURE__ */ a("span", { class: `holder ${place === turn ? "moving" : ""}`, children: [
          /* @__PURE__ */ a(Creature, { name: table.creature(place) }),
          /* @__PURE__ */ a("b", { class: "one-line", dir: "auto", children: table.name(place) })
        ] }, place)),
        holders.length === 0 && /* @__PURE__ */ a("b", { children: t("enigma.board.spare") }),
        choosing && /* @__PURE__ */ a(Gain, { view, piece: mover, board: index })
      ] })
    ] }, position);
  }) });
}

// client/src/games/enigma/tv/tv.tsx
var WORDY = 260;
function Tv2({ table }) {
  let { riddle, stage, pieces, side_scores } = table.play, line = riddle ? waitInWords(table, riddle) : blockInWords(table) || t(`enigma.play.waiting.${stage}`), wordy = !!riddle && [riddle.question, riddle.clue, riddle.guess, ...riddle.choices].join("").length > WORDY;
  return /* @__PURE__ */ a(TvStage, { table, class: `enigma-tv ${wordy ? "wordy" : ""}`, boards: /* @__PURE__ */ a(Gallery, { table }), children: [
    /* @__PURE__ */ a(Headline, { table, line }),
    riddle ? /* @__PURE__ */ a(Riddle, { table, riddle }) : /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a(
        "section",
        {
          class: `tv-race panel ${pieces.length > 4 ? "full" : ""} ${pieces.length > 6 ? "crowded" : ""}`,
          children: [
            /* @__PURE__ */ a("header", { children: [
              /* @__PURE__ */ a("h3", { children: t("enigma.race.title") }),
              /* @__PURE__ */ a("span", { class: "note", children: t("enigma.race.rows-left") }),
              side_scores.some(Boolean) && /* @__PURE__ */ a("span", { class: "note", children: t("enigma.side.scores") })
            ] }),
            /* @__PURE__ */ a(Race, { table })
          ]
        }
      ),
      /* @__PURE__ */ a(LastRiddle, { table })
    ] })
  ] });
}
var Riddle = ({ table, riddle }) => /* @__PURE__ */ a($, { children: [
  /* @__PURE__ */ a("div", { class: "tv-card", children: /* @__PURE__ */ a(RiddleCard, { table, riddle }) }),
  guessersOf(table, riddle).length > 0 && /* @__PURE__ */ a("div", { class: "tv-guessers", children: [
    /* @__PURE__ */ a("p", { "aria-hidden": "true", children: t("enigma.side.everyone") }),
    /* @__PURE__ */ a(Guessers, { table, riddle })
  ] }),
  /* @__PURE__ */ a(RaceLine, { table })
] });

// client/src/games/enigma/screens.tsx
var enigmaScreens = {
  Play: Play2,
  Tv: Tv2,
  Ending,
  Options,
  MoreOptions,
  Settings: Settings2,
  rules: rules2,
  told,
  ending,
  standing,
  award,
  onNews: onNews2
};
export {
  enigmaScreens as classic,
  enigmaPartyScreens as party
};

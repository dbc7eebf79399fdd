// The reveal: the card flips to its answer, and the guesses come in. The host taps one to overrule the judge.

import "./reveal.css";
import "./tally.css";
import { Icon } from "../../../../art/art";
import { Creature } from "../../../../art/creature";
import { number } from "../../../../i18n/formats";
import { t } from "../../../../i18n/words";
import type { EnigmaHostView } from "../../../../net/protocol";
import { useOnceAtATime } from "../../../../ui/controls/button";
import { Face } from "../../moments/card-moments";
import { useFittedText } from "../../riddle/card/fit";
import { inOwnLanguage } from "../../riddle/card/language";
import { letterOf } from "../../riddle/words";
import type { PartyTable } from "../table";
import { type Group, groupsOf, tallyOf } from "./groups";

/** How many creatures a guess shows, before it counts the rest. */
const FACES = { tv: 7, phone: 4 };
/** With more guesses than this there is no room for names. */
const MOST_NAMED = 10;

/** The guesses that this screen can overrule. */
export const hostsGuesses = ({ view, onTv }: PartyTable) =>
  (!onTv && (view.host_view as EnigmaHostView | null)?.guesses) || [];

export function Reveal({ table }: { table: PartyTable }) {
  const { reveal, pieces } = table.play;
  const riddle = table.play.riddle && inOwnLanguage(table.play.riddle);
  const known = hostsGuesses(table);
  const guesses = reveal ? groupsOf(reveal, pieces.length, known) : [];
  const tallied = !!riddle && riddle.choices.length > 0 && !riddle.own_card;
  const groups = tallied ? tallyOf(riddle, guesses) : guesses;
  const list = useFittedText<HTMLDivElement>(JSON.stringify(groups));
  return (
    <div class="reveal">
      <div
        class="verdict-card"
        role="img"
        aria-label={t("enigma.riddle.answer", { answer: riddle?.answer ?? "" })}
      >
        <Face side="front" text={riddle?.question ?? ""} lang={riddle?.lang} />
        <Face side="back" text={riddle?.answer ?? ""} lang={riddle?.lang} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard has to be able to scroll it. */}
      <div ref={list} class="reveal-guesses" tabIndex={0}>
        <ul
          class={`bare-list ${tallied ? "tally" : groups.length > MOST_NAMED ? "crowded" : ""}`}
          aria-label={t("enigma.party.guesses")}
        >
          {groups.map((group, index) => (
            <li
              key={group.id}
              style={{ "--index": index / groups.length, "--share": group.seats.length / pieces.length }}
            >
              <Guess table={table} group={group} rules={known.some(({ id }) => id === group.id)} />
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

function Guess({ table, group, rules }: { table: PartyTable; group: Group; rules: boolean }) {
  const { id, kind, text, seats, right, close, overruled, own_card, choice } = group;
  const [run] = useOnceAtATime();
  const words = kind === "typed" ? (text as string) : t(`enigma.party.group.${kind}`);
  const tag = overruled ? "overruled" : close ? "close" : own_card && kind === "typed" && "own";
  const yours = seats.filter(table.isYou);
  const shown = [...new Set([...yours, ...seats])].slice(0, FACES[table.onTv ? "tv" : "phone"]);
  const look = `guess ${right ? "right" : ""} ${close || overruled ? "close" : ""}`;
  const inside = (
    <>
      {choice !== undefined && <b class="choice-letter">{letterOf(choice)}</b>}{" "}
      {kind !== "passed" && <Icon name={right ? "check" : "cross"} />}
      <span class="guess-words">
        <b class={`one-line ${kind}`} dir="auto">
          {words}
        </b>{" "}
        {tag ? (
          <small>{t(`enigma.party.group.${tag}`)}</small>
        ) : (
          seats.length === 1 && (
            <small class="guess-name one-line" dir="auto" aria-hidden="true">
              {table.name(seats[0])}
            </small>
          )
        )}
      </span>
      <span class="guess-faces" aria-hidden="true">
        {shown.map((seat) => (
          <Creature key={seat} name={table.creature(seat)} />
        ))}
        {seats.length > shown.length && <small>+{number(seats.length - shown.length)}</small>}
      </span>
      {choice !== undefined && (
        <b class="tally-count" aria-hidden="true">
          {number(seats.length)}
        </b>
      )}
      <span class="unseen">
        {seats.length === 0
          ? t("enigma.party.not-picked")
          : t("enigma.party.given-by", {
              verdict: kind === "passed" ? "none" : right,
              names: seats.map(table.name),
            })}
      </span>
    </>
  );
  if (!rules) return <div class={look}>{inside}</div>;
  const overrule = () => run(() => table.direct(right ? "reject" : "allow", id));
  return (
    <button type="button" class={look} title={t("enigma.party.overrule", { right })} onClick={overrule}>
      {inside}
    </button>
  );
}

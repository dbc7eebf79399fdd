// How one seat's figure got from the start to the end: by luck and by choices, its own and the others'.

import "./account.css";
import { useId, useState } from "preact/hooks";
import { Creature } from "../../../art/creature";
import { LANGUAGE, t } from "../../../i18n/words";
import type { EnigmaCommentary } from "../../../net/protocol";
import type { Review } from "../../screens";
import { type Ledger, ledgerOf } from "./commentary";

export function Account({ review, commentary }: { review: Review; commentary: EnigmaCommentary }) {
  const { players, views, step } = review;
  const { measure, solve, with_clue: withClue } = commentary;
  const [seat, setSeat] = useState(views[step].outcome?.winners[0] ?? 0);
  const group = useId();
  return (
    <section class="panel stack">
      <h3>{t("review.enigma.account")}</h3>
      <div class="account-seats" role="radiogroup" aria-label={t("review.enigma.whose")}>
        {players.lineup.map(({ name, creature }, place) => (
          <label key={place}>
            <input type="radio" name={group} checked={place === seat} onChange={() => setSeat(place)} />
            <span>
              <Creature name={creature} />
              <b class={players.lineup.length > 2 ? "unseen" : "one-line"}>{name}</b>
            </span>
          </label>
        ))}
      </div>
      <table class="account">
        <caption>{t(`review.enigma.account-${measure}`, { name: players.name(seat) })}</caption>
        <Rows ledger={ledgerOf(commentary, seat)} byChance={measure === "chance"} />
      </table>
      <p class="note">
        {withClue
          ? t("review.enigma.assuming-clues", { solve, withClue })
          : t("review.enigma.assuming", { solve })}
      </p>
    </section>
  );
}

/** Each part's bar begins where the last one ended. */
function Rows({ ledger: { start, parts, end }, byChance }: { ledger: Ledger; byChance: boolean }) {
  const totals = [start];
  for (const { amount } of parts) totals.push(totals[totals.length - 1] + amount);
  const [least, most] = [Math.min(0, ...totals), Math.max(1, ...totals)];
  const row = (name: string, from: number, to: number, kind: "total" | "good" | "bad") => (
    <tr key={name} class={kind}>
      <th scope="row">{name}</th>
      <td class="account-bar">
        <i
          style={{
            marginInlineStart: `${(100 * (Math.min(from, to) - least)) / (most - least)}%`,
            width: `${(100 * Math.abs(to - from)) / (most - least)}%`,
          }}
        />
      </td>
      <td>
        {((to - from) / (byChance ? 1000 : 10)).toLocaleString(LANGUAGE, {
          style: byChance ? "percent" : "decimal",
          minimumFractionDigits: 1,
          signDisplay: kind === "total" ? "auto" : "exceptZero",
        })}
      </td>
    </tr>
  );
  return (
    <tbody>
      {row(t("review.enigma.part-start"), 0, start, "total")}
      {parts.map(({ cause, amount }, index) =>
        row(
          t(`review.enigma.part-${cause}`),
          totals[index],
          totals[index + 1],
          amount > 0 === byChance ? "good" : "bad",
        ),
      )}
      {row(t("review.enigma.part-end"), 0, end, "total")}
    </tbody>
  );
}

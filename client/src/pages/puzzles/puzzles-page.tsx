// The ladder of Enigma puzzles: one rung at a time.

import { useEffect, useState } from "preact/hooks";
import { PuzzlePlay } from "../../games/enigma/puzzle/play";
import { SolvedPuzzle } from "../../games/enigma/puzzle/result";
import { t } from "../../i18n/words";
import { Moments } from "../../moments/moments";
import { api } from "../../net/api";
import type { PuzzleResult, Rung } from "../../net/protocol";
import { announce } from "../../ui/announce";
import { Button, LinkButton } from "../../ui/controls/button";
import { closeAllDialogs, openDialog } from "../../ui/dialog";
import { Frame, Narrow } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { openMenu } from "./menu";
import { Rungs, totalStars } from "./rungs";

const numberInAddress = () => Number(new URLSearchParams(location.search).get("number")) || undefined;

/** A reload comes back to the rung that the address names, or else to the next unsolved one. */
const nameInAddress = (number?: number) =>
  history.replaceState(history.state, "", number ? `puzzles?number=${number}` : "puzzles");

export function PuzzlesPage() {
  const [rung, setRung] = useState<Rung | null>(null);
  const [result, setResult] = useState<PuzzleResult | null>(null);
  const [trouble, setTrouble] = useState("");
  const open = async (number?: number) => {
    const opened = await api<Rung>(number ? `puzzles/${number}` : "puzzles");
    closeAllDialogs();
    nameInAddress(opened.number);
    setRung(opened);
    setResult(null);
    announce(t("puzzle.opened", { number: opened.number, par: opened.puzzle.par }));
  };
  useTitle(t("puzzle.page-title"));
  useEffect(() => {
    open(numberInAddress()).catch((refusal) => setTrouble(refusal.message));
  }, []);
  if (!rung) return <NoRung trouble={trouble} />;

  const { number, puzzle, stars } = rung;
  const onSolved = (solved: PuzzleResult) => {
    setRung({ ...rung, stars: { ...stars, [number]: Math.max(solved.stars, stars[number] ?? 0) } });
    setResult(solved);
    nameInAddress(number + 1);
  };
  const tools = (
    <>
      <Button
        look="quiet"
        icon="star"
        label={t("puzzle.ladder-button", { stars: totalStars(rung) })}
        onPress={() => openDialog(t("puzzle.ladder"), () => <Rungs rung={rung} open={open} />)}
      >
        {`${totalStars(rung)}`}
      </Button>
      <Button look="quiet" icon="menu" label={t("puzzle.menu")} onPress={() => openMenu(rung)} />
    </>
  );
  return (
    <Frame title={t("puzzle.title", { number })} tools={tools} fits>
      <main tabIndex={-1}>
        {result ? (
          <SolvedPuzzle puzzle={puzzle} result={result}>
            <Button icon="undo" onPress={() => open(number)}>
              {t("puzzle.again")}
            </Button>
            <Button look="primary" icon="forward" next onPress={() => open(number + 1)}>
              {t("puzzle.next")}
            </Button>
          </SolvedPuzzle>
        ) : (
          <PuzzlePlay
            key={number}
            id={`rung-${number}`}
            puzzle={puzzle}
            hinted={rung.hinted}
            askHint={(swaps) => api(`puzzles/${number}/hint`, { swaps })}
            solve={(swaps, hints) => api(`puzzles/${number}/solve`, { swaps, hints })}
            onSolved={onSolved}
          />
        )}
        <Moments />
      </main>
    </Frame>
  );
}

const NoRung = ({ trouble }: { trouble: string }) => (
  <Frame title={t("puzzle.page-title")}>
    <Narrow>
      <p role="status">{trouble || t("page.loading")}</p>
      {trouble && (
        <LinkButton look="primary" href="puzzles">
          {t("puzzle.next")}
        </LinkButton>
      )}
    </Narrow>
  </Frame>
);

// The pages for one player alone.

import { start } from "./start";
import "./art/table-art";
import { DailyPage } from "./pages/daily/daily-page";
import { MakePage } from "./pages/make/make-page";
import { PuzzlesPage } from "./pages/puzzles/puzzles-page";
import { RiddlesPage } from "./pages/riddles/riddles-page";
import { YouPage } from "./pages/you/you-page";

const PAGES = {
  daily: DailyPage,
  puzzles: PuzzlesPage,
  you: YouPage,
  make: MakePage,
  riddles: RiddlesPage,
};

const Page = PAGES[location.pathname.split("/").pop() as keyof typeof PAGES];
start(() => <Page />);

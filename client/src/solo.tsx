// The pages for one player alone.

import { start } from "./start";
import "./art/table-art";
import { DailyPage } from "./pages/daily/daily-page";
import { PuzzlesPage } from "./pages/puzzles/puzzles-page";

const PAGES = {
  daily: DailyPage,
  puzzles: PuzzlesPage,
};

const Page = PAGES[location.pathname.split("/").pop() as keyof typeof PAGES];
start(() => <Page />);

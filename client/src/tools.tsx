// The pages away from a table. They are a bundle of their own, so that an invitation need not fetch them.

import { start } from "./start";
import "./art/table-art";
import { BoardsPage } from "./pages/boards/boards-page";
import { ChallengePage } from "./pages/challenge/challenge-page";
import { EditorPage } from "./pages/editor/editor-page";
import { MePage } from "./pages/me/me-page";
import { PacksPage } from "./pages/packs/packs-page";
import { ReportPage } from "./pages/report/report-page";
import { ReviewPage } from "./pages/review/review-page";

const PAGES = {
  editor: EditorPage,
  boards: BoardsPage,
  challenge: ChallengePage,
  packs: PacksPage,
  review: ReviewPage,
  report: ReportPage,
  me: MePage,
};

const Page = PAGES[location.pathname.split("/").pop() as keyof typeof PAGES];
start(() => <Page />);

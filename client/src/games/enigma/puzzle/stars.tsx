// Stars, out of three.

import "./stars.css";
import { Icon } from "../../../art/art";
import { t } from "../../../i18n/words";

export const MOST_STARS = 3;

export const Stars = ({ stars }: { stars: number }) => (
  <span class="stars" role="img" aria-label={t("puzzle.stars", { stars })}>
    {Array.from({ length: MOST_STARS }, (_, index) => (
      <span key={index} class={index < stars ? "won" : ""} style={{ "--index": index }}>
        <Icon name="star" />
      </span>
    ))}
  </span>
);

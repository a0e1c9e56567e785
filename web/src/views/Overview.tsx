// A part laid out on a table.

import { makePictureUrl, Picture } from "../widgets/Picture";
import { t } from "../words";

export const Overview = ({ build, index }: { build: string; index: number }) => (
  <div id="overview">
    <Picture
      url={makePictureUrl(build, index, Math.min(1400, innerWidth * 0.7) * devicePixelRatio)}
      alt={t("Overview")}
      urgent
    />
  </div>
);

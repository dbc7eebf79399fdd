// Taking a file that is dropped anywhere on the page, unless a file picker takes it.

import { listen } from "../../ui/input/listen";
import { attempt } from "../../ui/toast";

/** Gives the function that stops it. */
export function takeDroppedFiles(onFile: (file: File) => unknown): () => void {
  const take = (drag: DragEvent) => {
    if (!drag.dataTransfer?.types.includes("Files") || (drag.target as Element).matches("[type=file]"))
      return;
    drag.preventDefault();
    const [file] = drag.dataTransfer.files;
    if (drag.type === "drop" && file) attempt(() => onFile(file));
  };
  return listen(["dragover", "drop"], take);
}

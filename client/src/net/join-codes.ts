// Codes that join this browser to a player. They travel only in fragments and bodies, which are never logged.

/** A table's code has at most so many letters. */
const LONGEST_TABLE_CODE = 12;

/** The code in what someone typed or pasted, be it a link from another address. "" if there is none. */
export function joinCodeIn(typed: string): string {
  const linked = /(?:^|\/)me\/?(?:\?[^#]*)?#([\w-]+)/i.exec(typed)?.[1];
  const letters = typed.replace(/[\s\p{Pd}#]/gu, "");
  return linked ?? (/^[a-z\d]+$/i.test(letters) && letters.length > LONGEST_TABLE_CODE ? letters : "");
}

/** The address of the page `me`, from which a player is led back to the table that they are at. */
export const mePageFrom = ({ code, key }: { code: string; key: string }): string =>
  `me?table=${code}&key=${key}`;

/** Goes to the page that asks whether to join. */
export const offerToJoin = (code: string, page = "me"): void =>
  location.assign(`${page}#${encodeURIComponent(code)}`);
